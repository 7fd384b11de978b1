//! Arithmetic on whole sheets and rows of win chances, in loops simple enough to vectorise.

use super::axis::{Axis, Between};
use super::grid::MOST_COLUMNS;

/// A row with room to spare, so that indexing it with a byte needs no bounds check.
pub type Row = [f32; MOST_COLUMNS + 1];
pub const EMPTY_ROW: Row = [0.0; MOST_COLUMNS + 1];

/// Where each column is read from when the arms change by a fixed amount.
pub struct Shift {
    columns: Vec<u8>,
    beyond: Vec<f32>,
}

impl Shift {
    /// Reads each column at `moved` of its arms.
    pub fn new(arms: &Axis, moved: impl Fn(i64) -> i64) -> Self {
        let places = arms.points().iter().map(|&point| arms.locate(moved(point)));
        let (columns, beyond) = places.map(|place| (place.index as u8, place.beyond)).unzip();
        Self { columns, beyond }
    }

    /// Merges the shifted `source` into `target`, from column `first` on.
    #[inline]
    pub fn merge(&self, target: &mut [f32], source: &Row, first: usize, merge: impl Fn(f32, f32) -> f32) {
        for ((cell, &column), &beyond) in
            target[first..].iter_mut().zip(&self.columns[first..]).zip(&self.beyond[first..])
        {
            let (low, high) = (source[usize::from(column)], source[usize::from(column) + 1]);
            *cell = merge(*cell, low + beyond * (high - low));
        }
    }
}

/// Unlike `f32::max`, this compiles to one instruction. No chance is ever NaN.
#[inline]
pub fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline]
pub fn add_scaled(target: &mut [f32], source: &[f32], weight: f32) {
    target.iter_mut().zip(source).for_each(|(cell, value)| *cell += weight * value);
}

#[inline]
pub fn raise_to(target: &mut [f32], source: &[f32]) {
    target.iter_mut().zip(source).for_each(|(cell, &value)| *cell = greater(*cell, value));
}

/// Two neighbouring rows of a sheet with their weights, which add up to `weight`.
#[inline]
pub fn rows_at(sheet: &[f32], width: usize, place: Between, weight: f32) -> [(&[f32], f32); 2] {
    let row = |index: usize| &sheet[index * width..][..width];
    [(row(place.index), weight * (1.0 - place.beyond)), (row(place.upper()), weight * place.beyond)]
}

/// The weighted sum of two pairs of rows, column by column from `first` on.
#[inline]
pub fn mix<'a>(pairs: [[(&'a [f32], f32); 2]; 2], first: usize) -> impl Iterator<Item = f32> + 'a {
    let [[(a, wa), (b, wb)], [(c, wc), (d, wd)]] = pairs;
    let columns = a[first..].iter().zip(&b[first..]).zip(&c[first..]).zip(&d[first..]);
    columns.map(move |(((a, b), c), d)| (wa * a + wb * b) + (wc * c + wd * d))
}
