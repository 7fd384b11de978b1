//! What a game's solver provides. A value is always an expected final score.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::rules::Rules;

/// Why there is no advice.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unsolved {
    /// The text completes "this scenario is beyond the advisor: …".
    #[error("this scenario is beyond the advisor: {0}")]
    TooLarge(String),
    #[error("the advisor was stopped")]
    Cancelled,
}

/// Lets another thread follow a solver's progress, and stop it.
#[derive(Default)]
pub struct Watch {
    percent: AtomicU32,
    cancelled: AtomicBool,
}

impl Watch {
    /// Called by solvers several times a second.
    pub fn reached(&self, done: usize, total: usize) -> Result<(), Unsolved> {
        self.percent.store((100 * done / total.max(1)) as u32, Relaxed);
        if self.cancelled.load(Relaxed) { Err(Unsolved::Cancelled) } else { Ok(()) }
    }

    pub fn percent(&self) -> u32 {
        self.percent.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

/// Tables worked out from a game's settings alone. They are serialisable so that the program can cache them.
///
/// Every method gives the same result on any number of threads, and takes any possible state.
pub trait Solver<G: Rules>: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Raised whenever the tables change in shape or meaning, which retires cached ones.
    const VERSION: u32;

    fn solve(game: &G, watch: &Watch) -> Result<Self, Unsolved>;

    /// The legal orders of highest [`Solver::worth`] that a search can find.
    fn best(&self, game: &G, state: &G::State) -> G::Orders;

    /// The value of playing `plan` now and playing well afterwards, over all fortunes.
    fn worth(&self, game: &G, state: &G::State, plan: &G::Plan) -> f64;

    /// The best orders that feed everyone, in games where orders can starve people and if any such are legal.
    fn best_feeding_all(&self, _game: &G, _state: &G::State) -> Option<G::Orders> {
        None
    }
}
