//! Why a lesson cannot go ahead as asked.

use crate::engine::words::number;
use crate::play::Error;
use crate::store::Failure;

/// Each text names the cause, and can follow a colon.
#[derive(Debug, Clone, thiserror::Error)]
pub enum ClassError {
    #[error(transparent)]
    Refused(#[from] Error),
    #[error(transparent)]
    File(#[from] Failure),
    /// In the words of the library that reads or writes the format.
    #[error("{0}")]
    Malformed(String),

    #[error("it is not an assignment; `granary assign` makes one")]
    NotAnAssignment,
    #[error("it has format {0}, from a newer Granary, so update this one")]
    NewerFormat(i64),
    #[error("`assignment.format` must be a number from 1 to {0}")]
    WrongFormat(i64),
    #[error("`assignment.scenario` may be 256 bytes at most")]
    LongScenarioName,

    #[error("a class's name may be {0} bytes at most; shorten it")]
    LongClassName(usize),
    /// With a guess, if there is one.
    #[error("\"{0}\" is not on the roster{1}")]
    NotListed(String, String),

    #[error("an assignment needs your name")]
    NoName,
    #[error("that name is longer than {0} bytes, which is the most; shorten it")]
    LongName(usize),
    #[error("a game from a set position has no code; hand in its record")]
    NoCode,

    #[error("it has no names; give one a line")]
    EmptyRoster,
    #[error("a roster may have {} names at most", number(*.0 as i64))]
    LongRoster(usize),
    #[error("\"{0:.40}\" goes on past 256 bytes; is a closing quote missing?")]
    EndlessName(String),
    #[error("\"{0}\" is on the roster twice; remove one, or tell the two apart by an initial")]
    ListedTwice(String),
    #[error("it is not certain which columns have the names")]
    UnclearColumns,
    #[error(
        "it is a workbook, or text in an old encoding; save it as \"CSV UTF-8\", or paste the column of names instead"
    )]
    RosterIsNoText,

    #[error("no game was handed in on the class's settings and seed")]
    NothingHandedIn,
    #[error("there is no finished game on the class's settings and seed, so there is nothing to report")]
    NothingFinished,
}
