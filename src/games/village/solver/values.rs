//! The value of orders: today's chances played through the rules, and the tables for the days after.

use serde::{Deserialize, Serialize};

use super::night::RaidOdds;
use super::tables::Tables;
use crate::engine::limits::Cap;
use crate::engine::solver::{Progress, Unsolved};
use crate::games::settlement::state::starves;
use crate::games::village::rules::State;
use crate::games::village::settings::Village;

#[derive(Serialize, Deserialize)]
pub struct Values {
    pub odds: RaidOdds,
    pub tables: Tables,
}

/// What a morning's orders lead to, over all fortunes.
#[derive(Default)]
pub struct Prospect {
    pub win: f64,
    /// The part of the people that dies today. Starving counts as all of them.
    pub deaths: f64,
}

impl Values {
    pub fn solve(game: &Village, progress: &Progress) -> Result<Self, Unsolved> {
        let odds = RaidOdds::new(game);
        Ok(Self { tables: Tables::build(game, &odds, progress)?, odds })
    }

    pub fn prospect(&self, game: &Village, noon: &State) -> Prospect {
        let [sunny, rainy] = [true, false].map(|sunny| game.after_work(noon, sunny, &mut Cap::default()));
        let sun = game.work.sun_chance as f64 / 100.0;
        let foods = [sunny.food, rainy.food];
        let rows = foods.map(|food| self.tables.grid.food.locate(food));
        let mut prospect = Prospect::default();
        self.odds.each_dawn(game, &sunny, |dawn, chance| {
            let outcomes = foods.map(|food| game.outcome(&State { food, ..*dawn }));
            let going_on = if outcomes.contains(&None) { self.tables.chances(game, dawn, rows) } else { [0.0; 2] };
            let killed = 1.0 - dawn.people() as f64 / noon.people().max(1) as f64;
            for (weather, odds) in [sun, 1.0 - sun].into_iter().enumerate() {
                let win = outcomes[weather].map_or(going_on[weather], |outcome| f32::from(outcome.won));
                prospect.win += chance * odds * f64::from(win);
                prospect.deaths += chance * odds * if starves(foods[weather]) { 1.0 } else { killed };
            }
        });
        prospect
    }
}
