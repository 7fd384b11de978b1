//! Reviews many finished games, solving each scenario once in a row of like ones.

use crate::analysis::review::Review;
use crate::engine::solver::Unsolved;
use crate::front::terminal::disk::{Disk, Solved};
use crate::session::{Scenario, Session};

pub struct Reviewer<'a> {
    disk: &'a Disk,
    last: Option<(String, Solved)>,
}

impl<'a> Reviewer<'a> {
    pub fn new(disk: &'a Disk) -> Self {
        Self { disk, last: None }
    }

    /// Only the last scenario's tables stay in memory; others come back from the cache.
    pub fn solution(&mut self, scenario: &Scenario) -> &Solved {
        let settings = scenario.fingerprint();
        self.last.take_if(|(solved_for, _)| *solved_for != settings);
        &self.last.get_or_insert_with(|| (settings, self.disk.solution(scenario))).1
    }

    /// `None` for an unfinished game, which a review would make a practice game.
    pub fn review(&mut self, session: &Session) -> Result<Option<Review>, Unsolved> {
        if !session.is_over() {
            return Ok(None);
        }
        Ok(session.review(self.solution(session.scenario()).as_ref().map_err(Unsolved::clone)?))
    }
}
