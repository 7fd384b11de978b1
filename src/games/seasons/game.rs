//! A scenario of Seasons, ready to play, and its calendar.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use super::card::{Kind, Reply};
use super::deck::{Deck, WinterEntry};
use super::ids::CardId;
use super::position::Dawn;
use super::settings::{Answer, Date, Event, Season, Settings, Title, Winter};

/// It reads as its [`Settings`], and is cheap to clone.
#[derive(Clone, Deserialize)]
#[serde(from = "Settings")]
pub struct Seasons {
    settings: Arc<Settings>,
    pub(super) deck: Arc<Deck>,
    first_winter_day: i64,
}

impl From<Settings> for Seasons {
    fn from(settings: Settings) -> Self {
        let game = Self { deck: Arc::new(Deck::new(&settings)), settings: Arc::new(settings), first_winter_day: 1 };
        let is_earlier = |&day: &i64| game.season_index(day) != game.season_index(game.days);
        let last_before = (1..game.days).filter(|_| !game.deck.year.is_empty()).rfind(is_earlier);
        Self { first_winter_day: last_before.unwrap_or(0) + 1, ..game }
    }
}

impl Deref for Seasons {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.settings
    }
}

impl Serialize for Seasons {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Settings::serialize(self, serializer)
    }
}

impl PartialEq for Seasons {
    fn eq(&self, other: &Self) -> bool {
        self.settings == other.settings
    }
}

impl fmt::Debug for Seasons {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.settings.fmt(formatter)
    }
}

impl Seasons {
    /// Which part of the year a day falls in. The dawn after the last day begins the next year.
    pub(super) fn part_of_year(&self, day: i64) -> usize {
        ((day - 1).rem_euclid(self.days) * self.deck.year.len() as i64 / self.days) as usize
    }

    pub(super) fn season_index(&self, day: i64) -> usize {
        self.deck.year[self.part_of_year(day)]
    }

    pub(super) fn season_id(&self, day: i64) -> &str {
        &self.calendar.seasons[self.part_of_year(day)]
    }

    pub(super) fn season(&self, day: i64) -> &Season {
        &self.seasons[self.season_id(day)]
    }

    /// The season that ends the year is the one to prepare for, whatever it is called.
    pub(super) fn first_winter_day(&self) -> i64 {
        self.first_winter_day
    }

    /// The winter that has been announced.
    pub(super) fn winter_of(&self, dawn: &Dawn) -> Option<&Winter> {
        self.winters.values().nth(dawn.winter?)
    }

    /// The announced winter, if it has begun by this day.
    pub(super) fn winter_on(&self, day: i64, dawn: &Dawn) -> Option<&WinterEntry> {
        self.deck.winters.get(dawn.winter.filter(|_| (self.first_winter_day..=self.days).contains(&day))?)
    }

    pub(super) fn has_travellers(&self, day: i64, dawn: &Dawn) -> bool {
        self.deck.seasons[self.season_index(day)].has_travellers
            || self.winter_on(day, dawn).is_some_and(|winter| winter.has_travellers)
    }

    /// Charters take the place of whatever else the first morning has.
    pub(super) fn is_charter_day(&self, day: i64) -> bool {
        day == 1 && !self.charters.is_empty()
    }

    pub(super) fn is_offer_day(&self, day: i64) -> bool {
        self.calendar.offer_days.contains(&Date(day)) && !self.is_charter_day(day)
    }

    pub(super) fn is_event_day(&self, day: i64) -> bool {
        self.calendar.event_days.contains(&Date(day)) && !self.is_charter_day(day)
    }

    /// What the last night adds to the raid dice, as far as is known; 0 if it has no warband.
    pub(super) fn warband(&self, dawn: &Dawn) -> i64 {
        self.winter_on(self.days, dawn).map_or(self.raids.warband, |winter| winter.warband)
    }

    pub(super) fn is_warband_night(&self, day: i64, dawn: &Dawn) -> bool {
        day == self.days && self.warband(dawn) > 0
    }

    /// What the last night brings, after "the".
    pub(super) fn threat(&self, dawn: &Dawn) -> &str {
        self.winter_of(dawn).map_or(self.words.warband.one(), |winter| &winter.last_night.name)
    }

    /// The event that a card answers, and the answer.
    pub(super) fn answer(&self, card: CardId) -> Option<(&Event, &Answer)> {
        let Kind::Answer { event, reply, .. } = self.deck[card].kind else { return None };
        let event = self.events.get(&self.deck[event].id)?;
        Some((event, if reply == Reply::Yes { &event.yes } else { &event.no }))
    }

    pub(super) fn passing_title(&self) -> Option<&Title> {
        self.titles.iter().find(|title| title.passes)
    }
}
