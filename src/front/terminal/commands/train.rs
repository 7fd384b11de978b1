//! `granary train`, for developers: makes the weights that ship with the program, and measures a training.

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, anyhow};

use super::output::print;
use crate::advisor::simulator::Batch;
use crate::front::terminal::disk::Disk;
use crate::front::terminal::meter::metered;
use crate::play::Player;

pub fn run(disk: &Disk, scenarios: &[String], times: u16, games: u64, out: Option<&Path>) -> Result<()> {
    for scenario in scenarios {
        let (scenario, started) = (disk.scenario(scenario)?, Instant::now());
        let (name, solution) = (scenario.name(), scenario.rules.learn(times.into(), &metered())?);
        let seconds = started.elapsed().as_secs_f64();
        if let Some(path) = out.map(|folder| folder.join(format!("{name}.bin"))) {
            let weights = scenario.rules.pack(&solution).context("the weights cannot be packed")?;
            std::fs::write(&path, weights).with_context(|| format!("cannot write {}", path.display()))?;
        }
        let batch = Batch { seed: "sim", games: 1..games + 1, keep_rows: false, progress: &|_| {} };
        let results = scenario.rules.simulate(&batch, Player::Advisor(&solution), None).context("it cannot play")?;
        let tally = results.map_err(|(game, stopped)| anyhow!("game {game}, {stopped}"))?.tally;
        print(&format!(
            "{name}: trained in {seconds:.0} s; mean score {:.2} ± {:.2}\n",
            tally.mean(),
            tally.std_error()
        ))?;
    }
    Ok(())
}
