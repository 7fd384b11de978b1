//! Hints, reviews, the simulator and a scenario's balance, written once for every game.

pub mod advisor;
pub mod balance;
pub mod hint;
pub mod review;
pub mod simulator;
