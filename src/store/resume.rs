//! Taking up a game again, when its stored record and the user's copies may have gone different ways.
//!
//! No line of play is ever replaced by another. A copy that is only behind or ahead is the same game; one that has gone
//! another way becomes a practice game of its own.

use std::path::PathBuf;

use super::copies::OutsideCopy;
use super::failure::Failure;
use super::records::{Archive, record_name};
use super::save::Save;
use super::storage::{Place, Shelf};
use crate::engine::record::{GameId, Practice};
use crate::play::Session;

impl Save {
    /// Takes up a game loaded from `place`. `spare_id` is for a copy that has to become a game of its own.
    pub fn resume(
        archive: &Archive,
        place: &Place,
        session: Session,
        spare_id: GameId,
    ) -> Result<(Self, Session), Failure> {
        let path = match place {
            Place::Stored(_, name) | Place::CopyList(name) => return Self::resume_stored(archive, name, None),
            Place::Outside(path) => path.clone(),
            Place::Preferences | Place::Assignments | Place::OnlyAssignment => return Err(Failure::NotAGame),
        };
        let mut session = session;
        if let Some((shelf, name)) = archive.own_record(&session) {
            let stored = archive.read(&Place::Stored(shelf, name.clone()));
            if shelf == Shelf::Playing && stored.is_ok_and(|stored| stored.same_line_of_play(&session)) {
                return Self::resume_stored(archive, &name, Some(path));
            }
            session.meta.id = Some(spare_id);
            session.mark_luck_seen();
        } else if !archive.sightings(&session).is_empty() {
            session.meta.id = Some(spare_id);
            session.mark_luck_seen();
        }
        let name = record_name(&session);
        let mut save = Self::due(archive, name.clone(), Some(archive.lock(&name)?), &session);
        save.copies.push(OutsideCopy::replacing(archive, path));
        Ok((save, session))
    }

    fn resume_stored(archive: &Archive, name: &str, opened: Option<PathBuf>) -> Result<(Self, Session), Failure> {
        let lock = archive.lock(name)?;
        // Read now that nobody else can write.
        let mut session = archive.load(&Place::Stored(Shelf::Playing, name.into()))?;
        let mut paths = archive.listed_copies(name);
        paths.retain(|path| Some(path) != opened.as_ref());
        let mut copies = Vec::new();
        for path in opened.into_iter().chain(paths) {
            let copy = archive.copy_text(&path).and_then(|text| Session::from_record(&text).ok());
            match copy.filter(|copy| copy.id() == session.id()) {
                Some(copy) if copy.same_line_of_play(&session) => {
                    session = session.further_of(copy);
                    copies.push(OutsideCopy::replacing(archive, path));
                }
                other => {
                    if other.is_some_and(|copy| copy.turns_seen() > session.turns_played()) {
                        session.mark_luck_seen();
                    }
                    copies.push(OutsideCopy::new(path));
                }
            }
        }
        if !session.is_over() && archive.was_overtaken(&session, name) {
            session.mark_luck_seen();
        }
        let mut save = Self::due(archive, name.into(), Some(lock), &session);
        save.copies = copies;
        Ok((save, session))
    }
}

impl Archive {
    /// Unfinished games, newest first, loaded as they are asked for.
    pub fn unfinished(&self) -> impl Iterator<Item = Result<(Place, Session), Failure>> {
        self.shelved(Shelf::Playing).filter_map(|loaded| match loaded {
            // The program was killed, or the disk was full, between a last turn and its score.
            Ok((Place::Stored(_, name), mut session)) if session.is_over() => {
                let mut save = Save::due(self, name.clone(), Some(self.lock(&name).ok()?), &session);
                save.write(&mut session).pop().map(Err)
            }
            loaded => Some(loaded),
        })
    }

    /// The newest unfinished game that is no mere retry of a turn, and what is wrong with any newer ones.
    pub fn game_to_continue(&self) -> (Option<(Place, Session)>, Vec<String>) {
        let mut problems = Vec::new();
        let mut games =
            self.unfinished().filter_map(|game| game.map_err(|failure| problems.push(failure.to_string())).ok());
        let found = games.find(|(_, session)| !session.is_retry());
        drop(games);
        (found, problems)
    }

    /// Makes the player's own stored record of an unfinished game a practice game, and says whether that changed it.
    /// Nobody else's record is touched, and nor is any file outside.
    pub fn mark_reviewed(&self, session: &Session) -> Result<bool, Failure> {
        let Some((Shelf::Playing, name)) = self.own_record(session) else { return Ok(false) };
        let place = Place::Stored(Shelf::Playing, name.clone());
        if self.load(&place)?.meta.practice.contains(&Practice::Review) {
            return Ok(false);
        }
        let _lock = self.lock(&name)?;
        let mut stored = self.load(&place)?;
        stored.mark(Practice::Review);
        let unmarked = |failure: Failure| Failure::CannotMark(failure.into());
        self.storage.write_game(&name, &stored).map_err(unmarked)?;
        Ok(true)
    }
}
