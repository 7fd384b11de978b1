//! What the village counts, beyond what its refusals name.

use super::rules::SOLDIERS;
use super::settings::{Aim, Village};
use crate::engine::words::{Noun, PEOPLE};

pub const DAYS: Noun = Noun::new("day", "days");
pub const FOOD: Noun = Noun::new("food", "food");
pub const RAIDERS: Noun = Noun::new("raider", "raiders");
pub const WORKERS: Noun = Noun::new("worker", "workers");

impl Village {
    pub fn goal_unit(&self) -> Noun {
        match self.goal.of {
            Aim::People => PEOPLE,
            Aim::Food => FOOD,
            Aim::Soldiers => SOLDIERS,
        }
    }
}
