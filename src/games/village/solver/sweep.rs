//! One day solved backwards: the night, then the choice of workers, of soldiers and of recruits, a plane at a time.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::axis::greater;
use super::grid::{Grid, Population};
use super::night::RaidOdds;
use super::plane::{
    ArmsShift, CurvedPlane, EMPTY_ROW, FoodArmsPlane, add_scaled, merge_readings, raise_to, raise_to_reading,
};
use super::sampling::workers_to_try;
use crate::engine::limits::Cap;
use crate::games::settlement::state::starves;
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
    pub tomorrow: &'a [FoodArmsPlane],
}

impl Sweep<'_> {
    /// The chance of winning from each dawn on the grid.
    pub fn table(&self) -> Vec<FoodArmsPlane> {
        let (people, populations) = (self.grid.people.points(), &self.grid.populations);
        let recruited: Vec<Vec<CurvedPlane>> = people
            .par_iter()
            .zip(populations)
            .map(|(&people, population)| self.before_training(people, population))
            .collect();
        let dawns =
            populations[..self.grid.dawn_populations].par_iter().enumerate().flat_map_iter(|(index, population)| {
                let recruited = &recruited;
                let planes = population.dawn_soldiers.points().iter().zip(&self.grid.extents[population.first_plane..]);
                planes.map(move |(&soldiers, extent)| {
                    self.before_recruiting(index, soldiers, extent.first_column, recruited)
                })
            });
        dawns.collect()
    }

    /// The first column whose arms pay for this many soldiers.
    fn first_paying(&self, soldiers: i64) -> usize {
        let unarmed = |products| State { day: self.day, workers: 0, farmers: 0, soldiers: 0, food: 0, products };
        self.grid.arms.points().partition_point(|&arms| self.game.costs.most_soldiers(&unarmed(arms)) < soldiers)
    }

    /// Reads the plane of a village that has `soldiers` at its products plus `added`.
    fn shift(&self, soldiers: i64, added: i64) -> ArmsShift {
        let arms_in_soldiers = self.game.costs.training(0, soldiers);
        ArmsShift::new(&self.grid.arms, self.grid.first_column(self.game, soldiers), |arms| {
            (arms - arms_in_soldiers).max(0) + added
        })
    }

    /// The plane for the evening of a village with these people and soldiers.
    fn before_night(&self, village: &State) -> FoodArmsPlane {
        let (game, grid) = (self.game, self.grid);
        let (width, foods) = (grid.arms.len(), grid.food.points());
        let mut won = vec![0.0; foods.len()];
        let mut open_rows = vec![false; foods.len()];
        let mut neighbours = BTreeMap::<i64, BTreeMap<usize, f32>>::new();
        self.odds.each_dawn(game, village, |dawn, chance| {
            let mut goes_on = false;
            for (row, &food) in foods.iter().enumerate() {
                match game.outcome(&State { food, ..*dawn }) {
                    Some(outcome) => won[row] += if outcome.won { chance as f32 } else { 0.0 },
                    None => (goes_on, open_rows[row]) = (true, true),
                }
            }
            if goes_on {
                grid.each_neighbour(game, dawn.people(), dawn.soldiers, |neighbour| {
                    let weight =
                        neighbours.entry(neighbour.arms_in_soldiers).or_default().entry(neighbour.plane).or_default();
                    *weight += neighbour.weight * chance as f32;
                });
            }
        });

        let mut evening: FoodArmsPlane = won.iter().flat_map(|&chance| std::iter::repeat_n(chance, width)).collect();
        let (mut blend, mut source) = (vec![0.0; grid.plane_len()], EMPTY_ROW);
        for (&arms_in_soldiers, planes) in &neighbours {
            blend.fill(0.0);
            for (&plane, &weight) in planes {
                add_scaled(&mut blend, &self.tomorrow[plane], weight);
            }
            let shift = self.shift(village.soldiers, arms_in_soldiers);
            let rows = evening.chunks_mut(width).zip(blend.chunks(width)).zip(&open_rows);
            for ((row, blend), _) in rows.filter(|&(_, &open)| open) {
                source[..width].copy_from_slice(blend);
                shift.merge(row, &source, |sum, chance| sum + chance);
            }
        }
        evening
    }

    /// The plane for a village whose recruits and soldiers are settled, with the best number of workers.
    fn before_work(&self, people: i64, population: &Population, soldiers: i64) -> FoodArmsPlane {
        let (game, grid, width) = (self.game, self.grid, self.grid.arms.len());
        let first = grid.first_column(game, soldiers);
        let village = State { day: self.day, workers: 0, farmers: people - soldiers, soldiers, food: 0, products: 0 };
        let evening = CurvedPlane::new(self.before_night(&village), &grid.food);
        let sun = game.work.sun_chance as f32 / 100.0;
        let (mut best, mut expected) = (vec![0.0; grid.plane_len()], EMPTY_ROW);
        let coarseness = grid.coarseness * ((game.days - self.day + 1) as f64 / CLOSING_DAYS).clamp(0.3, 1.0);
        for workers in workers_to_try(game.goal.of, coarseness, population, people, soldiers) {
            let noon = State { workers, farmers: village.farmers - workers, ..village };
            let worked = |food, sunny| game.after_work(&State { food, ..noon }, sunny, &mut Cap::default());
            let shift = self.shift(soldiers, game.costs.training(0, soldiers) + worked(0, true).products);
            for (row, &food) in best.chunks_mut(width).zip(grid.food.points()) {
                let left = [worked(food, true).food, worked(food, false).food];
                if left.into_iter().all(starves) {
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

    /// For each of the population's guards, the plane for a village that has recruited and has that many soldiers
    /// already, or as many as its arms account for.
    fn before_training(&self, people: i64, population: &Population) -> Vec<CurvedPlane> {
        let (guards, width) = (population.guards.points(), self.grid.arms.len());
        let mut planes: Vec<FoodArmsPlane> =
            guards.iter().map(|&soldiers| self.before_work(people, population, soldiers)).collect();

        // Training leaves the arms as they are.
        let mut trained = planes.clone();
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
            let shift = self.shift(guards[more], self.game.costs.training(0, guards[more - 1]));
            let (lower, upper) = planes.split_at_mut(more);
            for (row, with_fewer) in upper[0].chunks_mut(width).zip(lower[more - 1].chunks(width)) {
                source[..width].copy_from_slice(with_fewer);
                shift.merge(row, &source, greater);
            }
            let (lower, upper) = trained.split_at_mut(more);
            raise_to(&mut upper[0], &planes[more]);
            for (row, with_fewer) in upper[0].chunks_mut(width).zip(lower[more - 1].chunks(width)) {
                row[..first].copy_from_slice(&with_fewer[..first]);
            }
        }
        trained.into_iter().map(|plane| CurvedPlane::new(plane, &self.grid.food)).collect()
    }

    /// The plane for a dawn with the people at `index`, growing to whichever population is best.
    fn before_recruiting(
        &self,
        index: usize,
        soldiers: i64,
        first: usize,
        recruited: &[Vec<CurvedPlane>],
    ) -> FoodArmsPlane {
        let (grid, width, people) = (self.grid, self.grid.arms.len(), self.grid.people.points());
        let mut best = vec![0.0; grid.plane_len()];
        for ((&grown_to, population), planes) in people.iter().zip(&grid.populations).zip(recruited).skip(index) {
            let cost = self.game.costs.recruiting(grown_to - people[index]);
            let guard = population.guards.locate(soldiers);
            for (row, &food) in best.chunks_mut(width).zip(grid.food.points()).filter(|&(_, &food)| food >= cost) {
                let left = grid.food.locate(food - cost);
                let read = |plane: usize, weight| planes[plane].read(left, first, weight);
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
