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
use self::values::{Values, top_score};
use super::odds::Chances;
use super::rules::{Orders, Plan, State};
use super::settings::Hammurabi;
use crate::engine::rules::Rules;
use crate::engine::self_check::{self, TOLERANCE};
use crate::engine::solver::{Progress, Solver, Unsolved};

#[derive(Serialize, Deserialize)]
pub struct HammurabiSolver {
    values: Values,
    is_rough: bool,
}

impl Solver<Hammurabi> for HammurabiSolver {
    const VERSION: u32 = 3;

    fn solve(game: &Hammurabi, progress: &Progress) -> Result<Self, Unsolved> {
        let solver = Self { values: Values::solve(game, progress)?, is_rough: false };
        let chances = game.chances();
        let error = |state: &State, value: f64| {
            // The tables' value is over all prices. Pairing each price with its opposite cancels most of its luck.
            let opposite = State { price: game.land.price.low + game.land.price.high - state.price, ..*state };
            let Ok(plan) = game.check(&opposite, &solver.best(game, &opposite)) else { return 0.0 };
            let paired = solver.worth(game, &opposite, &plan);
            let of_thinned_odds = solver.worth_over(game, &opposite, &plan, &chances) - paired;
            (value + paired) / 2.0 - solver.values.before_price(game, state) + of_thinned_odds
        };
        let tolerance = TOLERANCE * top_score(game).max(1.0);
        Ok(Self { is_rough: self_check::is_rough(game, &solver, tolerance, progress, error)?, ..solver })
    }

    fn best(&self, game: &Hammurabi, state: &State) -> Orders {
        Search::new(&self.values, game, state, state.people).run()
    }

    fn worth(&self, game: &Hammurabi, state: &State, plan: &Plan) -> f64 {
        self.values.expected_score(game, state, plan)
    }

    fn is_rough(&self) -> bool {
        self.is_rough
    }
}

impl HammurabiSolver {
    /// The worth of a plan, were these the year's chances.
    pub fn worth_over(&self, game: &Hammurabi, state: &State, plan: &Plan, chances: &Chances) -> f64 {
        let mut mean = 0.0;
        game.each_end(state, plan, chances, |step, p| {
            mean +=
                p * step.outcome.map_or_else(|| self.values.before_price(game, &step.state), |end| end.score as f64);
        });
        mean
    }

    /// The best orders that feed everyone, if any such are legal.
    pub fn best_feeding_all(&self, game: &Hammurabi, state: &State) -> Option<Orders> {
        (game.fewest_starved(state) == 0).then(|| Search::new(&self.values, game, state, 0).run())
    }
}
