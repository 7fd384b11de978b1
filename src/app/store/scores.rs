//! The scores file: a line of JSON for each finished game.
//!
//! Lines are only ever added, under a lock, so games that end at once cannot lose each other's scores and damage costs
//! only the lines it touches. A later line about the same game replaces an earlier one.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Store;
use crate::session::Session;

const FORMAT: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    format: u64,
    pub scenario: String,
    pub name: String,
    pub seed: String,
    pub score: i64,
    pub turns: i64,
    pub ending: String,
    pub won: bool,
    pub practice: bool,
    /// What the game's decisions cost, once it has been reviewed.
    pub loss: Option<f64>,
    /// The fingerprint of the settings.
    pub settings: String,
    pub started: String,
    /// The name of the record among the finished games.
    pub record: String,
}

impl Score {
    /// `None` until the game has ended.
    pub fn of(session: &Session, record: &str) -> Option<Self> {
        let (outcome, label) = (session.run.outcome()?, &session.label);
        Some(Self {
            format: FORMAT,
            scenario: session.scenario.name().into(),
            name: label.name.clone(),
            seed: label.seed.clone(),
            score: outcome.score,
            turns: session.run.turns_played() as i64,
            ending: outcome.ending.into(),
            won: outcome.won,
            practice: session.is_practice(),
            loss: None,
            settings: session.scenario.fingerprint(),
            started: label.started.clone(),
            record: record.into(),
        })
    }
}

impl Store {
    fn scores_file(&self) -> PathBuf {
        self.data.join("scores.jsonl")
    }

    pub fn add_score(&self, score: &Score) -> io::Result<()> {
        let mut file = File::options().read(true).append(true).create(true).open(self.scores_file())?;
        file.lock()?;
        // A line that a power cut left unfinished must not swallow this one.
        let mut last = [b'\n'];
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last)?;
        }
        let (lead, length) = (if last == [b'\n'] { "" } else { "\n" }, file.metadata()?.len());
        let written = file.write_all(format!("{lead}{}\n", serde_json::to_string(score)?).as_bytes());
        written.and_then(|()| file.sync_data()).inspect_err(|_| drop(file.set_len(length)))
    }

    /// Every score, oldest first, and what is wrong with the lines that were skipped.
    pub fn scores(&self) -> (Vec<Score>, Vec<String>) {
        let path = self.scores_file();
        let bytes = match fs::read(&path) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            Err(error) => return (Vec::new(), vec![format!("cannot read {}: {error}", path.display())]),
        };
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let (mut scores, mut places, mut skipped) = (Vec::new(), HashMap::new(), Vec::new());
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            match parse(line) {
                Ok(score) => match *places.entry((score.record.clone(), score.started.clone())).or_insert(scores.len())
                {
                    new if new == scores.len() => scores.push(score),
                    known => scores[known] = score,
                },
                Err(cause) => skipped.push(format!("line {number} {cause}")),
            }
        }
        let summary = |first: &String| {
            format!("{}: {first}; {} skipped in all, and left as they are", path.display(), skipped.len())
        };
        (scores, skipped.first().map(summary).into_iter().collect())
    }

    /// Adds a review's loss to the game's score, if it has one here.
    pub fn note_loss(&self, session: &Session, loss: f64) {
        let is_this_game = |score: &Score| score.started == session.label.started && score.seed == session.label.seed;
        if let Some(score) = self.scores().0.into_iter().rfind(is_this_game).filter(|score| score.loss.is_none()) {
            // If this fails, the loss is worked out again when it is next wanted.
            let _ = self.add_score(&Score { loss: Some(loss), ..score });
        }
    }
}

fn parse(line: &str) -> Result<Score, &'static str> {
    match serde_json::from_str::<Score>(line) {
        Ok(score) if score.format == FORMAT => Ok(score),
        _ if serde_json::from_str::<serde_json::Value>(line)
            .is_ok_and(|line| line["format"].as_u64() > Some(FORMAT)) =>
        {
            Err("is from a newer Granary")
        }
        _ => Err("is damaged"),
    }
}
