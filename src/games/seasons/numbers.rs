//! The numbers of the rules that seasons, hardships and cards add to.

use serde::{Deserialize, Serialize};
use strum::EnumCount;

use super::kinds::BuildingKind;
use crate::engine::limits::CEILING;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumCount, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Number {
    Travellers,
    RaidChance,
    SunChance,
    RecruitCost,
    SoldierCost,
    WorkerMeal,
    SoldierMeal,
    Harvest,
    Craft,
    Food,
    Products,
    Spoilage,
    Newcomers,
    Deaths,
    RaidSize,
    Wall,
    Strength,
    Losses,
    Shelter,
    Loot,
    Plunder,
    Captives,
}

pub type Numbers = [i64; Number::COUNT];

/// When a number is needed, which settles what it may depend on.
#[derive(Clone, Copy, PartialEq)]
pub enum Hour {
    /// Before the omen is known.
    Dawn,
    /// Before the orders and the weather are.
    Morning,
    Day,
    /// A full guard must be known in the morning, whatever the weather and however many stand guard.
    Night,
}

impl Number {
    pub fn hour(self) -> Hour {
        use Number::*;
        match self {
            Travellers | RaidChance => Hour::Dawn,
            SunChance | RecruitCost | SoldierCost | WorkerMeal | SoldierMeal => Hour::Morning,
            Harvest | Craft | Food | Products | Spoilage | Newcomers | Deaths => Hour::Day,
            RaidSize | Wall | Strength | Losses | Shelter | Loot | Plunder | Captives => Hour::Night,
        }
    }

    /// A total, brought within what the rules can work with.
    #[inline]
    pub fn clamped(self, total: i64) -> i64 {
        use Number::*;
        let (low, high) = match self {
            RaidChance | SunChance | Captives => (0, 100),
            RecruitCost | Strength => (1, 1_000),
            SoldierCost | WorkerMeal | SoldierMeal | Harvest | Craft | Loot | Plunder => (0, 1_000),
            // Never the last of the food, so that only hunger starves a village.
            Spoilage => (0, 99),
            RaidSize | Losses | Shelter => (-1_000, 1_000),
            Food | Products => (-CEILING, CEILING),
            Travellers | Newcomers | Deaths | Wall => (0, CEILING),
        };
        total.clamp(low, high)
    }
}

/// What an effect can be counted by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Per {
    Buildings,
    People,
    Workers,
    Farmers,
    Soldiers,
    /// Those in store, once the morning's orders are paid for.
    Products,
    Farm,
    Craft,
    War,
    Faith,
    Trade,
    /// The kinds of which a building stands.
    Kinds,
    /// The days of the year so far, today included.
    Days,
}

impl Per {
    /// The kind of building that it counts.
    pub fn kind(self) -> Option<BuildingKind> {
        Some(match self {
            Self::Farm => BuildingKind::Farm,
            Self::Craft => BuildingKind::Craft,
            Self::War => BuildingKind::War,
            Self::Faith => BuildingKind::Faith,
            Self::Trade => BuildingKind::Trade,
            _ => return None,
        })
    }

    pub fn waits_for_orders(self) -> bool {
        matches!(self, Self::People | Self::Workers | Self::Farmers | Self::Soldiers | Self::Products)
    }
}
