//! The numbers of a Hammurabi scenario. `scenarios/hammurabi.toml` and `hammurabi-1978.toml` explain each.

use serde::{Deserialize, Deserializer, Serialize};

use crate::engine::limits::{Percents, PositiveRates, Rates, amount, founders, percent, positive_rate, rate, turns};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hammurabi {
    #[serde(deserialize_with = "turns")]
    pub years: i64,
    pub start: Start,
    pub land: Land,
    pub farming: Farming,
    pub food: Food,
    pub plague: Plague,
    pub events: Events,
    pub ranking: Ranking,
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
pub struct Land {
    pub price: PositiveRates,
    #[serde(deserialize_with = "amount")]
    pub keep: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Farming {
    #[serde(rename = "yield")]
    pub crop: Rates,
    #[serde(deserialize_with = "rate")]
    pub seed_bushels: i64,
    #[serde(deserialize_with = "positive_rate")]
    pub seed_acres: i64,
    #[serde(deserialize_with = "rate")]
    pub acres_per_person: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Food {
    #[serde(deserialize_with = "positive_rate")]
    pub ration: i64,
    #[serde(deserialize_with = "percent")]
    pub overthrow_pct: i64,
    #[serde(deserialize_with = "amount")]
    pub overthrow_score: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plague {
    #[serde(deserialize_with = "percent")]
    pub chance: i64,
    #[serde(deserialize_with = "percent")]
    pub deaths_pct: i64,
}

/// How rats and newcomers work, which also selects the other oddities of 1978.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Events {
    Standard(StandardEvents),
    Original(OriginalEvents),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StandardEvents {
    #[serde(deserialize_with = "percent")]
    pub rats_chance: i64,
    pub rats_pct: Percents,
    #[serde(deserialize_with = "percent")]
    pub migrants_chance: i64,
    pub migrants_pct: Percents,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OriginalEvents {
    pub rats_roll: PositiveRates,
    #[serde(deserialize_with = "positive_rate")]
    pub rats_multiple: i64,
    pub migrants_roll: Rates,
    #[serde(deserialize_with = "rate")]
    pub acre_worth: i64,
    #[serde(deserialize_with = "positive_rate")]
    pub migrants_divisor: i64,
    #[serde(deserialize_with = "rate")]
    pub migrants_extra: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ranking {
    pub land_per: LandPer,
    pub ranks: Vec<Rank>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LandPer {
    Living,
    Founders,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rank {
    #[serde(deserialize_with = "amount")]
    pub score: i64,
    /// 100 is no condition.
    #[serde(default = "any_share", deserialize_with = "percent")]
    pub starved_pct: i64,
    /// 0 is no condition.
    #[serde(default, deserialize_with = "rate")]
    pub acres: i64,
    #[serde(deserialize_with = "ruler")]
    pub ruler: String,
}

fn any_share() -> i64 {
    100
}

fn ruler<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let name = String::deserialize(deserializer)?;
    if (1..=40).contains(&name.chars().count()) && !name.contains(char::is_control) {
        return Ok(name);
    }
    Err(serde::de::Error::custom("must be a name of 1 to 40 characters, without control codes"))
}
