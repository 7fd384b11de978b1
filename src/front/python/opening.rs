//! Scenarios are found, and solutions cached, just as for the program.

use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::engine::words::capitalised;
use crate::front::terminal::{Disk, SolverThread, metered};
use crate::play::episodes::Episodes;
use crate::play::{Scenario, Solution};
use crate::store::host::{NoAdvice, SolverTask};

const BETWEEN_LOOKS: Duration = Duration::from_millis(5);

/// `toml` is the scenario's text, where the name alone may not find it.
pub fn episodes(py: Python, game: &str, scenario: &str, toml: Option<&str>, advise: bool) -> PyResult<Episodes> {
    let found = py.detach(|| find(game, scenario, toml));
    let (disk, scenario) = found.map_err(|error| PyValueError::new_err(format!("{error:#}")))?;
    Ok(Episodes::new(&scenario, advise.then(|| solve(py, &disk, &scenario)).transpose()?))
}

fn find(game: &str, scenario: &str, toml: Option<&str>) -> anyhow::Result<(Disk, Scenario)> {
    let disk = Disk::locate()?;
    let found = toml.map_or_else(|| disk.scenario(scenario), |text| Ok(Scenario::from_toml(scenario, text)?))?;
    let own = found.rules.game_name();
    let other = capitalised(own);
    anyhow::ensure!(own == game, "`{scenario}` is a scenario of {own}, not of {game}; make {other}-v0 with it");
    Ok((disk, found))
}

/// Python hears Ctrl-C only on its own thread, so the work is done on another.
fn solve(py: Python, disk: &Disk, scenario: &Scenario) -> PyResult<Solution> {
    let (advisor, meter) = (SolverThread::start(disk, scenario), metered());
    while let Err(NoAdvice::NotYet { percent }) = advisor.solution() {
        let _ = meter.reached(percent as usize, 100);
        py.detach(|| thread::sleep(BETWEEN_LOOKS));
        py.check_signals()?;
    }
    advisor.solution().map_err(|reason| PyValueError::new_err(reason.to_string()))
}
