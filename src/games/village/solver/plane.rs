//! Arithmetic on whole planes and rows of win chances, in loops simple enough to vectorise.

use super::axis::{Axis, Between, greater};
use super::grid::MOST_COLUMNS;

/// Chances of winning for one number of people and of soldiers, in rows by food and columns by arms.
pub type FoodArmsPlane = Vec<f32>;

/// A row with room to spare, so that indexing it with a byte needs no bounds check.
pub type Row = [f32; MOST_COLUMNS + 1];
pub const EMPTY_ROW: Row = [0.0; MOST_COLUMNS + 1];

/// Where each column is read from when the arms change by a fixed amount.
pub struct ArmsShift {
    first: usize,
    columns: Vec<u8>,
    beyond: Vec<f32>,
}

impl ArmsShift {
    /// Reads each column from `first` on at `moved` of its arms.
    pub fn new(arms: &Axis, first: usize, moved: impl Fn(i64) -> i64) -> Self {
        let places = arms.points()[first..].iter().map(|&point| arms.locate(moved(point)));
        let (columns, beyond) = places.map(|place| (place.index as u8, place.beyond)).unzip();
        Self { first, columns, beyond }
    }

    /// Merges the shifted `source` into `target`, in the columns shifted.
    #[inline]
    pub fn merge(&self, target: &mut [f32], source: &Row, merge: impl Fn(f32, f32) -> f32) {
        for ((cell, &column), &beyond) in target[self.first..].iter_mut().zip(&self.columns).zip(&self.beyond) {
            let (low, high) = (source[usize::from(column)], source[usize::from(column) + 1]);
            *cell = merge(*cell, low + beyond * (high - low));
        }
    }
}

#[inline]
pub fn add_scaled(target: &mut [f32], source: &[f32], weight: f32) {
    target.iter_mut().zip(source).for_each(|(cell, value)| *cell += weight * value);
}

#[inline]
pub fn raise_to(target: &mut [f32], source: &[f32]) {
    target.iter_mut().zip(source).for_each(|(cell, &value)| *cell = greater(*cell, value));
}

/// A plane that can be read at any amount of food.
pub struct CurvedPlane {
    width: usize,
    chances: FoodArmsPlane,
    arches: FoodArmsPlane,
}

/// Rows whose weighted sum is a [`CurvedPlane`]'s row for some amount of food.
pub type WeightedRows<'a> = [(&'a [f32], f32); 3];

impl CurvedPlane {
    pub fn new(chances: FoodArmsPlane, food: &Axis) -> Self {
        let width = chances.len() / food.len();
        let mut arches = Vec::with_capacity(chances.len());
        for points in (0..food.len()).map(|row| food.four_points(row)) {
            let [a, b, c, d] = points.indices.map(|row| &chances[row * width..][..width]);
            arches.extend(a.iter().zip(b).zip(c).zip(d).map(|(((&a, &b), &c), &d)| points.arch([a, b, c, d])));
        }
        Self { width, chances, arches }
    }

    /// The row at `food` from column `first` on, times `weight`.
    #[inline]
    pub fn read(&self, food: Between, first: usize, weight: f32) -> WeightedRows<'_> {
        let cells = |row: usize| row * self.width + first..(row + 1) * self.width;
        let [low, high, arch] = food.curve();
        [
            (&self.chances[cells(food.index)], weight * low),
            (&self.chances[cells(food.upper())], weight * high),
            (&self.arches[cells(food.index)], weight * arch),
        ]
    }
}

/// Merges the sum of two readings into `target`.
#[inline]
pub fn merge_readings(target: &mut [f32], readings: [WeightedRows; 2], merge: impl Fn(f32, f32) -> f32) {
    let len = target.len();
    let [[(a, wa), (b, wb), (c, wc)], [(d, wd), (e, we), (f, wf)]] = readings;
    let (a, b, c, d, e, f) = (&a[..len], &b[..len], &c[..len], &d[..len], &e[..len], &f[..len]);
    for at in 0..len {
        target[at] = merge(target[at], (wa * a[at] + wb * b[at] + wc * c[at]) + (wd * d[at] + we * e[at] + wf * f[at]));
    }
}

#[inline]
pub fn raise_to_reading(target: &mut [f32], [(a, wa), (b, wb), (c, wc)]: WeightedRows) {
    for (((cell, a), b), c) in target.iter_mut().zip(a).zip(b).zip(c) {
        *cell = greater(*cell, wa * a + wb * b + wc * c);
    }
}
