//! Which villages the tables hold, and how any other is read from its neighbours.
//!
//! A table is a stack of planes, one for each sampled number of people and of soldiers at dawn. A plane has a row for
//! each sampled amount of food, and a column for each of *arms*: products, plus what its soldiers cost to
//! train. Counted that way, soldiers whom the village would train anyway hardly change its value, so a few planes do
//! for all numbers of soldiers.

use serde::{Deserialize, Serialize};

use super::axis::Axis;
use crate::games::village::settings::Village;

/// The most columns in a plane, so that a byte can index them.
pub const MOST_COLUMNS: usize = 256;

/// The samples for one number of people.
#[derive(Serialize, Deserialize)]
pub struct Population {
    pub full_guard: i64,
    /// The numbers of soldiers to try for the day.
    pub guards: Axis,
    /// The numbers of soldiers at dawn that have a plane.
    pub dawn_soldiers: Axis,
    pub first_plane: usize,
}

/// The part of a plane that is kept. The columns before it have too few arms for its soldiers.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PlaneExtent {
    pub first_column: usize,
    /// Where the plane starts in a packed table, counted in columns.
    pub offset: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Grid {
    pub people: Axis,
    /// One for each point of `people`.
    pub populations: Vec<Population>,
    /// How many of the populations a game can still be going on with at dawn. The rest are only reached by recruiting.
    pub dawn_populations: usize,
    pub food: Axis,
    pub arms: Axis,
    /// One for each plane.
    pub extents: Vec<PlaneExtent>,
    /// The gaps between samples, relative to the usual ones. At 0 every whole number is a sample.
    pub coarseness: f64,
}

/// A plane that has a say in a village's value.
#[derive(Clone, Copy)]
pub struct Neighbour {
    pub plane: usize,
    /// What to add to the village's products to get the arms at which to read the plane.
    pub arms_in_soldiers: i64,
    pub weight: f32,
}

impl Grid {
    #[inline]
    pub fn plane_len(&self) -> usize {
        self.food.len() * self.arms.len()
    }

    /// The values in one day's packed table. A grid that is only being weighed up can have more than fit a `usize`.
    pub fn table_len(&self) -> u64 {
        let columns = self.extents.iter().map(|extent| (self.arms.len() - extent.first_column) as u64);
        columns.sum::<u64>() * self.food.len() as u64
    }

    /// The first column of interest to a village with this many soldiers. It may be just too poor to have them, and
    /// is then taken to have no products left, to interpolate from.
    pub fn first_column(&self, game: &Village, soldiers: i64) -> usize {
        self.arms.locate(game.costs.training(0, soldiers)).index
    }

    /// Visits the planes to blend for a village whose game goes on.
    #[inline]
    pub fn each_neighbour(&self, game: &Village, people: i64, soldiers: i64, mut visit: impl FnMut(Neighbour)) {
        for (index, population_weight) in self.people.locate(people).ends() {
            let population = &self.populations[index.min(self.dawn_populations - 1)];
            for (layer, weight) in population.dawn_soldiers.locate(soldiers).ends() {
                // Soldiers beyond a full guard are mostly dismissed, so there it is the products that compare.
                let counted =
                    if soldiers > population.full_guard { population.dawn_soldiers.points()[layer] } else { soldiers };
                let arms_in_soldiers = game.costs.training(0, counted);
                visit(Neighbour {
                    plane: population.first_plane + layer,
                    arms_in_soldiers,
                    weight: population_weight * weight,
                });
            }
        }
    }
}
