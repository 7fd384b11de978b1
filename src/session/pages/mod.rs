//! What every front end says, as blocks to lay out.

pub mod about;
pub mod advice;
pub mod balance;
pub mod calendar;
pub mod choices;
pub mod ending;
#[cfg(target_family = "wasm")]
pub mod gallery;
pub mod games;
pub mod ladder;
pub mod losses;
pub mod review;
pub mod scores;
pub mod share;
