//! What is said on the screens that bring several layers together, as blocks for a front end to lay out.

pub mod ending;
pub mod gallery;
pub mod games;
pub mod help;
