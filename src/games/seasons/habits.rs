//! The defaults: a sensible newcomer, who keeps the guard up, recruits whom it can feed and guard, and saves for winter.

use super::day::Chosen;
use super::game::Seasons;
use super::winter::SOME_RISK;
use crate::engine::chance::either_way;
use crate::engine::limits::{Cap, last_passing};
use crate::games::settlement::roles::Roles;
use crate::games::settlement::state::{Settlement, starves};

/// Rules of thumb, not rules of the game.
const SAVING_DAYS: i64 = 7;
const WINTER_MARGIN_PCT: i64 = 125;
const ARMING_DAYS: i64 = 5;
/// The products to keep, as a share of what a whole guard costs to train.
const STOCK_PCT_OF_GUARD: i64 = 55;
const MOST_WORKERS_PCT: i64 = 35;
/// From so many days before winter, food comes before products.
const FRUGAL_DAYS: i64 = 2;

impl Chosen {
    pub fn roles(&self, [recruit, soldiers, workers]: [i64; 3]) -> Roles {
        Roles { recruit, workers, farmers: self.people() + recruit - soldiers - workers, soldiers }
    }

    pub fn soldier_limit(&self, recruit: i64) -> i64 {
        self.today.costs.soldier_limit(&self.dawn.village, recruit)
    }

    /// The evening in each weather that can come; none if these recruits, soldiers and workers are illegal.
    pub fn evenings(&self, answers: [i64; 3]) -> impl Iterator<Item = Settlement> {
        let noon = self.noon(&self.roles(answers)).ok();
        let evening = move |(sunny, _)| Some(self.today.labour(&noon?, sunny, &mut Cap::default()).evening);
        either_way(self.today.work.sun_chance).filter_map(evening)
    }

    fn lean_evening(&self, answers: [i64; 3]) -> Option<Settlement> {
        self.evenings(answers).min_by_key(|evening| evening.food)
    }

    pub fn leaves_food(&self, answers: [i64; 3]) -> bool {
        self.lean_evening(answers).is_some_and(|evening| !starves(evening.food))
    }

    /// Tonight's store in the leanest weather, less whatever could not be eaten.
    pub fn lean_food(&self, answers: [i64; 3]) -> i64 {
        let Ok(noon) = self.noon(&self.roles(answers)) else { return i64::MIN };
        let food = |(sunny, _)| match self.today.labour(&noon, sunny, &mut Cap::default()) {
            labour if starves(labour.evening.food) => noon.food + labour.grown - labour.eaten,
            labour => labour.evening.food,
        };
        either_way(self.today.work.sun_chance).map(food).min().unwrap_or(i64::MIN)
    }

    /// None where farmers bring in more than workers, and otherwise all who can be.
    pub fn feeding_workers(&self, recruit: i64, soldiers: i64) -> i64 {
        let all = self.people() + recruit - soldiers;
        if self.lean_food([recruit, soldiers, all]) > self.lean_food([recruit, soldiers, 0]) { all } else { 0 }
    }

    pub fn most_safe_workers(&self, recruit: i64, soldiers: i64) -> i64 {
        last_passing(self.feeding_workers(recruit, soldiers), self.people() + recruit - soldiers, |workers| {
            self.leaves_food([recruit, soldiers, workers])
        })
    }

    /// The fewest workers whose walls make these soldiers a full guard; `None` if none are needed, or none would do.
    pub fn workers_to_defend(&self, recruit: i64, soldiers: i64) -> Option<i64> {
        let people = self.people() + recruit;
        let (civilians, falls_short) = (people - soldiers, |workers| self.today.full_guard(people, workers) > soldiers);
        (falls_short(0) && !falls_short(civilians)).then(|| last_passing(0, civilians, falls_short) + 1)
    }

    /// Soldiers for the largest raid, as far as products and food allow.
    pub fn safe_guard(&self, recruit: i64) -> i64 {
        let wanted = self.today.full_guard(self.people() + recruit, 0);
        last_passing(0, wanted, |soldiers| {
            self.leaves_food([recruit, soldiers, self.feeding_workers(recruit, soldiers)])
        })
    }
}

impl Seasons {
    /// The food to have in store tonight, which climbs to winter's need over the days before it.
    pub(super) fn food_to_keep(&self, chosen: &Chosen, people: i64) -> i64 {
        let tomorrow = chosen.dawn.village.day + 1;
        let days_saved = (SAVING_DAYS - (self.first_winter_day() - tomorrow)).clamp(0, SAVING_DAYS);
        if days_saved == 0 {
            return 0;
        }
        self.winter_need(&chosen.dawn, people, tomorrow) * WINTER_MARGIN_PCT / 100 * days_saved / SAVING_DAYS
    }

    fn products_to_keep(&self, chosen: &Chosen, people: i64) -> i64 {
        let (costs, days_left) = (&chosen.today.costs, self.days - chosen.dawn.village.day);
        let guard = chosen.today.full_guard(people, 0);
        let for_warband = match days_left {
            0 => return 0,
            ..=ARMING_DAYS => (self.warband_guard(&chosen.dawn, people) - guard).max(0),
            _ => 0,
        };
        costs.training(0, guard * STOCK_PCT_OF_GUARD / 100 + for_warband)
    }

    /// Workers to bring the products up to the stock wanted, whatever that leaves to eat.
    fn workers_wanted(&self, chosen: &Chosen, recruit: i64, soldiers: i64) -> i64 {
        if let feeding @ 1.. = chosen.feeding_workers(recruit, soldiers) {
            return feeding;
        }
        let people = chosen.people() + recruit;
        let (stock, most) =
            (self.products_to_keep(chosen, people), (people * MOST_WORKERS_PCT / 100).min(people - soldiers));
        let suffices =
            |workers| chosen.lean_evening([recruit, soldiers, workers]).is_none_or(|evening| evening.products >= stock);
        if suffices(0) { 0 } else { (last_passing(0, most, |workers| !suffices(workers)) + 1).min(most) }
    }

    pub(super) fn usual_numbers(&self, chosen: &Chosen) -> [i64; 3] {
        let recruit = self.usual_recruits(chosen);
        let soldiers = chosen.safe_guard(recruit);
        [recruit, soldiers, self.usual_workers(chosen, recruit, soldiers)]
    }

    pub(super) fn usual_recruits(&self, chosen: &Chosen) -> i64 {
        last_passing(0, chosen.most_recruits(), |recruit| {
            let people = chosen.people() + recruit;
            let guard = chosen.today.full_guard(people, 0);
            let evening = chosen.lean_evening([recruit, guard, self.workers_wanted(chosen, recruit, guard)]);
            evening.is_some_and(|evening| evening.food > self.food_to_keep(chosen, people))
        })
    }

    pub(super) fn usual_workers(&self, chosen: &Chosen, recruit: i64, soldiers: i64) -> i64 {
        let (people, tomorrow) = (chosen.people() + recruit, chosen.dawn.village.day + 1);
        let is_frugal = tomorrow + FRUGAL_DAYS > self.first_winter_day();
        let keep = if is_frugal { self.food_to_keep(chosen, people) } else { 0 };
        let for_walls = chosen.workers_to_defend(recruit, soldiers).filter(|_| chosen.today.raids.chance >= SOME_RISK);
        last_passing(
            chosen.feeding_workers(recruit, soldiers),
            self.workers_wanted(chosen, recruit, soldiers).max(for_walls.unwrap_or(0)),
            |workers| chosen.lean_evening([recruit, soldiers, workers]).is_some_and(|evening| evening.food > keep),
        )
    }
}
