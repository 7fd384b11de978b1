//! The chance of winning from any dawn: the packed tables, how they are built and how they are read.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::axis::{Axis, Between};
use super::grid::Grid;
use super::layout::{self, HORIZON, Layout};
use super::night::RaidOdds;
use super::plane::FoodArmsPlane;
use super::sweep::Sweep;
use crate::engine::solver::{Progress, Unsolved};
use crate::games::village::rules::State;
use crate::games::village::settings::Village;

/// The largest change in any chance from one day to the next that counts as no difference.
const SETTLED: f32 = 1e-4;

/// A chance in 65,535ths, as bytes because postcard would spend three on most `u16`s.
type Packed = [u8; 2];

#[inline]
fn pack(chance: f32) -> Packed {
    ((chance * f32::from(u16::MAX) + 0.5) as u16).to_le_bytes()
}

#[inline]
fn unpack(packed: Packed) -> f32 {
    f32::from(u16::from_le_bytes(packed)) * (1.0 / f32::from(u16::MAX))
}

/// Column by column, since a reading takes several rows of two neighbouring columns.
fn packed(grid: &Grid, planes: &[FoodArmsPlane]) -> Vec<Packed> {
    let mut table = Vec::with_capacity(usize::try_from(grid.table_len()).unwrap_or(0));
    for (plane, extent) in planes.iter().zip(&grid.extents) {
        for column in extent.first_column..grid.arms.len() {
            table.extend(plane.chunks(grid.arms.len()).map(|row| pack(row[column])));
        }
    }
    table
}

#[derive(Serialize, Deserialize)]
pub struct Tables {
    pub grid: Grid,
    /// The days that have a table, counted back from the last. The earliest also serves all days before it.
    days_left: Axis,
    tables: Vec<Vec<Packed>>,
}

impl Tables {
    pub fn build(game: &Village, odds: &RaidOdds, progress: &Progress) -> Result<Self, Unsolved> {
        let days = game.days.min(HORIZON);
        let Layout { grid, kept_days } = layout::choose(game, odds)?;
        let (mut days_left, mut tables) = (Vec::new(), Vec::new());
        let mut tomorrow = vec![vec![0.0; grid.plane_len()]; grid.extents.len()];
        let mut settled = false;
        for left in 0..days {
            progress.reached(left as usize, days as usize)?;
            let sweep = Sweep { game, grid: &grid, odds, day: game.days - left, tomorrow: &tomorrow };
            let mut today = sweep.table();
            // Rounding keeps subnormal numbers, which are slow, out of the sums.
            today.par_iter_mut().for_each(|plane| plane.iter_mut().for_each(|chance| *chance = *chance + 1.0 - 1.0));
            let mut changes = today.iter().flatten().zip(tomorrow.iter().flatten()).map(|(now, next)| now - next);
            settled = changes.all(|change| change.abs() <= SETTLED);
            if settled || kept_days.contains(&left) {
                days_left.push(left);
                tables.push(packed(&grid, &today));
            }
            tomorrow = today;
            if settled {
                break;
            }
        }
        if !settled && game.days > HORIZON {
            return Err(Unsolved::TooLarge(format!(
                "it needs planning more than {HORIZON} days ahead; shrink `days` to {HORIZON}"
            )));
        }
        progress.reached(1, 1)?;
        Ok(Self { grid, days_left: days_left.into(), tables })
    }

    /// The chance of winning from a dawn on which the game goes on, were its food at each of `foods`.
    #[inline]
    pub fn chances<const N: usize>(&self, game: &Village, dawn: &State, foods: [Between; N]) -> [f32; N] {
        let grid = &self.grid;
        let day = self.days_left.locate(game.days - dawn.day);
        // A village too large for the grid faces the same odds as a smaller one with the same arms a head.
        let (people, most) = (dawn.people(), grid.people.last());
        let scaled =
            |count: i64| if people > most { (count as f64 * most as f64 / people as f64) as i64 } else { count };
        let nearby = foods.map(|food| grid.food.four_points(food.index));
        let mut around = [[0.0; 4]; N];
        grid.each_neighbour(game, people, scaled(dawn.soldiers), |neighbour| {
            let extent = grid.extents[neighbour.plane];
            for (column, arms_weight) in grid.arms.locate(scaled(dawn.products) + neighbour.arms_in_soldiers).ends() {
                let start = (extent.offset + column.saturating_sub(extent.first_column)) * grid.food.len();
                for (table, day_weight) in day.ends() {
                    let (column, weight) = (&self.tables[table][start..], neighbour.weight * arms_weight * day_weight);
                    for (chances, points) in around.iter_mut().zip(&nearby) {
                        for (chance, row) in chances.iter_mut().zip(points.indices) {
                            *chance += weight * unpack(column[row]);
                        }
                    }
                }
            }
        });
        std::array::from_fn(|at| {
            let [low, high, arch] = foods[at].curve();
            low * around[at][1] + high * around[at][2] + arch * nearby[at].arch(around[at])
        })
    }

    pub fn chance(&self, game: &Village, dawn: &State) -> f32 {
        self.chances(game, dawn, [self.grid.food.locate(dawn.food)])[0]
    }
}
