//! A scenario of Seasons, ready to play, and its calendar.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use super::card::{Kind, Reply};
use super::deck::Deck;
use super::ids::CardId;
use super::settings::{Answer, Date, Event, Season, Settings, Title};

/// It reads as its [`Settings`], and is cheap to clone.
#[derive(Clone, Deserialize)]
#[serde(from = "Settings")]
pub struct Seasons {
    settings: Arc<Settings>,
    pub(super) deck: Arc<Deck>,
}

impl From<Settings> for Seasons {
    fn from(settings: Settings) -> Self {
        Self { deck: Arc::new(Deck::new(&settings)), settings: Arc::new(settings) }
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
        let winter = self.season_index(self.days);
        (1..self.days).rfind(|&day| self.season_index(day) != winter).unwrap_or(0) + 1
    }

    pub(super) fn is_offer_day(&self, day: i64) -> bool {
        self.calendar.offer_days.contains(&Date(day))
    }

    pub(super) fn is_event_day(&self, day: i64) -> bool {
        self.calendar.event_days.contains(&Date(day))
    }

    pub(super) fn is_warband_night(&self, day: i64) -> bool {
        day == self.days && self.raids.warband > 0
    }

    /// The event that a card answers, and the answer.
    pub(super) fn answer(&self, card: CardId) -> Option<(&Event, &Answer)> {
        let Kind::Answer { event, reply } = self.deck[card].kind else { return None };
        let event = self.events.get(&self.deck[event].id)?;
        Some((event, if reply == Reply::Yes { &event.yes } else { &event.no }))
    }

    pub(super) fn passing_title(&self) -> Option<&Title> {
        self.titles.iter().find(|title| title.passes)
    }
}
