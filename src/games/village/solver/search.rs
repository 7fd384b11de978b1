//! Finds today's orders: a coarse scan, then a climb from the most promising few.

use fnv::FnvHashMap;

use super::values::Values;
use crate::engine::limits::last_passing;
use crate::engine::questions::Questions;
use crate::engine::rules::Rules;
use crate::games::village::rules::{Orders, State};
use crate::games::village::settings::{Aim, Village};

/// How much the chance of winning by the pace-setting day counts beside the chance of winning at all.
const PACE_WEIGHT: f64 = 3e-4;
const DEATHS_WEIGHT: f64 = 1e-5;
/// Sums of `f32` chances that differ by less are equal.
const NOISE: f64 = 2e-7;
/// Bounds the time that any state can take.
const MOST_TRIALS: usize = 1_200;
const CLIMBS: usize = 5;

/// Recruits, soldiers and workers.
type Answers = [i64; 3];

pub fn best(values: &Values, game: &Village, state: &State) -> Orders {
    let pace_day = pace_day(values, game, state);
    let mut search = Search { values, game, state, pace_day, merits: FnvHashMap::default() };
    let mut starts = search.scan();
    starts.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut best = (f64::MIN, [0; 3]);
    for start in starts.into_iter().take(CLIMBS) {
        let summit = search.climb(start);
        if summit.0 > best.0 + NOISE {
            best = summit;
        }
    }
    game.orders(state, &best.1)
}

/// Orders of equal value are told apart by how they would fare on another day. With time in hand that is the latest
/// day that leaves a fair chance, which rewards speed; without, it is the first day, which rewards sound play.
fn pace_day(values: &Values, game: &Village, state: &State) -> i64 {
    let chance_on = |day| values.tables.chance(game, &State { day, ..*state });
    let fair = chance_on(1) / 2.0;
    if chance_on(state.day) > fair { last_passing(state.day, game.days, |day| chance_on(day) > fair) } else { 1 }
}

struct Search<'a> {
    values: &'a Values,
    game: &'a Village,
    state: &'a State,
    pace_day: i64,
    merits: FnvHashMap<Answers, f64>,
}

impl Search<'_> {
    fn legal(&self, [recruit, soldiers, workers]: Answers) -> Answers {
        let recruit = recruit.clamp(0, self.game.costs.most_recruits(self.state));
        let people = self.state.people() + recruit;
        let soldiers = soldiers.clamp(0, self.game.costs.soldier_limit(self.state, recruit));
        [recruit, soldiers, workers.clamp(0, people - soldiers)]
    }

    fn full_guard(&self, recruit: i64) -> i64 {
        self.values.odds.full_guard(self.state.people() + recruit.max(0))
    }

    /// Replaces `best` with the legal orders nearest to `answers` if they are better.
    fn try_out(&mut self, answers: Answers, best: &mut (f64, Answers)) {
        let answers = self.legal(answers);
        let merit = match self.merits.get(&answers) {
            Some(&merit) => merit,
            None if self.merits.len() >= MOST_TRIALS => return,
            None => {
                let merit = self.merit(answers, best.0);
                self.merits.insert(answers, merit);
                merit
            }
        };
        if merit > best.0 + NOISE {
            *best = (merit, answers);
        }
    }

    /// The pace is left out where it could not lift the orders to the merit `to_beat`.
    fn merit(&self, answers: Answers, to_beat: f64) -> f64 {
        let Ok(plan) = self.game.check(self.state, &self.game.orders(self.state, &answers)) else { return f64::MIN };
        let prospect = self.values.prospect(self.game, plan.noon());
        let merit = prospect.win - DEATHS_WEIGHT * prospect.deaths;
        if merit + PACE_WEIGHT < to_beat {
            return merit;
        }
        merit + PACE_WEIGHT * self.values.prospect(self.game, &State { day: self.pace_day, ..*plan.noon() }).win
    }

    /// The best orders found for each of a spread of recruits.
    fn scan(&mut self) -> Vec<(f64, Answers)> {
        let (game, state) = (self.game, self.state);
        let useful = game.costs.most_recruits(state).min(self.values.tables.grid.people.last());
        let mut recruits: Vec<i64> = (0..=6).map(|sixths| useful * sixths / 6).collect();
        recruits.push(game.guarded_recruits(state, state.people() + useful));
        if game.goal.of != Aim::Food {
            let short = game.goal.amount - state.people();
            recruits
                .extend([short, short + game.largest_raid(game.goal.amount) / 2].map(|count| count.clamp(0, useful)));
        }
        recruits.sort_unstable();
        recruits.dedup();
        recruits.into_iter().map(|recruit| self.scan_roles(recruit)).collect()
    }

    fn scan_roles(&mut self, recruit: i64) -> (f64, Answers) {
        let (game, state) = (self.game, self.state);
        let guard = self.full_guard(recruit);
        let mut best = (f64::MIN, [recruit, 0, 0]);
        let safe = game.most_safe_workers(state, recruit, self.legal([recruit, guard, 0])[1]);
        for workers in [0, safe / 8, safe / 4, safe / 2, safe * 3 / 4, safe] {
            self.try_out([recruit, guard, workers], &mut best);
        }
        let workers = best.1[2];
        let army = (game.goal.of == Aim::Soldiers).then_some([game.goal.amount, i64::MAX]).into_iter().flatten();
        for soldiers in [0, guard * 3 / 4, state.soldiers.max(guard)].into_iter().chain(army) {
            let soldiers = self.legal([recruit, soldiers, 0])[1];
            self.try_out([recruit, soldiers, workers.min(game.most_safe_workers(state, recruit, soldiers))], &mut best);
        }
        best
    }

    /// Moves to better orders nearby, in strides that halve, until there are none.
    fn climb(&mut self, mut best: (f64, Answers)) -> (f64, Answers) {
        let mut stride = ((self.state.people() + best.1[0]) / 32).max(1);
        while stride > 0 {
            let from = best.1;
            self.look_around(stride, &mut best);
            if best.1 == from {
                stride /= 2;
            }
        }
        best
    }

    /// Values are jagged, since soldiers come whole and raiders round up, so this looks past the nearest orders.
    fn look_around(&mut self, stride: i64, best: &mut (f64, Answers)) {
        let steps = |reach: i64| (1..=reach).flat_map(move |step| [-step * stride, step * stride]);
        let [recruit, soldiers, workers] = best.1;
        for step in steps(4) {
            self.try_out([recruit, soldiers, workers + step], best);
        }
        let workers = best.1[2];
        for step in steps(2) {
            self.try_with_food([recruit, soldiers + step, workers], best);
        }
        let [_, soldiers, workers] = best.1;
        for step in steps(3) {
            let in_step = soldiers + self.full_guard(recruit + step) - self.full_guard(recruit);
            self.try_with_food([recruit + step, in_step, workers], best);
            self.try_with_food([recruit + step, soldiers, workers], best);
            self.try_out([recruit + step, in_step, workers - step], best);
        }
    }

    /// Also tries as many workers as the food allows, if that is near: good orders often spend it all.
    fn try_with_food(&mut self, answers: Answers, best: &mut (f64, Answers)) {
        let [recruit, soldiers, workers] = self.legal(answers);
        self.try_out(answers, best);
        let safe = self.game.most_safe_workers(self.state, recruit, soldiers);
        if safe <= workers + 4 {
            self.try_out([recruit, soldiers, safe], best);
        }
    }
}
