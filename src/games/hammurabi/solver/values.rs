//! The value of orders: this year's chances played through the rules, and the tables for the years after.

use serde::{Deserialize, Serialize};

use super::backward;
use super::grid::Grid;
use super::odds::{PeopleChange, ThinnedOdds};
use super::table::Table;
use crate::engine::solver::{Progress, Unsolved};
use crate::games::hammurabi::events::Autumn;
use crate::games::hammurabi::rules::{Plan, State};
use crate::games::hammurabi::settings::Hammurabi;

#[derive(Serialize, Deserialize)]
pub struct Values {
    pub grid: Grid,
    odds: ThinnedOdds,
    /// The value of a city before the next price is drawn, for each of the grid's horizons.
    year_ends: Vec<Table>,
}

impl Values {
    pub fn solve(game: &Hammurabi, progress: &Progress) -> Result<Self, Unsolved> {
        let (grid, odds) = (Grid::new(game)?, ThinnedOdds::new(game));
        let year_ends = backward::year_ends(game, &grid, &odds, progress)?;
        Ok(Self { grid, odds, year_ends })
    }

    pub fn expected_score(&self, game: &Hammurabi, state: &State, plan: &Plan) -> f64 {
        if game.overthrows(state.people, plan.starved) {
            return game.overthrown().score as f64;
        }
        let mean =
            if state.year == game.years { self.verdict(game, state, plan) } else { self.outlook(game, state, plan) };
        // Rounding must not promise more than any ending gives.
        mean.min(top_score(game))
    }

    /// What the tables give for a city that is past its first year, over all the prices that it might have met.
    pub fn before_price(&self, game: &Hammurabi, state: &State) -> f64 {
        let (grid, years_done) = (&self.grid, state.year - 1);
        let average = grid.place_average(state.avg_starved_pct * (years_done as f64 / game.years as f64));
        let (wealth, share) = grid.appraise(state.acres, state.grain);
        let (wealth, people) = (grid.place_wealth(wealth, game.heads(state.people)), grid.place_people(state.people));
        let in_table =
            |table: usize| share.blend(|column| self.year_ends[table].value(average, people, column, wealth));
        grid.place_horizon(game.years - years_done).blend(in_table).into()
    }

    fn verdict(&self, game: &Hammurabi, state: &State, plan: &Plan) -> f64 {
        let average = game.final_average(state, plan.rations);
        let with_store = |grain| {
            over_people_changes(game, &plan.autumn(state, grain), &self.odds.final_people_changes, |people| {
                game.served(average, plan.acres, people).score as f64
            })
        };
        // The last harvest counts only where it draws newcomers.
        if game.is_original() { self.over_harvests(game, plan, with_store) } else { with_store(plan.left) }
    }

    fn outlook(&self, game: &Hammurabi, state: &State, plan: &Plan) -> f64 {
        let horizon = self.grid.place_horizon(game.years - state.year);
        let weights = horizon.weights().into_iter().filter(|&(_, weight)| weight > 0.0);
        weights
            .map(|(index, weight)| f64::from(weight) * self.outlook_in(&self.year_ends[index], game, state, plan))
            .sum()
    }

    fn outlook_in(&self, year_end: &Table, game: &Hammurabi, state: &State, plan: &Plan) -> f64 {
        let grid = &self.grid;
        let average = grid.place_average(game.final_average(state, plan.rations));
        self.over_harvests(game, plan, |grain| {
            let (wealth, share) = grid.appraise(plan.acres, grain);
            over_people_changes(game, &plan.autumn(state, grain), &self.odds.few_people_changes, |people| {
                let (wealth, people) = (grid.place_wealth(wealth, game.heads(people)), grid.place_people(people));
                f64::from(share.blend(|column| year_end.value(average, people, column, wealth)))
            })
        })
    }

    /// The mean of a `value` of the store after the harvest and the rats.
    fn over_harvests(&self, game: &Hammurabi, plan: &Plan, value: impl Fn(i64) -> f64) -> f64 {
        let mut last = None;
        let mut mean = 0.0;
        for harvest in &self.odds.harvests {
            let grain = harvest.store(game, plan.left, plan.plant);
            let known = last.filter(|&(same, _)| same == grain).unwrap_or_else(|| (grain, value(grain)));
            mean += harvest.chance * known.1;
            last = Some(known);
        }
        mean
    }
}

/// The most that any ending scores.
pub fn top_score(game: &Hammurabi) -> f64 {
    game.ranking.ranks.iter().map(|rank| rank.score).fold(game.overthrown().score, i64::max) as f64
}

/// The mean of a `value` of the people alive after plague and newcomers.
#[inline]
fn over_people_changes(
    game: &Hammurabi,
    autumn: &Autumn,
    people_changes: &[PeopleChange],
    value: impl Fn(i64) -> f64,
) -> f64 {
    let after = |change: &PeopleChange| {
        let living = change.living(game, autumn);
        game.died_out(living).map_or_else(|| value(living), |outcome| outcome.score as f64)
    };
    people_changes.iter().map(|change| change.chance * after(change)).sum()
}
