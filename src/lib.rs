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

// Each front end uses only a part of the layers under it, and a build has one front end. `.ci/dead-code` reports what
// none of them uses.
#[cfg_attr(target_family = "wasm", allow(dead_code))]
mod advisor;
#[allow(dead_code)]
#[cfg_attr(target_family = "wasm", allow(unused_imports))]
mod app;
#[cfg_attr(target_family = "wasm", allow(dead_code))]
mod class;
#[cfg_attr(target_family = "wasm", allow(dead_code))]
mod engine;
mod front;
#[cfg_attr(target_family = "wasm", allow(dead_code))]
mod games;
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod play;
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod progress;
#[allow(dead_code)]
mod store;

#[cfg(not(target_family = "wasm"))]
pub use front::terminal::run;
#[cfg(target_family = "wasm")]
pub use front::web::run;
pub use play::{Error, ErrorKind, Scenario, Session};
