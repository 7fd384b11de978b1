//! Why an action came to nothing.

use super::address::LinkError;
use crate::class::ClassError;
use crate::engine::words::{capitalised, with_full_stop};
use crate::play::Error;
use crate::progress::race::RaceError;
use crate::store::Failure;
use crate::store::host::NoAdvice;

/// Each text names the cause, and can follow a colon.
#[derive(Debug, Clone, thiserror::Error)]
pub enum AppError {
    #[error(transparent)]
    Refused(#[from] Error),
    #[error(transparent)]
    Store(#[from] Failure),
    #[error(transparent)]
    Class(#[from] ClassError),
    #[error("this assignment is played without the tutor")]
    NoTutor,
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("that game is not stored in this browser; to move a game here, open its record from Saved games")]
    NotStoredHere,
    #[error(transparent)]
    Race(#[from] RaceError),
    #[error(
        "this race is in {0:.60}, which is not a built-in scenario; use the race's whole link, or name its file too"
    )]
    NeedsScenario(String),
    #[error("the roster cannot be used: {0}")]
    Roster(ClassError),
    #[error("tick the column that has the names, or the two that have their parts")]
    NoColumns,
    #[error("paste the codes into the box first")]
    NothingPasted,
    #[error("nothing is collected yet")]
    NothingCollected,
    #[error(transparent)]
    NoAdvice(#[from] NoAdvice),
    /// With the file's name.
    #[error("{0:.80}: {1}")]
    InFile(String, Box<AppError>),
}

impl AppError {
    pub fn sentence(&self) -> String {
        // A file's name keeps its case.
        with_full_stop(&if let Self::InFile(..) = self { self.to_string() } else { capitalised(&self.to_string()) })
    }
}
