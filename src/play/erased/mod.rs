//! Where a game's type is chosen, and then forgotten, so that the rest of the program is written once for all games.

#[cfg(feature = "python")]
mod any_episode;
mod any_game;
mod any_play;
mod catalog;
mod moves;
mod orders_json;
mod playthrough;
mod simulation;

#[cfg(feature = "python")]
pub use any_episode::{AnyEpisode, BestOrders};
pub use any_game::AnyGame;
pub use any_play::{AnyPlay, Solution};
pub use catalog::{KINDS, Kind, builtin, is_reserved, kind_named, land_title, lands, newest_names, title_of};
pub use simulation::Player;
