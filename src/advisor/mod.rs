//! Hints, reviews, puzzles, the simulator and a scenario's balance, written once for every game.

pub mod accuracy;
pub mod balance;
pub mod grades;
pub mod hint;
pub mod judge;
pub mod learner;
pub mod plans;
pub mod puzzles;
pub mod regret;
pub mod review;
pub mod simulator;
mod themes;
