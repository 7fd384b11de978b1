//! The screen on which a turn's orders are given.

mod draw;
mod input;
mod morning;
mod pieces;
mod state;

pub use state::TurnScreen;
