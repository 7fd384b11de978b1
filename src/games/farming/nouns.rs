//! What the games of grain count.

use crate::engine::words::Noun;

pub const ACRES: Noun = Noun::new("acre", "acres");
pub const BUSHELS: Noun = Noun::new("bushel", "bushels");
pub const NEWCOMERS: Noun = Noun::new("newcomer", "newcomers");
pub const YEARS: Noun = Noun::new("year", "years");
