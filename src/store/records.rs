//! Finding and opening stored records.

use std::rc::Rc;

use super::failure::Failure;
use super::host::Host;
use super::name::Name;
use super::storage::{Place, Shelf, Storage};
use crate::engine::record::{GameId, Practice};
use crate::play::Session;

/// The player's stored games and scores. It is cheap to clone.
#[derive(Clone)]
pub struct Archive {
    pub(super) storage: Rc<dyn Storage>,
    pub(super) host: Rc<dyn Host>,
}

/// A record is named for its game and its id, so finding it takes one look however many are stored.
pub fn record_name(session: &Session) -> String {
    format!("{}-{}.json", session.scenario.rules.game_name(), session.id())
}

/// `None` for a name of format 1, or of the user's making.
pub fn id_in(record_name: &str) -> Option<GameId> {
    let read = |digits: &str| GameId::try_from(digits.to_owned()).ok();
    let ids = record_name.strip_suffix(".json")?.split_once('-')?.1;
    ids.split_once('-').map_or_else(|| read(ids), |(id, branch)| read(branch).and(read(id)))
}

impl Archive {
    pub fn is_blocked(&self) -> bool {
        self.storage.is_blocked()
    }

    pub fn note_visit(&self) {
        self.storage.note_visit();
    }

    pub fn was_changed_elsewhere(&self, name: &str) -> bool {
        self.storage.was_changed_elsewhere(name)
    }

    pub fn load(&self, place: &Place) -> Result<Session, Failure> {
        self.read(place).map_err(|cause| Failure::CannotOpen(self.storage.place_name(place), cause.into()))
    }

    /// Like [`Archive::load`], but a failure does not name the place.
    pub fn read(&self, place: &Place) -> Result<Session, Failure> {
        self.storage.read_game(place)
    }

    /// The game played last, finished or not.
    pub fn last(&self) -> Option<Place> {
        self.storage.newest_first(&Shelf::BOTH).into_iter().next()
    }

    /// The assignment that this name, or one that it is short for, played last: its first try, which is what counts.
    pub fn last_assigned_to(&self, name: &str) -> Option<Session> {
        let (name, places) = (Name::of_person(name), self.storage.newest_first(&Shelf::BOTH));
        let assigned = || places.iter().filter_map(|place| self.read(place).ok()).filter(Session::is_assigned);
        let exact = assigned().find(|game| Name::of_person(&game.meta.name) == name);
        let last = exact.or_else(|| assigned().find(|game| name.is_short_for(&Name::of_person(&game.meta.name))))?;
        let task =
            |game: &Session| (Name::of_person(&game.meta.name), game.meta.seed.clone(), game.scenario.fingerprint());
        let is_first_try = |game: &Session| !game.meta.practice.contains(&Practice::SecondTry);
        assigned().find(|game| is_first_try(game) && task(game) == task(&last)).or(Some(last))
    }

    /// A shelf's games, newest first, loaded as they are asked for.
    pub fn shelved(&self, shelf: Shelf) -> impl Iterator<Item = Result<(Place, Session), Failure>> {
        let places = self.storage.newest_first(&[shelf]).into_iter();
        places.map(|place| self.load(&place).map(|session| (place, session)))
    }

    /// A name that no record has. A second way that a game went has a mark of its own after the id.
    pub(super) fn free_name(&self, session: &Session) -> String {
        let (mut name, mut branch) = (record_name(session), None);
        while self.find(&name).is_some() {
            let next = branch.map_or_else(|| session.line_of_play(), |taken: u64| taken.wrapping_add(1));
            name = format!("{}-{}-{}.json", session.scenario.rules.game_name(), session.id(), GameId(next));
            branch = Some(next);
        }
        name
    }

    /// Where the record of this name is, if it is still stored.
    pub fn find(&self, name: &str) -> Option<Place> {
        let places = Shelf::BOTH.map(|shelf| Place::Stored(shelf, name.into()));
        places.into_iter().find(|place| self.storage.is_taken(place))
    }
}
