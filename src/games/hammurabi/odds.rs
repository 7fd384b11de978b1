//! The odds of a year, found by resolving its fortunes.

use super::events::Fortune;
use super::rules::{Plan, State};
use super::settings::Hammurabi;
use crate::engine::chance::either_way;
use crate::engine::rules::Rules;

/// A part of the fortune with more values than this is sampled, to keep up with typing.
const MOST_VALUES: usize = 24;

pub struct Odds {
    /// The chance that next year's store will not pay for everyone's food and all the seed they can sow.
    pub short: f64,
    /// The chance of each rank, if the reign ended with this year.
    pub ranks: Vec<f64>,
    pub mean_grain: f64,
    pub exact: bool,
}

/// Lets the middle one of each run of neighbours stand for them all.
fn thinned(odds: &[(i64, f64)]) -> Vec<(i64, f64)> {
    // The first value stays apart: it is "none", which is unlike its neighbours.
    let (first, rest) = odds.split_at(1);
    let runs = rest.chunks(odds.len().div_ceil(MOST_VALUES));
    first.iter().copied().chain(runs.map(|run| (run[run.len() / 2].0, run.iter().map(|odds| odds.1).sum()))).collect()
}

impl Hammurabi {
    pub fn odds(&self, state: &State, plan: &Plan) -> Odds {
        let parts = [self.farming.crop.odds().collect(), self.rats_odds(), self.migrants_odds()];
        let exact = parts.iter().all(|part| part.len() <= MOST_VALUES);
        let [crops, rats, migrants] = parts.map(|part| thinned(&part));
        let mut odds = Odds { short: 0.0, ranks: vec![0.0; self.ranking.ranks.len()], mean_grain: 0.0, exact };
        for (plague, p_plague) in either_way(self.plague.chance) {
            for &(crop, p_crop) in &crops {
                for &(rats, p_rats) in &rats {
                    for &(migrants, p_migrants) in &migrants {
                        let fortune = Fortune {
                            crop,
                            rats,
                            migrants,
                            plague,
                            next_price: state.price,
                            rolls: self.is_original(),
                        };
                        let (next, p) =
                            (self.resolve(state, plan, &fortune).state, p_plague * p_crop * p_rats * p_migrants);
                        if next.grain < self.upkeep(&next) {
                            odds.short += p;
                        }
                        odds.ranks[self.rank(next.avg_starved_pct, next.acres, next.people)] += p;
                        odds.mean_grain += p * next.grain as f64;
                    }
                }
            }
        }
        odds
    }

    /// The bushels that feed everyone and sow all that they can.
    pub fn upkeep(&self, state: &State) -> i64 {
        self.need(state.people) + self.seed_cost(state.acres.min(self.tillable(state.people)))
    }

    pub fn rats_chance(&self) -> f64 {
        let eat = |rats| self.store(1_000_000, 0, rats, &mut Default::default()).rats_ate > 0;
        self.rats_odds().into_iter().filter(|&(rats, _)| eat(rats)).map(|(_, p)| p).sum()
    }
}
