//! The Peasants advisor. Food sets the people afresh each year, so a state's value depends on its year and grain alone.

mod sizing;
#[cfg(test)]
mod tests;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use self::sizing::Sizing;
use super::rules::{Fortune, Orders, Plan, State};
use super::settings::Peasants;
use crate::engine::limits::last_passing;
use crate::engine::rules::Rules;
use crate::engine::solver::{Progress, Solver, Unsolved};

/// Values closer than this differ only by rounding.
const TIE: f64 = 1e-10;
/// The stores valued between two looks at the [`Progress`].
const BATCH: usize = 512;

#[derive(Serialize, Deserialize)]
pub struct PeasantsSolver {
    /// The value of each store of grain, from the last year back to the second.
    values: Vec<Vec<f64>>,
    /// The gap between the acreages tried; 1 makes the solution exact.
    stride: i64,
}

impl PeasantsSolver {
    /// Past the end of a table grain never runs short, so each further ration is one more person at the end.
    #[inline]
    fn value(&self, game: &Peasants, state: &State) -> f64 {
        let values = &self.values[(game.years - state.year) as usize];
        if let Some(&value) = usize::try_from(state.grain).ok().and_then(|grain| values.get(grain)) {
            return value;
        }
        let spare_rations = game.supported(state.grain - values.len() as i64) + 1;
        values[(state.grain - spare_rations * game.ration) as usize] + spare_rations as f64
    }

    /// The best orders that feed at least `fewest` people, whom the store must be able to feed, and their worth.
    fn search(&self, game: &Peasants, state: &State, fewest: i64) -> (Orders, f64) {
        let worth = |orders: &Orders| game.check(state, orders).map_or(0.0, |plan| self.worth(game, state, &plan));
        let feast = Orders { feed: game.supported(state.grain) * game.ration, plant: 0 };
        let mut best = (feast, worth(&feast));
        if state.year == game.years {
            return best;
        }
        // More grain is never worse, so before the last year only the hands for the planting are worth feeding.
        let planting = |plant| Orders { feed: game.hands_for(plant).max(fewest) * game.ration, plant };
        let most = last_passing(0, state.acres, |plant| game.check(state, &planting(plant)).is_ok());
        // From the most people down, so that a tie goes to fewer deaths.
        for plant in [most].into_iter().chain((0..=most / self.stride).rev().map(|step| step * self.stride)) {
            let orders = planting(plant);
            let value = worth(&orders);
            if value > best.1 + TIE {
                best = (orders, value);
            }
        }
        best
    }

    fn best_value(&self, game: &Peasants, year: i64, grain: i64) -> f64 {
        let state = State { year, people: 1, acres: game.start.acres, grain };
        self.search(game, &state, game.supported(grain).min(1)).1
    }
}

impl Solver<Peasants> for PeasantsSolver {
    const VERSION: u32 = 1;

    fn solve(game: &Peasants, progress: &Progress) -> Result<Self, Unsolved> {
        let Sizing { lengths, stride } = Sizing::of(game)?;
        let (mut done, total) = (0, lengths.iter().sum());
        let mut solver = Self { values: Vec::new(), stride };
        for (year, length) in (2..=game.years).rev().zip(lengths) {
            let mut values = Vec::with_capacity(length);
            while values.len() < length {
                progress.reached(done + values.len(), total)?;
                let batch = values.len()..length.min(values.len() + BATCH);
                values.par_extend(batch.into_par_iter().map(|grain| solver.best_value(game, year, grain as i64)));
            }
            done += length;
            solver.values.push(values);
        }
        progress.reached(1, 1)?;
        Ok(solver)
    }

    fn best(&self, game: &Peasants, state: &State) -> Orders {
        self.search(game, state, game.supported(state.grain).min(1)).0
    }

    #[inline]
    fn worth(&self, game: &Peasants, state: &State, plan: &Plan) -> f64 {
        let crops = game.farming.crop;
        let after = |crop| {
            let step = game.resolve(state, plan, &Fortune { crop });
            step.outcome.map_or_else(|| self.value(game, &step.state), |outcome| outcome.score as f64)
        };
        (crops.low..crops.high + 1).map(after).sum::<f64>() / crops.len() as f64
    }
}

impl PeasantsSolver {
    /// The best orders that feed everyone, if any such are legal.
    pub fn best_feeding_all(&self, game: &Peasants, state: &State) -> Option<Orders> {
        (game.supported(state.grain) >= state.people).then(|| self.search(game, state, state.people).0)
    }
}
