//! The kinds of building, which effects can count and wait for.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

use crate::engine::words::Noun;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumCount, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum BuildingKind {
    Farm,
    Craft,
    War,
    Faith,
    Trade,
}

impl BuildingKind {
    pub fn word(self) -> &'static str {
        self.into()
    }

    pub fn noun(self) -> Noun {
        Noun::owned(format!("{} building", self.word()), format!("{} buildings", self.word()))
    }
}
