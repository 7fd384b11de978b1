//! Why something could not be read or kept.

use super::versioned::Unread;
use crate::play::Error;

/// Each text names the cause, and can follow a colon.
#[derive(Debug, Clone, thiserror::Error)]
pub enum Failure {
    /// The rules refuse a record, a scenario or a seed.
    #[error(transparent)]
    Refused(#[from] Error),
    /// In the words of the operating system.
    #[error("{0}")]
    System(String),
    #[error("the browser has no room left for this page")]
    Full,
    #[error("the browser does not let this page store anything")]
    Blocked,
    #[error("there is no such game")]
    Missing,
    #[error("it is damaged")]
    Damaged,
    #[error("it is not an ordinary file")]
    NotAFile,
    #[error("it is not UTF-8 text; if you edited it, save it again as UTF-8")]
    NotText,
    #[error("it is larger than the limit of {0}")]
    TooLarge(&'static str),
    #[error("that is not a stored game")]
    NotAGame,
    #[error("a name may be 256 bytes at most")]
    LongName,
    #[error("that game is open in another copy of Granary; quit it there first")]
    Locked,
    #[error("another tab has played on in this game")]
    PlayedElsewhere,
    #[error("{0} exists, and will not be replaced; choose another name, or resume it with `granary continue {0}`")]
    Exists(String),
    #[error("{0} is from a newer Granary, and is left as it is; update Granary")]
    Newer(String),
    #[error("several kept files are called {0:.60}; open the one that you mean again, and then this one")]
    UnclearBase(String),
    #[error("the backup {0}")]
    Backup(Unread),
    #[error("cannot open {0}: {1}")]
    CannotOpen(String, Box<Failure>),
    #[error("cannot delete {0}: {1}")]
    CannotDelete(String, Box<Failure>),
    #[error("cannot save to {0}: {1}")]
    CannotSave(String, Box<Failure>),
    #[error("cannot mark the game as practice, so it is not reviewed: {0}")]
    CannotMark(Box<Failure>),
    #[error("Could not save to {0}: {1}. Any earlier save is whole, and the game goes on.")]
    NotSaved(String, Box<Failure>),
    #[error("{0} now holds something else. It is left as it is, and no longer kept up.")]
    CopyChanged(String),
}
