//! Which cards a morning brings. The seed alone settles the days, so that friends meet the same ones.

use super::game::Seasons;
use super::ids::{CardId, EventId, Id, Set};
use super::position::{Dawn, Deal, OFFER_SIZE};

/// A card's roll lies below this, and gives its place as that fraction of the cards left.
pub const CARD_ROLLS: i64 = 1_000_000;

/// Takes one of a `pile` by its place among those that are not yet `shown`.
fn draw<I: Id>(pile: &Set<I>, shown: &mut Set<I>, roll: i64) -> Option<I> {
    let left = pile.without(shown);
    let drawn = left.iter().nth((roll * left.count() / CARD_ROLLS) as usize)?;
    shown.insert(drawn);
    Some(drawn)
}

impl Seasons {
    /// Notes in the `dawn` what has come up.
    pub(super) fn deal(&self, dawn: &mut Dawn, rolls: [i64; OFFER_SIZE]) -> Deal {
        let (deck, day) = (&self.deck, dawn.village.day);
        if self.is_charter_day(day) {
            let mut shown = Set::EMPTY;
            Deal::offer(rolls.map(|roll| draw(&deck.charters, &mut shown, roll)))
        } else if self.is_offer_day(day) {
            Deal::offer(rolls.map(|roll| draw(&deck.buildings, &mut dawn.offered, roll)))
        } else if !self.is_event_day(day) {
            Deal::Nothing
        } else if let Some(event) = self.event_due(day, dawn) {
            dawn.met.insert(event);
            dawn.sequels.retain(|&(due, _)| due != day);
            Deal::Event(event)
        } else {
            draw(&self.event_pile(day, dawn), &mut dawn.met, rolls[0]).map_or(Deal::Nothing, Deal::Event)
        }
    }

    fn suits_winter(&self, event: EventId, dawn: &Dawn) -> bool {
        self.deck[event].winter.is_none_or(|winter| Some(winter) == dawn.winter)
    }

    /// The sequel or the dated event that takes this day.
    pub(super) fn event_due(&self, day: i64, dawn: &Dawn) -> Option<EventId> {
        let mut due = dawn.sequels.iter().chain(&self.deck.dated);
        due.find(|&&(date, event)| date == day && self.suits_winter(event, dawn)).map(|&(_, event)| event)
    }

    /// The events that could be drawn on a day, whether or not they have come.
    pub(super) fn event_pile(&self, day: i64, dawn: &Dawn) -> Set<EventId> {
        let foreign = self.deck.of_a_winter.iter().filter(|&event| !self.suits_winter(event, dawn)).collect();
        self.deck.seasons[self.season_index(day)].events.without(&foreign)
    }

    /// The first event day that is far enough off, and that no other event has in any winter.
    pub(super) fn day_of_a_sequel(&self, dawn: &Dawn) -> Option<i64> {
        let is_taken = |day| dawn.sequels.iter().chain(&self.deck.dated).any(|&(date, _)| date == day);
        let first = dawn.village.day + self.calendar.sequels_wait.max(1);
        (first..=self.days).find(|&day| self.is_event_day(day) && !is_taken(day))
    }

    /// What can be chosen, whether or not it can be paid for. The last is always free, and is the default.
    pub(super) fn options(&self, deal: Deal) -> Vec<Option<CardId>> {
        match deal {
            Deal::Nothing => vec![None],
            Deal::Offer(offer) => offer.into_iter().filter(Option::is_some).chain([None]).collect(),
            Deal::Event(event) => self.deck[event].answers.map(Some).into(),
        }
    }
}
