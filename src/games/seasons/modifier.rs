//! An effect as the rules apply it.

use super::ids::CardId;
use super::numbers::{Number, Per};

/// What `when` can name, beside a season or a building.
pub const CONDITIONS: [(&str, When); 3] =
    [("sun", When::Weather { sunny: true }), ("rain", When::Weather { sunny: false }), ("certain_raid", When::Certain)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    Always,
    Weather {
        sunny: bool,
    },
    /// A raid is certain tonight.
    Certain,
    Season(usize),
    Built(CardId),
}

/// An effect, with its condition looked up.
#[derive(Clone, Copy, Debug)]
pub struct Modifier {
    pub number: Number,
    pub add: i64,
    pub when: When,
    /// What is counted, and how many of it make one.
    pub per: Option<(Per, i64)>,
}
