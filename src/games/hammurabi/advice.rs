//! Hammurabi's advice in words, and its tutorial.

use super::luck;
use super::rules::{Orders, Plan, State};
use super::settings::{Hammurabi, LandPer};
use super::solver::HammurabiSolver;
use crate::engine::advice::{Advice, Drawback, Feat, GameFeat, LegalOrders, Lesson, Slip};
use crate::engine::limits::divide_up;
use crate::engine::questions::Questions;
use crate::engine::rules::Turn;
use crate::engine::view::View;
use crate::games::farming::starvation;

impl Hammurabi {
    /// Feeds everyone, plants all that it can, and holds the rest as land.
    fn all_into_land(&self, state: &State) -> Orders {
        self.completed(state, &[-self.balancing_sale(state, self.need(state.people))])
    }
}

impl Advice for Hammurabi {
    type Solver = HammurabiSolver;

    /// A good first harvest, then cheap land, then dear.
    const LESSON_SEED: &'static str = "tutorial-232";
    const LESSONS: &'static [Lesson<Self>] = &[
        Lesson {
            task: "Grain is bread, seed and money. Feed everyone, and plant all you can.",
            model: |game, state| game.completed(state, &[]),
            accepts: |_, _, orders, model| orders.feed >= model.feed && 10 * orders.plant >= 9 * model.plant,
            moral: "An acre returns 3.5 bushels on average for 1 of seed, and every starved person counts against your rank.",
            ..Lesson::PLAIN
        },
        Lesson {
            task: "Land is cheap this year, and rats cannot eat it. Buy at least 50 acres, and still feed everyone.",
            model: Self::all_into_land,
            accepts: |_, _, orders, model| orders.buy >= 50 && orders.feed >= model.feed,
            moral: "Land runs from 17 to 26, drawn afresh each year. What you bought cheaply can be sold dearly.",
            ..Lesson::PLAIN
        },
        Lesson {
            task: "Now land is dear. Sell at least 100 acres, and feed everyone.",
            model: |game, state| game.completed(state, &[(-100).min(game.completed(state, &[]).buy)]),
            accepts: |_, _, orders, model| orders.buy <= -100 && orders.feed >= model.feed,
            moral: "Buy low, sell high, and end the last year with everything in land: you are ranked on acres a person.",
            ..Lesson::PLAIN
        },
    ];

    const FEATS: &'static [GameFeat<Self>] = &[(
        Feat { id: "bread", name: "Bread for all", task: "Take Hammurabi's top rank with nobody ever starved." },
        |game, turns| {
            let score = turns.last().and_then(|turn| turn.outcome).map(|outcome| outcome.score);
            score == game.ranking.ranks.first().map(|rank| rank.score)
                && turns.iter().all(|turn| turn.report.starved == 0)
        },
    )];

    fn is_hopeless(&self, _: &State, value: f64) -> bool {
        // A value below the lowest rank can still hide a chance of a high one, beside a risk of overthrow.
        let [_, .., lowest] = &self.ranking.ranks[..] else { return false };
        [lowest.score, self.food.overthrow_score].iter().any(|&score| (value - score as f64).abs() < 0.02)
    }

    fn theme(&self, state: &State, _: &Orders, slip: Slip) -> &'static str {
        match (slip.question, slip.too_high) {
            _ if self.is_last_turn(state) => "missing a rank in the last year",
            (0, false) if 2 * state.price < self.land.price.low + self.land.price.high => "passing up cheap land",
            (0, false) => "holding too little land",
            (0, true) => "holding too much land",
            (1, false) => "feeding too few",
            (1, true) => "feeding more than the rank requires",
            (_, false) => "planting too little",
            (_, true) => "planting too much",
        }
    }

    fn inaccuracy(&self, _: f64) -> f64 {
        0.02 * self.ranking.ranks.iter().map(|rank| rank.score).max().unwrap_or(0).max(1) as f64
    }

    fn rivals(&self, state: &State, best: &Orders) -> Vec<(String, Orders)> {
        if self.is_last_turn(state) {
            let no_trade = self.completed(state, &[self.trade_leaving_food(state).min(0)]);
            return vec![("All into land".into(), self.completed(state, &[])), ("Keep the grain".into(), no_trade)];
        }
        let idle = (state.acres - self.tillable(state.people)).max(0);
        [
            ("Steady", self.completed(state, &[])),
            ("All into land", self.all_into_land(state)),
            (
                "Sell idle land",
                self.completed(state, &[-idle.max(self.balancing_sale(state, self.need(state.people)))]),
            ),
            ("Hold more grain", self.completed(state, &[best.buy - divide_up(state.acres, 10)])),
            ("Plant half", self.completed(state, &[best.buy, best.feed, best.plant / 2])),
        ]
        .map(|(name, orders)| (name.to_owned(), orders))
        .into()
    }

    fn contrast(&self, state: &State, better: &LegalOrders<Self>, worse: &LegalOrders<Self>) -> String {
        self.reasons(state, &better.plan, &worse.plan)
    }

    fn luck_by_cause(&self, solver: &Self::Solver, turn: &Turn<Self>, luck: f64) -> Vec<(String, f64)> {
        luck::by_cause(self, solver, turn, luck)
    }

    fn drawback(&self, solver: &Self::Solver, state: &State, best: &Plan) -> Option<Drawback<Self>> {
        starvation(best.starved, || solver.best_feeding_all(self, state))
    }

    fn caveat(&self) -> Option<String> {
        (self.ranking.land_per == LandPer::Living).then(|| {
            "Rank goes by land a person, so a plague counts as good luck and starving people can pay. \
             In hammurabi-just, a death adds nothing to it."
                .into()
        })
    }
}
