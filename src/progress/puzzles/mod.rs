//! Puzzles: finding them, choosing the next for a player, and judging a try.

mod mine;
mod posed;
mod run;

pub use mine::Mine;
pub use posed::{Judged, Posed};
pub use run::PuzzleRun;
