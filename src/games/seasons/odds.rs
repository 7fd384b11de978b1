//! The exact odds of a day's orders, from the rules' own steps.

use super::rules::Plan;
use crate::engine::chance::{dice_sums, either_way};
use crate::engine::limits::Cap;
use crate::games::settlement::state::{Settlement, starves};

/// Ranges are lowest, then highest.
pub struct Odds {
    pub quiet: f64,
    pub held: f64,
    pub overrun: f64,
    pub starved: f64,
    /// The village before any raid.
    pub in_sun: Settlement,
    pub in_rain: Settlement,
    /// Who wakes tomorrow if no raid comes.
    pub people: (i64, i64),
    pub soldiers_lost: (i64, i64),
    pub left_if_overrun: (i64, i64),
}

impl Plan {
    pub fn odds(&self) -> Odds {
        let (today, noon) = (&self.chosen.today, &self.noon);
        let (raids, sun_chance) = (&today.raids, today.work.sun_chance);
        let (raid, sizes) = (raids.chance as f64 / 100.0, dice_sums(raids.dice, raids.sides));
        let [held, overrun] = [true, false].map(|held| {
            let alike = sizes.iter().filter(|&&(pct, _)| today.repels(noon, pct) == held);
            raid * alike.fold(0.0, |sum, &(_, chance)| sum + chance)
        });
        let evening = |sunny| today.labour(noon, sunny, &mut Cap::default()).evening;
        let waking = |worst: &Settlement, best: &Settlement| {
            let people = |night: Settlement| {
                either_way(sun_chance)
                    .map(move |(sunny, _)| today.waking(noon, sunny, &night, &mut Cap::default()).people())
            };
            (people(*worst).min().unwrap_or(0), people(*best).max().unwrap_or(0))
        };
        let lost = |size, pct| noon.soldiers - today.after_holding(noon, size, pct, &mut Cap::default()).soldiers;
        let largest_held = sizes.iter().rfind(|&&(pct, _)| today.repels(noon, pct)).map_or(raids.dice, |size| size.0);
        let (soldier_loss, civilian_loss) = (raids.soldier_loss_pct, raids.civilian_loss_pct);
        Odds {
            quiet: 1.0 - raid,
            held,
            overrun,
            starved: either_way(sun_chance)
                .filter(|&(sunny, _)| starves(evening(sunny).food))
                .fold(0.0, |sum, day| sum + day.1),
            in_sun: evening(true),
            in_rain: evening(false),
            people: waking(noon, noon),
            soldiers_lost: (lost(raids.dice, soldier_loss.low), lost(largest_held, soldier_loss.high)),
            left_if_overrun: waking(
                &today.after_overrun(noon, civilian_loss.high),
                &today.after_overrun(noon, civilian_loss.low),
            ),
        }
    }
}
