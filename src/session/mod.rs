//! The one layer between the games and every front end: history, undo, hints and records.

pub mod advised;
mod catalog;
mod error;
mod game;
mod replay;
pub mod rulebook;
pub mod run;
mod scenario;
pub mod sheet;
mod shown;
#[cfg(test)]
mod tests;
pub mod typed;

pub use error::{Error, ErrorKind};
pub use game::{MOST_TEXT_BYTES, Session};
pub use scenario::Scenario;
