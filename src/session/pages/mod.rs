//! What every front end says, as blocks to lay out.

pub mod about;
pub mod advice;
pub mod balance;
pub mod choices;
pub mod ending;
pub mod review;
pub mod scores;
