//! The front ends. Each draws, reads input, and supplies storage, time and threads; nothing else touches those.

#[cfg(feature = "python")]
mod python;
#[cfg(not(target_family = "wasm"))]
pub mod terminal;
#[cfg(target_family = "wasm")]
pub mod web;
