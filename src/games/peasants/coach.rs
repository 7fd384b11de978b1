//! The advice of Peasants in words, and its tutorial.

use super::rules::{Orders, Plan, State};
use super::settings::Peasants;
use super::solver::PeasantsSolver;
use crate::engine::coach::{Choice, Coach, Lesson};
use crate::engine::form::Form;
use crate::engine::rules::Turn;
use crate::engine::words::{ACRES, BUSHELS, PEOPLE, number, span};

impl Peasants {
    /// Feeds just the hands that the seed can keep busy.
    fn just_the_hands(&self, state: &State) -> Orders {
        self.completed(state, &[self.most_with_seed(state, self.hands_for(state.acres)).max(1) * self.ration])
    }

    fn mean_store(&self, plan: &Plan) -> i64 {
        plan.left + plan.plant * (self.farming.crop.low + self.farming.crop.high) / 2
    }
}

const HANDS_ONLY: Lesson<Peasants> = Lesson {
    task: "Until the last year, people are only hands: 67 can till all the land. Feed no more than that, and plant all you can.",
    model: Peasants::just_the_hands,
    accepts: |_, orders, model| orders.feed <= 1340 && 10 * orders.plant >= 9 * model.plant,
    moral: "Grain keeps. What spare hands would have eaten is still in the barn.",
};

impl Coach for Peasants {
    type Solver = PeasantsSolver;

    const LESSONS: &'static [Lesson<Self>] = &[
        Lesson {
            task: "An acre returns 4 bushels on average for 2 of seed. Plant at least 800 acres, which means feeding fewer people.",
            model: Self::just_the_hands,
            accepts: |_, orders, _| orders.plant >= 800,
            moral: "It is a hard game: those you did not feed starved. But people come back whenever there is food.",
        },
        HANDS_ONLY,
        Lesson {
            task: "The same again: just the hands, and every acre they can till.",
            moral: "The barn is filling.",
            ..HANDS_ONLY
        },
        Lesson { task: "Once more. This is the last harvest that counts.", moral: "Now to spend it.", ..HANDS_ONLY },
        Lesson {
            task: "The last year: everyone you feed is a point, and the harvest is worth nothing. Type max for the food.",
            model: |game, state| game.completed(state, &[state.grain]),
            accepts: |_, orders, model| orders.feed + 20 > model.feed,
            moral: "That is the whole game: grow grain, then turn it all into people.",
        },
    ];

    fn inaccuracy(&self, start_value: f64) -> f64 {
        (0.015 * start_value).max(1.0)
    }

    fn describe(orders: &Orders) -> String {
        format!("feed {}, plant {}", number(orders.feed), number(orders.plant))
    }

    fn rivals(&self, state: &State, best: &Orders) -> Vec<(&'static str, Orders)> {
        vec![
            ("Feed the living", self.completed(state, &[state.people * self.ration])),
            ("Fewer hands", self.completed(state, &[(self.supported(best.feed) * 3 / 4).max(1) * self.ration])),
            ("Plant half", self.completed(state, &[best.feed, best.plant / 2])),
            ("Feed more", self.completed(state, &[(self.supported(best.feed) * 5 / 4 + 1) * self.ration])),
        ]
    }

    fn contrast(&self, state: &State, better: &Choice<Self>, worse: &Choice<Self>) -> String {
        let (better, worse) = (&better.plan, &worse.plan);
        if worse.people == 0 {
            return "Feeding nobody ends the game with a score of 0.".into();
        }
        if state.year == self.years {
            return format!(
                "Only this year's people count, and the store feeds {}, not {}.",
                number(better.people),
                number(worse.people)
            );
        }
        let (hands, tillable) = (PEOPLE.count(worse.people), self.tillable(worse.people).min(state.acres));
        let cause = if worse.people > better.people {
            format!(
                "Feeding {hands} is more than the fields need: {} can till {}.",
                number(better.people),
                ACRES.count(better.plant)
            )
        } else if worse.plant < tillable {
            format!("{hands} could till {}, not just {}.", ACRES.count(tillable), number(worse.plant))
        } else {
            format!(
                "{hands} can till {}; {} would till {}.",
                ACRES.count(tillable),
                number(better.people),
                number(better.plant)
            )
        };
        let [more, less] = [better, worse].map(|plan| self.mean_store(plan));
        format!("{cause} Next year's store averages {} instead of {}.", BUSHELS.count(more), number(less))
    }

    fn luck(&self, turn: &Turn<Self>) -> String {
        let yields = self.farming.crop;
        format!(
            "a yield of {} (it runs {}) on {}",
            turn.fortune.crop,
            span(yields.low, yields.high),
            ACRES.count(turn.orders.plant)
        )
    }

    fn starved_by(&self, state: &State, plan: &Plan) -> i64 {
        (state.people - plan.people).max(0)
    }
}
