//! What a player's decisions cost over many games. The dice have no part in it, so few games are needed.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use super::judge::{Advisor, VISIBLE};
use super::simulator::{Batch, Simulated, in_order};
use crate::engine::Game;
use crate::engine::chance::Seed;
use crate::engine::limits::to_json;
use crate::engine::parallel;

const WORST_KEPT: usize = 5;

#[derive(Debug, Serialize)]
pub struct Decision {
    pub game: u64,
    pub turn: i64,
    pub loss: f64,
    pub state: Value,
    pub orders: Value,
    pub best_orders: Value,
    #[serde(skip)]
    pub played: String,
    #[serde(skip)]
    pub better: String,
}

/// Losses are added in the order of play, so that the sums do not depend on the threads.
#[derive(Debug, Default)]
pub struct Regret {
    games: f64,
    sum: f64,
    squares: f64,
    by_turn: BTreeMap<i64, f64>,
    /// The costliest first.
    pub worst: Vec<Decision>,
    /// The loss of each game of the last batch.
    pub latest: Vec<f64>,
}

impl Regret {
    pub fn mean(&self) -> f64 {
        self.sum / self.games.max(1.0)
    }

    pub fn std_error(&self) -> f64 {
        let spread = self.squares / self.games.max(1.0) - self.mean().powi(2);
        (spread.max(0.0) / (self.games - 1.0).max(1.0)).sqrt()
    }

    /// Each turn's part of the mean.
    pub fn by_turn(&self) -> impl Iterator<Item = (i64, f64)> {
        self.by_turn.iter().map(|(&turn, sum)| (turn, sum / self.games))
    }
}

/// Given a game's number and seed, and the state.
pub type Chooser<'a, State, Orders> = &'a mut dyn FnMut(u64, Seed, &State) -> Result<Orders, String>;

impl<G: Game> Advisor<'_, G> {
    /// Plays a batch, which is held in memory, and adds what its decisions cost to `regret`.
    pub fn audit(&self, batch: &Batch, player: Chooser<G::State, G::Orders>, regret: &mut Regret) -> Simulated {
        let mut decisions = Vec::new();
        let results = in_order(self.game, batch, |number, seed, state| {
            player(number, seed, state).inspect(|orders| decisions.push((number, state.clone(), orders.clone())))
        })?;
        let judged: Vec<_> =
            parallel::map(decisions.len(), |turn| self.best_and_played(&decisions[turn].1, decisions[turn].2.clone()));

        regret.latest = vec![0.0; results.tally.games as usize];
        for ((game, state, orders), judged) in decisions.into_iter().zip(judged) {
            let Some((best, own)) = judged else { continue };
            let (turn, loss) = (G::turn(&state), best.value - own.value);
            regret.latest[(game - batch.games.start) as usize] += loss;
            *regret.by_turn.entry(turn).or_default() += loss;
            let place = regret.worst.partition_point(|worse| worse.loss >= loss);
            // Every game may begin alike, and one mistake is shown once.
            let is_same = |known: &Decision| known.orders == to_json(&orders) && known.state == to_json(&state);
            if place < WORST_KEPT && loss >= VISIBLE && !regret.worst.iter().any(is_same) {
                let [played, better] = [&orders, &best.legal.orders].map(|orders| self.game.describe(&state, orders));
                let (state, orders, best_orders) = (to_json(&state), to_json(&orders), to_json(&best.legal.orders));
                regret.worst.insert(place, Decision { game, turn, loss, state, orders, best_orders, played, better });
                regret.worst.truncate(WORST_KEPT);
            }
        }
        for loss in &regret.latest {
            regret.games += 1.0;
            regret.sum += loss;
            regret.squares += loss * loss;
        }
        Ok(results)
    }
}
