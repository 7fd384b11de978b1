//! Where a game's type is chosen, and then forgotten, so that the rest of the program is written once for all games.

mod any_game;
mod any_play;
mod catalog;
mod moves;
mod playthrough;

pub use any_game::{AnyGame, Player};
pub use any_play::{AnyPlay, Solution};
pub use catalog::{KINDS, builtin, kind_named};
