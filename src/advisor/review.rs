//! Splits a result into luck and decisions.
//!
//! With Q the value of some orders and V the greater of the advisor's Q and the player's, a turn's loss is V − Q, and
//! its luck is the next V − Q. The sums telescope, so start + luck − loss is the final value.

use serde::Serialize;
use serde_json::Value;

use super::accuracy::accuracy;
use super::grades::{DecisionsGrade, LuckGrade};
use super::judge::{Advisor, Mark, Measure, VISIBLE, Valued};
use super::simulator::play_from;
use crate::engine::Game;
use crate::engine::chance::Seed;
use crate::engine::limits::to_json;
use crate::engine::parallel;
use crate::engine::rules::{Outcome, Turn};
use crate::engine::solver::Solver;
use crate::engine::words::listed;

/// Luck of this many inaccuracies is a stroke worth naming.
const STROKE: f64 = 3.0;
/// A cause of luck mattered if it did this part of what the largest did.
const TELLING_PART: f64 = 0.2;

#[derive(Clone, Debug, Serialize)]
pub struct Review {
    pub accuracy: f64,
    pub start_value: f64,
    pub final_value: f64,
    pub luck: f64,
    pub loss: f64,
    pub luck_grade: LuckGrade,
    pub decisions_grade: DecisionsGrade,
    /// What the advisor scores on the same seed. It would tell the future of an unfinished game, so that has none.
    pub advisor_score: Option<i64>,
    #[serde(rename = "rough")]
    pub is_rough: bool,
    pub turns: Vec<ReviewedTurn>,
    #[serde(skip)]
    pub advisor_turns: i64,
    #[serde(skip)]
    pub advisor_wins: bool,
    /// The least loss that gets a mark.
    #[serde(skip)]
    pub inaccuracy: f64,
    /// What was still to be had when the game was resigned. It counts in `loss`.
    #[serde(skip)]
    pub given_up: f64,
    #[serde(skip)]
    pub measure: Measure,
    #[serde(skip)]
    pub caveat: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ReviewedTurn {
    pub luck: f64,
    pub loss: f64,
    pub label: Option<Mark>,
    /// The value after the turn.
    pub outlook: f64,
    pub orders: Value,
    pub best_orders: Value,
    /// Why the best orders are better, for a labelled turn.
    pub reason: Option<String>,
    /// The kind of mistake, for a labelled turn.
    pub theme: Option<&'static str>,
    /// What the defaults would have lost.
    #[serde(skip)]
    pub stake: f64,
    #[serde(skip)]
    pub number: i64,
    #[serde(skip)]
    pub played: String,
    #[serde(skip)]
    pub better: String,
    /// What chance did that mattered; `None` if nothing did, and the luck is only the advisor's own error.
    #[serde(skip)]
    pub events: Option<String>,
    #[serde(skip)]
    pub is_stroke: bool,
}

/// How much of a review is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Whole,
    /// Without reasons, causes of luck or the advisor's own game, which take most of the time.
    Figures,
}

impl<G: Game> Advisor<'_, G> {
    /// `outcome` is how the game ended, if it has: by its last turn, or by resignation after it.
    pub fn review(
        &self,
        seed: Seed,
        start: &G::State,
        turns: &[Turn<G>],
        outcome: Option<Outcome>,
        detail: Detail,
    ) -> Option<Review> {
        let (game, is_whole) = (self.game, detail == Detail::Whole);
        let judged =
            parallel::map(turns.len(), |turn| self.best_and_played(&turns[turn].before, turns[turn].orders.clone()));
        let judged: Vec<(Valued<G>, Valued<G>)> = judged.into_iter().collect::<Option<_>>()?;
        let last_value = match turns.last().and_then(|turn| turn.outcome) {
            Some(outcome) => outcome.score as f64,
            None => {
                let value = self.best(turns.last().map_or(start, |turn| &turn.after))?.value;
                outcome.map_or(value, |resigned| value.max(resigned.score as f64))
            }
        };
        let final_value = outcome.map_or(last_value, |outcome| outcome.score as f64);
        let given_up = last_value - final_value;
        let values: Vec<f64> = judged.iter().map(|(best, _)| best.value).chain([last_value]).collect();
        let inaccuracy = self.inaccuracy();

        let review_turn = |index: usize| {
            let (turn, (best, played), outlook) = (&turns[index], &judged[index], values[index + 1]);
            let (luck, loss) = (outlook - played.value, best.value - played.value);
            let usual = self.value(&turn.before, game.completed(&turn.before, &[]));
            let label = Mark::of(loss, inaccuracy);
            let events = is_whole.then(|| what_mattered(game.luck_by_cause(self.solver, turn, luck), luck)).flatten();
            let explained = label.filter(|_| is_whole);
            let advised = if is_whole { self.to_advise(&turn.before, best, played.value) } else { best.clone() };
            ReviewedTurn {
                luck,
                loss,
                label,
                outlook,
                orders: to_json(&turn.orders),
                best_orders: to_json(&best.legal.orders),
                reason: explained.map(|_| game.contrast(&turn.before, &advised.legal, &played.legal)),
                theme: explained.map(|_| self.theme(&turn.before, &best.legal.orders, &turn.orders)),
                stake: usual.map_or(0.0, |usual| (best.value - usual.value).max(0.0)),
                number: G::turn(&turn.before),
                played: game.describe(&turn.before, &turn.orders),
                better: game.describe(&turn.before, &advised.legal.orders),
                is_stroke: events.is_some() && luck.abs() >= STROKE * inaccuracy,
                events,
            }
        };
        let reviewed: Vec<ReviewedTurn> = parallel::map(turns.len(), review_turn);
        let (luck, loss) = reviewed.iter().fold((0.0, given_up), |sum, turn| (sum.0 + turn.luck, sum.1 + turn.loss));
        let rival = outcome
            .filter(|_| is_whole)
            .and_then(|_| play_from(game, seed, start.clone(), |state| Ok(self.solver.best(game, state))).ok());
        // Giving up a game that cannot be won is no fault.
        let excused =
            if game.is_hopeless(turns.last().map_or(start, |turn| &turn.after), last_value) { given_up } else { 0.0 };
        let accuracy = accuracy(
            reviewed.iter().map(|turn| (turn.stake, turn.loss)).chain([(0.0, given_up - excused)]),
            inaccuracy,
        );
        Some(Review {
            accuracy,
            advisor_wins: rival.is_some_and(|rival| rival.outcome.won),
            start_value: values[0],
            final_value,
            luck,
            loss,
            luck_grade: LuckGrade::of(luck / inaccuracy),
            decisions_grade: DecisionsGrade::of((loss - excused) / inaccuracy, accuracy),
            advisor_score: rival.map(|rival| rival.outcome.score),
            advisor_turns: rival.map_or(0, |rival| rival.turns),
            given_up,
            inaccuracy,
            is_rough: self.solver.is_rough(),
            turns: reviewed,
            measure: self.measure(),
            caveat: game.caveat(),
        })
    }
}

/// The causes that made the `luck`, largest first, and then any that worked against it.
fn what_mattered(mut causes: Vec<(String, f64)>, luck: f64) -> Option<String> {
    causes.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
    let least = (TELLING_PART * causes.first()?.1.abs()).max(VISIBLE / 2.0);
    let [with, against] = [luck.signum(), -luck.signum()].map(|sign| {
        let telling = causes.iter().filter(|(_, part)| sign * part >= least);
        listed(&Vec::from_iter(telling.map(|(words, _)| words.clone())))
    });
    (!with.is_empty()).then(|| if against.is_empty() { with } else { format!("{with}, despite {against}") })
}

#[cfg(test)]
mod tests {
    use super::what_mattered;

    #[test]
    fn only_the_luck_that_mattered_is_named_largest_first() {
        let causes = [("dew", 0.3), ("rats", -2.0), ("frost", -6.0), ("a fair", 3.0), ("fog", -0.5)];
        let named = |luck| what_mattered(causes.map(|(words, part)| (words.into(), part)).into(), luck);
        assert_eq!(named(-5.2).as_deref(), Some("frost and rats, despite a fair"));
        assert_eq!(what_mattered(vec![("dew".into(), 0.0)], 0.4), None);
    }
}
