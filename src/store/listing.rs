//! Every stored game, to look through and to delete.

use super::failure::Failure;
use super::records::{Archive, id_in};
use super::storage::{Place, Shelf};
use crate::play::Session;

/// A stored game as a list shows it.
pub struct Listed {
    pub place: Place,
    /// Or why it cannot be opened.
    pub session: Result<Session, Failure>,
    /// If not, it is only in memory, until there is room.
    pub is_stored: bool,
}

impl Archive {
    /// The unfinished games and then the finished ones, each newest first. Opening one means replaying it, so a front
    /// end opens only those that it shows.
    pub fn places(&self) -> Vec<Place> {
        Shelf::BOTH.into_iter().flat_map(|shelf| self.storage.newest_first(&[shelf])).collect()
    }

    pub fn listed(&self, place: &Place) -> Listed {
        Listed {
            session: self.load(place).map(|session| self.with_standing(session)),
            place: place.clone(),
            is_stored: true,
        }
    }

    /// Removes records, and says why any stay. Their scores stay, and their luck stays seen.
    pub fn delete(&self, places: &[Place]) -> Vec<Failure> {
        let failures = places.iter().filter_map(|place| self.delete_one(place).err()).collect();
        self.storage.tidy();
        failures
    }

    fn delete_one(&self, place: &Place) -> Result<(), Failure> {
        let Place::Stored(shelf, name) = place else { return Err(Failure::NotAGame) };
        let _lock = self.lock(name)?;
        let refuse = |failure: Failure| Failure::CannotDelete(self.storage.place_name(place), failure.into());
        // An unfinished game of format 1 is known by its record alone.
        if id_in(name).is_none()
            && let Some(session) = self.read(place).ok().filter(Session::has_seen_luck)
        {
            self.log_sighting(&session, name).map_err(refuse)?;
        }
        self.storage.delete(*shelf, name).map_err(refuse)
    }
}
