//! One page about a class's games, for a projector or a printer. It has no scripts, and the template escapes all text.
//!
//! It quotes no file's name or note, since those may hold names that are to be hidden.

mod charts;
mod page;
