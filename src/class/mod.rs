//! A lesson: an assignment is set, played, handed in as records or codes, collected, and discussed.

mod assignment;
mod code;
mod collection;
mod discussion;
mod error;
mod hand_in;
mod inbox;
mod odd_seeds;
mod report;
mod roster;
mod sheet;
mod zip;

pub use assignment::link_fragment;
pub use assignment::{Assignment, record_stem, student_name};
pub use code::code_of;
pub use collection::Collection;
pub use error::ClassError;
pub use inbox::{Found, Inbox};
pub use roster::Roster;
pub use sheet::Sheet;
