//! The program without a screen: where the user is, what can be done there, and what comes of it.

pub mod draft;
mod error;
mod live_game;
pub mod pages;
mod past_game;
mod start;
#[cfg(test)]
pub mod tests;

pub use live_game::{LiveGame, Reply};
pub use past_game::PastGame;
pub use start::Setup;
