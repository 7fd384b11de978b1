//! What is kept, and how two copies of it merge: records, their outside copies, scores, played seeds, puzzles and
//! preferences. A front end supplies the [`storage::Storage`] and the [`host::Host`] that make a [`World`].

mod assignments;
pub mod backup;
pub mod brief;
mod copies;
mod failure;
pub mod host;
mod intake;
mod json_lines;
pub mod key_value;
mod listing;
pub mod name;
mod own_scenarios;
pub mod packing;
mod played_seeds;
mod preferences;
mod puzzle_log;
mod records;
mod restore;
mod resume;
mod save;
mod score_log;
mod scores;
pub mod storage;
pub mod text_file;
mod tutorials;
mod versioned;
mod world;

pub use failure::Failure;
pub use listing::Listed;
pub use preferences::{Preferences, Theme};
pub use puzzle_log::Attempt;
pub use records::Archive;
pub use records::record_name;
pub use restore::Restore;
pub use save::Save;
pub use score_log::DAILY_PREFIX;
pub use scores::Score;
pub use world::World;
