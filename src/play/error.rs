//! The library's one error type.

/// Something that was refused. Its text names the cause and what would work, and nothing was changed.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// What an [`Error`] is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// No scenario has that name.
    UnknownScenario,
    /// A scenario file has a mistake.
    BadScenario,
    /// A seed is longer than 256 bytes.
    BadSeed,
    /// A state is not a possible one.
    BadState,
    /// A fortune is not one that the scenario could draw.
    BadFortune,
    /// Orders are malformed, or the rules forbid them.
    IllegalOrders,
    /// The game has ended.
    GameOver,
    /// A record is damaged, breaks the rules, or is of a newer format.
    BadRecord,
}

impl Error {
    /// What the error is about.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl ErrorKind {
    pub(crate) fn because(self, cause: impl ToString) -> Error {
        Error { kind: self, message: cause.to_string() }
    }
}
