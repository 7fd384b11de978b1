//! A lesson: an assignment is set, played, handed in as records or codes, collected, and discussed.

mod assignment;
mod classes;
mod code;
mod code_search;
mod collection;
mod discussion;
mod error;
mod fault;
mod hand_in;
mod inbox;
mod odd_seeds;
mod owner;
mod platforms;
mod report;
mod roll;
mod roster;
mod roster_file;
mod sheet;
mod zip;

pub use assignment::{Assignment, link_fragment, record_stem, student_name};
pub use classes::Classes;
pub use code::code_of;
pub use collection::Collection;
pub use error::ClassError;
pub use inbox::{Enclosed, Found, Inbox};
pub use roll::Stray;
pub use roster::Roster;
pub use roster_file::{NameColumns, Reading, RosterFile};
pub use sheet::Sheet;
