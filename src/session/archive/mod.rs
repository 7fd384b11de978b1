//! What is stored, and when: records, their outside copies, scores, and the luck that has been seen.

mod copies;
mod luck;
mod records;
mod resume;
mod save;
mod scores;

pub use records::Archive;
pub use save::Save;
pub use scores::Score;
