//! The value of orders: this year's chances played through the rules, and the tables for the years after.

use super::HammurabiSolver;
use super::odds::Turnover;
use super::table::Table;
use crate::engine::limits::Cap;
use crate::games::hammurabi::Hammurabi;
use crate::games::hammurabi::events::Autumn;
use crate::games::hammurabi::rules::{Plan, State};

impl HammurabiSolver {
    pub(super) fn expected_score(&self, game: &Hammurabi, state: &State, plan: &Plan) -> f64 {
        if game.overthrows(state.people, plan.starved) {
            return game.overthrown().score as f64;
        }
        let mean =
            if state.year == game.years { self.verdict(game, state, plan) } else { self.outlook(game, state, plan) };
        // Rounding must not promise more than any ending gives.
        mean.min(game.top_score())
    }

    fn verdict(&self, game: &Hammurabi, state: &State, plan: &Plan) -> f64 {
        let record = game.record_after(state, plan.rations);
        let with_store = |grain| {
            over_turnovers(game, &autumn(state, plan, grain), &self.odds.final_turnovers, |people| {
                game.ranking.ranks[game.rank(record, plan.acres, people)].score as f64
            })
        };
        // The last harvest counts only where it draws newcomers.
        if game.is_original() { self.over_harvests(game, plan, with_store) } else { with_store(plan.left) }
    }

    fn outlook(&self, game: &Hammurabi, state: &State, plan: &Plan) -> f64 {
        let horizon = self.grid.place_horizon(game.years - state.year);
        let weights = horizon.weights().into_iter().filter(|&(_, weight)| weight > 0.0);
        weights
            .map(|(index, weight)| f64::from(weight) * self.outlook_in(&self.winters[index], game, state, plan))
            .sum()
    }

    fn outlook_in(&self, winter: &Table, game: &Hammurabi, state: &State, plan: &Plan) -> f64 {
        let grid = &self.grid;
        let record = grid.place_record(game.record_after(state, plan.rations));
        self.over_harvests(game, plan, |grain| {
            let (wealth, share) = grid.appraise(plan.acres, grain);
            over_turnovers(game, &autumn(state, plan, grain), &self.odds.few_turnovers, |people| {
                let (wealth, people) = (grid.place_wealth(wealth, game.heads(people)), grid.place_people(people));
                f64::from(share.blend(|column| winter.value(record, people, column, wealth)))
            })
        })
    }

    /// The mean of a `value` of the store after the harvest and the rats.
    fn over_harvests(&self, game: &Hammurabi, plan: &Plan, value: impl Fn(i64) -> f64) -> f64 {
        let mut last = None;
        let mut mean = 0.0;
        for harvest in &self.odds.harvests {
            let grain = game.store(plan.left, plan.plant * harvest.crop, harvest.rats, &mut Cap::default()).grain;
            let known = last.filter(|&(same, _)| same == grain).unwrap_or_else(|| (grain, value(grain)));
            mean += harvest.chance * known.1;
            last = Some(known);
        }
        mean
    }
}

impl Hammurabi {
    pub(super) fn top_score(&self) -> f64 {
        self.ranking.ranks.iter().map(|rank| rank.score).fold(self.overthrown().score, i64::max) as f64
    }
}

fn autumn(state: &State, plan: &Plan, grain: i64) -> Autumn {
    Autumn { people_in_spring: state.people, survivors: state.people - plan.starved, acres: plan.acres, grain }
}

/// The mean of a `value` of the people alive after plague and newcomers.
#[inline]
fn over_turnovers(game: &Hammurabi, autumn: &Autumn, turnovers: &[Turnover], value: impl Fn(i64) -> f64) -> f64 {
    let after =
        |turnover: &Turnover| match game.census(autumn, turnover.plague, turnover.migrants, &mut Cap::default()).people
        {
            0 => game.overthrown().score as f64,
            people => value(people),
        };
    turnovers.iter().map(|turnover| turnover.chance * after(turnover)).sum()
}
