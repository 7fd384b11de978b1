//! Chooses the finest grid that the time and the memory allow.

use super::axis::spaced;
use super::grid::Grid;
use super::night::RaidOdds;
use super::sampling::{Sampling, workers_to_try};
use crate::engine::shrink::{self, Size};
use crate::engine::solver::Unsolved;
use crate::games::settlement::raid::share;
use crate::games::village::settings::Village;

/// The most days solved. A longer game is accepted if by then a day more makes no difference.
pub const HORIZON: i64 = 200;

/// What a whole solve may take. Costs are counted in `u64`, since they pass what a 32-bit `usize` holds.
struct Budget {
    /// Values kept, at two bytes each.
    cells: u64,
    /// Cells visited, at about a nanosecond each.
    work: u64,
}

/// For the grid of every whole number.
const EXACT: Budget = Budget { cells: 18_000_000, work: 600_000_000 };
const USUAL: Budget = Budget { cells: 18_000_000, work: 2_700_000_000 };
/// For scenarios whose coarsest grid passes the usual budget.
const UTMOST: Budget = Budget { cells: 40_000_000, work: 6_000_000_000 };
/// A solve can be stopped between days, so no day may take long.
const MOST_DAILY_WORK: u64 = 200_000_000;
/// The values, at four bytes each, that solving one day may hold at once.
const MOST_WORKING_CELLS: u64 = 24_000_000;
/// Starting on a row takes as long as this many cells.
const ROW_OVERHEAD: u64 = 16;

/// Finer than the first gains next to nothing; coarser than the last is rough.
const COARSENESS: [f64; 11] = [0.8, 0.85, 0.9, 0.95, 1.0, 1.1, 1.2, 1.35, 1.5, 1.7, 2.0];
/// A coarser grid can miss good play altogether, which its own games would not show.
pub const COARSEST_TRUSTED: f64 = COARSENESS[COARSENESS.len() - 1];
/// For the utmost budget.
const LAST_RESORTS: [f64; 3] = [COARSEST_TRUSTED, 2.5, 3.0];
/// The gap between kept days, as a part of the days left. Far from the end, one day is much like the next.
const THINNING: [f64; 5] = [0.0, 0.05, 0.08, 0.11, 0.15];

/// The settings that a grid grows with.
const SIZES: [Size<Village>; 6] = [
    ("goal.amount", 1, |game| &mut game.goal.amount),
    ("start.people", 1, |game| &mut game.start.people),
    ("fewest_people", 1, |game| &mut game.fewest_people),
    ("days", 1, |game| &mut game.days),
    ("raids.sides", 1, |game| &mut game.raids.sides),
    ("costs.recruit", 1, |game| &mut game.costs.recruit),
];

pub struct Layout {
    pub grid: Grid,
    /// The days whose tables are kept, counted back from the last. Those between are interpolated.
    pub kept_days: Vec<i64>,
}

pub fn choose(game: &Village, odds: &RaidOdds) -> Result<Layout, Unsolved> {
    within(game, odds, &EXACT, 0.0)
        .or_else(|| COARSENESS.into_iter().find_map(|coarseness| within(game, odds, &USUAL, coarseness)))
        .or_else(|| LAST_RESORTS.into_iter().find_map(|coarseness| within(game, odds, &UTMOST, coarseness)))
        .ok_or_else(|| {
            let coarsest = LAST_RESORTS[LAST_RESORTS.len() - 1];
            let fits = |game: &Village| within(game, &RaidOdds::new(game), &UTMOST, coarsest).is_some();
            shrink::refusal(game, "its people, food and products range too widely to tabulate", &SIZES, fits)
        })
}

fn within(game: &Village, odds: &RaidOdds, budget: &Budget, coarseness: f64) -> Option<Layout> {
    let (grid, days) = (Sampling::new(game, odds, coarseness).grid()?, game.days.min(HORIZON));
    let kept = |thinning: f64| Vec::from_iter(spaced(0, days - 1, |left| thinning * left));
    let kept_days = THINNING.map(kept).into_iter().find(|kept| kept.len() as u64 * grid.table_len() <= budget.cells)?;
    let fits = working_cells(&grid) <= MOST_WORKING_CELLS
        && daily_work(game, &grid) <= MOST_DAILY_WORK.min(budget.work / days as u64);
    fits.then_some(Layout { grid, kept_days })
}

/// Two planes for each guard, and two days' tables.
fn working_cells(grid: &Grid) -> u64 {
    let guards: u64 = grid.populations.iter().map(|population| population.guards.len() as u64).sum();
    2 * (guards + grid.extents.len() as u64) * grid.plane_len() as u64
}

fn daily_work(game: &Village, grid: &Grid) -> u64 {
    let results = |count, percentages| (share(count, percentages) + 1).min(percentages) as u64;
    let (held, overrun) = (game.raids.soldier_loss_pct.len(), game.raids.civilian_loss_pct.len());
    let columns = grid.arms.len() as u64;
    let mut in_a_row = 0;
    for (&people, population) in grid.people.points().iter().zip(&grid.populations) {
        for &soldiers in population.guards.points() {
            let tried = workers_to_try(game.goal.of, grid.coarseness, population, people, soldiers).count() as u64;
            let passes = tried + 2 * results(soldiers, held);
            in_a_row += passes * (columns - grid.first_column(game, soldiers) as u64 + ROW_OVERHEAD);
            in_a_row += (4 + results(people, overrun) / 8) * columns + results(people, overrun);
        }
    }
    let recruiting = grid.table_len() * grid.people.len() as u64 / 8;
    in_a_row * grid.food.len() as u64 + recruiting
}
