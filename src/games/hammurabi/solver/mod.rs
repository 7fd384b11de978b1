//! The Hammurabi advisor: tables of values worked out backwards from the last year, under a search of this year's orders.

mod backward;
mod grid;
mod odds;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod worth;

use serde::{Deserialize, Serialize};

use self::grid::Grid;
use self::odds::Odds;
use self::search::Search;
use self::table::Table;
use super::rules::{Orders, Plan, State};
use super::settings::Hammurabi;
use crate::engine::advice::{Solver, Unsolved, Watch};

#[derive(Serialize, Deserialize)]
pub struct HammurabiSolver {
    grid: Grid,
    odds: Odds,
    /// The value of a city before the next price is drawn, for each of the grid's horizons.
    winters: Vec<Table>,
}

impl Solver<Hammurabi> for HammurabiSolver {
    const VERSION: u32 = 2;

    fn solve(game: &Hammurabi, watch: &Watch) -> Result<Self, Unsolved> {
        let (grid, odds) = (Grid::new(game)?, Odds::new(game));
        let winters = backward::winters(game, &grid, &odds, watch)?;
        Ok(Self { grid, odds, winters })
    }

    fn best(&self, game: &Hammurabi, state: &State) -> Orders {
        Search::new(self, game, state, state.people).run()
    }

    fn worth(&self, game: &Hammurabi, state: &State, plan: &Plan) -> f64 {
        self.expected_score(game, state, plan)
    }

    fn best_feeding_all(&self, game: &Hammurabi, state: &State) -> Option<Orders> {
        (game.fewest_starved(state) == 0).then(|| Search::new(self, game, state, 0).run())
    }
}
