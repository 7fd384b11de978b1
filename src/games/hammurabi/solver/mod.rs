//! The Hammurabi advisor: values worked out backwards from the last year, under a search of this year's orders.

mod backward;
mod grid;
mod odds;
mod search;
mod shortcuts;
mod table;
#[cfg(test)]
mod tests;
mod values;

use serde::{Deserialize, Serialize};

use self::search::Search;
use self::values::Values;
use super::rules::{Orders, Plan, State};
use super::settings::Hammurabi;
use crate::engine::solver::{Progress, Solver, Unsolved};

#[derive(Serialize, Deserialize)]
pub struct HammurabiSolver {
    values: Values,
}

impl Solver<Hammurabi> for HammurabiSolver {
    const VERSION: u32 = 2;

    fn solve(game: &Hammurabi, progress: &Progress) -> Result<Self, Unsolved> {
        Ok(Self { values: Values::solve(game, progress)? })
    }

    fn best(&self, game: &Hammurabi, state: &State) -> Orders {
        Search::new(&self.values, game, state, state.people).run()
    }

    fn worth(&self, game: &Hammurabi, state: &State, plan: &Plan) -> f64 {
        self.values.expected_score(game, state, plan)
    }
}

impl HammurabiSolver {
    /// The best orders that feed everyone, if any such are legal.
    pub fn best_feeding_all(&self, game: &Hammurabi, state: &State) -> Option<Orders> {
        (game.fewest_starved(state) == 0).then(|| Search::new(&self.values, game, state, 0).run())
    }
}
