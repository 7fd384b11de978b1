//! What is said of a player's progress, as blocks for a front end to lay out.

pub mod almanac;
pub mod calendar;
pub mod ladder;
pub mod scores;
pub mod share;
