//! Playing beside another game on the same luck: a friend's, an earlier one, or the advisor's.

mod code;
mod result;
mod rival;

pub use code::{RaceCode, RaceError, race_code};
pub use result::side_by_side;
pub use rival::{ADVISOR, Rival, Standing};
