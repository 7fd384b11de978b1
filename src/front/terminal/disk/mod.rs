//! Everything kept on disk. `docs/formats.md` describes the folders and the files.

mod cache;
mod folders;
mod recency;
mod scenarios;
mod storage;

pub use cache::Solved;
pub use folders::Disk;
pub use scenarios::Playable;
