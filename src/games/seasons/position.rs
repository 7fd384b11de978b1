//! A village and all that is in force in it, with cards by number. The rules and the advisor work on these.

use super::ids::{CardId, EventId, Set};
use super::timed::TimedEffects;
use crate::games::settlement::state::Settlement;

/// How many buildings an offer has.
pub const OFFER_SIZE: usize = 3;

/// A position before the morning's signs.
#[derive(Clone, Debug, PartialEq)]
pub struct Dawn {
    pub village: Settlement,
    pub built: Set<CardId>,
    pub timed: TimedEffects,
    /// The cards that have been on offer, and the events that have come.
    pub offered: Set<CardId>,
    pub met: Set<EventId>,
}

impl Dawn {
    pub fn cards_in_force(&self) -> impl Iterator<Item = CardId> {
        self.built.iter().chain(self.timed.iter().map(|effect| effect.card))
    }

    /// What is in force a day later, around the village that wakes then.
    pub fn followed_by(&self, village: Settlement) -> Self {
        Self { village, timed: self.timed.a_day_later(), ..*self }
    }
}

/// What a morning gives to choose from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deal {
    Nothing,
    /// The deck may run out.
    Offer([Option<CardId>; OFFER_SIZE]),
    Event(EventId),
}

impl Deal {
    pub fn offer(cards: [Option<CardId>; OFFER_SIZE]) -> Self {
        if cards[0].is_some() { Self::Offer(cards) } else { Self::Nothing }
    }
}

/// A position once its signs are known, before any card or orders.
#[derive(Clone, Debug, PartialEq)]
pub struct Morning {
    pub dawn: Dawn,
    pub raid_chance: i64,
    pub travellers: i64,
    pub deal: Deal,
}
