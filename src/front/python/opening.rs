//! Scenarios are found, and solutions cached, just as for the program.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::engine::solver::{Progress, Unsolved};
use crate::engine::words::capitalised;
use crate::front::terminal::{Disk, metered};
use crate::session::episodes::Episodes;

const BETWEEN_LOOKS: Duration = Duration::from_millis(5);

/// Python hears Ctrl-C only on its own thread, so the work is done on another.
pub fn episodes(py: Python, game: &str, scenario: &str, advise: bool) -> PyResult<Episodes> {
    let interrupted = Arc::new(AtomicBool::new(false));
    let (should_stop, meter) = (interrupted.clone(), metered());
    let progress = Progress::told_to(move |percent| {
        let goes_on = !should_stop.load(Ordering::Relaxed) && meter.reached(percent as usize, 100).is_ok();
        if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    thread::scope(|scope| {
        let worker =
            thread::Builder::new().spawn_scoped(scope, || open(game, scenario, advise.then_some(&progress)))?;
        while !worker.is_finished() {
            py.detach(|| thread::sleep(BETWEEN_LOOKS));
            py.check_signals().inspect_err(|_| interrupted.store(true, Ordering::Relaxed))?;
        }
        let opened = worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        opened.map_err(|error| PyValueError::new_err(format!("{error:#}")))
    })
}

/// With a `progress` to tell, the scenario is solved too.
fn open(game: &str, scenario: &str, progress: Option<&Progress>) -> anyhow::Result<Episodes> {
    let disk = Disk::locate()?;
    let found = disk.scenario(scenario)?;
    let own = found.rules.game_name();
    let other = capitalised(own);
    anyhow::ensure!(own == game, "`{scenario}` is a scenario of {own}, not of {game}; make {other}-v0 with it");
    let solve = |progress| {
        let mut result = Err(Unsolved::Cancelled);
        disk.solve(&found, progress, |solved| result = solved);
        result
    };
    Ok(Episodes::new(&found, progress.map(solve).transpose()?))
}
