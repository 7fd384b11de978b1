//! A village and all that is in force in it, with cards by number. The rules and the advisor work on these.

use super::deck::Set;
use crate::games::settlement::state::Settlement;

/// How many buildings an offer has.
pub const OFFER_SIZE: usize = 3;

/// A position before the morning's signs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dawn {
    pub village: Settlement,
    pub built: Set,
    /// The answer in force, and for how many days, this one included.
    pub answer: Option<(usize, i64)>,
    /// The buildings that have been on offer, and the events that have come.
    pub offered: Set,
    pub met: Set,
}

impl Dawn {
    /// What is in force a day later, around the village that wakes then.
    pub fn followed_by(&self, village: Settlement) -> Self {
        let answer = self.answer.map(|(card, days)| (card, days - 1)).filter(|&(_, days)| days > 0);
        Self { village, answer, ..*self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cards {
    None,
    /// The deck may run out.
    Offer([Option<usize>; OFFER_SIZE]),
    Event(usize),
}

/// A position once its signs are known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Morning {
    pub dawn: Dawn,
    pub raid_chance: i64,
    pub travellers: i64,
    pub cards: Cards,
}
