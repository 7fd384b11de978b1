//! The screen on which a turn's orders are given.

mod draw;
mod morning;
mod pieces;

pub use draw::draw;
pub use pieces::TurnView;
