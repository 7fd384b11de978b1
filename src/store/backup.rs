//! Everything that is stored, in one file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::brief::Brief;
use super::failure::Failure;
use super::records::Archive;
use super::storage::{Log, Place};
use super::versioned::Versioned;
use crate::play::Session;

pub const LIMIT: (usize, &str) = (256 * 1024 * 1024, "256 MiB for a backup");
const KIND: &str = "granary";

/// How a backup holds its games.
#[derive(Clone, Copy, PartialEq)]
pub enum Records {
    /// As other programs can read them, in format 1.
    #[cfg(not(target_family = "wasm"))]
    Whole,
    Brief,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Backup {
    /// Tells a backup from a record.
    backup: String,
    format: u64,
    /// Names and texts, the oldest first.
    pub(super) records: Vec<(String, String)>,
    /// Those that brief records name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    settings: BTreeMap<String, String>,
    /// The lines of each log.
    pub(super) scores: Vec<String>,
    pub(super) luck: Vec<String>,
    pub(super) puzzles: Vec<String>,
    pub(super) preferences: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) tutorials: Vec<String>,
    /// Names and texts.
    pub(super) scenarios: Vec<(String, String)>,
    /// The texts of their files.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) assignments: Vec<String>,
    /// What could not be read.
    #[serde(skip)]
    pub left_out: Vec<String>,
}

impl Versioned for Backup {
    const FORMAT: u64 = 2;
    const OLDEST: u64 = 1;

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

    /// Opens the text of one of its records.
    pub(super) fn open(&self, text: &str) -> Result<Session, Failure> {
        match Brief::key_in(text) {
            Some(_) => Brief::open(text, |key| self.settings.get(key).cloned()),
            None => Ok(Session::from_record(text)?),
        }
    }

    fn add_brief(&mut self, name: &str, session: &Session) {
        let Brief { text, settings } =
            Brief::of(session).unwrap_or_else(|| Brief { text: session.to_record(), settings: None });
        self.settings.extend(settings);
        self.records.push((name.into(), text));
    }
}

impl Archive {
    pub(super) fn log_lines(&self, log: Log) -> Result<Vec<String>, Failure> {
        Ok(self.storage.read_log(log)?.lines().filter(|line| !line.trim().is_empty()).map(String::from).collect())
    }

    /// `unsaved` are games that could not be stored, with the names of their records.
    pub fn back_up(&self, records: Records, unsaved: &[(String, Session)]) -> Backup {
        let (is_brief, (own, left_out)) = (records == Records::Brief, self.own_scenarios());
        let mut backup = Backup {
            backup: KIND.into(),
            format: if is_brief { Backup::FORMAT } else { Backup::OLDEST },
            preferences: self.storage.read(&Place::Preferences).ok(),
            scenarios: own.into_iter().filter_map(|source| Some((source.name, source.toml?))).collect(),
            left_out,
            ..Backup::default()
        };
        match self.assignments() {
            Ok(assignments) => backup.assignments = assignments,
            Err(failure) => backup.left_out.push(format!("the assignments cannot be read: {failure}")),
        }
        for place in self.places().into_iter().rev() {
            let Place::Stored(_, name) = &place else { continue };
            if is_brief && let Ok(session) = self.read(&place) {
                backup.add_brief(name, &session);
                continue;
            }
            // A text that does not open here is kept all the same, since it may be from a newer release.
            match self.storage.read(&place) {
                Ok(text) => backup.records.push((name.clone(), text)),
                Err(failure) => backup.left_out.push(format!("the record {name} cannot be read: {failure}")),
            }
        }
        unsaved.iter().for_each(|(name, session)| backup.add_brief(name, session));
        [backup.scores, backup.luck, backup.puzzles, backup.tutorials] =
            [Log::Scores, Log::Luck, Log::Puzzles, Log::Tutorials].map(|log| {
                let unread = |failure| format!("{} cannot be read: {failure}", self.storage.log_name(log));
                self.log_lines(log).map_err(|failure| backup.left_out.push(unread(failure))).unwrap_or_default()
            });
        backup
    }
}
