//! The numbers of a village scenario. `scenarios/village.toml` explains each.

use serde::{Deserialize, Serialize};

use crate::engine::limits::{amount, turns};
use crate::games::settlement::settings::{Costs, Meals, Raids, Start, Work};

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
pub struct Score {
    #[serde(deserialize_with = "amount")]
    pub won: i64,
    #[serde(deserialize_with = "amount")]
    pub lost: i64,
}
