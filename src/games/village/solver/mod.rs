//! The village's advisor: the chance of winning from a grid of dawns, worked out backwards from the last day, under a
//! search of today's orders that follows the rules exactly.

mod axis;
mod grid;
mod layout;
mod night;
mod sampling;
mod search;
mod sheet;
mod sweep;
mod tables;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::night::RaidOdds;
use self::tables::Tables;
use super::rules::{Orders, Plan, State};
use super::settings::Village;
use crate::engine::advice::{Solver, Unsolved, Watch};
use crate::engine::limits::Cap;

#[derive(Serialize, Deserialize)]
pub struct VillageSolver {
    odds: RaidOdds,
    tables: Tables,
}

impl Solver<Village> for VillageSolver {
    const VERSION: u32 = 4;

    fn solve(game: &Village, watch: &Watch) -> Result<Self, Unsolved> {
        let odds = RaidOdds::new(game);
        Ok(Self { tables: Tables::build(game, &odds, watch)?, odds })
    }

    fn best(&self, game: &Village, state: &State) -> Orders {
        search::best(self, game, state)
    }

    fn worth(&self, game: &Village, _: &State, plan: &Plan) -> f64 {
        let (won, lost) = (game.score.won as f64, game.score.lost as f64);
        lost + (won - lost) * self.prospect(game, plan.morning()).win.clamp(0.0, 1.0)
    }
}

/// What a morning's orders lead to, over all fortunes.
#[derive(Default)]
struct Prospect {
    win: f64,
    /// The part of the people that dies today. Starving counts as all of them.
    deaths: f64,
}

impl VillageSolver {
    fn prospect(&self, game: &Village, morning: &State) -> Prospect {
        let [sunny, rainy] = [true, false].map(|sunny| game.after_work(morning, sunny, &mut Cap::default()));
        let sun = game.work.sun_chance as f64 / 100.0;
        let foods = [sunny.food, rainy.food];
        let rows = foods.map(|food| self.tables.grid.food.locate(food));
        let mut prospect = Prospect::default();
        self.odds.each_dawn(game, &sunny, |dawn, chance| {
            let outcomes = foods.map(|food| game.outcome(&State { food, ..*dawn }));
            let going_on = if outcomes.contains(&None) { self.tables.chances(game, dawn, rows) } else { [0.0; 2] };
            let killed = 1.0 - dawn.people() as f64 / morning.people().max(1) as f64;
            for (weather, odds) in [sun, 1.0 - sun].into_iter().enumerate() {
                let win = outcomes[weather].map_or(going_on[weather], |outcome| f32::from(outcome.won));
                prospect.win += chance * odds * f64::from(win);
                prospect.deaths += chance * odds * if foods[weather] == 0 { 1.0 } else { killed };
            }
        });
        prospect
    }
}
