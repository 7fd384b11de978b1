//! The advice of Seasons in words, and its tutorial.

use super::advisor::SeasonsAdvisor;
use super::game::Seasons;
use super::rules::Orders;
use super::state::State;
use super::{lessons, reasons};
use crate::engine::advice::{Advice, Feat, GameFeat, LegalOrders, Lesson, Slip};
use crate::engine::rules::Turn;
use crate::engine::solver::Solver;
use crate::engine::words::chance;
use crate::games::settlement::words::role_theme;

impl Seasons {
    fn night_in_words(&self, turn: &Turn<Self>) -> String {
        let (words, report, odds) = (&self.words, &turn.report, turn.plan.odds());
        let (weather, raiders) = (self.weather(report.sunny), words.raiders.count(report.raiders));
        match (report.raid, report.overrun) {
            _ if turn.after.food == 0 => format!("{weather} emptied the store (risk {})", chance(odds.starved)),
            (true, true) => format!("{raiders} overran you (risk {})", chance(odds.overrun)),
            (true, false) => {
                let raid = if report.raiders == 0 { "false alarm" } else { words.raid.one() };
                let article = if raid.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
                format!("{weather} with {article} {raid} that killed {}", words.soldiers.count(report.soldiers_lost))
            }
            (false, _) => format!("{weather} with no {}", words.raid.one()),
        }
    }

    fn signs_in_words(&self, state: &State) -> String {
        let cards = match state.event.as_ref().and_then(|id| self.events.get(id)) {
            Some(event) => format!(", \"{}\"", event.name),
            None if state.choices.is_empty() => String::new(),
            None => ", the buildings on offer".into(),
        };
        let (travellers, raid) = (self.words.travellers.count(state.travellers), self.words.raid.one());
        format!("the next morning ({travellers}{cards}, {raid} chance {}%)", state.raid_chance)
    }
}

impl Advice for Seasons {
    type Solver = SeasonsAdvisor;

    const LESSONS: &'static [Lesson<Self>] = lessons::LESSONS;
    const LESSON_SEED: &'static str = lessons::SEED;

    const FEATS: &'static [GameFeat<Self>] = &[
        (
            Feat { id: "builder", name: "Master builder", task: "Pass a level of Seasons, building at every offer." },
            |game, turns| {
                turns.iter().filter(|turn| game.is_offer_day(turn.before.day)).all(|turn| turn.orders.choice.is_some())
            },
        ),
        (Feat { id: "capital", name: "A capital", task: "Earn the highest title in Seasons." }, |game, turns| {
            turns.last().map(|turn| turn.after.people()) >= game.titles.last().map(|title| title.score)
        }),
    ];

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

    fn luck(&self, turn: &Turn<Self>) -> String {
        self.night_in_words(turn)
    }

    fn luck_by_cause(&self, advisor: &SeasonsAdvisor, turn: &Turn<Self>, luck: f64) -> Vec<(String, f64)> {
        if turn.outcome.is_some() {
            return vec![(self.luck(turn), luck)];
        }
        let night = advisor.before_signs(self, &turn.after) - advisor.worth(self, &turn.before, &turn.plan);
        let causes = [(self.luck(turn), night), (self.signs_in_words(&turn.after), luck - night)];
        // A night can be good for what did not happen in it, which no few words explain against the drift of the day.
        causes.into_iter().filter(|(_, part)| part * luck > 0.0).collect()
    }
}
