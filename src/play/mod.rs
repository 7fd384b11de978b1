//! A scenario, a game and its record, whatever the game. The public API and the protocol rest on this.

#[cfg(feature = "python")]
pub mod episodes;
pub mod erased;
mod error;
mod game;
pub mod game_view;
pub mod pages;
#[cfg(not(target_family = "wasm"))]
pub mod protocol;
pub mod questionnaire;
mod replay;
mod scenario;
mod source;
pub mod spreadsheet;
pub mod typed;

pub use erased::{Player, Solution};
pub use error::{Error, ErrorKind};
pub use game::{MOST_TEXT_BYTES, Session};
pub use game_view::GameView;
pub use scenario::Scenario;
pub use source::Source;
