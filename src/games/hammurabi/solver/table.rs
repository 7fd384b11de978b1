//! Values over the grid. A cell holds a layer of averages side by side, since they share all their arithmetic.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::grid::{Between, Grid, LANES};
use crate::engine::solver::Unsolved;

/// One value for each average in a layer.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Cell(pub [f32; LANES]);

impl Cell {
    pub fn all(value: f32) -> Self {
        Self([value; LANES])
    }

    #[inline]
    pub fn add(&mut self, weight: f32, other: &Self) {
        for lane in 0..LANES {
            self.0[lane] += weight * other.0[lane];
        }
    }

    #[inline]
    pub fn raise_to(&mut self, other: &Self) {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].max(other.0[lane]);
        }
    }

    /// Adds the value at a place along a row.
    #[inline]
    pub fn add_from(&mut self, weight: f32, row: &[Self], wealth: Between) {
        for (point, share) in wealth.weights() {
            self.add(weight * share, &row[point]);
        }
    }
}

/// Names the cells for all the points of wealth. A column is a price or a share of land, as the table has it.
#[derive(Clone, Copy)]
pub struct Row {
    pub layer: usize,
    pub people: usize,
    pub column: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Table {
    people_points: usize,
    columns: usize,
    wealth_points: usize,
    cells: Vec<Cell>,
}

impl Table {
    /// Rows are filled in parallel, each by one thread, so the result is the same on any number.
    pub fn build(
        grid: &Grid,
        columns: usize,
        fill: impl Fn(Row, &mut [Cell]) -> Result<(), Unsolved> + Sync,
    ) -> Result<Self, Unsolved> {
        let (people_points, wealth_points) = (grid.people.len(), grid.wealth_points);
        let mut cells = vec![Cell::default(); grid.layers() * people_points * columns * wealth_points];
        cells.par_chunks_mut(wealth_points).enumerate().try_for_each(|(index, cells)| {
            let (layer_and_people, column) = (index / columns, index % columns);
            fill(
                Row { layer: layer_and_people / people_points, people: layer_and_people % people_points, column },
                cells,
            )
        })?;
        Ok(Self { people_points, columns, wealth_points, cells })
    }

    #[inline]
    fn start_of(&self, row: Row) -> usize {
        ((row.layer * self.people_points + row.people) * self.columns + row.column) * self.wealth_points
    }

    #[inline]
    pub fn row(&self, row: Row) -> &[Cell] {
        &self.cells[self.start_of(row)..][..self.wealth_points]
    }

    #[inline]
    pub fn value(&self, average: Between, people: Between, column: usize, wealth: Between) -> f32 {
        average.blend(|average| {
            let (layer, lane) = (average / LANES, average % LANES);
            let along = |(people, weight): (usize, f32)| {
                let pair = &self.cells[self.start_of(Row { layer, people, column }) + wealth.below..][..2];
                weight * (pair[0].0[lane] + wealth.toward_next * (pair[1].0[lane] - pair[0].0[lane]))
            };
            let [fewer, more] = people.weights();
            along(fewer) + along(more)
        })
    }
}
