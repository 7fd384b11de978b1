//! The advisor for many games, which solves each scenario once in a row of like ones.

use crate::front::terminal::disk::{Disk, Solved};
use crate::play::Scenario;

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
}
