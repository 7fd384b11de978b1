//! What the games' tests share.

use rayon::prelude::*;

use crate::engine::chance::Seed;
use crate::engine::rules::Rules;
use crate::engine::scenario_file::ScenarioFile;

pub fn builtin<G: Rules>(name: &str) -> G {
    variation(name, "")
}

/// A built-in scenario with some lines of TOML changed.
pub fn variation<G: Rules>(base: &str, changes: &str) -> G {
    ScenarioFile::parse(&format!("base = \"{base}\"\n{changes}")).unwrap().load().unwrap().game
}

/// A player's mean score over the seeds `test/1` to `test/games`.
pub fn mean_score<G: Rules>(game: &G, games: i64, player: impl Fn(&G::State) -> G::Orders + Sync) -> f64 {
    let play = |number| {
        let seed = Seed::new(&format!("test/{number}"));
        let mut state = game.start_of(seed);
        loop {
            let plan = game.check(&state, &player(&state)).unwrap();
            let step = game.resolve(&state, &plan, &game.fortune_of(seed, &state));
            if let Some(outcome) = step.outcome {
                return outcome.score;
            }
            state = step.state;
        }
    };
    (1..=games).into_par_iter().map(play).sum::<i64>() as f64 / games as f64
}
