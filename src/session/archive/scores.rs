//! The scores: a line of JSON for each finished game.
//!
//! Damage costs only the lines it touches. A later line about the same game replaces an earlier one.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::records::Archive;
use crate::session::error::Failure;
use crate::session::game::Session;
use crate::session::storage::Log;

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
        let (outcome, meta) = (session.outcome()?, &session.meta);
        Some(Self {
            format: FORMAT,
            scenario: session.scenario.name().into(),
            name: meta.name.clone(),
            seed: meta.seed.clone(),
            score: outcome.score,
            turns: session.turns_played() as i64,
            ending: outcome.ending.into(),
            won: outcome.won,
            practice: session.is_practice(),
            loss: None,
            settings: session.scenario.fingerprint(),
            started: meta.started.clone(),
            record: record.into(),
        })
    }
}

impl Archive {
    pub fn add_score(&self, score: &Score) -> Result<(), Failure> {
        self.storage.append(Log::Scores, &serde_json::to_string(score).unwrap_or_default())
    }

    /// Every score, oldest first, and what is wrong with the lines that were skipped.
    pub fn scores(&self) -> (Vec<Score>, Vec<String>) {
        let log_name = self.storage.log_name(Log::Scores);
        let text = match self.storage.read_log(Log::Scores) {
            Ok(text) => text,
            Err(failure) => return (Vec::new(), vec![format!("cannot read {log_name}: {failure}")]),
        };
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
        let summary =
            |first: &String| format!("{log_name}: {first}; {} skipped in all, and left as they are", skipped.len());
        (scores, skipped.first().map(summary).into_iter().collect())
    }

    /// Adds a review's loss to the game's score, if it has one here.
    pub(in crate::session) fn note_loss(&self, session: &Session, loss: f64) {
        let Some((_, record)) = self.own_record(session) else { return };
        let scores: Vec<Score> = self.lines_on(Log::Scores, &session.meta.seed);
        // A copy of the game that went another way has the same id, but is not what was scored.
        let is_scored = || {
            self.find(&record)
                .and_then(|place| self.read(&place).ok())
                .is_some_and(|own| own.same_line_of_play(session))
        };
        let score = scores.into_iter().rfind(|score| score.record == record);
        if let Some(score) = score.filter(|score| score.loss.is_none() && is_scored()) {
            // If this fails, the loss is worked out again when it is next wanted.
            let _ = self.add_score(&Score { loss: Some(loss), ..score });
        }
    }
}

fn parse(line: &str) -> Result<Score, &'static str> {
    #[derive(Deserialize)]
    struct Version {
        format: u64,
    }
    match serde_json::from_str::<Score>(line) {
        Ok(score) if score.format == FORMAT => Ok(score),
        _ if serde_json::from_str::<Version>(line).is_ok_and(|line| line.format > FORMAT) => {
            Err("is from a newer Granary")
        }
        _ => Err("is damaged"),
    }
}
