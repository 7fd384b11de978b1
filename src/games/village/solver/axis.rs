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

    #[inline]
    pub fn blend(self, value_at: impl Fn(usize) -> f32) -> f32 {
        let low = value_at(self.index);
        low + self.beyond * (value_at(self.upper()) - low)
    }
}

/// Rising whole numbers, at least one.
#[derive(Serialize, Deserialize)]
pub struct Axis(Vec<i64>);

impl Axis {
    pub fn of(points: impl IntoIterator<Item = i64>) -> Self {
        let mut points: Vec<i64> = points.into_iter().collect();
        points.sort_unstable();
        points.dedup();
        Self(points)
    }

    #[inline]
    pub fn points(&self) -> &[i64] {
        &self.0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn last(&self) -> i64 {
        self.0.last().copied().unwrap_or(0)
    }

    /// Values off either end are held at that end.
    #[inline]
    pub fn locate(&self, value: i64) -> Between {
        let index = self.0.partition_point(|&point| point <= value).saturating_sub(1);
        let beyond = match self.0[index..] {
            [low, high, ..] if value > low => (value - low) as f32 / (high - low) as f32,
            _ => 0.0,
        };
        Between { index, beyond }
    }
}

/// Numbers from `low` to `high`, both included, each the `gap` of the one before further on, and at least 1.
pub fn spaced(low: i64, high: i64, gap: impl Fn(f64) -> f64) -> impl Iterator<Item = i64> {
    std::iter::successors(Some(low), move |&point| {
        (point < high).then(|| high.min(point.saturating_add((gap(point as f64).round() as i64).max(1))))
    })
}
