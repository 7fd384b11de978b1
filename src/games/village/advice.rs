//! The village's advice in words, and its tutorial.

use super::nouns::{DAYS, RAIDERS, WORKERS};
use super::rules::{Orders, PRODUCTS, RECRUITS, SOLDIERS, State, holds, starves};
use super::settings::{Aim, Village};
use super::solver::VillageSolver;
use crate::engine::advice::{Advice, LegalOrders, Lesson};
use crate::engine::questions::Questions;
use crate::engine::rules::Turn;
use crate::engine::view::View;
use crate::engine::words::{PEOPLE, chance, listed, number};

/// A difference in risk below this is not what decides between two orders.
const TELLING_RISK: f64 = 0.004;

impl Village {
    fn stops_any_raid(&self, orders: &Orders) -> bool {
        holds(orders.soldiers, self.largest_raid(orders.workers + orders.farmers + orders.soldiers))
    }
}

impl Advice for Village {
    type Solver = VillageSolver;

    const LESSONS: &'static [Lesson<Self>] = &[
        Lesson {
            task: "Food buys people, and people grow food. Take in at least 5 recruits, and accept the other numbers.",
            model: |game, state| game.completed(state, &[5]),
            accepts: |game, orders, _| orders.recruit >= 5 && game.stops_any_raid(orders) && orders.workers <= 5,
            moral: "Recruits work on the day they come, so they soon repay their food.",
        },
        Lesson {
            task: "Soldiers are armed with products, which workers make. Keep the guard, and have at least 6 workers.",
            model: |game, state| game.completed(state, &[0, game.safe_guard(state, 0), 6]),
            accepts: |game, orders, _| orders.workers >= 6 && game.stops_any_raid(orders),
            moral: "Even a raid that you beat kills soldiers. Products in store replace them.",
        },
        Lesson {
            task: "Raids grow with the village. Recruit again, and field enough soldiers for no risk of being overrun.",
            model: |game, state| game.completed(state, &[game.guarded_recruits(state, game.goal.amount)]),
            accepts: |game, orders, _| orders.recruit > 0 && game.stops_any_raid(orders),
            moral: "That is the whole game: grow as fast as you can while keeping the guard and the products up.",
        },
    ];

    fn value_is_chance(&self) -> bool {
        (self.score.won, self.score.lost) == (100, 0)
    }

    fn inaccuracy(&self, _: f64) -> f64 {
        0.03 * (self.score.won - self.score.lost) as f64
    }

    fn rivals(&self, state: &State, best: &Orders) -> Vec<(String, Orders)> {
        let guard = self.largest_raid(state.people() + best.recruit);
        [
            ("Grow fastest", self.completed(state, &[self.most_recruits(state)])),
            ("No recruits", self.completed(state, &[0])),
            ("Lighter guard", self.completed(state, &[best.recruit, best.soldiers * 3 / 4, best.workers])),
            ("Full guard", self.completed(state, &[best.recruit, guard, best.workers])),
            ("No workers", self.completed(state, &[best.recruit, best.soldiers, 0])),
        ]
        .map(|(name, orders)| (name.to_owned(), orders))
        .into()
    }

    fn contrast(&self, state: &State, better: &LegalOrders<Self>, worse: &LegalOrders<Self>) -> String {
        let (good, bad) = (self.odds(&better.plan), self.odds(&worse.plan));
        let [recruits, soldiers, workers] = [0, 1, 2].map(|question| {
            self.answers(state, &better.orders)[question] - self.answers(state, &worse.orders)[question]
        });
        let from_to = |from, to| format!("from {} to {}", chance(from), chance(to));
        let (products, fewer_products) = (good.in_sun.products, bad.in_sun.products);
        let days_left = DAYS.count(self.days - state.day);
        let mut reasons = Vec::new();
        if bad.starved - good.starved > TELLING_RISK {
            reasons.push(format!(
                "Leaving food for bad weather cuts the risk of starving {}.",
                from_to(bad.starved, good.starved)
            ));
        }
        if bad.overrun - good.overrun > TELLING_RISK {
            let means = if soldiers > 0 { SOLDIERS.change(soldiers) } else { RECRUITS.change(recruits) };
            reasons
                .push(format!("With {means}, the risk of being overrun falls {}.", from_to(bad.overrun, good.overrun)));
        }
        if good.won - bad.won > TELLING_RISK {
            reasons.push(format!("The chance of winning tonight rises {}.", from_to(bad.won, good.won)));
        }
        if good.won == 0.0 && !self.is_last_turn(state) {
            if good.next_guard.0 > bad.next_guard.0 && (bad.guard_may_lapse() || self.goal.of == Aim::Soldiers) {
                let (more, fewer) = (SOLDIERS.count(good.next_guard.0), number(bad.next_guard.0));
                let means = match products > fewer_products {
                    true => {
                        format!("With {} tonight instead of {}, you", PRODUCTS.count(products), number(fewer_products))
                    }
                    false => "You".into(),
                };
                reasons.push(format!("{means} can field {more} tomorrow even after a raid, not {fewer}."));
            } else if products > fewer_products && (soldiers < 0 || workers > 0) && reasons.is_empty() {
                let changes =
                    [(workers > 0).then(|| WORKERS.change(workers)), (soldiers < 0).then(|| SOLDIERS.change(soldiers))];
                let means = listed(&Vec::from_iter(changes.into_iter().flatten()));
                let (more, less) = (PRODUCTS.count(products), number(fewer_products));
                reasons.push(format!("With {means}, you have {more} for later raids instead of {less}."));
            }
            if recruits > 0 && reasons.len() < 2 {
                let (people, means) = (PEOPLE.count(good.in_sun.people()), RECRUITS.change(recruits));
                reasons.push(format!("With {means}, the village grows to {people}, with {days_left} left."));
            }
            if good.in_rain.food > bad.in_rain.food && reasons.is_empty() {
                let (more, less) = (number(good.in_rain.food), number(bad.in_rain.food));
                reasons
                    .push(format!("Even in rain, {more} food is left instead of {less}, with {days_left} to use it."));
            }
        }
        if reasons.is_empty() {
            return format!("The difference lies in the {days_left} still to come, not in tonight's odds.");
        }
        reasons.truncate(2);
        reasons.join(" ")
    }

    fn luck(&self, turn: &Turn<Self>) -> String {
        let (weather, report) = (if turn.fortune.sunny { "sun" } else { "rain" }, &turn.report);
        let (odds, raiders) = (self.odds(&turn.plan), RAIDERS.count(report.raiders));
        match turn.fortune.raid {
            _ if starves(turn.after.food) => {
                format!("{weather} emptied the store (risk {})", chance(odds.starved))
            }
            true if turn.was_overrun() => {
                let (left, food) = (PEOPLE.count(turn.after.people()), number(turn.after.food));
                let sequel =
                    if turn.outcome.is_none() { format!(", but left {left} and {food} food") } else { String::new() };
                format!("{raiders} overran the village (risk {}){sequel}", chance(odds.overrun))
            }
            true => format!(
                "{weather}, and a raid of {} was held, killing {}",
                number(report.raiders),
                SOLDIERS.count(report.soldiers_lost)
            ),
            false if odds.overrun > TELLING_RISK => {
                format!("{weather} and no raid, when the risk of being overrun was {}", chance(odds.overrun))
            }
            false => format!("{weather} and no raid"),
        }
    }
}
