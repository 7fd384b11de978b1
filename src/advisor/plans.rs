//! A game's named plans, as the advisor values them.

use super::judge::{Advisor, Valued};
use crate::engine::Game;
use crate::engine::view::{NamedPlan, View};

/// In inaccuracies: a plan that loses no more than this against free numbers is good enough to advise.
const GOOD_ENOUGH: f64 = 1.0 / 3.0;

/// The answer to the turn's choice, or nothing if it has none.
pub fn card_of<'a, G: View>(game: &G, state: &G::State, answers: &'a [i64]) -> &'a [i64] {
    &answers[..usize::from(game.begins_with_choice(state)).min(answers.len())]
}

/// The plans under each option of the turn's choice that can be taken.
pub fn every_plan<G: View>(game: &G, state: &G::State) -> Vec<NamedPlan> {
    if !game.begins_with_choice(state) {
        return game.plans(state, &[]);
    }
    let bounds = game.bounds(state, &[]);
    (bounds.min..=bounds.max)
        .filter(|&card| bounds.contains(card))
        .flat_map(|card| game.plans(state, &[card]))
        .collect()
}

impl<G: Game> Advisor<'_, G> {
    /// The best first.
    pub fn ranked(&self, state: &G::State, plans: Vec<NamedPlan>) -> Vec<Valued<G>> {
        let mut valued =
            Vec::from_iter(plans.iter().filter_map(|plan| self.value(state, self.game.orders(state, &plan.answers))));
        valued.sort_by(|a, b| b.value.total_cmp(&a.value));
        valued
    }

    pub fn best_plan(&self, state: &G::State) -> Option<Valued<G>> {
        self.ranked(state, every_plan(self.game, state)).into_iter().next()
    }

    /// What to tell a player whose orders are worth `own`: the best plan, if that is nearly as good as the `best` numbers.
    pub fn to_advise(&self, state: &G::State, best: &Valued<G>, own: f64, inaccuracy: f64) -> Valued<G> {
        let is_good = |plan: &Valued<G>| plan.value >= own && best.value - plan.value <= GOOD_ENOUGH * inaccuracy;
        self.best_plan(state).filter(is_good).unwrap_or_else(|| best.clone())
    }
}
