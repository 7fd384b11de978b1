//! The numbers of a day, as scenario files give them, and what follows directly from each.

use serde::{Deserialize, Serialize};

use super::state::Settlement;
use crate::engine::limits::{Percents, affordable, amount, dice_count, founders, percent, positive_rate, rate};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    #[serde(deserialize_with = "founders")]
    pub people: i64,
    #[serde(deserialize_with = "amount")]
    pub food: i64,
    #[serde(deserialize_with = "amount")]
    pub products: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Costs {
    #[serde(deserialize_with = "positive_rate")]
    pub recruit: i64,
    #[serde(deserialize_with = "rate")]
    pub soldier: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Work {
    #[serde(deserialize_with = "percent")]
    pub sun_chance: i64,
    #[serde(deserialize_with = "rate")]
    pub food_in_sun: i64,
    #[serde(deserialize_with = "rate")]
    pub food_in_rain: i64,
    #[serde(deserialize_with = "rate")]
    pub products: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Meals {
    #[serde(deserialize_with = "rate")]
    pub farmer: i64,
    #[serde(deserialize_with = "rate")]
    pub worker: i64,
    #[serde(deserialize_with = "rate")]
    pub soldier: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Raids {
    #[serde(deserialize_with = "percent")]
    pub chance: i64,
    #[serde(deserialize_with = "dice_count")]
    pub dice: i64,
    #[serde(deserialize_with = "positive_rate")]
    pub sides: i64,
    pub soldier_loss_pct: Percents,
    pub civilian_loss_pct: Percents,
}

impl Start {
    pub fn settlement(&self) -> Settlement {
        Settlement { day: 1, workers: 0, farmers: self.people, soldiers: 0, food: self.food, products: self.products }
    }
}

impl Costs {
    #[inline]
    pub fn most_recruits(&self, village: &Settlement) -> i64 {
        village.food / self.recruit
    }

    #[inline]
    pub fn recruiting(&self, recruit: i64) -> i64 {
        recruit * self.recruit
    }

    /// How many soldiers the products allow, whatever the number of people.
    #[inline]
    pub fn most_soldiers(&self, village: &Settlement) -> i64 {
        village.soldiers + affordable(village.products, self.soldier)
    }

    /// The most soldiers that legal orders with so many recruits can have.
    #[inline]
    pub fn soldier_limit(&self, village: &Settlement, recruit: i64) -> i64 {
        self.most_soldiers(village).min(village.people() + recruit)
    }

    #[inline]
    pub fn training(&self, present: i64, wanted: i64) -> i64 {
        (wanted - present).max(0) * self.soldier
    }
}

impl Work {
    #[inline]
    pub fn grown(&self, farmers: i64, sunny: bool) -> i64 {
        farmers * if sunny { self.food_in_sun } else { self.food_in_rain }
    }

    #[inline]
    pub fn made(&self, workers: i64) -> i64 {
        workers * self.products
    }
}

impl Meals {
    #[inline]
    pub fn eaten(&self, village: &Settlement) -> i64 {
        village.farmers * self.farmer + village.workers * self.worker + village.soldiers * self.soldier
    }
}
