//! The village's advisor: the chance of winning from a grid of dawns, worked out backwards from the last day, under a
//! search of today's orders that follows the rules exactly.

mod axis;
mod grid;
mod layout;
mod night;
mod plane;
mod sampling;
mod search;
mod sweep;
mod tables;
#[cfg(test)]
mod tests;
mod values;

use serde::{Deserialize, Serialize};

use self::values::Values;
use super::rules::{Orders, Plan, State};
use super::settings::Village;
use crate::engine::solver::{Progress, Solver, Unsolved};

#[derive(Serialize, Deserialize)]
pub struct VillageSolver {
    values: Values,
}

impl Solver<Village> for VillageSolver {
    const VERSION: u32 = 4;

    fn solve(game: &Village, progress: &Progress) -> Result<Self, Unsolved> {
        Ok(Self { values: Values::solve(game, progress)? })
    }

    fn best(&self, game: &Village, state: &State) -> Orders {
        search::best(&self.values, game, state)
    }

    fn worth(&self, game: &Village, _: &State, plan: &Plan) -> f64 {
        let (won, lost) = (game.score.won as f64, game.score.lost as f64);
        lost + (won - lost) * self.values.prospect(game, plan.morning()).win.clamp(0.0, 1.0)
    }
}
