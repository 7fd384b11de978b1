//! What the games' tests share.

use std::borrow::Borrow;
use std::collections::HashMap;
use std::hash::Hasher;

use fnv::FnvHasher;
use proptest::test_runner::{Config, RngSeed};

use crate::advisor::simulator::play_game;
use crate::engine::chance::Seed;
use crate::engine::parallel;
use crate::engine::rules::Rules;
use crate::engine::scenario_file::ScenarioFile;
use crate::engine::solver::{Progress, Solver};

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
    from_toml(&format!("base = \"{base}\"\n{changes}"))
}

pub fn from_toml<G: Rules>(text: &str) -> G {
    ScenarioFile::parse(text).unwrap().load().unwrap().game
}

/// A player's mean score over the seeds `test/1` to `test/games`.
pub fn mean_score<G: Rules>(game: &G, games: i64, player: impl Fn(&G::State) -> G::Orders + Sync) -> f64 {
    let play = |number| play_game(game, Seed::new(&format!("test/{number}")), |state| Ok(player(state))).unwrap();
    parallel::map(games as usize, |place| play(place + 1).outcome.score).into_iter().sum::<i64>() as f64 / games as f64
}

/// Asserts that the tables of each named scenario are those that `pins`, the solver's `pins.txt`, lists for its
/// `VERSION`. Tables that changed under the same version would be mistaken for the ones in players' caches.
///
/// A hash covers the version too, and is shown only if it has no line yet, so raising the version is the easy way on.
#[track_caller]
pub fn assert_pinned<G: Rules, S: Solver<G>>(
    pins: &str,
    solved: impl IntoIterator<Item = (&'static str, impl Borrow<S>)>,
) {
    let pins =
        Vec::from_iter(pins.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' ')));
    let versions = pins.iter().map(|(version, _)| version.parse::<u32>().unwrap());
    assert!(versions.chain([S::VERSION]).is_sorted(), "the versions in pins.txt must rise, up to `VERSION`");

    let (version, mut missing) = (S::VERSION.to_string(), String::new());
    for (name, solver) in solved {
        let mut hasher = FnvHasher::default();
        hasher.write(&postcard::to_stdvec(&(S::VERSION, solver.borrow())).unwrap());
        let (name_first, hash) = (format!("{name} "), format!("{:016x}", hasher.finish()));
        let of_version = pins.iter().filter(|&&(pinned, _)| pinned == version);
        match of_version.filter_map(|(_, rest)| rest.strip_prefix(&name_first)).next() {
            Some(pinned) => assert!(
                pinned == hash,
                "the tables of {name} have changed; if that is meant, raise `VERSION` to {} and run this again",
                S::VERSION + 1
            ),
            None => missing += &format!("{version} {name} {hash}\n"),
        }
    }
    assert!(missing.is_empty(), "add these lines to the end of this solver's pins.txt:\n{missing}");
}

/// [`assert_pinned`] for all of a game's built-in scenarios.
#[track_caller]
pub fn assert_builtins_pinned<G: Rules, S: Solver<G>>(pins: &str) {
    let solved = |&(name, _): &(&'static str, _)| (name, S::solve(&builtin(name), &Progress::default()).unwrap());
    assert_pinned::<G, S>(pins, G::SCENARIOS.iter().map(solved));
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
            let (fortune, chance) = self.fortunes[index].clone();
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
