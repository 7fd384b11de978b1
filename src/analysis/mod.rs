//! Hints, reviews, puzzles, the simulator and a scenario's balance, written once for every game.

pub mod accuracy;
pub mod advisor;
pub mod balance;
pub mod hint;
pub mod puzzles;
pub mod regret;
pub mod review;
pub mod simulator;
mod themes;
