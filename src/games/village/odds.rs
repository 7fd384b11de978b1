//! The exact odds of a day, found by resolving one fortune of each kind.

use super::rules::{Ending, Fortune, Plan, State};
use super::settings::Village;
use crate::engine::chance::{dice_sums, either_way};
use crate::engine::limits::Cap;
use crate::engine::rules::Rules;
use crate::games::settlement::raid::{after_holding, after_overrun, holds, raiders};

/// Ranges are lowest, then highest.
#[derive(Debug)]
pub struct Odds {
    pub held: f64,
    pub overrun: f64,
    pub starved: f64,
    pub won: f64,
    /// The village before any raid, in sun and in rain.
    pub in_sun: State,
    pub in_rain: State,
    pub soldiers_lost: (i64, i64),
    pub left_if_overrun: (i64, i64),
    /// The soldiers that can stand tomorrow after a held raid.
    pub next_guard: (i64, i64),
    /// The soldiers that would stop any raid tomorrow, after the costliest held raid.
    pub next_threat: i64,
}

impl Odds {
    /// Whether a held raid can leave too few products to make the guard whole again.
    pub fn guard_may_lapse(&self) -> bool {
        self.held > 0.0 && self.next_guard.0 < self.next_threat
    }
}

impl Village {
    /// Each number of raiders, with its probability on a day with a raid.
    pub fn raid_sizes(&self, people: i64) -> Vec<(i64, f64)> {
        let sums = dice_sums(self.raids.dice, self.raids.sides);
        let alike = sums.chunk_by(|a, b| raiders(people, a.0) == raiders(people, b.0));
        alike.map(|sums| (raiders(people, sums[0].0), sums.iter().map(|sum| sum.1).sum())).collect()
    }

    /// The chances of a raid that holds, and of one that overruns.
    pub fn raid_odds(&self, people: i64, soldiers: i64) -> (f64, f64) {
        let sizes = self.raid_sizes(people);
        let given_raid = |held| sizes.iter().filter(|size| holds(soldiers, size.0) == held).map(|size| size.1).sum();
        let raid = self.raids.chance as f64 / 100.0;
        let [held, overrun]: [f64; 2] = [true, false].map(given_raid);
        (raid * held, raid * overrun)
    }

    pub fn odds(&self, plan: &Plan) -> Odds {
        let (noon, raids) = (plan.noon(), &self.raids);
        let (held, overrun) = self.raid_odds(noon.people(), noon.soldiers);
        let (soldier_loss, civilian_loss) = (raids.soldier_loss_pct, raids.civilian_loss_pct);
        let quiet = Fortune { sunny: true, raid: false, raid_pct: 0, soldier_loss_pct: 0, civilian_loss_pct: 0 };
        // If any raid holds the smallest does, and if any overruns the largest does.
        let small = Fortune { raid: true, raid_pct: raids.dice, ..quiet };
        let large = Fortune { raid: true, raid_pct: raids.dice * raids.sides, ..quiet };
        let nights = std::iter::once((quiet, 1.0 - raids.chance as f64 / 100.0))
            .chain(soldier_loss.odds().map(|(pct, p)| (Fortune { soldier_loss_pct: pct, ..small }, held * p)))
            .chain(civilian_loss.odds().map(|(pct, p)| (Fortune { civilian_loss_pct: pct, ..large }, overrun * p)));

        let (mut starved, mut won) = (0.0, 0.0);
        for (sunny, p) in either_way(self.work.sun_chance) {
            for (night, q) in nights.clone() {
                match self.resolve(noon, plan, &Fortune { sunny, ..night }).outcome {
                    Some(outcome) if outcome.won => won += p * q,
                    Some(outcome) if outcome.ending == Ending::Starved => starved += p * q,
                    _ => {}
                }
            }
        }

        let [in_sun, in_rain] = [true, false].map(|sunny| self.after_work(noon, sunny, &mut Cap::default()));
        let [light, heavy] = [soldier_loss.low, soldier_loss.high].map(|pct| after_holding(&in_sun, pct));
        let [most, fewest] = [civilian_loss.low, civilian_loss.high].map(|pct| after_overrun(&in_sun, pct).people());
        let guard = |village: &State| self.costs.soldier_limit(village, 0);
        Odds {
            held,
            overrun,
            starved,
            won,
            in_sun,
            in_rain,
            soldiers_lost: (noon.soldiers - light.soldiers, noon.soldiers - heavy.soldiers),
            left_if_overrun: (fewest, most),
            next_guard: (guard(&heavy), guard(&light)),
            next_threat: self.largest_raid(heavy.people()),
        }
    }
}
