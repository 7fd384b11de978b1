//! A morning's orders: who joins and who does what, and whether that can be paid for.

use serde::{Deserialize, Serialize};

use super::settings::Costs;
use super::state::Settlement;
use crate::engine::limits::order;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roles {
    #[serde(deserialize_with = "order")]
    pub recruit: i64,
    #[serde(deserialize_with = "order")]
    pub workers: i64,
    #[serde(deserialize_with = "order")]
    pub farmers: i64,
    #[serde(deserialize_with = "order")]
    pub soldiers: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Recruits,
    Soldiers,
    Workers,
    Farmers,
}

/// Why roles are illegal. Each game has its own sentences for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RolesError {
    Negative(Role),
    Recruits { recruit: i64, cost: i64, food: i64 },
    Training { new: i64, cost: i64, products: i64, present: i64 },
    Total { roles: i64, people: i64 },
}

impl Roles {
    /// The settlement at noon, with these roles given out and paid for.
    #[inline(always)]
    pub fn paid_for(&self, village: &Settlement, costs: &Costs) -> Result<Settlement, RolesError> {
        let Self { recruit, workers, farmers, soldiers } = *self;
        let counts =
            [(recruit, Role::Recruits), (soldiers, Role::Soldiers), (workers, Role::Workers), (farmers, Role::Farmers)];
        if let Some((_, role)) = counts.into_iter().find(|&(count, _)| count < 0) {
            return Err(RolesError::Negative(role));
        }
        if recruit > costs.most_recruits(village) {
            return Err(RolesError::Recruits { recruit, cost: costs.recruit, food: village.food });
        }
        if soldiers > costs.most_soldiers(village) {
            let (present, cost) = (village.soldiers, costs.soldier);
            return Err(RolesError::Training { new: soldiers - present, cost, products: village.products, present });
        }
        let (roles, people) = (workers + farmers + soldiers, village.people() + recruit);
        if roles != people {
            return Err(RolesError::Total { roles, people });
        }
        let food = village.food - costs.recruiting(recruit);
        let products = village.products - costs.training(village.soldiers, soldiers);
        Ok(Settlement { day: village.day, workers, farmers, soldiers, food, products })
    }
}
