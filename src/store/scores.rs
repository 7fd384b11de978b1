//! The scores: a line of JSON for each finished game.
//!
//! A later line about the same game replaces an earlier one.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::records::Archive;
use super::storage::Log;
use super::versioned::Versioned;
use crate::advisor::grades::LuckGrade;
use crate::advisor::judge::Mark;
use crate::advisor::review::Review;
use crate::play::Session;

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
    /// The ids of its game's own feats that it did; `None` in a line from before there were any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub feats: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub findings: Option<Box<Findings>>,
}

/// What is kept of a review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub accuracy: f64,
    /// The advisor's score on the same luck.
    pub par: Option<i64>,
    pub luck_grade: LuckGrade,
    /// What each kind of mistake cost.
    pub themes: BTreeMap<String, f64>,
    /// Turns, counted from 0.
    pub blunders: Vec<usize>,
}

impl Versioned for Score {
    const FORMAT: u64 = 1;

    fn format(&self) -> u64 {
        self.format
    }
}

impl Score {
    /// `None` until the game has ended.
    pub fn of(session: &Session, record: &str) -> Option<Self> {
        let (outcome, meta) = (session.outcome()?, &session.meta);
        Some(Self {
            format: Self::FORMAT,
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
            feats: Some(session.play.feats()),
            findings: None,
        })
    }

    pub fn reviewed(self, session: &Session, review: &Review) -> Self {
        let mut themes = BTreeMap::new();
        for (theme, turn) in review.turns.iter().filter_map(|turn| Some((turn.theme?, turn))) {
            *themes.entry(theme.into()).or_default() += turn.loss.round();
        }
        let findings = Findings {
            accuracy: review.accuracy,
            par: review.advisor_score,
            luck_grade: review.luck_grade,
            themes,
            blunders: (0..review.turns.len()).filter(|&turn| review.turns[turn].label == Some(Mark::Blunder)).collect(),
        };
        Self { loss: Some(review.loss), feats: Some(session.play.feats()), findings: Some(findings.into()), ..self }
    }

    pub fn accuracy(&self) -> Option<f64> {
        Some(self.findings.as_ref()?.accuracy)
    }

    /// The name of the game, which a record's name begins with.
    pub fn game(&self) -> &str {
        self.record.split('-').next().unwrap_or_default()
    }

    /// The UTC date on which it began.
    pub fn date(&self) -> &str {
        self.started.get(..10).unwrap_or_default()
    }

    /// Of equal scores the better played comes first; then the sooner win, or the later defeat.
    pub fn rank_against(&self, other: &Self) -> std::cmp::Ordering {
        let skill = |game: &Self| (game.accuracy().unwrap_or(-1.0), -game.loss.unwrap_or(f64::MAX));
        let length = |game: &Self| if game.won { game.turns } else { game.turns.saturating_neg() };
        (other.score.cmp(&self.score))
            .then(skill(other).0.total_cmp(&skill(self).0))
            .then(skill(other).1.total_cmp(&skill(self).1))
            .then(length(self).cmp(&length(other)))
    }
}

impl Archive {
    pub fn add_score(&self, score: &Score) -> Result<(), Failure> {
        self.storage.append(Log::Scores, &serde_json::to_string(score).unwrap_or_default())
    }

    /// Every score, oldest first, and what is wrong with the lines that were skipped.
    pub fn scores(&self) -> (Vec<Score>, Vec<String>) {
        let (mut scores, mut places) = (Vec::new(), HashMap::new());
        let problems = self.each_line(Log::Scores, |score: Score| {
            match *places.entry((score.record.clone(), score.started.clone())).or_insert(scores.len()) {
                new if new == scores.len() => scores.push(score),
                known => scores[known] = score,
            }
        });
        (scores, problems)
    }

    /// The game's own score, if it has one here.
    pub fn score_of(&self, session: &Session) -> Option<Score> {
        let (_, record) = self.own_record(session)?;
        let scores: Vec<Score> = self.lines_on(Log::Scores, &session.meta.seed);
        // A copy of the game that went another way has the same id, but is not what was scored.
        let is_scored = self.read(&self.find(&record)?).is_ok_and(|own| own.same_line_of_play(session));
        scores.into_iter().rfind(|score| is_scored && score.record == record)
    }

    /// Adds what a review found to the game's score.
    pub fn note_review(&self, session: &Session, review: &Review) {
        if let Some(score) = self.score_of(session).filter(|score| score.findings.is_none()) {
            // If this fails, the game is reviewed again when its figures are next wanted.
            let _ = self.add_score(&score.reviewed(session, review));
        }
    }
}
