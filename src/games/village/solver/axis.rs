//! One quantity's sample points, and where any other value falls among them.

use serde::{Deserialize, Serialize};

/// A place between the point at `index` and the next, `beyond` of the way along.
#[derive(Clone, Copy)]
pub struct Between {
    pub index: usize,
    pub beyond: f32,
}

impl Between {
    /// The one or two points that count, each with its weight.
    #[inline]
    pub fn ends(self) -> impl Iterator<Item = (usize, f32)> {
        [(self.index, 1.0 - self.beyond), (self.index + 1, self.beyond)].into_iter().filter(|&(_, weight)| weight > 0.0)
    }

    /// The index of the upper point, or of the only one.
    #[inline]
    pub fn upper(self) -> usize {
        self.index + usize::from(self.beyond > 0.0)
    }

    /// The weights of the lower value, the upper value and their [`FourPoints::arch`].
    #[inline]
    pub fn curve(self) -> [f32; 3] {
        [1.0 - self.beyond, self.beyond, self.beyond * (1.0 - self.beyond)]
    }
}

/// Places are listed for values below this, which spares nearly every look-up a search and a division.
const LISTED: i64 = 2_048;

/// Rising whole numbers, at least one.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Vec<i64>", into = "Vec<i64>")]
pub struct Axis {
    points: Vec<i64>,
    places: Vec<Between>,
}

impl From<Vec<i64>> for Axis {
    fn from(mut points: Vec<i64>) -> Self {
        points.sort_unstable();
        points.dedup();
        let mut axis = Self { points, places: Vec::new() };
        axis.places = (0..LISTED.min(axis.last() + 1)).map(|value| axis.search(value)).collect();
        axis
    }
}

impl From<Axis> for Vec<i64> {
    fn from(axis: Axis) -> Self {
        axis.points
    }
}

impl Axis {
    pub fn of(points: impl IntoIterator<Item = i64>) -> Self {
        Vec::from_iter(points).into()
    }

    #[inline]
    pub fn points(&self) -> &[i64] {
        &self.points
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.points.len()
    }

    #[inline]
    pub fn last(&self) -> i64 {
        self.points.last().copied().unwrap_or(0)
    }

    /// Values off either end are held at that end.
    #[inline]
    pub fn locate(&self, value: i64) -> Between {
        let listed = usize::try_from(value).ok().and_then(|index| self.places.get(index));
        listed.copied().unwrap_or_else(|| self.search(value))
    }

    fn search(&self, value: i64) -> Between {
        let index = self.points.partition_point(|&point| point <= value).saturating_sub(1);
        let beyond = match self.points[index..] {
            [low, high, ..] if value > low => (value - low) as f32 / (high - low) as f32,
            _ => 0.0,
        };
        Between { index, beyond }
    }

    /// The points around the gap that follows the one at `index`.
    #[inline]
    pub fn four_points(&self, index: usize) -> FourPoints {
        let indices = [index.saturating_sub(1), index, index + 1, index + 2].map(|index| index.min(self.len() - 1));
        let [before, gap, after] = [0, 1, 2].map(|at| (self.points[indices[at + 1]] - self.points[indices[at]]) as f32);
        let side = |other: f32| if other > 0.0 { (gap / other, gap / (gap + other)) } else { (0.0, 0.0) };
        FourPoints { indices, sides: [side(before), side(after)] }
    }
}

/// Four points in a row, repeated at the ends of the axis.
#[derive(Clone, Copy)]
pub struct FourPoints {
    pub indices: [usize; 4],
    /// For each outer gap, the middle gap over it, and over the two together.
    sides: [(f32, f32); 2],
}

impl FourPoints {
    /// How far the values arch above a straight line across the middle gap: `beyond * (1 - beyond)` times this.
    ///
    /// Straight lines would undervalue every day a little, and the days add up. Of the two parabolas through three
    /// points this takes the flatter, or none if they disagree, so that a cliff nearby cannot make it overshoot.
    #[inline]
    pub fn arch(&self, [a, b, c, d]: [f32; 4]) -> f32 {
        let [(to_before, of_before), (to_after, of_after)] = self.sides;
        let rise = c - b;
        let (left, right) = (of_before * ((b - a) * to_before - rise), of_after * (rise - (d - c) * to_after));
        let most = rise.abs();
        lesser(greater(lesser(left, right), 0.0), most) + greater(lesser(greater(left, right), 0.0), -most)
    }
}

/// Unlike `f32::max`, this compiles to one instruction. No chance is ever NaN.
#[inline]
pub fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// Numbers from `low` to `high`, both included, each the `gap` of the one before further on, and at least 1.
pub fn spaced(low: i64, high: i64, gap: impl Fn(f64) -> f64) -> impl Iterator<Item = i64> {
    std::iter::successors(Some(low), move |&point| {
        (point < high).then(|| high.min(point.saturating_add((gap(point as f64).round() as i64).max(1))))
    })
}
