//! What is stored, and when: records, their outside copies, scores, seen luck, puzzles and preferences.

pub mod backup;
mod copies;
mod json_lines;
mod listing;
mod luck;
mod preferences;
mod puzzle_log;
mod records;
mod resume;
mod save;
mod scores;

pub use listing::Listed;
pub use preferences::{Preferences, Theme};
pub use puzzle_log::Attempt;
pub use records::Archive;
#[cfg(target_family = "wasm")]
pub use records::record_name;
pub use save::Save;
pub use scores::Score;
