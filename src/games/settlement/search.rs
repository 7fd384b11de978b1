//! A local search of a day's orders.

use super::lookahead::{Day, Detail};
use super::roles::Roles;
use super::state::starves;
use crate::engine::chance::either_way;
use crate::engine::limits::last_passing;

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
/// Orders that are worth less than this part of the best may have gone over the edge of starvation.
const CLIFF: f32 = 0.9;
/// Only so many of the orders that were tried last are remembered.
const MEMORY: usize = 48;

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

fn is_fed(day: &impl Day, point: Point) -> bool {
    nearest(day, point)
        .1
        .paid_for(day.village(), day.costs())
        .is_ok_and(|noon| either_way(day.sun_chance()).all(|(sunny, _)| !starves(day.evening(&noon, sunny).food)))
}

/// The nearest point that risks no starving, on the way along an axis to `end`.
fn edge_towards(day: &impl Day, point: Point, axis: Axis, end: i64) -> Option<Point> {
    let (way, length) = ((point[axis as usize] - end).signum(), (point[axis as usize] - end).abs());
    let back_from_end = |steps: i64| {
        let mut point = point;
        point[axis as usize] = end + way * steps;
        point
    };
    let is_fed = |steps| is_fed(day, back_from_end(steps));
    (length > 0 && is_fed(0)).then(|| back_from_end(last_passing(0, length, is_fed)))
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

    /// Says whether the best has changed. Beyond the edge of starvation the edge is tried too, so a climb can slide along it.
    pub fn try_at(&mut self, point: Point) -> bool {
        let (day, before) = (self.day, self.best.value);
        let Some(Found { point, orders, value }) = self.try_only(point) else { return false };
        if (value < CLIFF * before || before <= 0.0) && !is_fed(day, point) {
            let ends = [(Axis::Workers, 0), (Axis::Workers, orders.workers + orders.farmers), (Axis::Recruits, 0)];
            for edge in ends.into_iter().filter_map(|(axis, end)| edge_towards(day, point, axis, end)) {
                self.try_only(edge);
            }
        }
        self.best.value > before
    }

    /// `None` if its orders have just been tried.
    fn try_only(&mut self, point: Point) -> Option<Found> {
        let (point, orders) = nearest(self.day, point);
        if self.tried.iter().rev().take(MEMORY).any(|tried| *tried == orders) {
            return None;
        }
        self.tried.push(orders);
        let noon = orders.paid_for(self.day.village(), self.day.costs()).ok()?;
        let found = Found { point, orders, value: self.day.worth(&noon, self.detail) };
        if found.value > self.best.value {
            self.best = found;
        }
        Some(found)
    }

    /// Tries exactly these recruits, soldiers and workers.
    pub fn try_numbers(&mut self, [recruit, soldiers, workers]: [i64; 3]) {
        let guard = self.day.full_guard(self.day.village().people() + recruit, workers);
        self.try_only([recruit, guard - soldiers, workers]);
    }

    /// Tries the whole of one axis through the best point, at so many places at most.
    pub fn scan(&mut self, axis: Axis, places: i64) {
        let Found { mut point, orders, .. } = self.best;
        let guard = point[1] + orders.soldiers;
        let (low, high) = match axis {
            Axis::Recruits => (0, self.day.most_recruits()),
            Axis::Shortfall => (point[1].min(0) - 2, guard),
            Axis::Workers => (0, self.day.village().people() + orders.recruit),
        };
        let places = places.min(high - low).max(1);
        for place in 0..=places {
            point[axis as usize] = low + (high - low) * place / places;
            // Fewer workers are on this line anyway.
            if matches!(axis, Axis::Workers) { _ = self.try_only(point) } else { _ = self.try_at(point) }
        }
    }

    /// Tries up to so many recruits, each time with a full guard and all the workers that can then be fed.
    pub fn scan_edge(&mut self, most: i64, places: i64) {
        let places = places.min(most).max(1);
        for recruit in (0..places).map(|place| most * place / places) {
            let all_at_work = [recruit, 0, self.day.village().people() + recruit];
            if let Some(edge) = edge_towards(self.day, all_at_work, Axis::Workers, 0) {
                self.try_only(edge);
            }
        }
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
