//! The advice of Peasants in words, and its tutorial.

use super::rules::{Orders, Plan, State};
use super::settings::Peasants;
use super::solver::PeasantsSolver;
use crate::engine::advice::{Advice, Drawback, LegalOrders, Lesson};
use crate::engine::questions::Questions;
use crate::engine::rules::Turn;
use crate::engine::view::View;
use crate::engine::words::{PEOPLE, number, span};
use crate::games::farming::{ACRES, BUSHELS, starvation};

impl Peasants {
    /// Feeds just the hands that the seed can keep busy.
    fn just_the_hands(&self, state: &State) -> Orders {
        self.completed(state, &[self.most_with_seed(state, self.hands_for(state.acres)).max(1) * self.ration])
    }

    fn mean_store(&self, state: &State, plan: &Plan) -> i64 {
        let yields = self.farming.crop;
        (self.next_store(state, plan, yields.low) + self.next_store(state, plan, yields.high)) / 2
    }
}

const HANDS_ONLY: Lesson<Peasants> = Lesson {
    task: "Until the last year, people are only hands: 67 can till all the land. Feed no more than that, and plant all you can.",
    model: Peasants::just_the_hands,
    accepts: |_, orders, model| orders.feed <= 1340 && 10 * orders.plant >= 9 * model.plant,
    moral: "Grain keeps. What spare hands would have eaten is still in the barn.",
};

impl Advice for Peasants {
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

    fn rivals(&self, state: &State, best: &Orders) -> Vec<(String, Orders)> {
        [
            ("Feed the living", self.completed(state, &[state.people * self.ration])),
            ("Fewer hands", self.completed(state, &[(self.supported(best.feed) * 3 / 4).max(1) * self.ration])),
            ("Plant half", self.completed(state, &[best.feed, best.plant / 2])),
            ("Feed more", self.completed(state, &[(self.supported(best.feed) * 5 / 4 + 1) * self.ration])),
        ]
        .map(|(name, orders)| (name.to_owned(), orders))
        .into()
    }

    fn contrast(&self, state: &State, better: &LegalOrders<Self>, worse: &LegalOrders<Self>) -> String {
        let (better, worse) = (&better.plan, &worse.plan);
        if self.starves_out(state, worse) {
            return "Feeding nobody ends the game with a score of 0.".into();
        }
        if self.is_last_turn(state) {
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
        let [more, less] = [better, worse].map(|plan| self.mean_store(state, plan));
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

    fn drawback(&self, solver: &Self::Solver, state: &State, best: &Plan) -> Option<Drawback<Self>> {
        starvation(self.lean_year(state, best).report.starved, || solver.best_feeding_all(self, state))
    }
}
