//! Games of ruling a settlement: Seasons, Village152, Hammurabi and Peasants.
//!
//! Choose a [`Scenario`], and play it in a [`Session`]:
//!
//! ```
//! use granary::{Scenario, Session};
//! use serde_json::json;
//!
//! let mut game = Session::new(&Scenario::builtin("peasants")?, "tuesday")?;
//! while game.score().is_none() {
//!     let grain = game.state()["grain"].as_i64().unwrap_or(0);
//!     let hands = (grain / 50).min(66);
//!     game.step(&json!({"feed": 20 * hands, "plant": 15 * hands}))?;
//! }
//! assert!(game.score() > Some(0));
//! # Ok::<(), granary::Error>(())
//! ```

#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports, reason = "the terminal uses the rest"))]

mod advisor;
mod app;
mod class;
mod engine;
mod front;
mod games;
mod play;
mod progress;
mod store;

#[cfg(not(target_family = "wasm"))]
pub use front::terminal::run;
#[cfg(target_family = "wasm")]
pub use front::web::run;
pub use play::{Error, ErrorKind, Scenario, Session};
