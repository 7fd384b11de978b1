//! Which answer is to blame when orders lose, and so what kind of mistake they are.

use super::judge::Advisor;
use crate::engine::Game;
use crate::engine::advice::Slip;

impl<G: Game> Advisor<'_, G> {
    /// How far each answer lies from its default. Told so, a guard that only keeps up with more recruits is no change.
    pub(super) fn departures(&self, state: &G::State, orders: &G::Orders) -> Vec<i64> {
        let answers = self.game.answers(state, orders);
        (0..answers.len()).map(|asked| answers[asked] - self.game.bounds(state, &answers[..asked]).default).collect()
    }

    /// The value of `departures` with one of them changed.
    pub(super) fn value_with(&self, state: &G::State, departures: &[i64], question: usize, departure: i64) -> f64 {
        let answers = self.game.fill(state, |asked, bounds| {
            bounds.default + if asked == question { departure } else { departures[asked] }
        });
        self.value(state, self.game.orders(state, &answers)).map_or(0.0, |valued| valued.value)
    }

    /// The answer that gains most when mended in the `worse` orders, and loses most when spoiled in the `better`.
    pub(super) fn slip(&self, state: &G::State, better: &G::Orders, worse: &G::Orders) -> Slip {
        let [better, worse] = [better, worse].map(|orders| self.departures(state, orders));
        let blame = |question: usize| {
            self.value_with(state, &worse, question, better[question])
                - self.value_with(state, &better, question, worse[question])
        };
        let differing = (0..better.len()).filter(|&question| better[question] != worse[question]);
        let worst = differing.map(|question| (question, blame(question))).max_by(|a, b| a.1.total_cmp(&b.1));
        let question = worst.map_or(0, |(question, _)| question);
        Slip { question, too_high: worse.get(question) > better.get(question) }
    }

    pub(super) fn theme(&self, state: &G::State, better: &G::Orders, worse: &G::Orders) -> &'static str {
        self.game.theme(state, worse, self.slip(state, better, worse))
    }
}
