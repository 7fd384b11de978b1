//! The screen on which a turn's orders are given.

mod draw;
mod input;
mod state;

pub use state::TurnScreen;
