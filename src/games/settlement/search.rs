//! A local search of a day's orders.

use super::lookahead::{Day, Detail};
use super::roles::Roles;

/// Recruits, soldiers short of a full guard, and workers. Counted so, the guard keeps up when the recruits change.
pub type Point = [i64; 3];

/// The axes of a [`Point`].
#[derive(Clone, Copy)]
pub enum Axis {
    Recruits,
    Shortfall,
    Workers,
}

const MOVES: [Point; 4] = [[0, 0, 1], [1, 0, 0], [0, 1, 0], [1, 0, -1]];
/// Of one length; a bound on the work, where values hardly differ.
const MOST_PASSES: usize = 8;

#[derive(Clone, Copy)]
pub struct Found {
    pub point: Point,
    pub orders: Roles,
    pub value: f32,
}

/// The legal orders nearest to a point, and the point at which they lie.
fn nearest(day: &impl Day, [recruit, short, workers]: Point) -> (Point, Roles) {
    let recruit = recruit.clamp(0, day.most_recruits());
    let people = day.village().people() + recruit;
    let guard = day.full_guard(people, workers.clamp(0, people));
    let soldiers = (guard - short).clamp(0, day.costs().soldier_limit(day.village(), recruit));
    let workers = workers.clamp(0, people - soldiers);
    let orders = Roles { recruit, workers, farmers: people - soldiers - workers, soldiers };
    ([recruit, guard - soldiers, workers], orders)
}

pub struct Search<'a, D> {
    day: &'a D,
    detail: Detail,
    tried: Vec<Roles>,
    pub best: Found,
}

impl<'a, D: Day> Search<'a, D> {
    pub fn from(day: &'a D, detail: Detail, start: Point) -> Self {
        let (point, orders) = nearest(day, start);
        let mut search =
            Self { day, detail, tried: Vec::with_capacity(64), best: Found { point, orders, value: f32::MIN } };
        search.try_at(start);
        search
    }

    /// Goes on from orders that were valued in this detail.
    pub fn resume(day: &'a D, detail: Detail, best: Found) -> Self {
        Self { day, detail, tried: vec![best.orders], best }
    }

    /// Says whether the point is the best so far.
    pub fn try_at(&mut self, point: Point) -> bool {
        let (point, orders) = nearest(self.day, point);
        if self.tried.contains(&orders) {
            return false;
        }
        self.tried.push(orders);
        let Ok(noon) = orders.paid_for(self.day.village(), self.day.costs()) else { return false };
        let value = self.day.worth(&noon, self.detail);
        let is_better = value > self.best.value;
        if is_better {
            self.best = Found { point, orders, value };
        }
        is_better
    }

    /// Tries the best point with one coordinate changed.
    pub fn try_with(&mut self, axis: Axis, value: i64) {
        let mut point = self.best.point;
        point[axis as usize] = value;
        self.try_at(point);
    }

    /// Climbs in steps that begin at about one for every `people_a_step`, and shorten to one, or to a
    /// thousandth of the people.
    pub fn climb(&mut self, people_a_step: i64) -> Found {
        let mut step = (self.day.village().people() / people_a_step).max(1);
        while step > self.day.village().people() / 1_000 {
            for _ in 0..MOST_PASSES {
                let mut moved = false;
                for way in MOVES {
                    let mut go = |by: i64| self.try_at([0, 1, 2].map(|axis| self.best.point[axis] + by * way[axis]));
                    moved |= go(step) || go(-step);
                }
                if !moved {
                    break;
                }
            }
            step = (step + 1) / 3;
        }
        self.best
    }
}
