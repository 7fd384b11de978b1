//! Three classic games of ruling a settlement: Village152, Hammurabi and Peasants.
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

mod analysis;
mod app;
mod engine;
mod games;
mod session;

pub use app::run;
pub use session::{Error, ErrorKind, Scenario, Session};
