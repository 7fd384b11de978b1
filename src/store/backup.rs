//! All that is stored as one file, and taking in such a file or a single record. Nothing here is ever replaced.

use std::collections::HashSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::records::{Archive, record_name};
use super::save::Save;
use super::scores::Score;
use super::storage::{Log, Place, Shelf};
use super::versioned::Versioned;
use crate::engine::chance::fingerprint;
use crate::engine::record::GameId;
use crate::engine::words::Noun;
use crate::play::Session;

pub const LIMIT: (usize, &str) = (256 * 1024 * 1024, "256 MiB for a backup");
const KIND: &str = "granary";

#[derive(Serialize, Deserialize)]
pub struct Backup {
    /// Tells a backup from a record.
    backup: String,
    format: u64,
    /// Names and texts, the oldest first.
    records: Vec<(String, String)>,
    /// The lines of each log.
    scores: Vec<String>,
    luck: Vec<String>,
    puzzles: Vec<String>,
    preferences: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tutorials: Vec<String>,
    /// Names and texts.
    scenarios: Vec<(String, String)>,
    /// What could not be read.
    #[serde(skip)]
    pub left_out: Vec<String>,
}

impl Versioned for Backup {
    const FORMAT: u64 = 1;

    fn format(&self) -> u64 {
        self.format
    }
}

impl Backup {
    /// Its first key says so, even if the rest was cut off.
    pub fn is_one(text: &str) -> bool {
        text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with("\"backup\""))
    }

    pub fn parse(text: &str) -> Result<Self, Failure> {
        Versioned::parse(text).map_err(Failure::Backup)
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }
}

#[derive(Default)]
pub struct Restored {
    games: i64,
    pub problems: Vec<String>,
}

impl fmt::Display for Restored {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Restored {}.", Noun::new("game", "games").count(self.games))?;
        let Some(first) = self.problems.first() else { return Ok(()) };
        write!(out, " Not restored: {}, such as {first}.", self.problems.len())
    }
}

/// A name from a backup becomes a file's name, so it must not lead anywhere else.
fn is_record_name(name: &str) -> bool {
    let is_plain = |stem: &str| stem.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
    name.strip_suffix(".json").is_some_and(|stem| stem.len() <= 100 && stem.contains('-') && is_plain(stem))
}

impl Archive {
    fn log_lines(&self, log: Log) -> Result<Vec<String>, Failure> {
        Ok(self.storage.read_log(log)?.lines().filter(|line| !line.trim().is_empty()).map(String::from).collect())
    }

    /// `unsaved` are games that could not be stored.
    pub fn back_up<'a>(&self, unsaved: impl Iterator<Item = &'a Session>) -> Backup {
        let (mut records, (own, mut left_out)) = (Vec::new(), self.own_scenarios());
        let scenarios = own.into_iter().filter_map(|source| Some((source.name, source.toml?))).collect();
        for place in self.places().into_iter().rev() {
            match (self.storage.read(&place), &place) {
                (Ok(text), Place::Stored(_, name)) => records.push((name.clone(), text)),
                _ => left_out.push(format!("{} cannot be read", self.storage.place_name(&place))),
            }
        }
        records.extend(unsaved.map(|session| (record_name(session), session.to_record())));
        let [scores, luck, puzzles, tutorials] = [Log::Scores, Log::Luck, Log::Puzzles, Log::Tutorials].map(|log| {
            let unread = |failure| left_out.push(format!("cannot read {}: {failure}", self.storage.log_name(log)));
            self.log_lines(log).map_err(unread).unwrap_or_default()
        });
        let (backup, preferences) = (KIND.into(), self.storage.read(&Place::Preferences).ok());
        Backup {
            backup,
            format: Backup::FORMAT,
            records,
            scores,
            luck,
            puzzles,
            preferences,
            tutorials,
            scenarios,
            left_out,
        }
    }

    /// Doing it twice changes nothing more. A record that does not open costs only itself.
    pub fn restore(&self, backup: &Backup) -> Result<Restored, Failure> {
        // A game that is known here keeps the score that it has here.
        let scored_here = HashSet::<String>::from_iter(self.scores().0.into_iter().map(|score| score.record));
        let is_new =
            |record: &str| is_record_name(record) && !scored_here.contains(record) && self.find(record).is_none();
        let scores = backup.scores.iter().filter_map(|line| Some((Score::parse(line).ok()?.record, line)));
        let (scored, scores): (HashSet<_>, Vec<_>) = scores.filter(|(record, _)| is_new(record)).unzip();
        self.add_lines(Log::Luck, backup.luck.iter())?;
        self.add_lines(Log::Puzzles, backup.puzzles.iter())?;
        self.add_lines(Log::Tutorials, backup.tutorials.iter())?;
        self.add_lines(Log::Scores, scores.into_iter())?;
        if let Some(text) = backup.preferences.as_ref().filter(|_| !self.storage.is_taken(&Place::Preferences)) {
            self.storage.write(&Place::Preferences, text)?;
        }
        let mut restored = Restored::default();
        for (name, text) in &backup.records {
            let stored = Session::from_record(text).map_err(Failure::from).and_then(|session| {
                if !(session.is_over() && scored.contains(name) && self.find(name).is_none()) {
                    return self.adopt(session, Some(name)).map(drop);
                }
                // Its score and its luck came with it.
                self.storage.write(&Place::Stored(Shelf::Playing, name.clone()), text)?;
                self.storage.shelve_finished(name)
            });
            match stored {
                Ok(()) => restored.games += 1,
                Err(failure) => restored.problems.push(format!("{name:.100}: {failure}")),
            }
        }
        for (name, toml) in &backup.scenarios {
            let kept = self.add_scenario(name, toml);
            restored.problems.extend(kept.err().map(|failure| format!("{name:.60}: {failure}")));
        }
        Ok(restored)
    }

    fn add_lines<'a>(&self, log: Log, lines: impl Iterator<Item = &'a String>) -> Result<(), Failure> {
        let known = HashSet::<String>::from_iter(self.log_lines(log)?);
        lines
            .filter(|line| !known.contains(*line) && !line.contains('\n'))
            .try_for_each(|line| self.storage.append(log, line))
    }

    /// Stores a game from elsewhere, under the `name` that it had there if it can, and gives its name here.
    ///
    /// A game that is only ahead of the stored one takes its place. One that went another way, or meets luck that was
    /// seen here, becomes a practice game of its own.
    pub fn adopt(&self, mut session: Session, name: Option<&str>) -> Result<String, Failure> {
        let own = self.own_record(&session).map(|(shelf, name)| (self.read(&Place::Stored(shelf, name.clone())), name));
        let name = match own {
            Some((Ok(stored), name)) if stored.same_line_of_play(&session) => {
                if stored.is_over() {
                    return Ok(name);
                }
                session = stored.further_of(session);
                name
            }
            Some(_) => {
                // The same copy always gets the same id, so that it is stored only once.
                session.meta.id = Some(GameId(fingerprint(session.to_record().as_bytes())));
                session.mark_luck_seen();
                return self.adopt(session, None);
            }
            None => {
                let sightings = self.sightings(&session);
                if !sightings.is_empty() && sightings.iter().all(|seen| seen.id != session.id()) {
                    session.mark_luck_seen();
                }
                let kept = name.filter(|name| is_record_name(name) && self.find(name).is_none());
                kept.map_or_else(|| record_name(&session), String::from)
            }
        };
        let mut save = Save::due(self, name.clone(), Some(self.lock(&name)?), &session);
        save.write(&mut session).pop().map_or(Ok(name), Err)
    }
}
