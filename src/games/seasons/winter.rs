//! What winter will take from the store, which is an estimate and no rule.

use super::game::Seasons;
use super::position::Dawn;
use super::timed::TimedEffects;
use super::today::{Labour, Today};
use crate::engine::limits::{CEILING, Cap};
use crate::games::settlement::state::Settlement;

/// Stands for an omen that is not yet known.
pub const SOME_RISK: i64 = 50;
/// Of the people; about what it takes to keep the guard armed.
const WINTER_WORKERS_PCT: i64 = 8;

impl Seasons {
    /// The rules of a later day, with the buildings that stand now.
    pub(super) fn rules_on(&self, day: i64, now: &Dawn) -> Today {
        let then = Dawn { village: Settlement { day, ..now.village }, timed: TimedEffects::default(), ..*now };
        self.today(&then, if self.is_warband_night(day) { 100 } else { SOME_RISK })
    }

    /// The days of winter from `day` on.
    pub(super) fn winter_days_from(&self, day: i64) -> i64 {
        (self.days + 1 - day.max(self.first_winter_day())).max(0)
    }

    /// The stored food that winter eats from `day` on: in average weather, with a full guard and a few workers.
    pub(super) fn winter_need(&self, dawn: &Dawn, people: i64, day: i64) -> i64 {
        let winter = self.rules_on(self.first_winter_day(), dawn);
        let surplus = |workers: i64| {
            let soldiers = winter.full_guard(people, workers).min(people - workers);
            winter.mean_surplus(&Settlement { workers, soldiers, farmers: people - workers - soldiers, ..dawn.village })
        };
        // In some lands it is the workers who feed the village.
        let lack =
            -surplus(people * WINTER_WORKERS_PCT / 100).max(surplus(people - winter.full_guard(people, people / 2)));
        (lack * self.winter_days_from(day) as f64).clamp(0.0, CEILING as f64).round() as i64
    }

    /// The soldiers that stop the warband at its largest.
    pub(super) fn warband_guard(&self, dawn: &Dawn, people: i64) -> i64 {
        self.rules_on(self.days, dawn).full_guard(people, 0)
    }
}

impl Today {
    /// What a day grows beyond what it eats, over both weathers.
    pub fn mean_surplus(&self, noon: &Settlement) -> f64 {
        self.mean(noon, |labour| labour.grown - labour.eaten)
    }

    pub fn mean(&self, noon: &Settlement, figure: impl Fn(Labour) -> i64) -> f64 {
        let sun = self.work.sun_chance as f64 / 100.0;
        let [sunny, rainy] = [true, false].map(|sunny| figure(self.labour(noon, sunny, &mut Cap::default())) as f64);
        sun * sunny + (1.0 - sun) * rainy
    }
}
