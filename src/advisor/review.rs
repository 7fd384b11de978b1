//! Splits a result into luck and decisions.
//!
//! With Q the value of some orders and V the greater of the advisor's Q and the player's, a turn's loss is V − Q, and
//! its luck is the next V − Q. The sums telescope, so start + luck − loss is the final value.

use std::task::Poll;

use serde::Serialize;
use serde_json::Value;

use super::accuracy::accuracy;
use super::grades::{DecisionsGrade, LuckGrade};
use super::judge::{Advisor, Mark, Measure, VISIBLE};
use super::simulator::Played;
use crate::engine::Game;
use crate::engine::chance::Seed;
use crate::engine::limits::{from_json, to_json};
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
    pub habit: Option<Habit>,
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

/// The kind of mistake that cost most in a game.
#[derive(Clone, Debug, Serialize)]
pub struct Habit {
    pub theme: &'static str,
    pub times: usize,
    pub loss: f64,
    /// What to do another time.
    pub remedy: Option<String>,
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
    /// The same for any turn that lost much of an inaccuracy.
    #[serde(skip)]
    slip: Option<&'static str>,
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

/// What is found of one turn without looking at the others.
#[derive(Clone, Debug)]
struct JudgedTurn {
    /// The value of the best orders, and of those played.
    values: (f64, f64),
    /// Still without its luck.
    reviewed: ReviewedTurn,
}

/// The game that is reviewed. `outcome` is how it ended, if it has: by its last turn, or by resignation after it.
pub struct Reviewed<'a, G: Game> {
    pub seed: Seed,
    pub start: &'a G::State,
    pub turns: &'a [Turn<G>],
    pub outcome: Option<Outcome>,
}

/// The work on a review so far, which is kept so that it can be done a little at a time.
#[derive(Clone, Debug, Default)]
pub struct Reviewing {
    inaccuracy: Option<f64>,
    judged: Vec<JudgedTurn>,
    /// The value after the last turn, and then each turn with its luck.
    last_value: Option<f64>,
    finished: Vec<ReviewedTurn>,
    /// The advisor's own game on the same seed: its state as JSON, and then how it ended.
    rival_state: Option<Value>,
    rival: Option<Played>,
}

impl Reviewing {
    pub fn percent_of(&self, turns: usize) -> u32 {
        (100 * (3 * self.judged.len() + self.finished.len()) / (4 * turns + 1)) as u32
    }
}

impl<G: Game> Advisor<'_, G> {
    fn judge_turn(&self, turn: &Turn<G>, inaccuracy: f64, detail: Detail) -> Option<JudgedTurn> {
        let (game, state) = (self.game, &turn.before);
        let weighed = self.weigh(state, turn.orders.clone(), inaccuracy)?;
        let (best, loss, usual) = (&weighed.best, weighed.loss(), self.value(state, game.completed(state, &[])));
        let label = Mark::of(loss, inaccuracy);
        let explained = label.filter(|_| detail == Detail::Whole);
        let is_slip = detail == Detail::Whole && loss >= inaccuracy / 2.0;
        let slip = is_slip.then(|| self.theme(state, &best.legal.orders, &turn.orders));
        let reviewed = ReviewedTurn {
            slip,
            luck: 0.0,
            loss,
            label,
            outlook: 0.0,
            orders: to_json(&turn.orders),
            best_orders: to_json(&best.legal.orders),
            reason: explained.map(|_| weighed.reason(game, state)),
            theme: explained.and(slip),
            stake: usual.map_or(0.0, |usual| (best.value - usual.value).max(0.0)),
            number: G::turn(state),
            played: game.describe(state, &turn.orders),
            better: game.describe(state, &weighed.advised.legal.orders),
            is_stroke: false,
            events: None,
        };
        Some(JudgedTurn { values: (best.value, weighed.own.value), reviewed })
    }

    /// Plays up to so many more turns of the advisor's own game.
    fn play_on(&self, past: &Reviewed<G>, work: &mut Reviewing, turns: usize) -> Option<()> {
        let game = self.game;
        let mut state = work.rival_state.take().map_or(Ok(past.start.clone()), |state| from_json(&state)).ok()?;
        for _ in 0..turns {
            let plan = game.check(&state, &self.solver.best(game, &state)).ok()?;
            let step = game.resolve(&state, &plan, &game.fortune_of(past.seed, &state));
            if let Some(outcome) = step.outcome {
                work.rival = Some(Played { turns: G::turn(&state), outcome: outcome.named() });
                return Some(());
            }
            state = step.state;
        }
        work.rival_state = Some(to_json(&state));
        Some(())
    }

    /// Works on up to so many `turns`, and gives the review once it is complete.
    pub fn review(
        &self,
        past: &Reviewed<G>,
        detail: Detail,
        work: &mut Reviewing,
        turns: usize,
    ) -> Option<Poll<Review>> {
        let inaccuracy = *work.inaccuracy.get_or_insert_with(|| self.inaccuracy());
        let due = past.turns.get(work.judged.len()..)?;
        for judged in parallel::map(due.len().min(turns), |turn| self.judge_turn(&due[turn], inaccuracy, detail)) {
            work.judged.push(judged?);
        }
        let lacks_rival = |work: &Reviewing| past.outcome.is_some() && detail == Detail::Whole && work.rival.is_none();
        if lacks_rival(work) {
            self.play_on(past, work, turns)?;
        }
        if work.judged.len() < past.turns.len() || lacks_rival(work) {
            return Some(Poll::Pending);
        }
        let last_value = work.last_value.or_else(|| self.last_value(past))?;
        let done = work.finished.len();
        let with_luck = |place: usize| {
            let (turn, JudgedTurn { values: (_, played), reviewed }) =
                (&past.turns[done + place], &work.judged[done + place]);
            let outlook = work.judged.get(done + place + 1).map_or(last_value, |next| next.values.0);
            let luck = outlook - played;
            let causes = (detail == Detail::Whole).then(|| self.game.luck_by_cause(self.solver, turn, luck));
            let events = causes.and_then(|causes| what_mattered(causes, luck));
            let is_stroke = events.is_some() && luck.abs() >= STROKE * inaccuracy;
            ReviewedTurn { luck, outlook, is_stroke, events, ..reviewed.clone() }
        };
        // Luck takes much less work than a judgement.
        let more = parallel::map((past.turns.len() - done).min(turns.saturating_mul(4)), with_luck);
        work.finished.extend(more);
        work.last_value = Some(last_value);
        let is_complete = work.finished.len() == past.turns.len();
        Some(if is_complete { Poll::Ready(self.summed_up(past, work, last_value, inaccuracy)) } else { Poll::Pending })
    }

    fn last_value(&self, past: &Reviewed<G>) -> Option<f64> {
        if let Some(outcome) = past.turns.last().and_then(|turn| turn.outcome) {
            return Some(outcome.score as f64);
        }
        let value = self.best(past.turns.last().map_or(past.start, |turn| &turn.after))?.value;
        Some(past.outcome.map_or(value, |resigned| value.max(resigned.score as f64)))
    }

    fn summed_up(&self, past: &Reviewed<G>, work: &Reviewing, last_value: f64, inaccuracy: f64) -> Review {
        let (game, &Reviewed { start, turns, outcome, .. }) = (self.game, past);
        let last_state = turns.last().map_or(start, |turn| &turn.after);
        let final_value = outcome.map_or(last_value, |outcome| outcome.score as f64);
        let given_up = last_value - final_value;
        let reviewed = work.finished.clone();
        let (luck, loss) = reviewed.iter().fold((0.0, given_up), |sum, turn| (sum.0 + turn.luck, sum.1 + turn.loss));
        // Giving up a game that cannot be won is no fault.
        let excused = if game.is_hopeless(last_state, last_value) { given_up } else { 0.0 };
        let accuracy = accuracy(
            reviewed.iter().map(|turn| (turn.stake, turn.loss)).chain([(0.0, given_up - excused)]),
            inaccuracy,
        );
        Review {
            accuracy,
            advisor_wins: work.rival.is_some_and(|rival| rival.outcome.won),
            start_value: work.judged.first().map_or(last_value, |first| first.values.0),
            final_value,
            luck,
            loss,
            luck_grade: LuckGrade::of(luck / inaccuracy),
            decisions_grade: DecisionsGrade::of((loss - excused) / inaccuracy, accuracy),
            advisor_score: work.rival.map(|rival| rival.outcome.score),
            advisor_turns: work.rival.map_or(0, |rival| rival.turns),
            given_up,
            inaccuracy,
            is_rough: self.solver.is_rough(),
            habit: costliest_habit(game, &reviewed),
            turns: reviewed,
            measure: self.measure(),
            caveat: game.caveat(),
        }
    }
}

fn costliest_habit<G: Game>(game: &G, turns: &[ReviewedTurn]) -> Option<Habit> {
    // A game without marks may still have a habit of small slips.
    let has_marks = turns.iter().any(|turn| turn.theme.is_some());
    let theme_of = |turn: &ReviewedTurn| if has_marks { turn.theme } else { turn.slip };
    let habit = |theme: &'static str| {
        let own = || turns.iter().filter(|turn| theme_of(turn) == Some(theme));
        (theme, own().count(), own().map(|turn| turn.loss).sum::<f64>())
    };
    let (theme, times, loss) = turns.iter().filter_map(theme_of).map(habit).max_by(|a, b| a.2.total_cmp(&b.2))?;
    Some(Habit { theme, times, loss, remedy: game.remedy(theme) })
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
