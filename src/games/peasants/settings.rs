//! The numbers of a Peasants scenario. `scenarios/peasants.toml` explains each.

use serde::{Deserialize, Serialize};

use crate::engine::limits::{Rates, amount, founders, positive_rate, rate, turns};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Peasants {
    #[serde(deserialize_with = "turns")]
    pub years: i64,
    #[serde(deserialize_with = "positive_rate")]
    pub ration: i64,
    pub start: Start,
    pub farming: Farming,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    #[serde(deserialize_with = "founders")]
    pub people: i64,
    #[serde(deserialize_with = "amount")]
    pub acres: i64,
    #[serde(deserialize_with = "amount")]
    pub grain: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Farming {
    #[serde(rename = "yield")]
    pub crop: Rates,
    #[serde(deserialize_with = "rate")]
    pub seed_bushels: i64,
    #[serde(deserialize_with = "rate")]
    pub acres_per_person: i64,
}
