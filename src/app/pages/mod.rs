//! What is said on the screens that bring several layers together, as blocks for a front end to lay out.

pub mod ending;
#[cfg(target_family = "wasm")]
pub mod gallery;
pub mod games;
