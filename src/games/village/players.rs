//! The village's questions, their safe defaults, and the full-guard player that the defaults come from.

use super::last_day::LastDay;
use super::rules::{Orders, State};
use super::settings::{Aim, Village};
use crate::engine::chance::either_way;
use crate::engine::figure::Figure;
use crate::engine::limits::{Cap, divide_up, last_passing, percent_up};
use crate::engine::questions::{Bounds, Questions};
use crate::engine::rules::Rules;
use crate::games::settlement::state::starves;

/// The full guard's habits: rules of thumb, not rules of the game.
const STOCK_PCT_OF_PEOPLE: i64 = 40;
const MOST_WORKERS_PCT: i64 = 20;
const LARGE_ENOUGH: i64 = 100;
const PCT_OF_SIZE_TO_START_ARMING: i64 = 80;

impl Village {
    /// Whether the weather that grows least, of those that can happen, is sun.
    fn lean_weather(&self) -> bool {
        let weathers = either_way(self.work.sun_chance).map(|(sunny, _)| sunny);
        weathers.min_by_key(|&sunny| (self.work.grown(1, sunny), sunny)).unwrap_or(false)
    }

    /// `rain`, unless the settings make sun the weather to fear.
    pub fn lean_weather_name(&self) -> &'static str {
        if self.lean_weather() { "sun" } else { "rain" }
    }

    /// Whether these recruits, soldiers and workers are legal and leave food in any weather.
    pub fn leaves_food(&self, state: &State, answers: [i64; 3]) -> bool {
        let plan = self.check(state, &self.orders(state, &answers));
        plan.is_ok_and(|plan| !starves(self.after_work(plan.noon(), self.lean_weather(), &mut Cap::default()).food))
    }

    pub fn most_safe_workers(&self, state: &State, recruit: i64, soldiers: i64) -> i64 {
        let civilians = state.people() + recruit - soldiers;
        last_passing(0, civilians, |workers| self.leaves_food(state, [recruit, soldiers, workers]))
    }

    /// Soldiers for the largest raid, as far as products and food allow.
    pub fn safe_guard(&self, state: &State, recruit: i64) -> i64 {
        let wanted = self.largest_raid(state.people() + recruit);
        last_passing(0, wanted, |soldiers| self.leaves_food(state, [recruit, soldiers, 0]))
    }

    /// The most recruits, up to `limit` people, that leave a full guard and food in any weather.
    pub fn guarded_recruits(&self, state: &State, limit: i64) -> i64 {
        let most = self.costs.most_recruits(state).min(limit - state.people());
        last_passing(0, most, |recruit| {
            self.leaves_food(state, [recruit, self.largest_raid(state.people() + recruit), 0])
        })
    }

    /// Workers to bring the products up to `stock`, as far as habit and food allow.
    pub fn workers_for_stock(&self, state: &State, recruit: i64, soldiers: i64, stock: i64) -> i64 {
        let lacking = stock - (state.products - self.costs.training(state.soldiers, soldiers));
        if lacking <= 0 || self.work.products == 0 {
            return 0;
        }
        let needed = divide_up(lacking, self.work.products);
        let most = (state.people() + recruit) * MOST_WORKERS_PCT / 100;
        needed.min(most).min(self.most_safe_workers(state, recruit, soldiers))
    }

    /// The size at which the full guard stops recruiting.
    pub fn size_wanted(&self) -> i64 {
        match self.goal.of {
            // Enough to still meet the goal after a raid that the guard holds.
            Aim::People => self.goal.amount + 2 * self.largest_raid(self.goal.amount),
            Aim::Food => LARGE_ENOUGH,
            Aim::Soldiers => LARGE_ENOUGH.max(self.goal.amount * 5 / 3),
        }
    }

    pub fn stock_wanted(&self, people: i64) -> i64 {
        let arming = self.goal.of == Aim::Soldiers && 100 * people >= PCT_OF_SIZE_TO_START_ARMING * self.size_wanted();
        let for_army = if arming { self.costs.training(0, self.goal.amount) } else { 0 };
        percent_up(people, STOCK_PCT_OF_PEOPLE).max(for_army)
    }

    fn default_soldiers(&self, state: &State, recruit: i64) -> i64 {
        let guard = self.safe_guard(state, recruit);
        let army_in_reach = self.goal.of == Aim::Soldiers && self.leaves_food(state, [recruit, self.goal.amount, 0]);
        if army_in_reach { guard.max(self.goal.amount) } else { guard }
    }

    fn default_workers(&self, state: &State, recruit: i64, soldiers: i64) -> i64 {
        self.workers_for_stock(state, recruit, soldiers, self.stock_wanted(state.people() + recruit))
    }
}

impl Questions for Village {
    const QUESTIONS: &'static [&'static str] = &["recruit", "soldiers", "workers"];
    const SIMPLE_PLAYER: Option<&'static str> = Some("full-guard");

    fn simple_play(&self, state: &State) -> Orders {
        let recruit = self.guarded_recruits(state, self.size_wanted());
        let soldiers = self.default_soldiers(state, recruit);
        self.orders(state, &[recruit, soldiers, self.default_workers(state, recruit, soldiers)])
    }

    #[inline]
    fn observe(&self, state: &State, mut tell: impl FnMut(Figure)) {
        tell(Figure::up_to(self.days + 1, "day", state.day));
        tell(Figure::quantity("workers", state.workers));
        tell(Figure::quantity("farmers", state.farmers));
        tell(Figure::quantity("soldiers", state.soldiers));
        tell(Figure::quantity("food", state.food));
        tell(Figure::quantity("products", state.products));
    }

    fn bounds(&self, state: &State, before: &[i64]) -> Bounds {
        let (most, usual) = match *before {
            [] => (self.costs.most_recruits(state), 0),
            [recruit] => (self.costs.soldier_limit(state, recruit), self.default_soldiers(state, recruit)),
            [recruit, soldiers, ..] => {
                (state.people() + recruit - soldiers, self.default_workers(state, recruit, soldiers))
            }
        };
        Bounds::up_to(most, if state.day == self.days { LastDay::new(self, state).answer(before).0 } else { usual })
    }

    fn orders(&self, state: &State, answers: &[i64]) -> Orders {
        let [recruit, soldiers, workers] = [0, 1, 2].map(|question| *answers.get(question).unwrap_or(&0));
        Orders { recruit, workers, farmers: state.people() + recruit - soldiers - workers, soldiers }
    }

    fn answers(&self, _: &State, orders: &Orders) -> Vec<i64> {
        vec![orders.recruit, orders.soldiers, orders.workers]
    }
}
