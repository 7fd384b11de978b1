//! A raid: how many come, whether they are stopped, and who dies.

use super::state::Settlement;
use crate::engine::limits::percent_up;

/// `percent`% of `count`, rounded half up.
#[inline]
pub fn share(count: i64, percent: i64) -> i64 {
    (count * percent + 50) / 100
}

#[inline]
pub fn raiders(people: i64, raid_pct: i64) -> i64 {
    percent_up(people, raid_pct)
}

/// A tie goes to the village.
#[inline]
pub fn holds(soldiers: i64, raiders: i64) -> bool {
    soldiers >= raiders
}

/// Whether the village turns back raiders who are this percentage of its people.
#[inline]
pub fn repels(village: &Settlement, raid_pct: i64) -> bool {
    holds(village.soldiers, raiders(village.people(), raid_pct))
}

/// The village after it turned a raid back.
#[inline]
pub fn after_holding(village: &Settlement, soldier_loss_pct: i64) -> Settlement {
    Settlement { soldiers: village.soldiers - share(village.soldiers, soldier_loss_pct), ..*village }
}

/// The village after raiders outnumbered its soldiers.
#[inline]
pub fn after_overrun(village: &Settlement, civilian_loss_pct: i64) -> Settlement {
    let lost = share(village.workers + village.farmers, civilian_loss_pct);
    let workers_lost = share(village.workers, civilian_loss_pct);
    let farmers = village.farmers - (lost - workers_lost);
    Settlement { soldiers: 0, workers: village.workers - workers_lost, farmers, ..*village }
}
