//! Where the grid's samples go: close together where good play goes, and on both sides of every cliff.
//!
//! The spacings trade accuracy against time, and were chosen by measuring the advisor's score and its mean luck.

use super::axis::{Axis, spaced};
use super::grid::{Grid, MOST_COLUMNS, PlaneExtent, Population};
use super::night::RaidOdds;
use crate::engine::limits::last_passing;
use crate::games::settlement::raid::{raiders, share};
use crate::games::village::settings::{Aim, Village};

/// No axis gets near this within a budget; it only stops a huge one from being listed.
const MOST_POINTS: usize = 500;
/// The grid reaches this many times the likely number of people.
const OVERGROWTH: i64 = 3;

/// How closely to sample, at a coarseness of 1.
struct Gaps {
    /// The gap between neighbouring samples as a part of their value, as are the next three.
    people: f64,
    food: f64,
    arms: f64,
    /// Beside a usual guard, and beside one that is seldom chosen.
    workers: [f64; 2],
    /// The fewest samples up to the food that meets the goal.
    food_steps: f64,
    /// The part of a full guard up to which each soldier's price has a sample on both sides.
    stepped_arms: f64,
}

impl Gaps {
    /// Whatever the goal counts needs the closest samples. A race for people is settled on its last days, by a few
    /// recruits and soldiers, so there the cliffs matter more than the workers.
    fn toward(aim: Aim) -> Self {
        let usual =
            Self { people: 0.06, food: 0.2, arms: 0.12, workers: [0.22, 0.6], food_steps: 20.0, stepped_arms: 0.35 };
        match aim {
            Aim::People => Self { people: 0.025, workers: [0.3, 1.0], food_steps: 26.0, stepped_arms: 0.6, ..usual },
            Aim::Food => usual,
            Aim::Soldiers => Self { people: 0.05, food: 0.25, arms: 0.05, ..usual },
        }
    }
}

pub struct Sampling<'a> {
    game: &'a Village,
    odds: &'a RaidOdds,
    coarseness: f64,
    gaps: Gaps,
    /// The number of people up to which good play is likely to grow.
    likely: i64,
    /// The soldiers that the goal asks for.
    army: i64,
}

impl<'a> Sampling<'a> {
    pub fn new(game: &'a Village, odds: &'a RaidOdds, coarseness: f64) -> Self {
        let goal = game.goal.amount;
        let at_least = game.start.people.max(2 * game.fewest_people);
        let after_a_raid = |people| people - share(odds.full_guard(people), game.raids.soldier_loss_pct.high);
        let (likely, army) = match game.goal.of {
            Aim::People => (last_passing(goal, 2 * goal, |people| after_a_raid(people) < goal) + 1, 0),
            Aim::Food => ((goal / (2 * game.costs.recruit).max(10)).max(at_least), 0),
            Aim::Soldiers => ((3 * goal).max(at_least), goal),
        };
        let likely = likely.max(game.fewest_people).max(2);
        Self { game, odds, coarseness, gaps: Gaps::toward(game.goal.of), likely, army }
    }

    /// `None` if an axis would be far too long.
    pub fn grid(&self) -> Option<Grid> {
        let (people, food, arms) = (self.people()?, self.food()?, self.arms()?);
        let mut populations = Vec::new();
        let mut planes = 0;
        for &people in people.points() {
            let population = self.population(people, planes);
            planes += population.dawn_soldiers.len();
            populations.push(population);
        }
        let goal = self.game.goal;
        let dawn_populations =
            people.points().partition_point(|&people| goal.of != Aim::People || people < goal.amount).max(1);
        let extents = self.extents(&populations[..dawn_populations], &arms);
        Some(Grid { people, populations, dawn_populations, food, arms, extents, coarseness: self.coarseness })
    }

    /// Gaps that widen slowly up to `core`, and fast beyond it, where only careless or hopeless play goes.
    fn gap(&self, rate: f64, at: f64, core: i64) -> f64 {
        self.coarseness * rate * at + self.coarseness.min(1.0) * 0.3 * (at - core as f64).max(0.0)
    }

    /// Good play grows to the *brims*, where one person more would need one soldier more, so those come first.
    fn people(&self) -> Option<Axis> {
        let (fewest, goal) = (self.game.fewest_people, self.game.goal);
        let points = spaced(fewest, OVERGROWTH * self.likely, |at| {
            let (from, to) = (at as i64, (at + self.gap(self.gaps.people, at, self.likely)).round() as i64);
            let brim = last_passing(from, to, |people| self.odds.full_guard(people) < self.odds.full_guard(to + 1));
            (if brim > from { brim } else { to } - from) as f64
        });
        let cliff =
            [goal.amount - 1, goal.amount].into_iter().filter(|&people| goal.of != Aim::Food && people >= fewest);
        at_most(MOST_POINTS, points.chain([self.likely]).chain(cliff))
    }

    /// The samples at either end stand for starving and, if food is the goal, for having enough.
    fn food(&self) -> Option<Axis> {
        let (game, goal) = (self.game, self.game.goal);
        let a_day = game.work.grown(self.likely, true).max(game.work.grown(self.likely, false));
        let core = if goal.of == Aim::Food { goal.amount } else { self.likely * game.costs.recruit };
        let most = if goal.of == Aim::Food { (core - 1).max(1) } else { (OVERGROWTH * core).max(2 * a_day) };
        let points = spaced(1, most, |at| {
            let gap = self.gap(self.gaps.food, at + 0.1 * a_day.min(core) as f64, core);
            // On the last days, whether the food meets the goal, or pays for the people that do, is a cliff.
            let steep = goal.of != Aim::Soldiers && at < 1.1 * core as f64;
            if steep { gap.min(self.coarseness * core as f64 / self.gaps.food_steps) } else { gap }
        });
        at_most(MOST_POINTS, points.chain([0, most + 1]))
    }

    /// Value jumps wherever the arms pay for one more soldier, most of all for the first few and for an army.
    fn arms(&self) -> Option<Axis> {
        let (cost, guard) = (self.game.costs.soldier, self.odds.full_guard(self.likely));
        let core = guard + guard.max(self.army);
        let most = 4 * self.odds.full_guard(OVERGROWTH * self.likely).max(self.army);
        let paid_for = spaced(0, if cost == 0 { 0 } else { most }, |at| self.gap(self.gaps.arms, at, core));
        let points = paid_for.chain([self.army]).flat_map(|soldiers| {
            let jumps =
                self.coarseness * soldiers as f64 <= self.gaps.stepped_arms * guard as f64 || soldiers == self.army;
            let below = if self.coarseness == 0.0 { (cost - 1).max(0) } else { i64::from(jumps) };
            (soldiers * cost - below).max(0)..=soldiers * cost
        });
        at_most(MOST_COLUMNS, points)
    }

    fn population(&self, people: i64, first_plane: usize) -> Population {
        let (full_guard, army) = (self.odds.full_guard(people), self.army);
        if self.coarseness == 0.0 {
            return Population {
                full_guard,
                guards: Axis::of(0..=people),
                dawn_soldiers: Axis::of(0..=people),
                first_plane,
            };
        }
        // These are the same for every population, so that recruiting leaves a surplus of soldiers exactly on a sample.
        let gap = |soldiers| soldiers * if soldiers < army as f64 { 0.25 * self.coarseness } else { 0.7 };
        let surpluses = spaced(0, army, gap).chain(spaced(army, people.max(army), gap));
        let surpluses = surpluses.filter(|&soldiers| full_guard < soldiers && soldiers <= army.max(4 * full_guard + 4));
        let dawn_soldiers: Vec<i64> = [0, full_guard * 19 / 20, full_guard].into_iter().chain(surpluses).collect();

        let losses = self.game.raids.soldier_loss_pct;
        let still_an_army = |pct| last_passing(army, people, |soldiers| soldiers - share(soldiers, pct) < army) + 1;
        let armies = [losses.low, (losses.low + losses.high) / 2, losses.high].map(still_an_army);
        let least_gap = raiders(people, 1) as f64 - 1.0;
        let shortfalls = spaced(0, full_guard, |short| (0.35 * self.coarseness * short).max(least_gap));
        let guards = shortfalls.map(|short| full_guard - short).chain(dawn_soldiers.iter().copied());
        let guards = guards.chain(armies.into_iter().filter(|_| army > 0)).collect();

        let within_people = |soldiers: Vec<i64>| Axis::of(soldiers.into_iter().map(|count| count.min(people)));
        Population {
            full_guard,
            guards: within_people(guards),
            dawn_soldiers: within_people(dawn_soldiers),
            first_plane,
        }
    }

    /// Follows [`Grid::each_neighbour`]: up to a full guard, a plane is read for fewer soldiers than its own too.
    fn extents(&self, populations: &[Population], arms: &Axis) -> Vec<PlaneExtent> {
        let mut extents = Vec::new();
        let mut offset = 0;
        for population in populations {
            let mut fewest = 0;
            for &soldiers in population.dawn_soldiers.points() {
                let counted = if soldiers > population.full_guard { soldiers } else { fewest };
                let first_column = arms.locate(self.game.costs.training(0, counted)).index;
                extents.push(PlaneExtent { first_column, offset });
                offset += arms.len() - first_column;
                fewest = soldiers + 1;
            }
        }
        extents
    }
}

/// The numbers of workers to try.
pub fn workers_to_try(
    aim: Aim,
    coarseness: f64,
    population: &Population,
    people: i64,
    soldiers: i64,
) -> impl Iterator<Item = i64> {
    let usual = (population.full_guard * 2 / 3..=population.full_guard).contains(&soldiers);
    let rate = coarseness * Gaps::toward(aim).workers[usize::from(!usual)];
    spaced(0, people - soldiers, move |workers| rate * (workers + people as f64 / 20.0))
}

fn at_most(most: usize, points: impl Iterator<Item = i64>) -> Option<Axis> {
    let points: Vec<i64> = points.take(most + 1).collect();
    (points.len() <= most).then(|| points.into())
}
