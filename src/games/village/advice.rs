//! The village's advice in words, and its tutorial.

use super::advisor::VillageAdvisor;
use super::luck;
use super::reasons::reasons;
use super::rules::{Orders, State};
use super::settings::Village;
use crate::engine::advice::{Advice, Feat, GameFeat, LegalOrders, Lesson, Slip};
use crate::engine::questions::Questions;
use crate::engine::rules::Turn;
use crate::games::settlement::raid::holds;
use crate::games::settlement::words::role_theme;

impl Village {
    fn stops_any_raid(&self, orders: &Orders) -> bool {
        holds(orders.soldiers, self.largest_raid(orders.workers + orders.farmers + orders.soldiers))
    }
}

impl Advice for Village {
    type Solver = VillageAdvisor;

    const LESSONS: &'static [Lesson<Self>] = &[
        Lesson {
            task: "Food buys people, and people grow food. Take in at least 5 recruits.",
            model: |game, state| game.completed(state, &[5]),
            accepts: |_, _, orders, _| orders.recruit >= 5,
            moral: "Recruits work on the day they come, so they soon repay their food.",
            ..Lesson::PLAIN
        },
        Lesson {
            task: "Soldiers are armed with products, which workers make. Have at least 6 workers, and no risk of being overrun.",
            model: |game, state| game.completed(state, &[0, game.safe_guard(state, 0), 6]),
            accepts: |game, _, orders, _| orders.workers >= 6 && game.stops_any_raid(orders),
            moral: "Even a raid that you beat kills soldiers. Products in store replace them.",
            ..Lesson::PLAIN
        },
        Lesson {
            task: "Raids grow with the village. Recruit again, and field enough soldiers for no risk of being overrun.",
            model: |game, state| game.completed(state, &[game.guarded_recruits(state, game.goal.amount)]),
            accepts: |game, _, orders, _| orders.recruit > 0 && game.stops_any_raid(orders),
            moral: "That is the whole game: grow as fast as you can while keeping the guard and the products up.",
            ..Lesson::PLAIN
        },
    ];

    const FEATS: &'static [GameFeat<Self>] =
        &[(Feat { id: "ashes", name: "From the ashes", task: "Win Village152 after being overrun." }, |_, turns| {
            turns.iter().any(Turn::was_overrun)
        })];

    fn is_hopeless(&self, _: &State, value: f64) -> bool {
        value - (self.score.lost as f64) < 0.002 * (self.score.won - self.score.lost) as f64
    }

    fn theme(&self, state: &State, _: &Orders, slip: Slip) -> &'static str {
        match (slip.question, slip.too_high) {
            (0, false) if state.day + 2 >= self.days => "holding back at the finish",
            (2, true) if state.day + 2 >= self.days => "making products too late to use them",
            _ => role_theme(slip),
        }
    }

    fn value_is_chance(&self) -> bool {
        (self.score.won, self.score.lost) == (100, 0)
    }

    fn inaccuracy(&self, _: f64) -> f64 {
        0.03 * (self.score.won - self.score.lost) as f64
    }

    fn rivals(&self, state: &State, best: &Orders) -> Vec<(String, Orders)> {
        let guard = self.largest_raid(state.people() + best.recruit);
        let most_workers = self.most_safe_workers(state, best.recruit, best.soldiers);
        [
            ("Grow fastest", self.completed(state, &[self.costs.most_recruits(state)])),
            ("No recruits", self.completed(state, &[0])),
            ("Lighter guard", self.completed(state, &[best.recruit, best.soldiers * 3 / 4, best.workers])),
            ("Full guard", self.completed(state, &[best.recruit, guard, best.workers])),
            ("No workers", self.completed(state, &[best.recruit, best.soldiers, 0])),
            ("Stock products", self.completed(state, &[best.recruit, best.soldiers, most_workers])),
        ]
        .map(|(name, orders)| (name.to_owned(), orders))
        .into()
    }

    fn contrast(&self, state: &State, better: &LegalOrders<Self>, worse: &LegalOrders<Self>) -> String {
        reasons(self, state, &better.plan, &worse.plan)
    }

    fn luck_by_cause(&self, solver: &Self::Solver, turn: &Turn<Self>, luck: f64) -> Vec<(String, f64)> {
        luck::by_cause(self, solver, turn, luck)
    }
}
