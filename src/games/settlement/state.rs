//! A settlement's people and stores.

use serde::{Deserialize, Serialize};

use crate::engine::limits::{Cap, quantity};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settlement {
    #[serde(deserialize_with = "quantity")]
    pub day: i64,
    #[serde(deserialize_with = "quantity")]
    pub workers: i64,
    #[serde(deserialize_with = "quantity")]
    pub farmers: i64,
    #[serde(deserialize_with = "quantity")]
    pub soldiers: i64,
    #[serde(deserialize_with = "quantity")]
    pub food: i64,
    #[serde(deserialize_with = "quantity")]
    pub products: i64,
}

impl Settlement {
    #[inline]
    pub fn people(&self) -> i64 {
        self.workers + self.farmers + self.soldiers
    }
}

/// The village with food and products added or taken, as far as there are any.
#[inline]
pub fn with_stores_changed(village: &Settlement, food: i64, products: i64, cap: &mut Cap) -> Settlement {
    let (food, products) = ((village.food + food).max(0), (village.products + products).max(0));
    Settlement { food: cap.clamp(food), products: cap.clamp(products), ..*village }
}

/// The village that wakes up after a night, raided or not.
#[inline]
pub fn next_dawn(night: &Settlement, cap: &mut Cap) -> Settlement {
    let [workers, farmers, soldiers] = [night.workers, night.farmers, night.soldiers].map(|role| cap.clamp(role));
    Settlement { day: night.day + 1, workers, farmers, soldiers, ..*night }
}

/// Whether a day that ends with this much food ends the game.
#[inline]
pub fn starves(food: i64) -> bool {
    food == 0
}
