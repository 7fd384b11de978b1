//! A value network that learns a game by playing it. It knows a game only by its named inputs and its self-play.

mod adam;
pub mod calibration;
pub mod game;
pub mod inputs;
pub mod network;
mod row;
#[cfg(test)]
mod tests;
pub mod training;

pub use row::Row;
