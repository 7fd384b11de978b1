//! A line for each tutorial that was finished.

use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::records::Archive;
use super::storage::Log;
use super::versioned::Versioned;

#[derive(Serialize, Deserialize)]
struct Finished {
    format: u64,
    game: String,
}

impl Versioned for Finished {
    const FORMAT: u64 = 1;

    fn format(&self) -> u64 {
        self.format
    }
}

impl Archive {
    /// The names of their games.
    pub fn finished_tutorials(&self) -> Vec<String> {
        let mut games = Vec::new();
        self.each_line(Log::Tutorials, |line: Finished| games.push(line.game));
        games
    }

    pub fn finish_tutorial(&self, game: &str) -> Result<(), Failure> {
        if self.finished_tutorials().iter().any(|finished| finished == game) {
            return Ok(());
        }
        let line = Finished { format: Finished::FORMAT, game: game.into() };
        self.storage.append(Log::Tutorials, &serde_json::to_string(&line).unwrap_or_default())
    }

    /// Whether the player has neither stored a game nor finished a tutorial.
    pub fn is_new(&self) -> bool {
        self.storage.is_new() && self.finished_tutorials().is_empty()
    }
}
