//! What a game's solver provides. A value is always an expected final score.

use std::ops::ControlFlow;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::rules::Rules;

/// Why there is no advice.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unsolved {
    /// The text completes "this scenario is beyond the advisor: …".
    #[error("this scenario is beyond the advisor: {0}")]
    TooLarge(String),
    #[error("this game has no advisor")]
    NoSolver,
    #[error("the advisor was stopped")]
    Cancelled,
}

type Listener = dyn Fn(u32) -> ControlFlow<()> + Send + Sync;

/// How a solver says how far it has got, and learns that it should stop. By default nobody listens.
#[derive(Default)]
pub struct Progress(Option<Box<Listener>>);

impl Progress {
    /// The listener is told the percentage done, and breaks to stop the solver.
    pub fn told_to(listener: impl Fn(u32) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        Self(Some(Box::new(listener)))
    }

    /// Called by solvers several times a second.
    pub fn reached(&self, done: usize, total: usize) -> Result<(), Unsolved> {
        let percent = (100 * done as u64 / total.max(1) as u64) as u32;
        let stop = self.0.as_ref().is_some_and(|listener| listener(percent).is_break());
        if stop { Err(Unsolved::Cancelled) } else { Ok(()) }
    }
}

/// Tables worked out from a game's settings alone. They are serialisable so that the program can cache them.
///
/// Every method gives the same result on any number of threads, and takes any possible state.
pub trait Solver<G: Rules>: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Raised whenever the tables change in shape or meaning, which retires cached ones.
    const VERSION: u32;

    fn solve(game: &G, progress: &Progress) -> Result<Self, Unsolved>;

    /// Whether there is a way to [`Solver::learn`].
    const LEARNS: bool = false;

    /// Learns the game by playing itself, for so many `times` the usual training, even where it could be solved.
    fn learn(_game: &G, _times: usize, _progress: &Progress) -> Result<Self, Unsolved> {
        Err(Unsolved::NoSolver)
    }

    /// In a turn that begins with a choice, the best orders for each option that can be taken.
    fn best_of_each_option(&self, _game: &G, _state: &G::State) -> Vec<G::Orders> {
        Vec::new()
    }

    /// The legal orders of highest [`Solver::worth`] that a search can find.
    fn best(&self, game: &G, state: &G::State) -> G::Orders;

    /// The value of playing `plan` now and playing well afterwards, over all fortunes.
    fn worth(&self, game: &G, state: &G::State, plan: &G::Plan) -> f64;

    /// Whether the values may be well off what the solver's own play scores. All advice then says so.
    fn is_rough(&self) -> bool {
        false
    }
}

/// The solver of a game that has none. Such a game is played without hints, tutor or review.
#[derive(Serialize, Deserialize)]
#[cfg_attr(not(test), allow(dead_code, reason = "of the games so far, only the tests' own has no solver"))]
pub enum NoSolver {}

impl<G: Rules> Solver<G> for NoSolver {
    const VERSION: u32 = 0;

    fn solve(_: &G, _: &Progress) -> Result<Self, Unsolved> {
        Err(Unsolved::NoSolver)
    }

    fn best(&self, _: &G, _: &G::State) -> G::Orders {
        match *self {}
    }

    fn worth(&self, _: &G, _: &G::State, _: &G::Plan) -> f64 {
        match *self {}
    }
}
