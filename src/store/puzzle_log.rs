//! A line for each puzzle that was tried.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::records::Archive;
use super::storage::Log;
use super::versioned::Versioned;
use crate::advisor::puzzles::Puzzle;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    format: u64,
    pub game: String,
    pub at: String,
    pub theme: String,
    pub difficulty: u8,
    pub solved: bool,
    /// The record and the turn, counted from 0, if it was a blunder of the player's own.
    pub blunder: Option<(String, usize)>,
}

impl Attempt {
    /// One that has yet to be solved.
    pub fn at(now: Timestamp, game: &str, puzzle: &Puzzle, blunder: Option<(String, usize)>) -> Self {
        let (theme, difficulty) = (puzzle.theme.into(), puzzle.difficulty);
        Self { format: Self::FORMAT, game: game.into(), at: now.to_string(), theme, difficulty, solved: false, blunder }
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
        let mut attempts = Vec::new();
        let problems = self.each_line(Log::Puzzles, |attempt| attempts.push(attempt));
        (attempts, problems)
    }

    pub fn add_attempt(&self, attempt: &Attempt) -> Result<(), Failure> {
        self.storage.append(Log::Puzzles, &serde_json::to_string(attempt).unwrap_or_default())
    }
}
