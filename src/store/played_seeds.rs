//! Which stored games have seen a seed's luck. All scenarios of one game share it.
//!
//! A game adds a line to the luck log at its first turn. Lines outlive records, so deleting a game does not make its
//! luck new, and their order settles which of two games begun at once came first. In an assignment only
//! games under the same name count, since a class may share one login.

use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::name::Name;
use super::records::{Archive, id_in, record_name};
use super::scores::Score;
use super::storage::{Log, Place, Shelf};
use crate::engine::record::{GameId, Practice, RecordMeta};
use crate::play::Session;

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Sighting {
    format: u64,
    game: String,
    seed: String,
    pub id: GameId,
    /// The name of the game's record.
    pub record: String,
    /// The player's.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
}

impl Sighting {
    pub fn line(session: &Session, record: &str) -> String {
        serde_json::to_string(&Self::of(session, record.into())).unwrap_or_default()
    }

    fn of(session: &Session, record: String) -> Self {
        let game = session.scenario.rules.game_name().into();
        let (seed, name) = (session.meta.seed.clone(), session.meta.name.clone());
        Self { format: FORMAT, game, seed, id: session.id(), record, name }
    }
}

impl Archive {
    /// The games that have seen this one's luck, itself included, the earliest first.
    pub(super) fn sightings(&self, session: &Session) -> Vec<Sighting> {
        let (game, seed) = (session.scenario.rules.game_name(), &session.meta.seed);
        // Format 1 kept no log, so its games are known by their scores and their unfinished records.
        let unlogged = self.oddly_named(session).filter(|(_, stored)| stored.has_seen_luck());
        let scored =
            self.lines_on::<Score>(Log::Scores, seed).into_iter().filter(|score| id_in(&score.record).is_none());
        let scored = scored.map(|score| Sighting {
            format: FORMAT,
            game: score.game().into(),
            id: GameId::of_format_1(&score.started, &score.seed),
            seed: score.seed,
            record: score.record,
            name: score.name,
        });
        let all = scored.chain(unlogged.map(|(name, stored)| Sighting::of(&stored, name)));
        let all = all.chain(self.lines_on(Log::Luck, seed)).filter(|seen| seen.game == game && seen.seed == *seed);
        let student = session.is_assigned().then(|| Name::of_person(&session.meta.name));
        all.filter(|seen| student.as_ref().is_none_or(|student| *student == Name::of_person(&seen.name))).collect()
    }

    pub(super) fn log_sighting(&self, session: &Session, record: &str) -> Result<(), Failure> {
        let logged: Vec<Sighting> = self.lines_on(Log::Luck, &session.meta.seed);
        if logged.iter().any(|seen| seen.id == session.id() && seen.record == record) {
            return Ok(());
        }
        self.storage.append(Log::Luck, &Sighting::line(session, record))
    }

    /// The names that records on a seed have had, here or elsewhere.
    pub(super) fn records_on(&self, seed: &str) -> Vec<String> {
        self.lines_on::<Sighting>(Log::Luck, seed).into_iter().map(|seen| seen.record).collect()
    }

    /// Whether another game has seen luck that this one has yet to meet. One that is gone may have seen it all, and
    /// a second stored file of the same game, as a syncing program makes, is another game.
    pub(super) fn was_overtaken(&self, session: &Session, record: &str) -> bool {
        let turns_seen = |name: &str| Some(self.read(&self.find(name)?).ok()?.turns_seen());
        let mut others = self.sightings(session).into_iter().filter(|seen| seen.record != record);
        let is_ahead = |seen: Sighting| match turns_seen(&seen.record) {
            Some(turns) => turns > session.turns_played(),
            // Another device may have had this very game under another name.
            None => seen.id != session.id(),
        };
        let RecordMeta { seed, started, .. } = &session.meta;
        let is_own_end = |score: &Score| !started.is_empty() && (&score.started, &score.seed) == (started, seed);
        others.any(is_ahead) || self.lines_on(Log::Scores, seed).iter().any(is_own_end)
    }

    /// The names of the stored records of this game, one for each way that it went.
    pub(super) fn branches_of(&self, session: &Session) -> Vec<String> {
        let unlogged = self.oddly_named(session).filter(|(_, stored)| stored.id() == session.id());
        let sighted = self.sightings(session).into_iter().filter(|seen| seen.id == session.id());
        let mut names = vec![record_name(session)];
        for name in unlogged.map(|(name, _)| name).chain(sighted.map(|seen| seen.record)) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names.retain(|name| self.find(name).is_some());
        names
    }

    /// The player's own stored record of this game, wherever the session came from: of several, the one on its line.
    pub(super) fn own_record(&self, session: &Session) -> Option<(Shelf, String)> {
        let places = Vec::from_iter(self.branches_of(session).iter().filter_map(|name| self.find(name)));
        let is_on_line = |place: &&Place| self.read(place).is_ok_and(|stored| stored.same_line_of_play(session));
        match places.iter().find(is_on_line).or(places.first())? {
            Place::Stored(shelf, name) => Some((*shelf, name.clone())),
            _ => None,
        }
    }

    /// The unfinished game that `suits`, with this one's settings, seed and conditions, leaving out copies made to retry a turn.
    pub fn unfinished_on(&self, session: &Session, suits: impl Fn(&Session) -> bool) -> Option<Place> {
        let is_wanted = |stored: &Session| {
            stored.scenario.fingerprint() == session.scenario.fingerprint()
                && stored.meta.assignment == session.meta.assignment
                && !stored.is_over()
                && !stored.is_retry()
                && suits(stored)
        };
        let places = self.sightings(session).into_iter().map(|seen| Place::Stored(Shelf::Playing, seen.record));
        let games = places.filter_map(|place| Some((self.read(&place).ok().filter(is_wanted)?, place)));
        games.min_by_key(|(game, _)| (game.is_practice(), game.meta.began())).map(|(_, place)| place)
    }

    /// As [`Archive::unfinished_on`], in any scenario.
    pub fn unfinished_with_seed(&self, seed: &str, suits: impl Fn(&Session) -> bool) -> Option<(Place, Session)> {
        let places = self.records_on(seed).into_iter().map(|record| Place::Stored(Shelf::Playing, record));
        let games = places.filter_map(|place| self.read(&place).ok().map(|game| (place, game)));
        let games = games.filter(|(_, game)| !game.is_over() && !game.is_retry() && suits(game));
        games.min_by_key(|(_, game)| (game.is_practice(), game.meta.began()))
    }

    /// The record of the first game that the same player began on this one's settings, seed and conditions.
    pub fn twin_of(&self, session: &Session) -> Option<String> {
        let terms = |game: &Session| {
            (game.scenario.fingerprint(), game.meta.assignment, game.meta.name.clone(), game.is_retry())
        };
        self.stored_on_seed(session).find(|(_, stored)| terms(stored) == terms(session)).map(|(name, _)| name)
    }

    /// The record of the game that a retry was copied from: the last one reviewed that shares most turns with it.
    pub fn original_of(&self, retry: &Session) -> Option<String> {
        let own = retry.play.answers_given();
        let shared = |game: &Session| game.play.answers_given().iter().zip(&own).take_while(|(a, b)| a == b).count();
        let is_reviewed = |game: &Session| game.is_over() || game.meta.practice.contains(&Practice::Review);
        let earlier = self.stored_on_seed(retry).take_while(|(_, game)| game.id() != retry.id());
        let reviewed = earlier
            .filter(|(_, game)| is_reviewed(game) && game.scenario.fingerprint() == retry.scenario.fingerprint());
        reviewed.max_by_key(|(_, game)| shared(game)).map(|(name, _)| name)
    }

    /// The earliest first, each with the name of its record.
    fn stored_on_seed(&self, session: &Session) -> impl Iterator<Item = (String, Session)> {
        let stored = |seen: Sighting| Some((seen.record.clone(), self.read(&self.find(&seen.record)?).ok()?));
        self.sightings(session).into_iter().filter_map(stored)
    }

    /// The unfinished games on this one's seed whose names do not give their ids.
    fn oddly_named(&self, session: &Session) -> impl Iterator<Item = (String, Session)> {
        let names = self.storage.names(Shelf::Playing).into_iter().filter(|name| id_in(name).is_none());
        let seed = as_json(&session.meta.seed);
        names.filter_map(move |name| {
            let text = self.storage.read(&Place::Stored(Shelf::Playing, name.clone())).ok()?;
            Some((name, Session::from_record(Some(&text).filter(|text| text.contains(&seed))?).ok()?))
        })
    }

    /// The lines of a log that may be about a seed. Only those are parsed, since a log can be long.
    pub(super) fn lines_on<T: serde::de::DeserializeOwned>(&self, log: Log, seed: &str) -> Vec<T> {
        let (text, seed) = (self.storage.read_log(log).unwrap_or_default(), as_json(seed));
        text.lines().filter(|line| line.contains(&seed)).filter_map(|line| serde_json::from_str(line).ok()).collect()
    }
}

fn as_json(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
