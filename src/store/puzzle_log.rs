//! A line for each puzzle that was tried.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::records::Archive;
use super::storage::Log;
use super::versioned::Versioned;
use crate::advisor::puzzles::Puzzle;
use crate::engine::chance::fingerprint;
use crate::play::Scenario;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Attempt {
    format: u64,
    pub game: String,
    pub at: String,
    pub theme: String,
    pub difficulty: u8,
    pub solved: bool,
    /// The record and the turn, counted from 0, if it was a blunder of the player's own.
    pub blunder: Option<(String, usize)>,
    /// A hash of the settings and the state.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<String>,
}

impl Attempt {
    /// One that has yet to be solved.
    pub fn at(now: Timestamp, scenario: &Scenario, puzzle: &Puzzle, blunder: Option<(String, usize)>) -> Self {
        let (theme, difficulty) = (puzzle.theme.into(), puzzle.difficulty);
        let position = fingerprint(format!("{}{}", scenario.fingerprint(), puzzle.state).as_bytes());
        let (game, position) = (scenario.rules.game_name().into(), Some(format!("{position:016x}")));
        Self { format: Self::FORMAT, game, at: now.to_string(), theme, difficulty, solved: false, blunder, position }
    }
}

impl Versioned for Attempt {
    const FORMAT: u64 = 1;

    fn format(&self) -> u64 {
        self.format
    }
}

impl Archive {
    /// The oldest first, and what is wrong with the lines that were skipped.
    pub fn attempts(&self) -> (Vec<Attempt>, Vec<String>) {
        let mut attempts: Vec<Attempt> = Vec::new();
        let problems = self.each_line(Log::Puzzles, |attempt| attempts.push(attempt));
        attempts.sort();
        attempts.dedup();
        attempts.sort_by_cached_key(|attempt| attempt.at.parse::<Timestamp>().ok());
        (attempts, problems)
    }

    /// Whether an earlier try has shown the answer. A player's own blunders are meant to come back.
    pub fn has_shown_answer(&self, attempt: &Attempt) -> bool {
        let is_same = |earlier: &Attempt| earlier.position.is_some() && earlier.position == attempt.position;
        attempt.blunder.is_none() && self.attempts().0.iter().any(is_same)
    }

    pub fn add_attempt(&self, attempt: &Attempt) -> Result<(), Failure> {
        self.storage.append(Log::Puzzles, &serde_json::to_string(attempt).unwrap_or_default())
    }
}
