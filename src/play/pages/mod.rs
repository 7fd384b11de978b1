//! What is said of a scenario or of one game, as blocks for a front end to lay out.

pub mod about;
pub mod advice;
pub mod balance;
pub mod choices;
pub mod losses;
pub mod review;
pub mod verdict;
