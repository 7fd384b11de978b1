//! What can be done with any game's settings, without knowing the game.

use std::sync::Arc;

use serde_json::Value;

#[cfg(feature = "python")]
use super::any_episode::{AnyEpisode, UnrecordedPlay};
use super::any_play::{AnyPlay, Solution};
use super::playthrough::Playthrough;
use super::simulation::{Audit, Player};
use crate::advisor::balance;
use crate::advisor::balance::Balance;
use crate::advisor::judge::Advisor;
use crate::advisor::puzzles::Puzzle;
use crate::advisor::simulator::{Batch, Simulated, play_game};
use crate::engine::Game;
use crate::engine::catalogue::CatalogueEntry;
use crate::engine::chance::Seed;
use crate::engine::limits::{from_json, to_json};
use crate::engine::page::Block;
use crate::engine::rules::Rules;
use crate::engine::solver::{Progress, Solver, Unsolved};
use crate::engine::words::Noun;
use crate::play::error::{Error, ErrorKind};

/// What only the terminal calls is left out of the page, which would otherwise have to carry it for every game.
pub trait AnyGame: Send + Sync {
    fn game_name(&self) -> &'static str;
    fn title(&self) -> &'static str;
    fn turn_name(&self) -> Noun;
    fn most_turns(&self) -> i64;
    fn settings(&self) -> Value;
    /// The settings that bear on play.
    fn settings_without_wording(&self) -> Value;
    fn oddities(&self) -> Vec<String>;
    fn introduction(&self) -> Vec<String>;
    fn in_words(&self) -> Vec<Block>;
    fn advice(&self) -> Vec<String>;
    fn lesson_seed(&self) -> &'static str;
    fn cards(&self) -> Vec<CatalogueEntry>;

    /// A game from its start, or from a possible `state`.
    fn begin(&self, seed: Seed, state: Option<&Value>) -> Result<Box<dyn AnyPlay>, Error>;

    fn solver_version(&self) -> u32;
    fn solve(&self, progress: &Progress) -> Result<Solution, Unsolved>;
    fn is_rough(&self, solution: &Solution) -> bool;
    fn pack(&self, solution: &Solution) -> Option<Vec<u8>>;
    fn unpack(&self, bytes: &[u8]) -> Option<Solution>;

    fn advisor_wins(&self, solution: &Solution, seed: Seed) -> bool;
    /// The puzzles of the game on one seed, with a `theme` wherever they can have it.
    fn mine(&self, solution: &Solution, seed: Seed, theme: Option<&str>) -> Vec<Puzzle>;

    fn learns(&self) -> bool;
    /// A solution found by self-play, for so many `times` the usual training.
    #[cfg(not(target_family = "wasm"))]
    fn learn(&self, times: usize, progress: &Progress) -> Result<Solution, Unsolved>;
    /// How each player fares, and the advisor too if there is a solution.
    #[cfg(not(target_family = "wasm"))]
    fn balance(&self, batch: &Batch, solution: Option<&Solution>) -> Balance;

    /// The simple players that can play this game.
    fn players(&self) -> Vec<&'static str>;
    /// `None` if the player cannot play this game.
    #[cfg(not(target_family = "wasm"))]
    fn simulate(&self, batch: &Batch, player: Player, audit: Option<Audit>) -> Option<Simulated>;
    #[cfg(feature = "python")]
    fn episode(self: Arc<Self>, seed: Seed) -> Box<dyn AnyEpisode>;
}

impl<G: Game> AnyGame for G {
    fn game_name(&self) -> &'static str {
        G::NAME
    }

    fn title(&self) -> &'static str {
        G::TITLE
    }

    fn most_turns(&self) -> i64 {
        self.length()
    }

    fn turn_name(&self) -> Noun {
        G::TURN
    }

    fn settings(&self) -> Value {
        to_json(self)
    }

    fn settings_without_wording(&self) -> Value {
        Rules::settings_without_wording(self)
    }

    fn oddities(&self) -> Vec<String> {
        self.warnings()
    }

    fn introduction(&self) -> Vec<String> {
        self.opening()
    }

    fn in_words(&self) -> Vec<Block> {
        self.rules_text()
    }

    fn advice(&self) -> Vec<String> {
        self.tips()
    }

    fn lesson_seed(&self) -> &'static str {
        G::LESSON_SEED
    }

    fn cards(&self) -> Vec<CatalogueEntry> {
        self.catalogue()
    }

    fn begin(&self, seed: Seed, state: Option<&Value>) -> Result<Box<dyn AnyPlay>, Error> {
        let usual = self.start_of(seed);
        let refuse = |fault| ErrorKind::BadState.because(format!("state: {fault}"));
        let start = state.map_or(Ok(usual.clone()), from_json).map_err(refuse)?;
        // A scenario may start with no food, or with its goal met, and still not have ended.
        if start != usual {
            self.vet_state(&start).map_err(refuse)?;
        }
        Ok(Box::new(Playthrough::new(self.clone(), seed, start)))
    }

    fn solver_version(&self) -> u32 {
        G::Solver::VERSION
    }

    fn solve(&self, progress: &Progress) -> Result<Solution, Unsolved> {
        Ok(Arc::new(G::Solver::solve(self, progress)?))
    }

    fn is_rough(&self, solution: &Solution) -> bool {
        solution.downcast_ref().is_some_and(G::Solver::is_rough)
    }

    fn pack(&self, solution: &Solution) -> Option<Vec<u8>> {
        postcard::to_stdvec(solution.downcast_ref::<G::Solver>()?).ok()
    }

    fn unpack(&self, bytes: &[u8]) -> Option<Solution> {
        Some(Arc::new(postcard::from_bytes::<G::Solver>(bytes).ok()?))
    }

    fn advisor_wins(&self, solution: &Solution, seed: Seed) -> bool {
        let play = |solver: &G::Solver| play_game(self, seed, |state| Ok(solver.best(self, state)));
        solution.downcast_ref().and_then(|solver| play(solver).ok()).is_some_and(|played| played.outcome.won)
    }

    fn mine(&self, solution: &Solution, seed: Seed, theme: Option<&str>) -> Vec<Puzzle> {
        solution.downcast_ref().map(|solver| Advisor { game: self, solver }.mine(seed, theme)).unwrap_or_default()
    }

    fn learns(&self) -> bool {
        G::Solver::LEARNS
    }

    #[cfg(not(target_family = "wasm"))]
    fn learn(&self, times: usize, progress: &Progress) -> Result<Solution, Unsolved> {
        Ok(Arc::new(G::Solver::learn(self, times, progress)?))
    }

    #[cfg(not(target_family = "wasm"))]
    fn balance(&self, batch: &Batch, solution: Option<&Solution>) -> Balance {
        balance::measure(self, batch, solution.and_then(|solution| solution.downcast_ref()))
    }

    fn players(&self) -> Vec<&'static str> {
        ["random", "default"].into_iter().chain(G::SIMPLE_PLAYER).collect()
    }

    #[cfg(not(target_family = "wasm"))]
    fn simulate(&self, batch: &Batch, player: Player, audit: Option<Audit>) -> Option<Simulated> {
        super::simulation::simulate(self, batch, player, audit)
    }

    #[cfg(feature = "python")]
    fn episode(self: Arc<Self>, seed: Seed) -> Box<dyn AnyEpisode> {
        Box::new(UnrecordedPlay::new(self, seed))
    }
}
