//! What a front end supplies beside storage: the time, chance that no seed fixes, and a way to run the advisor.

use std::rc::Rc;

use jiff::{SignedDuration, Timestamp};

use crate::engine::solver::Unsolved;
use crate::engine::words::capitalised;
use crate::play::{Scenario, Solution};

pub const ADVISOR_AT_WORK: &str = "The advisor is working this scenario out";

pub trait Host {
    fn now(&self) -> Timestamp;
    /// How far the player's clock is ahead of UTC.
    fn utc_offset(&self) -> SignedDuration {
        SignedDuration::ZERO
    }
    /// A number that nobody could foresee, for fresh seeds and ids.
    fn random(&self) -> u64;
    /// Sets the advisor to work on a scenario. It may stop once the task is dropped.
    fn solve(&self, scenario: &Scenario) -> Rc<dyn SolverTask>;

    /// How much of a review may be worked out before the screen is seen to again.
    fn turns_reviewed_at_once(&self) -> usize {
        usize::MAX
    }
}

/// A scenario being worked out, wherever that happens.
pub trait SolverTask {
    /// Never waits.
    fn solution(&self) -> Result<Solution, NoAdvice>;

    /// Whether it is known to take only a moment.
    fn is_quick(&self) -> bool {
        false
    }

    fn is_working(&self) -> bool {
        matches!(self.solution(), Err(NoAdvice::NotYet { .. }))
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NoAdvice {
    #[error("The advisor is still working this scenario out: {percent}%.")]
    NotYet { percent: u32 },
    /// The reason, as a sentence.
    #[error("{0}")]
    Unavailable(String),
}

impl From<Unsolved> for NoAdvice {
    fn from(unsolved: Unsolved) -> Self {
        Self::Unavailable(format!("{}.", capitalised(&unsolved.to_string())))
    }
}
