//! The village's grids: the chance of winning from a grid of dawns, worked out backwards from the last day, under a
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

pub use self::night::RaidOdds;
use self::values::Values;
use super::rules::{Orders, Plan, State};
use super::settings::Village;
use crate::engine::self_check::{self, TOLERANCE};
use crate::engine::solver::{Progress, Solver, Unsolved};

#[derive(Serialize, Deserialize)]
pub struct VillageSolver {
    values: Values,
    is_rough: bool,
}

impl VillageSolver {
    /// Whether the scenario fitted only a grid too coarse to trust.
    pub fn is_last_resort(&self) -> bool {
        self.values.tables.grid.coarseness > layout::COARSEST_TRUSTED
    }
}

impl Solver<Village> for VillageSolver {
    const VERSION: u32 = 5;

    fn solve(game: &Village, progress: &Progress) -> Result<Self, Unsolved> {
        let solver = Self { values: Values::solve(game, progress)?, is_rough: false };
        if solver.is_last_resort() {
            return Ok(Self { is_rough: true, ..solver });
        }
        let error = |dawn: &State, value| value - score(game, solver.values.tables.chance(game, dawn).into());
        let tolerance = TOLERANCE * (game.score.won - game.score.lost) as f64;
        Ok(Self { is_rough: self_check::is_rough(game, &solver, tolerance, progress, error)?, ..solver })
    }

    fn best(&self, game: &Village, state: &State) -> Orders {
        search::best(&self.values, game, state)
    }

    fn worth(&self, game: &Village, _: &State, plan: &Plan) -> f64 {
        score(game, self.values.prospect(game, plan.noon()).win)
    }

    fn is_rough(&self) -> bool {
        self.is_rough
    }
}

/// The expected score at a chance of winning.
pub fn score(game: &Village, win: f64) -> f64 {
    let (won, lost) = (game.score.won as f64, game.score.lost as f64);
    lost + (won - lost) * win.clamp(0.0, 1.0)
}
