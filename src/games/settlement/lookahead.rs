//! The value of a day's orders: tonight's chances played through the rules, and the network for the dawn after.

use std::sync::Arc;

use super::settings::{Costs, Raids};
use super::state::Settlement;
use crate::engine::chance::dice_sums;
use crate::engine::limits::Percents;

/// How finely to tell a raid's losses apart: a certain raid is tried at this many percentages, a less likely at fewer.
#[derive(Clone, Copy)]
pub struct Detail(pub f32);

impl Detail {
    /// Tells every loss apart in a raid that is as likely as not.
    pub const FULL: Self = Self(42.0);
    /// Tells every loss apart, however unlikely.
    pub const EXACT: Self = Self(1e9);
}

/// One day's rules, step by step. `noon` is the village once its orders are paid for.
pub trait Day {
    fn costs(&self) -> &Costs;
    fn sun_chance(&self) -> i64;
    fn raids(&self) -> &Raids;
    fn raid_sizes(&self) -> &RaidSizes;
    /// The village before its orders.
    fn village(&self) -> &Settlement;
    fn most_recruits(&self) -> i64;
    /// The soldiers that stop any raid.
    fn full_guard(&self, people: i64, workers: i64) -> i64;

    fn evening(&self, noon: &Settlement, sunny: bool) -> Settlement;
    fn repels(&self, noon: &Settlement, raid_pct: i64) -> bool;
    fn after_holding(&self, evening: &Settlement, raid_pct: i64, loss_pct: i64) -> Settlement;
    fn after_overrun(&self, evening: &Settlement, loss_pct: i64) -> Settlement;
    /// The value of the dawn that follows a night.
    fn value(&self, noon: &Settlement, sunny: bool, night: &Settlement) -> f32;

    /// Whether the dead of a held raid depend on its size.
    fn tells_sizes_apart(&self) -> bool {
        false
    }

    fn worth(&self, noon: &Settlement, detail: Detail) -> f32 {
        let raids = self.raids();
        let (sun, raid) = (self.sun_chance() as f32 / 100.0, raids.chance as f32 / 100.0);
        let held = self.raid_sizes().repelled(|pct| self.repels(noon, pct));
        let bands = if self.tells_sizes_apart() { 1 + (1.2 * raid * held.share() * detail.0) as usize } else { 1 };
        let in_weather = |sunny| {
            let (evening, value) = (self.evening(noon, sunny), |night: &Settlement| self.value(noon, sunny, night));
            let holding = |(size, share): (i64, f32)| {
                let night = |pct| self.after_holding(&evening, size, pct);
                over_losses(raid * share, raids.soldier_loss_pct, detail, night, value)
            };
            let overrun = |pct| self.after_overrun(&evening, pct);
            (if raid < 1.0 { (1.0 - raid) * value(&evening) } else { 0.0 })
                + held.in_bands(bands).map(holding).sum::<f32>()
                + over_losses(raid * (1.0 - held.share()), raids.civilian_loss_pct, detail, overrun, value)
        };
        let weathers = [(true, sun), (false, 1.0 - sun)].into_iter().filter(|&(_, chance)| chance > 0.0);
        weathers.map(|(sunny, chance)| chance * in_weather(sunny)).sum()
    }
}

/// `chance` times the mean value of the nights that a range of losses leads to.
#[inline]
fn over_losses(
    chance: f32,
    losses: Percents,
    Detail(detail): Detail,
    night: impl Fn(i64) -> Settlement,
    value: impl Fn(&Settlement) -> f32,
) -> f32 {
    if chance <= 0.0 {
        return 0.0;
    }
    let points = (1 + (chance * detail) as i64).min(losses.len());
    let (mut sum, mut last) = (0.0, (-1, 0.0));
    for point in 0..points {
        let night = night(losses.low + (2 * point + 1) * losses.len() / (2 * points));
        // Many percentages round to the same deaths.
        if night.people() != last.0 {
            last = (night.people(), value(&night));
        }
        sum += last.1;
    }
    chance * sum / points as f32
}

/// Each sum of the raid dice, rising, with the chance of one no larger and the mean of those.
#[derive(Clone, Debug)]
pub struct RaidSizes(Arc<[(i64, f32, i64)]>);

impl RaidSizes {
    pub fn new(dice: i64, sides: i64) -> Self {
        let (mut chance, mut weighted) = (0.0, 0.0);
        let so_far = |(pct, odds): (i64, f64)| {
            (chance, weighted) = (chance + odds, weighted + odds * pct as f64);
            (pct, chance as f32, (weighted / chance + 0.5) as i64)
        };
        Self(dice_sums(dice, sides).into_iter().map(so_far).collect())
    }

    /// The sum that at most `pct` percent of raids exceed.
    pub fn largest_but(&self, pct: i64) -> i64 {
        let enough = self.0.iter().find(|(_, chance, _)| pct > 0 && *chance >= 1.0 - pct as f32 / 100.0);
        enough.or(self.0.last()).map_or(0, |&(sum, ..)| sum)
    }

    #[inline]
    pub fn repelled(&self, repels: impl Fn(i64) -> bool) -> Repelled<'_> {
        Repelled(&self.0[..self.0.partition_point(|&(pct, ..)| repels(pct))])
    }
}

/// The smallest of the [`RaidSizes`].
#[derive(Clone, Copy)]
pub struct Repelled<'a>(&'a [(i64, f32, i64)]);

impl Repelled<'_> {
    /// Of all raids.
    #[inline]
    pub fn share(self) -> f32 {
        self.0.last().map_or(0.0, |&(_, chance, _)| chance)
    }

    /// Up to so many sizes that stand for them all, each with its share of all raids.
    #[inline]
    fn in_bands(self, count: usize) -> impl Iterator<Item = (i64, f32)> {
        let (sizes, count) = (self.0, count.min(self.0.len()));
        (0..count).map(move |band| match count {
            1 => (sizes[sizes.len() - 1].2, self.share()),
            _ if count == sizes.len() => (sizes[band].0, sizes[band].1 - Self(&sizes[..band]).share()),
            _ => {
                let middle = self.share() * (band as f32 + 0.5) / count as f32;
                (sizes[sizes.partition_point(|size| size.1 < middle)].0, self.share() / count as f32)
            }
        })
    }
}
