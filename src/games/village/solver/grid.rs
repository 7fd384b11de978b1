//! Which villages the tables hold, and how any other is read from its neighbours.
//!
//! A table is a stack of sheets, one for each sampled number of people and of standing soldiers. A sheet has a row for
//! each sampled amount of food, and a column for each of *arms*: products, plus what the standing soldiers cost to
//! train. Counted that way, soldiers whom the village would train anyway hardly change its value, so a few sheets do
//! for all numbers of soldiers.

use serde::{Deserialize, Serialize};

use super::axis::Axis;
use crate::games::village::settings::Village;

/// The most columns in a sheet, so that a byte can index them.
pub const MOST_COLUMNS: usize = 256;

/// The samples for one number of people.
#[derive(Serialize, Deserialize)]
pub struct Size {
    pub full_guard: i64,
    /// The numbers of soldiers to try for the day.
    pub guards: Axis,
    /// The numbers of soldiers at dawn that have a sheet.
    pub standing: Axis,
    pub first_sheet: usize,
}

/// The part of a sheet that is stored. The columns before it have too few arms for its soldiers.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Stored {
    pub first_column: usize,
    /// Where the sheet starts in a stored table, counted in columns.
    pub offset: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Grid {
    pub people: Axis,
    /// One for each point of `people`.
    pub sizes: Vec<Size>,
    /// How many of the sizes a game can still be going on with at dawn. The rest are only reached by recruiting.
    pub dawn_sizes: usize,
    pub food: Axis,
    pub arms: Axis,
    /// One for each sheet.
    pub stored: Vec<Stored>,
    /// The gaps between samples, relative to the usual ones. At 0 every whole number is a sample.
    pub coarseness: f64,
}

/// A sheet that has a say in a village's value.
#[derive(Clone, Copy)]
pub struct Corner {
    pub sheet: usize,
    /// What to add to the village's products to get the arms at which to read the sheet.
    pub in_soldiers: i64,
    pub weight: f32,
}

impl Grid {
    #[inline]
    pub fn sheet_len(&self) -> usize {
        self.food.len() * self.arms.len()
    }

    pub fn stored_len(&self) -> usize {
        self.stored.iter().map(|stored| self.arms.len() - stored.first_column).sum::<usize>() * self.food.len()
    }

    /// The first column of interest to a village with this many soldiers. It may be just too poor to have them, and
    /// is then taken to have no products left, to interpolate from.
    pub fn first_column(&self, game: &Village, soldiers: i64) -> usize {
        self.arms.locate(game.training_cost(0, soldiers)).index
    }

    /// Visits the sheets to blend for a village whose game goes on.
    #[inline]
    pub fn each_corner(&self, game: &Village, people: i64, soldiers: i64, mut visit: impl FnMut(Corner)) {
        for (index, size_weight) in self.people.locate(people).ends() {
            let size = &self.sizes[index.min(self.dawn_sizes - 1)];
            for (layer, weight) in size.standing.locate(soldiers).ends() {
                // Soldiers beyond a full guard are mostly dismissed, so there it is the products that compare.
                let counted = if soldiers > size.full_guard { size.standing.points()[layer] } else { soldiers };
                let in_soldiers = game.training_cost(0, counted);
                visit(Corner { sheet: size.first_sheet + layer, in_soldiers, weight: size_weight * weight });
            }
        }
    }
}
