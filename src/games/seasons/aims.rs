//! From what a morning aims at to its three numbers, through the rules' own steps.

use super::day::Chosen;
use crate::engine::limits::last_passing;
use crate::games::settlement::state::{Settlement, starves};

/// Below this chance of a raid, soldiers who are not needed tonight are kept for the next.
pub const SLIGHT_RISK: i64 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guard {
    /// Enough to stop all raids but the largest, which are at most so many percent of them.
    AllBut(i64),
    /// The soldiers that there are.
    Standing,
    Nobody,
}

/// An aim with this share of workers takes all for whom there is food; one with half of it takes at least half of those.
const PLENTY: i64 = 42;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    /// Travellers are taken in while this much food is left tonight; `None` to take nobody.
    pub gate: Option<i64>,
    /// Whether the workers' food is set aside before any travellers are taken in.
    pub workers_first: bool,
    pub guard: Guard,
    /// Up to this share of the people work, in percent, while `food_to_keep` is left tonight.
    pub workers_pct: i64,
    pub food_to_keep: i64,
}

impl Chosen {
    fn guard_wanted(&self, guard: Guard, recruit: i64, workers: i64) -> i64 {
        let (today, people, present) = (&self.today, self.people() + recruit, self.dawn.village.soldiers);
        let is_quiet = today.raids.chance < SLIGHT_RISK;
        match guard {
            Guard::AllBut(pct) => {
                let needed = today.guard_against(people, workers, today.largest_raid_but(pct));
                if is_quiet { needed.max(present.min(today.full_guard(people, workers))) } else { needed }
            }
            Guard::Standing if is_quiet => present,
            Guard::Standing => present.min(today.full_guard(people, workers)),
            Guard::Nobody => 0,
        }
    }

    /// With as much of the guard as can be paid for.
    fn staffed(&self, guard: Guard, recruit: i64, workers: i64) -> [i64; 3] {
        [recruit, self.guard_wanted(guard, recruit, workers).min(self.soldier_limit(recruit)), workers]
    }

    fn most_workers(&self, guard: Guard, recruit: i64) -> i64 {
        let people = self.people() + recruit;
        last_passing(0, people, |workers| self.staffed(guard, recruit, workers)[1] + workers <= people)
    }

    /// In some lands it is the workers who feed the village.
    fn best_fed(&self, guard: Guard, recruit: i64) -> [i64; 3] {
        let [farming, working] =
            [0, self.most_workers(guard, recruit)].map(|workers| self.staffed(guard, recruit, workers));
        if self.lean_food(working) > self.lean_food(farming) { working } else { farming }
    }

    /// Whether workers bring in more food than farmers on an average day.
    pub fn work_feeds_better(&self) -> bool {
        let all_as = |workers, farmers| Settlement { workers, farmers, soldiers: 0, ..self.dawn.village };
        self.today.mean_surplus(&all_as(self.people(), 0)) > self.today.mean_surplus(&all_as(0, self.people()))
    }

    fn with_workers(&self, aim: &Aim, recruit: i64) -> [i64; 3] {
        let fed @ [.., fewest] = self.best_fed(aim.guard, recruit);
        let leaves_enough = |workers| self.lean_food(self.staffed(aim.guard, recruit, workers)) > aim.food_to_keep;
        let most = last_passing(fewest, self.most_workers(aim.guard, recruit), leaves_enough);
        // A village with food to spare can afford more than its share.
        let share = ((self.people() + recruit) * aim.workers_pct / 100).max(most * aim.workers_pct / PLENTY);
        if most.min(share) <= fewest { fed } else { self.staffed(aim.guard, recruit, most.min(share)) }
    }

    /// Recruits, soldiers and workers. They risk starving only if any orders would.
    pub fn numbers_for(&self, aim: &Aim) -> [i64; 3] {
        let is_guarded = |recruit| {
            let [_, soldiers, workers] = self.with_workers(aim, recruit);
            self.today.raids.chance < SLIGHT_RISK || soldiers >= self.guard_wanted(aim.guard, recruit, workers)
        };
        let recruit = aim.gate.map_or(0, |food| {
            let staffed = |recruit| match aim.workers_first {
                true => self.staffed(aim.guard, recruit, self.most_workers(aim.guard, recruit) * 4 / 5),
                false => self.best_fed(aim.guard, recruit),
            };
            let fed = last_passing(0, self.most_recruits(), |recruit| self.lean_food(staffed(recruit)) > food);
            last_passing(0, fed, is_guarded)
        });
        let numbers @ [_, soldiers, _] = self.with_workers(aim, recruit);
        if self.leaves_food(numbers) {
            return numbers;
        }
        let with_guard = |soldiers| [0, soldiers, self.feeding_workers(0, soldiers)];
        let smaller = with_guard(last_passing(0, soldiers, |soldiers| self.leaves_food(with_guard(soldiers))));
        [smaller, self.most_food()].into_iter().find(|&numbers| self.leaves_food(numbers)).unwrap_or(self.most_food())
    }

    /// Where bad weather starves the village whatever it does: the largest guard that good weather would feed.
    pub fn guard_in_famine(&self) -> Option<[i64; 3]> {
        let with_guard = |soldiers| [0, soldiers, self.feeding_workers(0, soldiers)];
        let can_live = |soldiers| self.evenings(with_guard(soldiers)).any(|evening| !starves(evening.food));
        let most = || self.today.full_guard(self.people(), 0).min(self.soldier_limit(0));
        (!self.leaves_food(self.most_food())).then(|| with_guard(last_passing(0, most(), can_live)))
    }

    /// The orders that leave most to eat. Food is nearly linear in each number, so they lie at a corner.
    pub fn most_food(&self) -> [i64; 3] {
        let corners = [self.most_recruits(), 0].into_iter().flat_map(|recruit| {
            [self.soldier_limit(recruit), 0]
                .map(|soldiers| [recruit, soldiers, self.feeding_workers(recruit, soldiers)])
        });
        corners.max_by_key(|&numbers| self.lean_food(numbers)).unwrap_or_default()
    }
}
