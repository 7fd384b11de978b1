//! What winter will take from the store, which is an estimate and no rule.

use super::game::Seasons;
use super::position::Dawn;
use super::today::{Labour, Today};
use crate::engine::chance::either_way;
use crate::engine::limits::{CEILING, Cap};
use crate::games::settlement::state::Settlement;

/// Stands for an omen that is not yet known.
pub const SOME_RISK: i64 = 50;
/// Of the people; about what it takes to keep the guard armed.
const WINTER_WORKERS_PCT: i64 = 8;

impl Seasons {
    /// The rules of a later day, with the buildings that stand now.
    pub(super) fn rules_on(&self, day: i64, now: &Dawn) -> Today {
        self.today(&now.lasting_until(day), if self.is_warband_night(day, now) { 100 } else { SOME_RISK })
    }

    /// The days of winter from `day` on.
    pub(super) fn winter_days_from(&self, day: i64) -> i64 {
        (self.days + 1 - day.max(self.first_winter_day())).max(0)
    }

    /// The stored food that winter eats from `day` on: in average weather, with a full guard and a few workers.
    pub(super) fn winter_need(&self, dawn: &Dawn, people: i64, day: i64) -> i64 {
        let lack_on = |day: i64| {
            let rules = self.rules_on(day, dawn);
            let staffed = |workers: i64| {
                let soldiers = rules.full_guard(people, workers).min(people - workers);
                Settlement { workers, soldiers, farmers: people - workers - soldiers, ..dawn.village }
            };
            // In some lands it is the workers who feed the village; but not if one bad day would then starve it.
            let [farming, working] =
                [people * WINTER_WORKERS_PCT / 100, people - rules.full_guard(people, people / 2)].map(staffed);
            -rules.mean_surplus(if rules.lean_surplus(&working) > rules.lean_surplus(&farming) {
                &working
            } else {
                &farming
            })
        };
        let (lack, days) = (lack_on(self.first_winter_day()), self.winter_days_from(day));
        let last_night = if dawn.winter.is_some() && days > 0 { lack_on(self.days) - lack } else { 0.0 };
        (lack * days as f64 + last_night).clamp(0.0, CEILING as f64).round() as i64
    }

    /// The soldiers that stop the warband at its largest.
    pub(super) fn warband_guard(&self, dawn: &Dawn, people: i64) -> i64 {
        self.rules_on(self.days, dawn).full_guard(people, 0)
    }
}

impl Today {
    fn lean_surplus(&self, noon: &Settlement) -> i64 {
        let labours = either_way(self.work.sun_chance).map(|(sunny, _)| self.labour(noon, sunny, &mut Cap::default()));
        labours.map(|labour| labour.grown - labour.eaten).min().unwrap_or(0)
    }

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
