//! One day solved backwards: the night, then the choice of workers, of soldiers and of recruits, a sheet at a time.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::axis::greater;
use super::grid::{Grid, Size};
use super::night::RaidOdds;
use super::sampling::crews;
use super::sheet::{Curved, EMPTY_ROW, Sheet, Shift, add_scaled, merge_readings, raise_to, raise_to_reading};
use crate::engine::limits::Cap;
use crate::games::village::rules::State;
use crate::games::village::settings::Village;

/// Over these last days more numbers of workers are tried, since a win can hang on a single product.
const CLOSING_DAYS: f64 = 6.0;

pub struct Sweep<'a> {
    pub game: &'a Village,
    pub grid: &'a Grid,
    pub odds: &'a RaidOdds,
    pub day: i64,
    /// The table of the next day, which the last day never reads.
    pub tomorrow: &'a [Sheet],
}

impl Sweep<'_> {
    /// The chance of winning from each dawn on the grid.
    pub fn table(&self) -> Vec<Sheet> {
        let (people, sizes) = (self.grid.people.points(), &self.grid.sizes);
        let recruited: Vec<Vec<Curved>> =
            people.par_iter().zip(sizes).map(|(&people, size)| self.before_training(people, size)).collect();
        let dawns = sizes[..self.grid.dawn_sizes].par_iter().enumerate().flat_map_iter(|(index, size)| {
            let recruited = &recruited;
            let sheets = size.standing.points().iter().zip(&self.grid.stored[size.first_sheet..]);
            sheets
                .map(move |(&soldiers, stored)| self.before_recruiting(index, soldiers, stored.first_column, recruited))
        });
        dawns.collect()
    }

    /// The first column whose arms pay for this many soldiers.
    fn first_paying(&self, soldiers: i64) -> usize {
        self.grid.arms.points().partition_point(|&arms| arms < self.game.training_cost(0, soldiers))
    }

    /// Reads the sheet of a village that has `soldiers` at its products plus `added`.
    fn shift(&self, soldiers: i64, added: i64) -> Shift {
        let in_soldiers = self.game.training_cost(0, soldiers);
        Shift::new(&self.grid.arms, self.grid.first_column(self.game, soldiers), |arms| {
            (arms - in_soldiers).max(0) + added
        })
    }

    /// The sheet for the evening of a village with these people and soldiers.
    fn before_night(&self, village: &State) -> Sheet {
        let (game, grid) = (self.game, self.grid);
        let (width, foods) = (grid.arms.len(), grid.food.points());
        let mut won = vec![0.0; foods.len()];
        let mut open_rows = vec![false; foods.len()];
        let mut corners = BTreeMap::<i64, BTreeMap<usize, f32>>::new();
        self.odds.each_dawn(game, village, |dawn, chance| {
            let mut goes_on = false;
            for (row, &food) in foods.iter().enumerate() {
                match game.outcome(&State { food, ..*dawn }) {
                    Some(outcome) => won[row] += if outcome.won { chance as f32 } else { 0.0 },
                    None => (goes_on, open_rows[row]) = (true, true),
                }
            }
            if goes_on {
                grid.each_corner(game, dawn.people(), dawn.soldiers, |corner| {
                    let weight = corners.entry(corner.in_soldiers).or_default().entry(corner.sheet).or_default();
                    *weight += corner.weight * chance as f32;
                });
            }
        });

        let mut evening: Sheet = won.iter().flat_map(|&chance| std::iter::repeat_n(chance, width)).collect();
        let (mut blend, mut source) = (vec![0.0; grid.sheet_len()], EMPTY_ROW);
        for (&in_soldiers, sheets) in &corners {
            blend.fill(0.0);
            for (&sheet, &weight) in sheets {
                add_scaled(&mut blend, &self.tomorrow[sheet], weight);
            }
            let shift = self.shift(village.soldiers, in_soldiers);
            let rows = evening.chunks_mut(width).zip(blend.chunks(width)).zip(&open_rows);
            for ((row, blend), _) in rows.filter(|&(_, &open)| open) {
                source[..width].copy_from_slice(blend);
                shift.merge(row, &source, |sum, chance| sum + chance);
            }
        }
        evening
    }

    /// The sheet for a village whose recruits and soldiers are settled, with the best number of workers.
    fn before_work(&self, people: i64, size: &Size, soldiers: i64) -> Sheet {
        let (game, grid, width) = (self.game, self.grid, self.grid.arms.len());
        let first = grid.first_column(game, soldiers);
        let village = State { day: self.day, workers: 0, farmers: people - soldiers, soldiers, food: 0, products: 0 };
        let evening = Curved::new(self.before_night(&village), &grid.food);
        let sun = game.work.sun_chance as f32 / 100.0;
        let (mut best, mut expected) = (vec![0.0; grid.sheet_len()], EMPTY_ROW);
        let coarseness = grid.coarseness * ((game.days - self.day + 1) as f64 / CLOSING_DAYS).clamp(0.3, 1.0);
        for workers in crews(game.goal.of, coarseness, size, people, soldiers) {
            let morning = State { workers, farmers: village.farmers - workers, ..village };
            let worked = |food, sunny| game.after_work(&State { food, ..morning }, sunny, &mut Cap::default());
            let shift = self.shift(soldiers, game.training_cost(0, soldiers) + worked(0, true).products);
            for (row, &food) in best.chunks_mut(width).zip(grid.food.points()) {
                let left = [worked(food, true).food, worked(food, false).food];
                if left == [0, 0] {
                    continue;
                }
                let read = |food, chance| evening.read(grid.food.locate(food), first, chance);
                let weathers = [read(left[0], sun), read(left[1], 1.0 - sun)];
                merge_readings(&mut expected[first..width], weathers, |_, chance| chance);
                shift.merge(row, &expected, greater);
            }
        }
        best
    }

    /// For each of the size's guards, the sheet for a village that has recruited and has that many soldiers standing,
    /// or as many as its arms account for.
    fn before_training(&self, people: i64, size: &Size) -> Vec<Curved> {
        let (guards, width) = (size.guards.points(), self.grid.arms.len());
        let mut sheets: Vec<Sheet> = guards.iter().map(|&soldiers| self.before_work(people, size, soldiers)).collect();

        // Training leaves the arms as they are.
        let mut trained = sheets.clone();
        for more in (1..guards.len()).rev() {
            let (first, (lower, upper)) = (self.first_paying(guards[more]), trained.split_at_mut(more));
            for (row, with_more) in lower[more - 1].chunks_mut(width).zip(upper[0].chunks(width)) {
                raise_to(&mut row[first..], &with_more[first..]);
            }
        }

        // Dismissing leaves the products as they are.
        let mut source = EMPTY_ROW;
        for more in 1..guards.len() {
            let first = self.first_paying(guards[more]);
            let shift = self.shift(guards[more], self.game.training_cost(0, guards[more - 1]));
            let (lower, upper) = sheets.split_at_mut(more);
            for (row, with_fewer) in upper[0].chunks_mut(width).zip(lower[more - 1].chunks(width)) {
                source[..width].copy_from_slice(with_fewer);
                shift.merge(row, &source, greater);
            }
            let (lower, upper) = trained.split_at_mut(more);
            raise_to(&mut upper[0], &sheets[more]);
            for (row, with_fewer) in upper[0].chunks_mut(width).zip(lower[more - 1].chunks(width)) {
                row[..first].copy_from_slice(&with_fewer[..first]);
            }
        }
        trained.into_iter().map(|sheet| Curved::new(sheet, &self.grid.food)).collect()
    }

    /// The sheet for a dawn with the people of the size at `index`, growing to whichever size is best.
    fn before_recruiting(&self, index: usize, soldiers: i64, first: usize, recruited: &[Vec<Curved>]) -> Sheet {
        let (grid, width, people) = (self.grid, self.grid.arms.len(), self.grid.people.points());
        let mut best = vec![0.0; grid.sheet_len()];
        for ((&grown_to, size), sheets) in people.iter().zip(&grid.sizes).zip(recruited).skip(index) {
            let cost = (grown_to - people[index]) * self.game.costs.recruit;
            let guard = size.guards.locate(soldiers);
            for (row, &food) in best.chunks_mut(width).zip(grid.food.points()).filter(|&(_, &food)| food >= cost) {
                let left = grid.food.locate(food - cost);
                let read = |sheet: usize, weight| sheets[sheet].read(left, first, weight);
                if guard.beyond > 0.0 {
                    let guards = [read(guard.index, 1.0 - guard.beyond), read(guard.upper(), guard.beyond)];
                    merge_readings(&mut row[first..], guards, greater);
                } else {
                    raise_to_reading(&mut row[first..], read(guard.index, 1.0));
                }
            }
        }
        best
    }
}
