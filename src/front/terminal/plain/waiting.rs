//! Waiting for the advisor, which a command may do because it has nothing to redraw.

use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};

use crate::front::terminal::errors::warn;
use crate::progress::Backlog;
use crate::store::host::SolverTask;
use crate::store::{Score, World};

const LOOK_AGAIN: Duration = Duration::from_millis(1);

pub fn wait_for(advisor: &dyn SolverTask) {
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
        if let Some(advisor) = backlog.waits_for() {
            wait_for(advisor);
        }
        backlog.advance();
    }
    backlog.scores
}
