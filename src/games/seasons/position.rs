//! A village and all that is in force in it, with cards by number. The rules and the advisor work on these.

use super::ids::{CardId, EventId, Set};
use super::timed::TimedEffects;
use crate::games::settlement::state::Settlement;

/// How many buildings or charters an offer has.
pub const OFFER_SIZE: usize = 3;

/// A position before the morning's signs.
#[derive(Clone, Debug, PartialEq)]
pub struct Dawn {
    pub village: Settlement,
    pub built: Set<CardId>,
    /// Whether one of those went up this morning.
    pub is_building_day: bool,
    pub charter: Option<CardId>,
    /// Its place in the deck, once it is announced.
    pub winter: Option<usize>,
    pub timed: TimedEffects,
    /// The events that earlier answers have set going, each with its day.
    pub sequels: Vec<(i64, EventId)>,
    /// The cards that have been on offer, and the events that have come.
    pub offered: Set<CardId>,
    pub met: Set<EventId>,
}

impl Dawn {
    pub fn cards_in_force(&self) -> impl Iterator<Item = CardId> {
        self.built.iter().chain(self.charter).chain(self.timed.iter().map(|effect| effect.card))
    }

    /// What is in force a day later, around the village that wakes then.
    pub fn followed_by(&self, village: Settlement) -> Self {
        let sequels = self.sequels.iter().copied().filter(|&(day, _)| day >= village.day).collect();
        Self { village, is_building_day: false, timed: self.timed.a_day_later(), sequels, ..*self }
    }

    /// What would be in force on another day, once today's answers had run out.
    pub fn lasting_until(&self, day: i64) -> Self {
        let (village, timed) = (Settlement { day, ..self.village }, TimedEffects::default());
        Self { village, is_building_day: false, timed, sequels: Vec::new(), ..*self }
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
