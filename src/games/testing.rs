//! What the games' tests share.

use std::collections::HashMap;

use proptest::test_runner::{Config, RngSeed};
use rayon::prelude::*;

use crate::analysis::simulator::play_game;
use crate::engine::chance::Seed;
use crate::engine::rules::Rules;
use crate::engine::scenario_file::ScenarioFile;

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(152),
        failure_persistence: None,
        max_shrink_iters: 32,
        ..Config::default()
    }
}

pub fn builtin<G: Rules>(name: &str) -> G {
    variation(name, "")
}

/// A built-in scenario with some lines of TOML changed.
pub fn variation<G: Rules>(base: &str, changes: &str) -> G {
    ScenarioFile::parse(&format!("base = \"{base}\"\n{changes}")).unwrap().load().unwrap().game
}

/// A player's mean score over the seeds `test/1` to `test/games`.
pub fn mean_score<G: Rules>(game: &G, games: i64, player: impl Fn(&G::State) -> G::Orders + Sync) -> f64 {
    let play = |number| play_game(game, Seed::new(&format!("test/{number}")), |state| Ok(player(state))).unwrap();
    (1..=games).into_par_iter().map(|number| play(number).outcome.score).sum::<i64>() as f64 / games as f64
}

/// Exact values, through `check` and `resolve` alone, for a player who takes the best of the orders offered.
pub struct BruteForce<'a, G: Rules> {
    game: &'a G,
    fortunes: Vec<(G::Fortune, f64)>,
    offered: &'a dyn Fn(&G::State) -> Vec<G::Orders>,
    /// The same for states of the same value.
    key: fn(&G::State) -> Vec<i64>,
    known: HashMap<Vec<i64>, f64>,
}

impl<'a, G: Rules> BruteForce<'a, G> {
    pub fn new(
        game: &'a G,
        fortunes: Vec<(G::Fortune, f64)>,
        offered: &'a dyn Fn(&G::State) -> Vec<G::Orders>,
        key: fn(&G::State) -> Vec<i64>,
    ) -> Self {
        Self { game, fortunes, offered, key, known: HashMap::new() }
    }

    pub fn worth(&mut self, state: &G::State, orders: G::Orders) -> f64 {
        let plan = self.game.check(state, &orders).unwrap();
        let mut mean = 0.0;
        for index in 0..self.fortunes.len() {
            let (fortune, chance) = self.fortunes[index];
            let step = self.game.resolve(state, &plan, &fortune);
            mean += chance * step.outcome.map_or_else(|| self.value(&step.state), |outcome| outcome.score as f64);
        }
        mean
    }

    pub fn value(&mut self, state: &G::State) -> f64 {
        let key = (self.key)(state);
        if let Some(&value) = self.known.get(&key) {
            return value;
        }
        let value = (self.offered)(state).into_iter().map(|orders| self.worth(state, orders)).fold(0.0, f64::max);
        self.known.insert(key, value);
        value
    }
}
