//! Waiting for the advisor, which plain mode may do because it has nothing to redraw.

use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};

use crate::front::terminal::errors::{report, warn};
use crate::progress::Backlog;
use crate::store::host::SolverTask;
use crate::store::{Score, World};

const LOOK_AGAIN: Duration = Duration::from_millis(1);

/// A person is told on standard error, so that a transcript does not depend on timing.
pub fn wait_for(advisor: &dyn SolverTask, person_waits: bool) {
    if person_waits && advisor.is_working() {
        report("The advisor is thinking...");
    }
    while advisor.is_working() {
        thread::sleep(LOOK_AGAIN);
    }
}

/// The scores, or those with one fingerprint of settings, once the figures that they lack have been worked out.
pub fn completed_scores(world: &World, settings: Option<&str>) -> Vec<Score> {
    let mut backlog = Backlog::new(world, settings);
    warn(&backlog.problems);
    let total = backlog.left();
    let meter = ProgressBar::new(total as u64).with_finish(ProgressFinish::AndClear);
    while backlog.left() > 0 {
        meter.set_position((total - backlog.left()) as u64);
        backlog.waits_for().into_iter().for_each(|advisor| wait_for(advisor, false));
        backlog.advance();
    }
    backlog.scores
}
