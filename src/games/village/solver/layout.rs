//! Chooses the finest grid that the time and the memory allow.

use super::axis::{Axis, spaced};
use super::grid::{Grid, MOST_COLUMNS, Size};
use crate::engine::advice::Unsolved;
use crate::engine::limits::last_passing;
use crate::games::village::rules::{raiders, share};
use crate::games::village::settings::{Aim, Village};

/// What a whole solve may take.
struct Budget {
    /// Values stored, at two bytes each.
    cells: usize,
    /// Cells visited, at about a nanosecond each.
    work: usize,
}

const USUAL: Budget = Budget { cells: 18_000_000, work: 3_000_000_000 };
/// For scenarios whose coarsest grid passes the usual budget.
const UTMOST: Budget = Budget { cells: 48_000_000, work: 9_000_000_000 };
const COARSENESS: [f64; 16] = [0.0, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.35, 1.5, 1.7, 2.0];
/// The gap between stored days, as a part of the days left. Far from the end, one day is much like the next.
const THINNING: [f64; 5] = [0.0, 0.05, 0.08, 0.11, 0.15];
/// No axis gets near this within a budget; it only stops a huge one from being listed.
const MOST_POINTS: usize = 1_000;

pub struct Layout {
    pub grid: Grid,
    /// The days whose tables are stored, counted back from the last. Those between are interpolated.
    pub kept_days: Vec<i64>,
}

pub fn choose(game: &Village, days: i64) -> Result<Layout, Unsolved> {
    let within = |budget: &Budget, coarseness: f64| {
        let grid = lay_out(game, coarseness).filter(|grid| daily_work(game, grid) * days as usize <= budget.work)?;
        let kept = |thinning: f64| Vec::from_iter(spaced(0, days - 1, |left| thinning * left));
        let kept_days = THINNING.map(kept).into_iter().find(|kept| kept.len() * grid.table_len() <= budget.cells)?;
        Some(Layout { grid, kept_days })
    };
    let attempts = COARSENESS.map(|coarseness| (&USUAL, coarseness)).into_iter();
    let mut attempts = attempts.chain(COARSENESS.last().map(|&coarsest| (&UTMOST, coarsest)));
    attempts.find_map(|(budget, coarseness)| within(budget, coarseness)).ok_or_else(|| {
        Unsolved::TooLarge("its people, food and products range too widely for a game of this length".into())
    })
}

pub fn daily_work(game: &Village, grid: &Grid) -> usize {
    let loss_spread = game.raids.soldier_loss_pct.len();
    let passes = grid.people.points().iter().zip(&grid.sizes).map(|(&people, size)| {
        let guarding = size.guards.points().iter().map(|&soldiers| {
            let losses = (share(soldiers, loss_spread) + 1).min(loss_spread) as usize;
            crews(game, grid, size, people, soldiers).count() + 2 * losses + 6
        });
        guarding.sum::<usize>() + size.standing.len() * grid.people.len() / 8
    });
    passes.sum::<usize>() * grid.sheet_len()
}

/// The numbers of workers to try. Unusual guards are seldom chosen, so they get fewer.
pub fn crews(game: &Village, grid: &Grid, size: &Size, people: i64, soldiers: i64) -> impl Iterator<Item = i64> {
    let usual = (size.full_guard - 1..=size.full_guard).contains(&soldiers);
    let spread = grid.coarseness * if usual { 0.15 } else { 0.4 };
    let most = if game.work.products > 0 || game.meals.worker < game.meals.farmer { people - soldiers } else { 0 };
    spaced(0, most, move |workers| spread * (workers + people as f64 / 20.0))
}

fn full_guard(game: &Village, people: i64) -> i64 {
    game.largest_raid(people).min(people)
}

/// The number of people up to which good play is likely to grow.
fn likely_people(game: &Village) -> i64 {
    let goal = game.goal.amount;
    let wanted = match game.goal.of {
        Aim::People => {
            let left = |people| people - share(full_guard(game, people), game.raids.soldier_loss_pct.high);
            return (last_passing(goal, 2 * goal, |people| left(people) < goal) + 1).max(game.fewest_people).max(2);
        }
        Aim::Food => goal / (2 * game.costs.recruit).max(10),
        Aim::Soldiers => 4.0 as i64 * goal,
    };
    wanted.max(game.start.people).max(2 * game.fewest_people).max(2)
}

/// Gaps that widen slowly up to `core`, and fast beyond it, where only careless or hopeless play goes.
fn widening(coarseness: f64, rate: f64, offset: f64, core: i64) -> impl Fn(f64) -> f64 {
    move |at| coarseness * rate * (at + offset) + coarseness.min(1.0) * 0.3 * (at - core as f64).max(0.0)
}

fn bounded(points: impl Iterator<Item = i64>, most: usize) -> Option<Axis> {
    let points: Vec<i64> = points.take(4 * most).collect();
    let complete = points.len() < 4 * most;
    Some(Axis::of(points)).filter(|axis| complete && axis.len() <= most)
}

fn lay_out(game: &Village, coarseness: f64) -> Option<Grid> {
    let likely = likely_people(game);
    let people = people_axis(game, likely, coarseness)?;
    let food = food_axis(game, likely, people.last(), coarseness)?;
    let arms = arms_axis(game, likely, people.last(), coarseness)?;
    let mut sheets = 0;
    let sizes = people.points().iter().map(|&people| {
        let size = size(game, people, sheets, coarseness);
        sheets += size.standing.len();
        size
    });
    let sizes = sizes.collect();
    let going_on = |&&people: &&i64| game.goal.of != Aim::People || people < game.goal.amount;
    let dawn_sizes = people.points().iter().filter(going_on).count().max(1);
    Some(Grid { people, sizes, dawn_sizes, food, arms, coarseness })
}

/// Good play grows to the *brims*, where one person more would need one soldier more, so those come first.
fn people_axis(game: &Village, likely: i64, coarseness: f64) -> Option<Axis> {
    let (fewest, goal) = (game.fewest_people, game.goal.amount);
    let edges = if game.goal.of == Aim::Food { vec![] } else { vec![goal - 1, goal] };
    let gap = widening(coarseness, 0.06, 0.0, likely);
    let points = spaced(fewest, 3.0 as i64 * likely, |at| {
        let (from, to) = (at as i64, (at + gap(at)).round() as i64);
        let brim = last_passing(from, to + 1, |people| game.largest_raid(people) < game.largest_raid(to + 1));
        (if brim > from { brim } else { to } - from) as f64
    });
    bounded(points.chain([likely]).chain(edges).filter(|&people| people >= fewest), MOST_POINTS)
}

/// Starving and reaching a goal of food are cliffs, so each has a point on either side.
fn food_axis(game: &Village, likely: i64, most_people: i64, coarseness: f64) -> Option<Axis> {
    let a_day = game.grown(likely, true).max(game.grown(likely, false));
    let (core, most) = match game.goal.of {
        Aim::Food => (game.goal.amount, (game.goal.amount - 1).max(1)),
        Aim::People | Aim::Soldiers => {
            let core = likely * game.costs.recruit;
            (core, (most_people * game.costs.recruit).max(2 * a_day))
        }
    };
    let gap = widening(coarseness, 0.2, 0.1 * a_day.min(core) as f64, core);
    let widest = if game.goal.of == Aim::Food { coarseness * most as f64 / 16.0 } else { f64::MAX };
    let cliff = if game.goal.of == Aim::People { coarseness * core as f64 / 20.0 } else { f64::MAX };
    bounded(
        spaced(1, most, |food| gap(food).min(widest).min(if food < 1.1 * core as f64 { cliff } else { f64::MAX }))
            .chain([0, most + 1]),
        MOST_POINTS,
    )
}

/// Value jumps wherever the arms pay for one more soldier, so the low points lie on either side of those jumps.
fn arms_axis(game: &Village, likely: i64, most_people: i64, coarseness: f64) -> Option<Axis> {
    let cost = game.costs.soldier;
    let army = if game.goal.of == Aim::Soldiers { game.goal.amount } else { 0 };
    let guard = full_guard(game, likely);
    let core = (2 * guard).max(army + guard);
    let most = (4 * full_guard(game, most_people)).max(4 * army).max(core);
    let paid_for = spaced(0, most, widening(coarseness, 0.07, 0.0, core)).chain([army]);
    let points = paid_for.take(4 * MOST_COLUMNS).flat_map(|soldiers| {
        let jumps = soldiers as f64 * coarseness <= 0.6 * guard as f64 || soldiers == army;
        let below = if coarseness == 0.0 { (cost - 1).max(0) } else { i64::from(jumps) };
        (soldiers * cost - below).max(0)..=soldiers * cost
    });
    bounded(points, MOST_COLUMNS)
}

fn size(game: &Village, people: i64, first_sheet: usize, coarseness: f64) -> Size {
    let full_guard = full_guard(game, people);
    if coarseness == 0.0 {
        return Size { full_guard, guards: Axis::of(0..=people), standing: Axis::of(0..=people), first_sheet };
    }
    let mut standing = vec![full_guard * 2 / 3, full_guard, full_guard * 3 / 2 + 1, full_guard * 3 + 2];
    let mut guards = vec![];
    if game.goal.of == Aim::Soldiers {
        let goal = game.goal.amount;
        standing.push((goal - 1).max(full_guard));
        let losses = game.raids.soldier_loss_pct;
        let enough_after = |pct| last_passing(goal - 1, people, |army| army - share(army, pct) < goal) + 1;
        guards.extend([0, losses.low, (losses.low + losses.high) / 2, losses.high].map(enough_after));
    }
    let widest = raiders(people, 1) as f64;
    let shortfalls = spaced(0, full_guard, |short| (coarseness * 0.3 * short).max(widest - 1.0));
    guards.extend(shortfalls.map(|short| full_guard - short).chain(standing.iter().copied()));
    let within_people = |soldiers: Vec<i64>| Axis::of(soldiers.into_iter().map(|count| count.clamp(0, people)));
    Size { full_guard, guards: within_people(guards), standing: within_people(standing), first_sheet }
}
