//! Taking in one game from elsewhere.
//!
//! Each way that a game went is stored once, as far as anyone has played it. Which of them counts is for the scores to
//! say, so the result is the same in whatever order they come.

use super::failure::Failure;
use super::records::Archive;
use super::scores::Score;
use super::storage::{Place, Shelf};
use crate::play::Session;

/// Where a game from elsewhere goes.
pub(super) struct Arrival {
    pub name: String,
    /// What its record is to hold.
    pub session: Session,
    /// Where the record that it joins stands.
    joins: Option<Shelf>,
    /// Whether it adds anything to what is stored.
    pub is_news: bool,
}

/// Of two records of one line of play. A finished game stays as it ended, whatever was done with earlier copies.
fn joined(stored: Session, other: Session) -> Session {
    let marks = |game: &Session| (game.meta.practice.len(), game.meta.practice.clone());
    match (stored.is_over(), other.is_over()) {
        (true, true) if marks(&other) < marks(&stored) => other,
        (true, _) => stored,
        (false, true) => other,
        (false, false) => stored.further_of(other),
    }
}

impl Archive {
    /// `branches` name the stored records of the same game. `wanted` is a name to keep, if it is free.
    pub(super) fn arrival(&self, session: Session, branches: &[String], wanted: Option<&str>) -> Arrival {
        let on_line = |name: &String| {
            let place @ Place::Stored(shelf, _) = self.find(name)? else { return None };
            let stored = self.read(&place).ok()?;
            (stored.id() == session.id() && stored.same_line_of_play(&session)).then(|| (name.clone(), shelf, stored))
        };
        // One that is just as far along is the same record, even where a longer one begins as it does.
        let nearest = branches.iter().filter_map(on_line).min_by_key(|(.., stored)| stored.reach() != session.reach());
        let Some((name, shelf, stored)) = nearest else {
            let kept = wanted.filter(|name| self.find(name).is_none());
            let name = kept.map_or_else(|| self.free_name(&session), String::from);
            return Arrival { name, session, joins: None, is_news: true };
        };
        let before = (stored.reach(), stored.meta.practice.clone());
        let session = joined(stored, session);
        Arrival {
            name,
            joins: Some(shelf),
            is_news: before != (session.reach(), session.meta.practice.clone()),
            session,
        }
    }

    /// Writes the record, whose lines must be in the logs already.
    pub(super) fn admit(&self, Arrival { name, session, joins, is_news }: &Arrival) -> Result<(), Failure> {
        if !is_news {
            return Ok(());
        }
        let (now, due) = (self.host.now(), if session.is_over() { Shelf::Finished } else { Shelf::Playing });
        let _lock = (*joins == Some(Shelf::Playing)).then(|| self.lock(name)).transpose()?;
        let shelf = joins.unwrap_or(due);
        self.storage.import_game(shelf, name, session, session.meta.began().map_or(now, |began| began.min(now)))?;
        if shelf == due { Ok(()) } else { self.storage.shelve_finished(name) }
    }

    /// Stores a single record, and gives its name here. Anyone may have sent it, so it never outranks a game of the
    /// player's: if it is new, and meets luck that another has seen, it becomes a practice game.
    pub fn adopt(&self, session: Session) -> Result<String, Failure> {
        let (branches, sightings) = (self.branches_of(&session), self.sightings(&session));
        let is_stranger = !sightings.is_empty() && sightings.iter().all(|seen| seen.id != session.id());
        let mut arrival = self.arrival(session, &branches, None);
        let session = &mut arrival.session;
        if arrival.joins.is_none() && (is_stranger || !branches.is_empty()) {
            session.mark_luck_seen();
        }
        if arrival.is_news && session.has_seen_luck() {
            self.log_sighting(session, &arrival.name)?;
        }
        if let Some(score) = Score::of(session, &arrival.name).filter(|_| self.score_of(session).is_none()) {
            self.add_score(&score)?;
        }
        self.admit(&arrival).map(|()| arrival.name)
    }
}
