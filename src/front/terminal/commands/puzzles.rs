//! `granary puzzles --json`

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish};
use serde_json::json;

use super::output::print_json;
use crate::front::terminal::environment::Environment;
use crate::progress::puzzles::Mine;

const USUAL_COUNT: u16 = 10;

pub fn print(env: &Environment, scenario: &str, seed: Option<String>, count: Option<u16>) -> Result<()> {
    let (scenario, seed) = (env.disk.scenario(scenario)?, seed.unwrap_or_else(|| env.world.fresh_seed()));
    let (solution, count) = (env.disk.solution(&scenario)?, count.unwrap_or(USUAL_COUNT));
    let (mut mine, mut puzzles) = (Mine::new(&scenario, &seed), Vec::new());
    let meter = ProgressBar::new(count.into()).with_finish(ProgressFinish::AndClear);
    while puzzles.len() < count.into() {
        puzzles.extend(mine.dig(&solution, None)?.inspect(|_| meter.inc(1)));
    }
    drop(meter);
    print_json(&json!({"seed": seed, "puzzles": puzzles}))
}
