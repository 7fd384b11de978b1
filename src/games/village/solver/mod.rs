//! The village's advisor: the chance of winning from a grid of dawns, worked out backwards from the last day, under a
//! search of today's orders that follows the rules exactly.

mod axis;
mod grid;
mod layout;
mod night;
mod search;
mod sheet;
mod sweep;

use serde::{Deserialize, Serialize};

use self::axis::Between;
use self::grid::Grid;
use self::night::RaidOdds;
use self::sweep::Sweep;
use super::rules::{Orders, Plan, State};
use super::settings::Village;
use crate::engine::advice::{Solver, Unsolved, Watch};
use crate::engine::limits::Cap;

/// The most days solved. A longer game is accepted if by then a day more makes no difference.
const HORIZON: usize = 200;
/// The largest change in any chance from one day to the next that counts as no difference.
const SETTLED: f32 = 1e-4;

/// A chance in 65,535ths, as bytes because postcard would spend three on most `u16`s.
type Packed = [u8; 2];

fn pack(chance: f32) -> Packed {
    ((chance * f32::from(u16::MAX) + 0.5) as u16).to_le_bytes()
}

#[inline]
fn unpack(packed: Packed) -> f32 {
    f32::from(u16::from_le_bytes(packed)) * (1.0 / f32::from(u16::MAX))
}

#[derive(Serialize, Deserialize)]
pub struct VillageSolver {
    grid: Grid,
    odds: RaidOdds,
    /// From the last day back. The final table also serves all days before its own.
    tables: Vec<Vec<Packed>>,
}

impl Solver<Village> for VillageSolver {
    const VERSION: u32 = 1;

    fn solve(game: &Village, watch: &Watch) -> Result<Self, Unsolved> {
        let days = (game.days as usize).min(HORIZON);
        let (grid, odds) = (layout::choose(game, days)?, RaidOdds::new(game));
        let mut tables = Vec::new();
        let mut tomorrow = vec![0.0; grid.table_len()];
        let mut settled = false;
        while tables.len() < days && !settled {
            watch.reached(tables.len(), days)?;
            let day = game.days - tables.len() as i64;
            let sweep = Sweep { game, grid: &grid, odds: &odds, day, tomorrow: &tomorrow };
            let table: Vec<Packed> = sweep.table().into_iter().map(pack).collect();
            let today: Vec<f32> = table.iter().copied().map(unpack).collect();
            settled = today.iter().zip(&tomorrow).all(|(today, tomorrow)| (today - tomorrow).abs() <= SETTLED);
            tables.push(table);
            tomorrow = today;
        }
        if !settled && game.days as usize > HORIZON {
            return Err(Unsolved::TooLarge(format!("it needs planning more than {HORIZON} days ahead")));
        }
        watch.reached(days, days)?;
        Ok(Self { grid, odds, tables })
    }

    fn best(&self, game: &Village, state: &State) -> Orders {
        search::best(self, game, state)
    }

    fn worth(&self, game: &Village, _: &State, plan: &Plan) -> f64 {
        let (won, lost) = (game.score.won as f64, game.score.lost as f64);
        lost + (won - lost) * self.prospect(game, plan.morning()).win.clamp(0.0, 1.0)
    }
}

/// What a morning's orders lead to, over all fortunes.
#[derive(Default)]
struct Prospect {
    win: f64,
    /// The part of the people that dies today. Starving counts as all of them.
    deaths: f64,
}

impl VillageSolver {
    fn prospect(&self, game: &Village, morning: &State) -> Prospect {
        let [sunny, rainy] = [true, false].map(|sunny| game.after_work(morning, sunny, &mut Cap::default()));
        let sun = game.work.sun_chance as f64 / 100.0;
        let foods = [sunny.food, rainy.food];
        let rows = foods.map(|food| self.grid.food.locate(food));
        let mut prospect = Prospect::default();
        self.odds.each_dawn(game, &sunny, |dawn, chance| {
            let outcomes = foods.map(|food| game.outcome(&State { food, ..*dawn }));
            let going_on = if outcomes.contains(&None) { self.chances(game, dawn, rows) } else { [0.0; 2] };
            let killed = 1.0 - dawn.people() as f64 / morning.people().max(1) as f64;
            for (weather, odds) in [sun, 1.0 - sun].into_iter().enumerate() {
                let win = outcomes[weather].map_or(going_on[weather], |outcome| f32::from(outcome.won));
                prospect.win += chance * odds * f64::from(win);
                prospect.deaths += chance * odds * if foods[weather] == 0 { 1.0 } else { killed };
            }
        });
        prospect
    }

    /// The chance of winning from a dawn on which the game goes on, were its food at each of `rows`.
    #[inline]
    fn chances<const N: usize>(&self, game: &Village, dawn: &State, rows: [Between; N]) -> [f32; N] {
        let grid = &self.grid;
        let table = &self.tables[((game.days - dawn.day).max(0) as usize).min(self.tables.len() - 1)];
        // A village too large for the grid faces the same odds as a smaller one with the same arms a head.
        let (people, most) = (dawn.people(), grid.people.last());
        let scaled =
            |count: i64| if people > most { (count as f64 * most as f64 / people as f64) as i64 } else { count };
        let mut chances = [0.0; N];
        grid.each_corner(game, people, scaled(dawn.soldiers), |corner| {
            let sheet = &table[corner.sheet * grid.sheet_len()..];
            let column = grid.arms.locate(scaled(dawn.products) + corner.in_soldiers);
            for (chance, row) in chances.iter_mut().zip(rows) {
                let along = |row| column.blend(|column| unpack(sheet[row * grid.arms.len() + column]));
                *chance += corner.weight * row.blend(along);
            }
        });
        chances
    }
}
