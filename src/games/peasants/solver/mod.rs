//! The Peasants advisor. Food sets the people afresh each year, so a state's value depends on its year and grain alone.

mod sampled;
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
use crate::engine::self_check;
use crate::engine::solver::{Progress, Solver, Unsolved};

/// Values closer than this differ only by rounding.
const TIE: f64 = 1e-10;
/// The stores valued between two looks at the [`Progress`].
const BATCH: usize = 512;
/// The people by which the start value may be off before it is rough.
const TOLERANCE: f64 = 2.0;

#[derive(Serialize, Deserialize)]
pub struct PeasantsSolver {
    /// The value of each store of grain, from the last year back to the second.
    values: Vec<Vec<f64>>,
    /// The gap between the acreages tried; 1 makes the solution exact.
    stride: i64,
    /// The stores that the values are for, unless there is one for every bushel.
    samples: Option<Vec<i64>>,
    is_rough: bool,
}

impl PeasantsSolver {
    /// Past the end of a table grain never runs short, so each further ration is one more person at the end.
    #[inline]
    fn value(&self, game: &Peasants, state: &State) -> f64 {
        let values = &self.values[(game.years - state.year) as usize];
        if let Some(stores) = &self.samples {
            return sampled::value(game, stores, values, state.grain);
        }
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
        let stride = if self.samples.is_some() { most / sampled::ACREAGES + 1 } else { self.stride };
        // From the most people down, so that a tie goes to fewer deaths.
        for plant in [most].into_iter().chain((0..=most / stride).rev().map(|step| step * stride)) {
            let orders = planting(plant);
            let value = worth(&orders);
            if value > best.1 + TIE {
                best = (orders, value);
            }
        }
        best
    }

    /// The value of the store at a place in a year's table.
    fn best_value(&self, game: &Peasants, year: i64, place: usize) -> f64 {
        let grain = self.samples.as_ref().map_or(place as i64, |stores| stores[place]);
        let state = State { year, people: 1, acres: game.start.acres, grain };
        self.search(game, &state, game.supported(grain).min(1)).1
    }
}

impl Solver<Peasants> for PeasantsSolver {
    const VERSION: u32 = 2;

    fn solve(game: &Peasants, progress: &Progress) -> Result<Self, Unsolved> {
        let Sizing { lengths, stride, samples } = Sizing::of(game)?;
        let (mut done, total) = (0, lengths.iter().sum());
        let mut solver = Self { values: Vec::new(), stride, samples, is_rough: false };
        for (year, length) in (2..=game.years).rev().zip(lengths) {
            let mut values = Vec::with_capacity(length);
            while values.len() < length {
                progress.reached(done + values.len(), total)?;
                let batch = values.len()..length.min(values.len() + BATCH);
                values.par_extend(batch.into_par_iter().map(|place| solver.best_value(game, year, place)));
            }
            done += length;
            solver.values.push(values);
        }
        progress.reached(1, 1)?;
        let error = |state: &State, value| value - solver.value(game, state);
        let is_rough = solver.samples.is_some() || self_check::is_rough(game, &solver, TOLERANCE, progress, error)?;
        Ok(Self { is_rough, ..solver })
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

    fn is_rough(&self) -> bool {
        self.is_rough
    }
}

impl PeasantsSolver {
    /// The best orders that feed everyone, if any such are legal.
    pub fn best_feeding_all(&self, game: &Peasants, state: &State) -> Option<Orders> {
        (game.supported(state.grain) >= state.people).then(|| self.search(game, state, state.people).0)
    }
}
