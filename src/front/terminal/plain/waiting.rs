//! Waiting for the advisor, which plain mode may do because it has nothing to redraw.

use std::thread;
use std::time::Duration;

use crate::front::terminal::errors::report;
use crate::session::host::SolverTask;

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
