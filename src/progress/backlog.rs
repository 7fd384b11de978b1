//! Scores that lack figures which their records can give: those of an older release, or that ended before the advisor
//! was ready. Only the ones that a page shows are made up, a game at a time, so that no front end has to wait.

use std::collections::HashMap;
use std::rc::Rc;
use std::task::Poll;

use super::pages::scores::{HALL_SIZE, RECENT};
use crate::advisor::review::{Detail, Reviewing};
use crate::store::host::{NoAdvice, SolverTask};
use crate::store::{Score, World};

pub struct Backlog {
    world: World,
    /// Oldest first, with all that has been made up so far.
    pub scores: Vec<Score>,
    pub problems: Vec<String>,
    /// Places in `scores`, each with whether it needs a review or only its feats. Equal settings stand together.
    due: Vec<(usize, bool)>,
    advisor: Option<(String, Rc<dyn SolverTask>)>,
    /// Of the next game.
    reviewing: Reviewing,
}

impl Backlog {
    /// Of all scores, or of those with one fingerprint of settings.
    pub fn new(world: &World, settings: Option<&str>) -> Self {
        // Going through the unfinished games enters the score of any that ended just as the program was killed.
        world.archive.unfinished().for_each(drop);
        let (mut scores, problems) = world.archive.scores();
        scores.retain(|score| settings.is_none_or(|settings| settings == score.settings));
        let mut groups: HashMap<&str, Vec<usize>> = HashMap::new();
        for (place, score) in scores.iter().enumerate().rev().filter(|(_, score)| !score.practice) {
            groups.entry(&score.settings).or_default().push(place);
        }
        let mut due = Vec::new();
        for mut places in groups.into_values() {
            let recent = places[..places.len().min(2 * RECENT)].to_vec();
            places.sort_by(|&a, &b| scores[a].rank_against(&scores[b]));
            for (rank, place) in places.into_iter().enumerate() {
                let score = &scores[place];
                let needs_review = score.findings.is_none() && (rank < HALL_SIZE || recent.contains(&place));
                due.extend((needs_review || (score.won && score.feats.is_none())).then_some((place, needs_review)));
            }
        }
        Self { world: world.clone(), scores, problems, due, advisor: None, reviewing: Reviewing::default() }
    }

    pub fn left(&self) -> usize {
        self.due.len()
    }

    /// The advisor that the next game waits for.
    pub fn waits_for(&self) -> Option<&dyn SolverTask> {
        self.advisor.as_ref().map(|(_, advisor)| &**advisor).filter(|advisor| advisor.is_working())
    }

    /// Makes up one game's figures, unless the advisor is not ready.
    pub fn advance(&mut self) {
        let Some(&(place, needs_review)) = self.due.last().filter(|_| self.waits_for().is_none()) else { return };
        let (archive, score) = (&self.world.archive, &mut self.scores[place]);
        if let Some((_, session)) = archive.game_of(score) {
            let before = score.clone();
            score.feats = Some(session.play.feats());
            if needs_review {
                self.advisor.take_if(|(settings, _)| *settings != score.settings);
                let solve = || (score.settings.clone(), self.world.advisor(&session.scenario));
                let (work, turns) = (&mut self.reviewing, self.world.host.turns_reviewed_at_once());
                let solution = self.advisor.get_or_insert_with(solve).1.solution();
                match solution.map(|solution| session.play.review_some(&solution, Detail::Whole, work, turns)) {
                    Ok(Some(Poll::Ready(review))) => *score = before.clone().reviewed(&session, &review),
                    Ok(Some(Poll::Pending)) | Err(NoAdvice::NotYet { .. }) => return *score = before,
                    Ok(None) | Err(NoAdvice::Unavailable(_)) => {}
                }
            }
            // If this fails, the figures are worked out again next time.
            if *score != before {
                let _ = archive.add_score(score);
            }
        }
        self.due.pop();
        self.reviewing = Reviewing::default();
    }
}
