//! An open game's place in storage, locked against a second copy of the program.

use std::path::PathBuf;

use jiff::Timestamp;

use super::copies::{NotCopied, OutsideCopy};
use super::failure::Failure;
use super::records::{Archive, record_name};
use super::scores::Score;
use super::storage::{Lock, Place, Shelf};
use crate::play::Session;

#[derive(Clone, Copy, PartialEq)]
enum Status {
    /// A game that is closed before its first turn leaves nothing.
    Unplayed,
    /// To be written at once.
    Due,
    Stored,
    Failed,
}

pub struct Save {
    archive: Archive,
    name: String,
    lock: Option<Lock>,
    status: Status,
    /// Whether the game is new to storage or has seen no luck yet, so that another may still get to the luck first.
    races_for_luck: bool,
    luck_is_logged: bool,
    /// Whether the game was still going when it was opened, so that its end is seen here.
    ends_here: bool,
    ended: Option<Timestamp>,
    pub(super) copies: Vec<OutsideCopy>,
    copy_has_failed: bool,
    /// To be given with the first write.
    pub(super) warnings: Vec<Failure>,
}

impl Save {
    /// For a new game, which becomes a practice game if its luck was seen before.
    pub fn begin(archive: &Archive, session: &mut Session, copy: Option<PathBuf>) -> Result<Self, Failure> {
        if !archive.sightings(session).is_empty() {
            session.mark_luck_seen();
        }
        let due = Self::due(archive, record_name(session), None, session);
        let mut save = Self { status: Status::Unplayed, races_for_luck: true, ..due };
        if let Some(path) = copy {
            save.add_copy(path)?;
        }
        Ok(save)
    }

    /// Keeps the record in a new file as well, unless it is kept there already.
    pub fn add_copy(&mut self, path: PathBuf) -> Result<(), Failure> {
        let (storage, place) = (&self.archive.storage, Place::Outside(path.clone()));
        if self.copies.iter().any(|copy| copy.path == path) {
            return Ok(());
        }
        if storage.is_taken(&place) {
            return Err(Failure::Exists(storage.place_name(&place)));
        }
        self.copies.push(OutsideCopy::new(path));
        self.status = Status::Due;
        Ok(())
    }

    /// For a game that is to be written at once, under this name.
    pub(super) fn due(archive: &Archive, name: String, lock: Option<Lock>, session: &Session) -> Self {
        Self {
            archive: archive.clone(),
            name,
            lock,
            status: Status::Due,
            races_for_luck: !session.has_seen_luck(),
            luck_is_logged: false,
            ends_here: !session.is_over(),
            ended: None,
            copies: Vec::new(),
            copy_has_failed: false,
            warnings: Vec::new(),
        }
    }

    /// For a game that comes from elsewhere, and is not stored here as it stands.
    pub fn of_outsider(archive: &Archive, session: &Session) -> Self {
        let is_earlier = |stored: Session| stored.same_line_of_play(session) && stored.reach() <= session.reach();
        let is_continued =
            |name: &String| archive.read(&Place::Stored(Shelf::Playing, name.clone())).is_ok_and(is_earlier);
        let name = archive.branches_of(session).into_iter().find(is_continued);
        Self::due(archive, name.unwrap_or_else(|| archive.free_name(session)), None, session)
    }

    pub fn is_due(&self) -> bool {
        let has_vanished = self.is_stored() && self.archive.find(&self.name).is_none();
        matches!(self.status, Status::Due | Status::Failed) || self.copy_has_failed || has_vanished
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_unplayed(&self) -> bool {
        self.status == Status::Unplayed
    }

    pub fn has_failed(&self) -> bool {
        self.status == Status::Failed
    }

    pub fn is_stored(&self) -> bool {
        self.status == Status::Stored
    }

    /// Saves the game and, if it has ended, its score. Returns a warning for whatever failed.
    pub fn write(&mut self, session: &mut Session) -> Vec<Failure> {
        self.ended = self.ended.or_else(|| (self.ends_here && session.is_over()).then(|| self.archive.host.now()));
        // Only a copy can still be due once a finished game is on its shelf.
        let shelved =
            self.is_stored() && self.archive.storage.is_taken(&Place::Stored(Shelf::Finished, self.name.clone()));
        let stored = if shelved { Ok(()) } else { self.write_stored(session) };
        self.status = if stored.is_ok() { Status::Stored } else { Status::Failed };
        let failure = stored.err().map(|failure| self.not_saved(&self.place(), failure));
        self.warnings.extend(failure);
        self.write_copies(session);
        std::mem::take(&mut self.warnings)
    }

    fn place(&self) -> Place {
        Place::Stored(Shelf::Playing, self.name.clone())
    }

    fn not_saved(&self, place: &Place, failure: Failure) -> Failure {
        Failure::NotSaved(self.archive.storage.place_name(place), failure.into())
    }

    fn write_stored(&mut self, session: &mut Session) -> Result<(), Failure> {
        let (archive, place) = (&self.archive, self.place());
        // Whatever took the record away, or kept it from being made, did the same to the lock and the luck log.
        if self.lock.is_none() || (self.status != Status::Due && !archive.storage.is_taken(&place)) {
            (self.lock, self.luck_is_logged) = (None, false);
            self.lock = Some(archive.lock(&self.name)?);
        }
        if !self.luck_is_logged && session.has_seen_luck() {
            archive.log_sighting(session, &self.name)?;
            let came_second = || archive.sightings(session).first().is_some_and(|first| first.id != session.id());
            if self.races_for_luck && came_second() {
                session.mark_luck_seen();
            }
            (self.luck_is_logged, self.races_for_luck) = (true, false);
        }
        archive.list_copies(&self.name, &self.copies)?;
        archive.storage.write_game(&self.name, session)?;
        let Some(mut score) = Score::of(session, &self.name) else { return Ok(()) };
        score.ended = self.ended.map(|time| time.to_string());
        // The record leaves its shelf last: if anything before fails, it is found there and this is done again.
        archive.add_score(&score)?;
        archive.storage.shelve_finished(&self.name)
    }

    fn write_copies(&mut self, session: &Session) {
        self.copy_has_failed = false;
        for mut copy in std::mem::take(&mut self.copies) {
            let place = Place::Outside(copy.path.clone());
            match copy.write(&self.archive, &session.to_record()) {
                Ok(()) => {}
                Err(NotCopied::Changed) => {
                    self.warnings.push(Failure::CopyChanged(self.archive.storage.place_name(&place)));
                    continue;
                }
                Err(NotCopied::Failed(failure)) => {
                    self.copy_has_failed = true;
                    self.warnings.push(self.not_saved(&place, failure));
                }
            }
            self.copies.push(copy);
        }
    }
}

impl Archive {
    pub(super) fn lock(&self, name: &str) -> Result<Lock, Failure> {
        self.storage.lock(name).ok_or(Failure::Locked)
    }
}
