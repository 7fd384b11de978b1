//! What a player's games add up to: scores, the daily, the ladder, the almanac, races and the run of puzzles.

pub mod achievements;
pub mod almanac;
mod backlog;
pub mod daily;
pub mod json;
pub mod ladder;
pub mod pages;
pub mod puzzles;
pub mod race;

pub use backlog::Backlog;
