//! Where a front end keeps what is stored: folders on a disk, a browser's storage, or a test's memory.

use std::any::Any;
use std::path::PathBuf;

use jiff::Timestamp;

use super::failure::Failure;
use crate::play::{Scenario, Session, Source};

/// Unfinished games are kept apart, so that the menu never looks through the finished ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shelf {
    Playing,
    Finished,
}

impl Shelf {
    pub const BOTH: [Self; 2] = [Self::Playing, Self::Finished];
}

/// Where one text is kept.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// A stored record, by its name.
    Stored(Shelf, String),
    /// The list of the outside copies of the unfinished game of this name.
    CopyList(String),
    Preferences,
    /// Those that a teacher keeps.
    Assignments,
    /// Where a release that kept only one put it.
    OnlyAssignment,
    /// A file of the user's.
    Outside(PathBuf),
}

/// Lines that are only ever added to, so that programs running at once cannot lose each other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Log {
    Scores,
    Luck,
    Puzzles,
    Tutorials,
}

/// Keeps other programs from a game until it is dropped.
pub type Lock = Box<dyn Any>;

pub trait Storage {
    /// How a message names the place.
    fn place_name(&self, place: &Place) -> String;
    fn log_name(&self, log: Log) -> String;
    /// Whether no game was ever stored.
    fn is_new(&self) -> bool;
    /// The menu has been seen. Where a newcomer is sent straight to the tutorial, that is the end of being new.
    fn note_visit(&self) {}
    /// Whether nothing at all may be stored.
    fn is_blocked(&self) -> bool {
        false
    }

    /// The names of a shelf's records, in any order.
    fn names(&self, shelf: Shelf) -> Vec<String>;
    /// The records on these shelves, the last written first.
    fn newest_first(&self, shelves: &[Shelf]) -> Vec<Place>;
    /// Whether writing to the place would replace anything.
    fn is_taken(&self, place: &Place) -> bool;
    /// Whether the place is one that may be written but not read.
    fn is_unreadable(&self, _place: &Place) -> bool {
        false
    }
    /// Whether the place is a pipe or the like, where a read may wait for ever. It is read only when the user names it.
    fn is_stream(&self, _place: &Place) -> bool {
        false
    }
    fn read(&self, place: &Place) -> Result<String, Failure>;
    /// A failure leaves what was there whole.
    fn write(&self, place: &Place, text: &str) -> Result<(), Failure>;
    fn read_game(&self, place: &Place) -> Result<Session, Failure> {
        Ok(Session::from_record(&self.read(place)?)?)
    }
    /// Stores an open game among the unfinished ones, as the last played.
    fn write_game(&self, name: &str, session: &Session) -> Result<(), Failure> {
        self.write(&Place::Stored(Shelf::Playing, name.into()), &session.to_record())
    }
    /// Stores a game from elsewhere, in its place by the time when it was `played`.
    fn import_game(&self, shelf: Shelf, name: &str, session: &Session, played: Timestamp) -> Result<(), Failure>;
    /// Moves a record to the finished games, and forgets its copies.
    fn shelve_finished(&self, name: &str) -> Result<(), Failure>;
    /// Removes a stored record, with its list of copies.
    fn delete(&self, shelf: Shelf, name: &str) -> Result<(), Failure>;
    /// Frees whatever only deleted games needed.
    fn tidy(&self) {}
    /// `None` if another program has the game open. Where there can be no locks, the game is had without one.
    fn lock(&self, name: &str) -> Option<Lock>;
    /// Where there are no locks: whether another program has played on in an open game, or finished it.
    fn was_changed_elsewhere(&self, _name: &str) -> bool {
        false
    }

    /// With what is wrong with those that cannot be played.
    fn own_scenarios(&self) -> (Vec<Source>, Vec<String>);
    fn keep_scenario(&self, scenario: &Scenario) -> Result<(), Failure>;
    /// Files in a folder are the user's to remove.
    fn forget_scenario(&self, _source: &Source) {}

    /// Adds all of the lines, or none.
    fn append(&self, log: Log, lines: &str) -> Result<(), Failure>;
    /// Empty if nothing was ever added.
    fn read_log(&self, log: Log) -> Result<String, Failure>;
}
