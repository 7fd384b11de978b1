//! The advice of Seasons in words, and its tutorial.

use super::advisor::SeasonsAdvisor;
use super::game::Seasons;
use super::rules::{Orders, Plan};
use super::state::State;
use super::{feats, lessons, reasons};
use crate::engine::advice::{Advice, GameFeat, LegalOrders, Lesson, SecondOpinion, Slip};
use crate::engine::rules::Turn;
use crate::engine::solver::Solver;
use crate::engine::words::uncapitalised;
use crate::games::settlement::words::role_theme;

impl Advice for Seasons {
    type Solver = SeasonsAdvisor;

    const LESSONS: &'static [Lesson<Self>] = lessons::LESSONS;
    const LESSON_SEED: &'static str = lessons::SEED;

    const FEATS: &'static [GameFeat<Self>] = feats::FEATS;

    fn score_unit(&self) -> &str {
        self.words.people.many()
    }

    fn is_hopeless(&self, state: &State, value: f64) -> bool {
        // Over a whole year, the best of luck adds well under 60% to what is expected.
        let luck = 1.0 + 0.6 * (self.days + 1 - state.day) as f64 / self.days as f64;
        self.passing_title().is_some_and(|title| value.max(state.people() as f64) * luck + 3.0 < title.score as f64)
    }

    fn theme(&self, state: &State, orders: &Orders, slip: Slip) -> &'static str {
        match slip.question.checked_sub(usize::from(!state.choices.is_empty())) {
            Some(question) => role_theme(Slip { question, ..slip }),
            None if state.event.is_some() => "the wrong answer to an event",
            None if self.is_charter_day(state.day) => "the wrong charter",
            None if orders.choice.is_none() => "passing up a building",
            None => "the wrong building",
        }
    }

    fn inaccuracy(&self, start_value: f64) -> f64 {
        (0.02 * start_value).max(1.0)
    }

    fn contrast(&self, state: &State, better: &LegalOrders<Self>, worse: &LegalOrders<Self>) -> String {
        reasons::contrast(self, state, &better.plan, &worse.plan)
    }

    fn second_opinion(
        &self,
        advisor: &SeasonsAdvisor,
        state: &State,
        plans: [&Plan; 2],
        gap: f64,
        inaccuracy: f64,
    ) -> Option<SecondOpinion> {
        // Where other numbers under the same card would mend most of it, the card is not the lesson.
        let mends_most = |(_, value): &(Plan, f64)| value - advisor.worth(self, state, plans[1]) > gap / 2.0;
        let has_other_card = plans[0].chosen.card != plans[1].chosen.card;
        let mended = has_other_card.then(|| advisor.best_under(self, &plans[1].chosen)).flatten().filter(mends_most);
        let contrast = match mended {
            Some((plan, _)) => {
                let numbers = [plan.noon.people() - plan.chosen.people(), plan.noon.soldiers, plan.noon.workers];
                let (numbers, why) = (self.numbers_in_words(numbers), reasons::contrast(self, state, &plan, plans[1]));
                format!(
                    "The mistake was in the numbers, not the card. Keep your card and order {numbers}: {}",
                    uncapitalised(&why)
                )
            }
            None => reasons::contrast(self, state, plans[0], plans[1]),
        };
        let (gap, account) = advisor.play_out(self, plans, gap, inaccuracy);
        let sentences = [Some(contrast), self.account_in_words(&account, gap, plans)];
        Some(SecondOpinion { gap, reason: Vec::from_iter(sentences.into_iter().flatten()).join(" ") })
    }

    fn remedy(&self, theme: &str) -> Option<String> {
        reasons::remedy(self, theme)
    }

    fn luck_by_cause(&self, advisor: &SeasonsAdvisor, turn: &Turn<Self>, luck: f64) -> Vec<(String, f64)> {
        self.causes_of_luck(advisor, turn, luck)
    }
}
