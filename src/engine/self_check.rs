//! A solver's check of its own tables, by playing games with them.
//!
//! Scores vary too much to be worth averaging. But the gap between the start value and the mean score equals the mean
//! sum, over a game's turns, of how far the search's value of a state lies from the tables' value of it. That sum
//! hardly depends on the luck, so a few dozen games measure it.

use super::chance::Seed;
use super::parallel;
use super::rules::Rules;
use super::scenario_file::ScenarioFile;
use super::solver::{Progress, Solver, Unsolved};

/// How far a start value may be off before it is rough, as a part of the range of scores.
pub const TOLERANCE: f64 = 0.02;
/// Games are played so many at a time, until the answer is clear.
const BATCH: usize = 16;
/// Fewer turns than this could miss an error that seldom comes.
const FEWEST_TURNS: i64 = 400;
/// Once this many turns leave the answer in doubt, the advice counts as rough.
const MOST_TURNS: i64 = 2_000;
/// The standard errors by which the gap must miss the tolerance for the answer to be clear.
const MARGIN: f64 = 2.5;

/// Whether the start value may be further than `tolerance` from the mean score. `error` is given a state after the
/// first turn and the search's value of it, and says by how much that passes the tables' value.
///
/// The built-in scenarios are measured at length instead, and pass at once.
pub fn is_rough<G: Rules>(
    game: &G,
    solver: &impl Solver<G>,
    tolerance: f64,
    progress: &Progress,
    error: impl Fn(&G::State, f64) -> f64 + Sync,
) -> Result<bool, Unsolved> {
    if is_builtin(game) {
        return Ok(false);
    }
    let (mut gaps, mut turns) = (Vec::new(), 0);
    while turns < MOST_TURNS {
        let first = gaps.len();
        let play = |number| play(game, solver, Seed::new(&format!("self-check/{number}")), progress, &error);
        for (gap, length) in
            parallel::map(BATCH, |place| play(first + place)).into_iter().collect::<Result<Vec<_>, _>>()?
        {
            gaps.push(gap);
            turns += length;
        }
        let count = gaps.len() as f64;
        let mean = gaps.iter().sum::<f64>() / count;
        let variance = gaps.iter().map(|gap| (gap - mean) * (gap - mean)).sum::<f64>() / (count - 1.0);
        let excess = mean.abs() - tolerance;
        if excess.abs() > MARGIN * (variance / count).sqrt() && (excess > 0.0 || turns >= FEWEST_TURNS) {
            return Ok(excess > 0.0);
        }
    }
    Ok(true)
}

/// The sum of one game's errors, and its turns.
fn play<G: Rules>(
    game: &G,
    solver: &impl Solver<G>,
    seed: Seed,
    progress: &Progress,
    error: impl Fn(&G::State, f64) -> f64,
) -> Result<(f64, i64), Unsolved> {
    let (mut state, mut gap) = (game.start_of(seed), 0.0);
    while let Ok(plan) = game.check(&state, &solver.best(game, &state)) {
        progress.reached(1, 1)?;
        if G::turn(&state) > 1 {
            gap += error(&state, solver.worth(game, &state, &plan));
        }
        let step = game.resolve(&state, &plan, &game.fortune_of(seed, &state));
        if step.outcome.is_some() {
            break;
        }
        state = step.state;
    }
    Ok((gap, G::turn(&state)))
}

fn is_builtin<G: Rules>(game: &G) -> bool {
    let settings = |text| ScenarioFile::parse(text).ok()?.load::<G>().ok();
    G::SCENARIOS.iter().filter_map(|(_, text)| settings(text)).any(|builtin| builtin.game == *game)
}
