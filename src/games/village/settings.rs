//! The numbers of a village scenario. `scenarios/village.toml` explains each.

use serde::{Deserialize, Serialize};

use crate::engine::limits::{Percents, amount, dice_count, founders, percent, positive_rate, rate, turns};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Village {
    #[serde(deserialize_with = "turns")]
    pub days: i64,
    #[serde(deserialize_with = "amount")]
    pub fewest_people: i64,
    pub goal: Goal,
    pub start: Start,
    pub costs: Costs,
    pub work: Work,
    pub meals: Meals,
    pub raids: Raids,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub of: Aim,
    #[serde(deserialize_with = "amount")]
    pub amount: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    People,
    Food,
    Soldiers,
}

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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    #[serde(deserialize_with = "amount")]
    pub won: i64,
    #[serde(deserialize_with = "amount")]
    pub lost: i64,
}
