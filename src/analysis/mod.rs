//! Hints, reviews and the simulator, written once for every game.

pub mod advisor;
pub mod hint;
pub mod review;
pub mod simulator;
