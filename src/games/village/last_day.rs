//! The orders with the best chance of meeting the goal tonight, which are the last day's defaults.

use super::rules::State;
use super::settings::{Aim, Village};
use super::solver::RaidOdds;
use crate::engine::chance::either_way;
use crate::engine::limits::{Cap, last_passing};
use crate::engine::questions::Questions;
use crate::engine::rules::Rules;

/// A wider range of answers is sampled in this many steps, to keep up with typing.
const STEPS: i64 = 24;
/// Sums of probabilities that differ by less are equal.
const TIE: f64 = 1e-12;

/// An answer, and the chance of winning with it and the best answers after it.
type Tried = (i64, f64);

pub struct LastDay<'a> {
    game: &'a Village,
    state: &'a State,
    raids: RaidOdds,
}

impl<'a> LastDay<'a> {
    pub fn new(game: &'a Village, state: &'a State) -> Self {
        Self { game, state, raids: RaidOdds::new(game) }
    }

    /// The best answer after those `before`. Where none does better, it is no recruits, a safe guard or no workers.
    pub fn answer(&self, before: &[i64]) -> Tried {
        match *before {
            [] => self.recruits(),
            [recruit] => self.soldiers(recruit),
            [recruit, soldiers, ..] => self.workers(recruit, soldiers),
        }
    }

    fn recruits(&self) -> Tried {
        let Self { game, state, .. } = self;
        let fewest = if game.goal.of == Aim::Food { 0 } else { (game.goal.amount - state.people()).max(0) };
        let most = game.costs.most_recruits(state);
        let fed = last_passing(0, most, |recruit| game.leaves_food(state, [recruit, 0, 0]));
        best(0, (fewest, most), [game.guarded_recruits(state, i64::MAX), fed], |recruit| self.soldiers(recruit).1)
    }

    fn soldiers(&self, recruit: i64) -> Tried {
        let Self { game, state, .. } = self;
        let (most, guard) = (game.costs.soldier_limit(state, recruit), game.largest_raid(state.people() + recruit));
        let useful = if game.goal.of == Aim::Soldiers { (game.goal.amount, most) } else { (0, guard.min(most)) };
        let fed = last_passing(0, most, |soldiers| game.leaves_food(state, [recruit, soldiers, 0]));
        best(game.safe_guard(state, recruit), useful, [fed, most], |soldiers| self.workers(recruit, soldiers).1)
    }

    /// Products no longer count, so workers help only where they eat less than farmers.
    fn workers(&self, recruit: i64, soldiers: i64) -> Tried {
        let none = (0, self.chance([recruit, soldiers, 0]));
        if self.game.meals.worker >= self.game.meals.farmer {
            return none;
        }
        let all = self.state.people() + recruit - soldiers;
        better(none, (all, self.chance([recruit, soldiers, all])))
    }

    fn chance(&self, answers: [i64; 3]) -> f64 {
        let Self { game, state, raids } = self;
        let Ok(plan) = game.check(state, &game.orders(state, &answers)) else { return 0.0 };
        let wins = |village: &State| game.outcome(village).is_some_and(|outcome| outcome.won);
        let mut won = 0.0;
        for (sunny, p) in either_way(game.work.sun_chance) {
            let evening = game.after_work(plan.noon(), sunny, &mut Cap::default());
            // A raid can only take a win away.
            if wins(&evening) {
                raids.each_dawn(game, &evening, |dawn, q| won += if wins(dawn) { p * q } else { 0.0 });
            }
        }
        won
    }
}

fn better(first: Tried, second: Tried) -> Tried {
    if second.1 > first.1 + TIE { second } else { first }
}

/// The best of the `usual` answer, those from `low` to `high`, and some `landmarks`. The earlier wins a tie.
fn best(usual: i64, (low, high): (i64, i64), landmarks: [i64; 2], chance: impl Fn(i64) -> f64) -> Tried {
    let improve = |best: Tried, answer| if best.1 > 1.0 - TIE { best } else { better(best, (answer, chance(answer))) };
    let spread = |low: i64, high: i64| {
        let steps = (high - low).min(STEPS);
        (0..=steps).map(move |step| low + (high - low) * step / steps.max(1))
    };
    let found = spread(low, high).chain(landmarks).fold((usual, chance(usual)), improve);
    if high - low <= STEPS {
        return found;
    }
    let gap = (high - low) / STEPS + 1;
    spread((found.0 - gap).max(low), (found.0 + gap).min(high)).fold(found, improve)
}
