//! The log of scores, as a set of facts: neither the order of its lines nor their repetition changes what it says.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::failure::Failure;
use super::name::Name;
use super::records::Archive;
use super::scores::Score;
use super::storage::{Log, Place, Shelf};
use crate::advisor::review::Review;
use crate::play::Session;

pub const DAILY_PREFIX: &str = "daily-";

/// Of two reviews, perhaps by two releases, the kinder one stands, so that no medal is taken away.
fn has_better_review(one: &Score, other: &Score) -> bool {
    let merit = |score: &Score| (score.accuracy(), score.loss.map(|loss| -loss));
    let text = |score: &Score| serde_json::to_string(&score.findings).unwrap_or_default();
    merit(one) > merit(other) || (merit(one) == merit(other) && text(one) > text(other))
}

fn absorb(kept: &mut Score, other: Score) {
    if has_better_review(&other, kept) {
        (kept.loss, kept.findings) = (other.loss, other.findings);
    }
    let feats = [kept.feats.take(), other.feats].into_iter().flatten();
    kept.feats = feats.max_by_key(|feats| (feats.len(), feats.clone()));
    kept.ended = [kept.ended.take(), other.ended].into_iter().flatten().min();
    kept.line = kept.line.take().or(other.line);
    kept.record = std::mem::take(&mut kept.record).min(other.record);
    kept.scenario = std::mem::take(&mut kept.scenario).min(other.scenario);
    kept.practice &= other.practice;
    kept.assigned |= other.assigned;
}

/// Whether only one of two results on the same luck may count. Older lines keep what they were given, but for dailies.
fn are_rivals(first: &Score, later: &Score) -> bool {
    let is_same_game = !later.started.is_empty() && first.started == later.started && first.name == later.name;
    let is_same_player =
        !(first.assigned || later.assigned) || Name::of_person(&first.name) == Name::of_person(&later.name);
    is_same_game || (is_same_player && (later.line.is_some() || later.seed.starts_with(DAILY_PREFIX)))
}

/// A score for each result, in the order in which they came about.
fn merged(mut lines: Vec<Score>) -> Vec<Score> {
    lines.sort_by(|a, b| (a.identity(), &a.line).cmp(&(b.identity(), &b.line)));
    let mut scores: Vec<Score> = Vec::new();
    for line in lines {
        match scores.last_mut().filter(|last| last.is_same_result(&line)) {
            Some(last) => absorb(last, line),
            None => scores.push(line),
        }
    }
    // The first game begun on a seed counts. Of two ways that one game went, it is the first to end.
    scores.sort_by_cached_key(|score| (score.began().is_none(), score.began(), score.end(), Reverse(score.score)));
    let mut counted: HashMap<(String, String), Vec<usize>> = HashMap::new();
    for place in 0..scores.len() {
        let earlier = counted.entry((scores[place].game().into(), scores[place].seed.clone())).or_default();
        scores[place].practice |= earlier.iter().any(|&first| are_rivals(&scores[first], &scores[place]));
        earlier.extend((!scores[place].practice).then_some(place));
    }
    scores.sort_by_cached_key(|score| score.end().or(score.began()));
    scores
}

impl Archive {
    pub fn add_score(&self, score: &Score) -> Result<(), Failure> {
        self.storage.append(Log::Scores, &score.to_line())
    }

    /// Every score, oldest first, and what is wrong with the lines that were skipped.
    pub fn scores(&self) -> (Vec<Score>, Vec<String>) {
        let mut lines = Vec::new();
        let problems = self.each_line(Log::Scores, |score| lines.push(score));
        (merged(lines), problems)
    }

    /// The game's own score, if it has one here.
    pub fn score_of(&self, session: &Session) -> Option<Score> {
        let own = Score::of(session, "")?;
        self.scores_on(&own.seed).into_iter().find(|score| score.is_same_result(&own))
    }

    pub fn scores_on(&self, seed: &str) -> Vec<Score> {
        merged(self.lines_on(Log::Scores, seed))
    }

    /// The game behind a score, if it is still stored. Another device may have given its record another name.
    pub fn game_of(&self, score: &Score) -> Option<(Place, Session)> {
        let open = |name: String| {
            let place = Place::Stored(Shelf::Finished, name);
            let session = self.read(&place).ok()?;
            Score::of(&session, "")?.is_same_result(score).then_some((place, session))
        };
        open(score.record.clone()).or_else(|| self.records_on(&score.seed).into_iter().find_map(open))
    }

    /// A finished game as it now stands: practice, if one that was begun before it has since come from elsewhere.
    pub fn with_standing(&self, mut session: Session) -> Session {
        if !session.is_practice() && self.score_of(&session).is_some_and(|score| score.practice) {
            session.mark_luck_seen();
        }
        session
    }

    /// Adds what a review found to the game's score.
    pub fn note_review(&self, session: &Session, review: &Review) {
        if let Some(score) = self.score_of(session).filter(|score| score.findings.is_none()) {
            // If this fails, the game is reviewed again when its figures are next wanted.
            let _ = self.add_score(&score.reviewed(session, review));
        }
    }
}
