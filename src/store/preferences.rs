//! What the player has chosen once, for every game.

use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::records::Archive;
use super::storage::Place;
use super::versioned::{Unread, Versioned};
use crate::play::MOST_TEXT_BYTES;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Theme {
    #[default]
    Auto,
    Dark,
    Light,
    /// For a terminal with 16 colours.
    #[serde(rename = "16")]
    #[strum(serialize = "16")]
    Sixteen,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    format: u64,
    pub name: String,
    pub theme: Theme,
    pub animation: bool,
    /// Whether a teacher's pages call students by their numbers.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hide_names: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { format: Self::FORMAT, name: String::new(), theme: Theme::Auto, animation: true, hide_names: false }
    }
}

impl Versioned for Preferences {
    const FORMAT: u64 = 1;

    fn format(&self) -> u64 {
        self.format
    }
}

impl Archive {
    /// The usual ones if none are stored, or if those cannot be read; then also the reason.
    pub fn preferences(&self) -> (Preferences, Option<String>) {
        let name = || self.storage.place_name(&Place::Preferences);
        match self.stored_preferences() {
            Ok(preferences) => (preferences, None),
            Err(cause) => (Preferences::default(), Some(format!("{} {cause}, so the usual settings apply", name()))),
        }
    }

    fn stored_preferences(&self) -> Result<Preferences, Unread> {
        if !self.storage.is_taken(&Place::Preferences) {
            return Ok(Preferences::default());
        }
        let read = Preferences::parse(&self.storage.read(&Place::Preferences).map_err(|_| Unread::Unreadable)?)?;
        if read.name.len() > MOST_TEXT_BYTES { Err(Unread::LongName) } else { Ok(read) }
    }

    /// Changes some, and keeps the others as they are stored now.
    pub fn prefer(&self, change: impl FnOnce(&mut Preferences)) -> Result<Preferences, Failure> {
        let name = self.storage.place_name(&Place::Preferences);
        let mut preferences = match self.stored_preferences() {
            Err(Unread::Newer) => return Err(Failure::Newer(name)),
            other => other.unwrap_or_default(),
        };
        change(&mut preferences);
        if preferences.name.len() > MOST_TEXT_BYTES {
            return Err(Failure::LongName);
        }
        let text = serde_json::to_string(&preferences).unwrap_or_default() + "\n";
        let written = self.storage.write(&Place::Preferences, &text);
        written.map(|()| preferences).map_err(|failure| Failure::CannotSave(name, failure.into()))
    }
}
