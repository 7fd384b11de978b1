//! A game as a person plays it: turns, practice marks, saving, scores, and the pages that every front end shows.
//!
//! A front end hands in a [`host::Host`] and a [`storage::Storage`], gets a [`LiveGame`] from the [`World`], and shows
//! what it replies. The types that hold and change a game's moves are private to this layer.

mod archive;
mod backlog;
pub mod class;
pub mod daily;
pub mod draft;
#[cfg(feature = "python")]
pub mod episodes;
mod erased;
mod error;
mod game;
mod game_view;
pub mod host;
pub mod ladder;
mod laurels;
mod live_game;
mod name;
pub mod packing;
pub mod pages;
mod past_game;
pub mod puzzles;
pub mod questionnaire;
mod replay;
mod scenario;
pub mod spreadsheet;
mod start;
pub mod storage;
#[cfg(test)]
pub mod tests;
pub mod text_file;
pub mod typed;
mod world;

pub use archive::{Archive, Listed, Preferences, Score, Theme, backup};
pub use backlog::Backlog;
pub use erased::{Player, Solution};
pub use error::{Error, ErrorKind, Failure};
pub use game::{MOST_TEXT_BYTES, Session};
pub use game_view::GameView;
pub use live_game::{LiveGame, Reply};
pub use past_game::PastGame;
pub use scenario::Scenario;
pub use start::Setup;
pub use world::World;
