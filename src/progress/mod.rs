//! What a player's games add up to: scores, the daily, the ladder and the run of puzzles.

pub mod achievements;
mod backlog;
pub mod daily;
pub mod json;
pub mod ladder;
pub mod pages;
pub mod puzzles;

pub use backlog::Backlog;
