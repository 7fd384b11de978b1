//! What the games' tests share.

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
