//! The advice of Peasants in words, and its tutorial.

use super::rules::{Orders, Plan, State};
use super::settings::Peasants;
use super::solver::PeasantsSolver;
use crate::engine::advice::{Advice, Drawback, Feat, GameFeat, LegalOrders, Lesson, Slip};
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

    /// What the `better` orders do otherwise.
    fn saving(&self, state: &State, better: &Plan, worse: &Plan) -> String {
        let (hands, sown) = (better.people - worse.people, better.plant - worse.plant);
        let food = |plan: &Plan| state.grain - plan.left - self.seed_cost(plan.plant);
        let (saved, acres) = (BUSHELS.count(food(worse) - food(better)), ACRES.change(sown));
        let seed = BUSHELS.count(self.seed_cost(sown.abs()));
        match (hands.signum(), sown.signum()) {
            (-1, 1) => format!("Feeding {} saves {saved}, and {acres} can be planted.", PEOPLE.change(hands)),
            (-1, 0) => format!("Feeding {} saves {saved}, and no less is planted.", PEOPLE.change(hands)),
            (1, 1) => format!("With {} fed, {acres} can be planted.", PEOPLE.change(hands)),
            (_, 1) => format!("The same hands can plant {acres}, for {seed} of seed."),
            (_, -1) => format!("Planting {acres} saves {seed} of seed."),
            _ => format!("Only whole rations of {} feed anyone.", BUSHELS.count(self.ration)),
        }
    }

    /// What the `better` orders add to next year's store.
    fn gain(&self, state: &State, better: &Plan, worse: &Plan) -> String {
        let [more, less] = [better, worse].map(|plan| self.mean_store(state, plan));
        if more <= less {
            let [more, less] = [better, worse].map(|plan| self.lean_year(state, plan).state.grain);
            return format!("The worst harvest then leaves {} instead of {}.", BUSHELS.count(more), number(less));
        }
        let store = format!("Next year's store averages {} instead of {}", BUSHELS.count(more), number(less));
        match self.supported(more - less) {
            0 => format!("{store}."),
            fed => format!("{store}: food for {}.", PEOPLE.change(fed)),
        }
    }
}

const HANDS_ONLY: Lesson<Peasants> = Lesson {
    task: "Until the last year, people are only hands: 67 can till all the land. Feed no more than that, and plant all you can.",
    model: Peasants::just_the_hands,
    accepts: |_, _, orders, model| orders.feed <= 1340 && 10 * orders.plant >= 9 * model.plant,
    moral: "Grain keeps. What spare hands would have eaten is still in the barn.",
    ..Lesson::PLAIN
};

impl Advice for Peasants {
    type Solver = PeasantsSolver;

    const LESSONS: &'static [Lesson<Self>] = &[
        Lesson {
            task: "An acre returns 4 bushels on average for 2 of seed. Plant at least 800 acres, which means feeding fewer people.",
            model: Self::just_the_hands,
            accepts: |_, _, orders, _| orders.plant >= 800,
            moral: "It is a hard game: those you did not feed starved. But people come back whenever there is food.",
            ..Lesson::PLAIN
        },
        HANDS_ONLY,
        Lesson {
            task: "The same again: just the hands, and every acre they can till.",
            moral: "The barn is filling.",
            ..HANDS_ONLY
        },
        Lesson { task: "Once more. This is the last harvest that counts.", moral: "Now to spend it.", ..HANDS_ONLY },
        Lesson {
            task: "The last year: everyone you feed is a point, and the harvest is worth nothing. Spend the whole store on food.",
            model: |game, state| game.completed(state, &[state.grain]),
            accepts: |_, _, orders, model| orders.feed + 20 > model.feed,
            moral: "That is the whole game: grow grain, then turn it all into people.",
            ..Lesson::PLAIN
        },
    ];

    const FEATS: &'static [GameFeat<Self>] = &[
        (Feat { id: "kind", name: "No empty bowl", task: "Win Peasants with nobody ever starved." }, |_, turns| {
            turns.iter().all(|turn| turn.report.starved == 0)
        }),
        (Feat { id: "multitude", name: "A multitude", task: "End Peasants with 500 people or more." }, |_, turns| {
            turns.last().is_some_and(|turn| turn.after.people >= 500)
        }),
    ];

    fn score_unit(&self) -> &str {
        "people"
    }

    fn is_hopeless(&self, state: &State, value: f64) -> bool {
        // No harvest is better than the mean by more than this.
        let (crop, harvests) = (self.farming.crop, self.years - state.year);
        let luck = 2.0 * crop.high as f64 / (crop.low + crop.high).max(1) as f64;
        (0..harvests).fold(value, |most, _| most * luck) < self.start.people as f64
    }

    fn theme(&self, state: &State, _: &Orders, slip: Slip) -> &'static str {
        let hands = self.hands_for(state.acres);
        match (slip.question, slip.too_high) {
            _ if self.is_last_turn(state) => "grain left over",
            (0, true) => "too many mouths",
            (0, false) if self.most_with_seed(state, hands) < hands => "leaving grain idle",
            (0, false) => "leaving land idle",
            (_, false) => "planting too little",
            (_, true) => "planting too much",
        }
    }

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
        format!("{} {}", self.saving(state, better, worse), self.gain(state, better, worse))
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

    fn luck_by_cause(&self, _: &Self::Solver, turn: &Turn<Self>, luck: f64) -> Vec<(String, f64)> {
        Vec::from_iter((turn.orders.plant > 0 && self.farming.crop.len() > 1).then(|| (self.luck(turn), luck)))
    }

    fn drawback(&self, solver: &Self::Solver, state: &State, best: &Plan) -> Option<Drawback<Self>> {
        starvation(self.lean_year(state, best).report.starved, || solver.best_feeding_all(self, state))
    }
}
