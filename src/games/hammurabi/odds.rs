//! The odds of a year, found by resolving its fortunes.

use super::events::Fortune;
use super::rules::{Ending, Plan, State};
use super::settings::Hammurabi;
use crate::engine::chance::either_way;
use crate::engine::limits::Cap;
use crate::engine::rules::{Rules, Step};

/// A part of the fortune with more values than this is sampled, to keep up with typing.
const MOST_VALUES: usize = 24;

/// The values of each part of a fortune but the price, with their probabilities.
pub struct Chances {
    pub plagues: Vec<(bool, f64)>,
    pub crops: Vec<(i64, f64)>,
    pub rats: Vec<(i64, f64)>,
    pub migrants: Vec<(i64, f64)>,
    exact: bool,
}

#[derive(Default)]
pub struct Odds {
    /// The chance that next year's store will not pay for everyone's food and all the seed they can sow.
    pub short: f64,
    /// The chance that the reign ends this year with each rank.
    pub ranks: Vec<f64>,
    pub overthrown: f64,
    pub mean_grain: f64,
    pub exact: bool,
}

impl Odds {
    pub fn is_doomed(&self) -> bool {
        // Sums of probabilities miss 1 by a rounding error.
        self.exact && self.overthrown > 1.0 - 1e-12
    }

    /// What to put before a chance.
    pub fn about(&self) -> &'static str {
        if self.exact { "" } else { "about " }
    }
}

/// Lets the middle one of each run of neighbours stand for them all.
fn thinned(odds: &[(i64, f64)]) -> Vec<(i64, f64)> {
    // The first value stays apart: it is "none", which is unlike its neighbours.
    let (first, rest) = odds.split_at(1);
    let runs = rest.chunks(odds.len().div_ceil(MOST_VALUES));
    first.iter().copied().chain(runs.map(|run| (run[run.len() / 2].0, run.iter().map(|odds| odds.1).sum()))).collect()
}

impl Hammurabi {
    pub fn chances(&self) -> Chances {
        let parts = [self.farming.crop.odds().collect(), self.rats_odds(), self.migrants_odds()];
        let exact = parts.iter().all(|part| part.len() <= MOST_VALUES);
        let [crops, rats, migrants] = parts.map(|part| thinned(&part));
        Chances { plagues: either_way(self.plague.chance).collect(), crops, rats, migrants, exact }
    }

    /// Visits each way in which the year can end, with its probability. The price stays as it is.
    pub fn each_end(&self, state: &State, plan: &Plan, chances: &Chances, mut visit: impl FnMut(&Step<Self>, f64)) {
        let (next_price, rolls) = (state.price, self.is_original());
        for &(plague, p_plague) in &chances.plagues {
            for &(crop, p_crop) in &chances.crops {
                for &(rats, p_rats) in &chances.rats {
                    for &(migrants, p_migrants) in &chances.migrants {
                        let fortune = Fortune { crop, rats, migrants, plague, next_price, rolls };
                        visit(&self.resolve(state, plan, &fortune), p_plague * p_crop * p_rats * p_migrants);
                    }
                }
            }
        }
    }

    pub fn odds(&self, state: &State, plan: &Plan) -> Odds {
        let chances = self.chances();
        let mut odds = Odds { ranks: vec![0.0; self.ranking.ranks.len()], exact: chances.exact, ..Odds::default() };
        self.each_end(state, plan, &chances, |Step { state: next, outcome, .. }, p| {
            match outcome.map(|outcome| outcome.ending) {
                Some(Ending::Overthrown) => odds.overthrown += p,
                Some(Ending::Served) => odds.ranks[self.place_earned(next)] += p,
                None if next.grain < self.upkeep(next) => odds.short += p,
                None => {}
            }
            odds.mean_grain += p * next.grain as f64;
        });
        odds
    }

    /// The bushels that feed everyone and sow all that they can.
    pub fn upkeep(&self, state: &State) -> i64 {
        self.need(state.people) + self.seed_cost(state.acres.min(self.tillable(state.people)))
    }

    pub fn store_before_rats(&self, plan: &Plan, crop: i64) -> i64 {
        let mut cap = Cap::default();
        let harvest = self.harvest(plan.plant, crop, &mut cap);
        cap.clamp(plan.left + harvest)
    }

    pub fn mean_harvest(&self, plant: i64) -> i64 {
        let harvest = |crop| self.harvest(plant, crop, &mut Cap::default());
        (harvest(self.farming.crop.low) + harvest(self.farming.crop.high)) / 2
    }

    pub fn rats_chance(&self) -> f64 {
        let eat = |rats| self.harvest_and_rats(1_000_000, 0, rats, &mut Default::default()).rats_ate > 0;
        self.rats_odds().into_iter().filter(|&(rats, _)| eat(rats)).map(|(_, p)| p).sum()
    }
}
