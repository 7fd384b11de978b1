//! An effect as the rules apply it.

use super::ids::CardId;
use super::kinds::BuildingKind;
use super::numbers::{Number, Per};

/// What `when` can name, beside a season or a building.
pub const CONDITIONS: [(&str, When); 3] =
    [("sun", When::Weather { sunny: true }), ("rain", When::Weather { sunny: false }), ("certain_raid", When::Certain)];
/// It came later than those, so an id may still be the same.
pub const BUILDING_DAY: &str = "building_day";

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
    /// At least so many buildings of a kind stand.
    Several(BuildingKind, i64),
    /// A building goes up today.
    BuildingDay,
}

/// An effect, with its condition looked up.
#[derive(Clone, Copy, Debug)]
pub struct Modifier {
    pub number: Number,
    pub add: i64,
    pub when: When,
    /// What is counted, and how many of it make one.
    pub per: Option<(Per, i64)>,
    /// The most times that it counts.
    pub most: Option<i64>,
}

impl Modifier {
    /// What it adds where there are so many of what it counts.
    #[inline(always)]
    pub fn total(&self, count: i64, each: i64) -> i64 {
        self.add.saturating_mul((count / each).min(self.most.unwrap_or(i64::MAX)))
    }
}
