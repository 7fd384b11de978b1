//! What the village counts.

use super::settings::{Aim, Village};
use crate::engine::words::{Noun, PEOPLE};

pub const FOOD: Noun = Noun::new("food", "food");
pub const RAIDERS: Noun = Noun::new("raider", "raiders");
pub const RECRUITS: Noun = Noun::new("recruit", "recruits");
pub const SOLDIERS: Noun = Noun::new("soldier", "soldiers");
pub const PRODUCTS: Noun = Noun::new("product", "products");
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
