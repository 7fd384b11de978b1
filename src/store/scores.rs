//! What is kept of a finished game for good, whether or not its record is.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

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
    /// A hash of its line of play; `None` in a line from before there was one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) line: Option<String>,
    /// Known only to the program that it ended in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) ended: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assigned: bool,
}

/// What all lines about one result agree on, beside the line of play.
pub(super) type Identity<'a> = ([&'a str; 5], i64, i64);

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
            line: Some(format!("{:08x}", session.line_of_play() as u32)),
            ended: None,
            assigned: session.is_assigned(),
        })
    }

    pub(super) fn identity(&self) -> Identity<'_> {
        ([&self.started, &self.seed, &self.name, &self.settings, &self.ending], self.score, self.turns)
    }

    pub fn is_same_result(&self, other: &Self) -> bool {
        self.identity() == other.identity() && self.line.as_ref().zip(other.line.as_ref()).is_none_or(|(a, b)| a == b)
    }

    pub(super) fn began(&self) -> Option<Timestamp> {
        self.started.parse().ok()
    }

    pub(super) fn end(&self) -> Option<Timestamp> {
        self.ended.as_ref()?.parse().ok()
    }

    pub(super) fn to_line(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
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
