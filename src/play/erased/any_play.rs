//! What can be asked about a game of any kind. Orders are `answers`: one for each question.

use std::any::Any;
use std::sync::Arc;
use std::task::Poll;

use serde_json::Value;

use super::moves::Moves;
use super::orders_json::legal_orders;
use super::playthrough::Playthrough;
use crate::advisor::hint::Hint;
use crate::advisor::judge::{Advisor, Judgement};
use crate::advisor::puzzles::Puzzle;
use crate::advisor::review::{Detail, Review, Reviewed, Reviewing};
use crate::engine::Game;
use crate::engine::briefing::Briefing;
use crate::engine::catalogue::Encounter;
use crate::engine::limits::to_json;
use crate::engine::narrator::Narrator;
use crate::engine::page::{Point, Series, Table, prose};
use crate::engine::questions::Bounds;
use crate::engine::scene::Scene;
use crate::engine::view::{Forecast, Gauge, Holding, NamedPlan, Question, Room, StandingOrder, Verdict};
use crate::engine::words::{capitalised, number};
use crate::play::error::Error;
use crate::play::game_view::{GameView, Guidance};
use crate::play::questionnaire::Questionnaire;

/// Some game's solver, for the settings that made it. With another game's, the advisor has nothing to say.
pub type Solution = Arc<dyn Any + Send + Sync>;

pub trait AnyPlay: Moves + Questionnaire + Send + Sync {
    fn boxed(&self) -> Box<dyn AnyPlay>;

    fn view(&self) -> GameView;
    /// The table of the `latest` turns, after a row for the state before them.
    fn history(&self, latest: usize) -> Table;
    /// Each gauge at the start and after each turn.
    fn charts(&self) -> Vec<Series>;

    /// These answers, made legal, and the defaults that follow them.
    fn completed(&self, first: &[i64]) -> Vec<i64>;
    fn forecast(&self, answers: &[i64], room: Room) -> Forecast;
    /// For the numbers that follow this answer to the turn's choice, or none if it has no choice.
    fn plans(&self, card: &[i64]) -> Vec<NamedPlan>;
    fn begins_with_choice(&self) -> bool;
    fn holdings(&self) -> Vec<Holding>;
    fn encounters(&self) -> Vec<Encounter>;
    /// Under these answers, if they are legal.
    fn briefing(&self, answers: Option<&[i64]>) -> Option<Briefing>;
    /// What the player must confirm before these answers are played.
    fn danger(&self, answers: &[i64]) -> Option<String>;
    fn standing_orders(&self) -> Vec<StandingOrder>;
    fn follow(&self, standing: &[i64]) -> Result<Vec<i64>, String>;

    #[cfg(not(target_family = "wasm"))]
    fn questions_after(&self, answers: &[Value]) -> Result<Value, Error>;
    #[cfg(not(target_family = "wasm"))]
    fn value_of(&self, solution: &Solution, orders: &Value) -> Result<Option<f64>, Error>;
    /// The best orders and their value.
    fn advise(&self, solution: &Solution) -> Option<(Value, f64)>;
    fn hint(&self, solution: &Solution, own: &[i64]) -> Option<Hint>;
    fn judge(&self, solution: &Solution, answers: &[i64]) -> Option<Judgement>;
    /// Works on up to so many more `turns`.
    fn review_some(
        &self,
        solution: &Solution,
        detail: Detail,
        work: &mut Reviewing,
        turns: usize,
    ) -> Option<Poll<Review>>;

    fn review(&self, solution: &Solution, detail: Detail) -> Option<Review> {
        match self.review_some(solution, detail, &mut Reviewing::default(), usize::MAX)? {
            Poll::Ready(review) => Some(review),
            Poll::Pending => None,
        }
    }

    /// Whether there is next to no chance of winning any more.
    fn is_hopeless(&self, solution: &Solution) -> bool;
    /// The position before one of the turns, counted from 0, as a puzzle about the orders that were played there.
    fn puzzle_at(&self, solution: &Solution, turn: usize) -> Option<Puzzle>;
    /// The ids of the game's own feats that it has done.
    fn feats(&self) -> Vec<String>;

    fn guidance(&self) -> Guidance;
    /// Orders that would do the lesson's task, as answers and in words, if these answers do not.
    fn correction(&self, answers: &[i64]) -> Option<(Vec<i64>, String)>;
}

impl<G: Game> Playthrough<G> {
    fn advisor<'a>(&'a self, solution: &'a Solution) -> Option<Advisor<'a, G>> {
        Some(Advisor { game: &self.game, solver: solution.downcast_ref()? })
    }
}

impl<G: Game> Questionnaire for Playthrough<G> {
    fn question_count(&self) -> usize {
        self.game.question_count(self.state())
    }

    fn bounds(&self, before: &[i64]) -> Bounds {
        self.game.bounds(self.state(), before)
    }

    fn question(&self, before: &[i64]) -> Question {
        self.game.question(self.state(), before)
    }

    fn paid_for(&self, question: usize, amount: i64) -> i64 {
        self.game.paid_for(self.state(), question, amount)
    }

    fn refusal(&self, before: &[i64], answer: i64) -> Option<String> {
        let bounds = self.bounds(before);
        let reason = || self.game.refusal(self.state(), &[before, &[answer]].concat());
        (!bounds.contains(answer)).then(|| reason().unwrap_or_else(|| bounds.refusal(answer)))
    }
}

impl<G: Game> AnyPlay for Playthrough<G> {
    fn boxed(&self) -> Box<dyn AnyPlay> {
        Box::new(self.clone())
    }

    fn view(&self) -> GameView {
        let (game, state, last) = (&self.game, self.state(), self.turns.last());
        let ending = last.filter(|turn| turn.outcome.is_some());
        let turn = number(G::turn(ending.map_or(state, |turn| &turn.before)));
        let resignation = || Verdict {
            headline: format!("Resigned, {} {turn}", G::TURN.one()),
            blocks: vec![prose(game.status(state))],
        };
        let story = |(last, earlier): (_, &[_])| game.story(last, earlier, &Narrator::new(self.seed, earlier.len()));
        let before = last.map_or(state, |turn| &turn.before);
        let changed = |(now, then): (Gauge, Gauge)| Gauge { change: now.value - then.value, ..now };
        GameView {
            date: format!("{} {turn} of {}", capitalised(G::TURN.one()), number(game.length())),
            status: game.status(state),
            gauges: game.gauges(state).into_iter().zip(game.gauges(before)).map(changed).collect(),
            guard: game.guard(state).zip(game.guard(before)).map(changed),
            shares: last.map(|turn| game.shares(turn)).unwrap_or_default(),
            scene: Scene { is_festive: self.is_won(), ..game.scene(state, last) },
            story: self.turns.split_last().map(story).unwrap_or_default(),
            last_orders: last.map(|turn| game.describe(&turn.before, &turn.orders)),
            verdict: ending.map(|last| game.verdict(last, &self.turns)).or_else(|| self.resigned.then(resignation)),
        }
    }

    fn history(&self, latest: usize) -> Table {
        let skipped = self.turns.len().saturating_sub(latest);
        self.game.history(self.turns.get(skipped).map_or(self.state(), |turn| &turn.before), &self.turns[skipped..])
    }

    fn charts(&self) -> Vec<Series> {
        let gauges = self.game.gauges(&self.start).into_iter();
        let mut charts: Vec<Series> = gauges
            .map(|gauge| Series { name: capitalised(gauge.unit.many()), tone: gauge.tone, points: Vec::new() })
            .collect();
        let states = std::iter::once(&self.start).chain(self.turns.iter().map(|turn| &turn.after));
        for (turn, state) in (G::turn(&self.start) - 1..).zip(states) {
            for (chart, gauge) in charts.iter_mut().zip(self.game.gauges(state)) {
                chart.points.push(Point::new(turn, gauge.value as f64));
            }
        }
        charts
    }

    fn completed(&self, first: &[i64]) -> Vec<i64> {
        self.game.answers(self.state(), &self.game.completed(self.state(), first))
    }

    fn forecast(&self, answers: &[i64], room: Room) -> Forecast {
        self.plan(answers).map(|plan| self.game.forecast(self.state(), &plan, room)).unwrap_or_default()
    }

    fn plans(&self, card: &[i64]) -> Vec<NamedPlan> {
        if self.ended().is_some() { Vec::new() } else { self.game.plans(self.state(), card) }
    }

    fn begins_with_choice(&self) -> bool {
        self.ended().is_none() && self.game.begins_with_choice(self.state())
    }

    fn holdings(&self) -> Vec<Holding> {
        self.game.holdings(self.state(), &self.turns)
    }

    fn encounters(&self) -> Vec<Encounter> {
        self.game.encounters(&self.turns)
    }

    fn briefing(&self, answers: Option<&[i64]>) -> Option<Briefing> {
        self.game.briefing(self.state(), answers.and_then(|answers| self.plan(answers)).as_ref())
    }

    fn danger(&self, answers: &[i64]) -> Option<String> {
        self.game.danger(self.state(), &self.plan(answers)?).filter(|_| answers != self.completed(&[]))
    }

    fn standing_orders(&self) -> Vec<StandingOrder> {
        self.game.standing_orders(self.state())
    }

    fn follow(&self, standing: &[i64]) -> Result<Vec<i64>, String> {
        self.game.follow(self.state(), standing).map(|orders| self.game.answers(self.state(), &orders))
    }

    #[cfg(not(target_family = "wasm"))]
    fn questions_after(&self, answers: &[Value]) -> Result<Value, Error> {
        self.questions_json(answers)
    }

    #[cfg(not(target_family = "wasm"))]
    fn value_of(&self, solution: &Solution, orders: &Value) -> Result<Option<f64>, Error> {
        let orders = legal_orders(&self.game, self.state(), orders)?;
        let weighed = |advisor: Advisor<G>| advisor.weigh(self.state(), orders, advisor.inaccuracy());
        Ok(self.advisor(solution).and_then(weighed).map(|weighed| weighed.own.value))
    }

    fn advise(&self, solution: &Solution) -> Option<(Value, f64)> {
        self.advisor(solution)?.best(self.state()).map(|best| (to_json(&best.legal.orders), best.value))
    }

    fn hint(&self, solution: &Solution, own: &[i64]) -> Option<Hint> {
        self.advisor(solution)?.hint(self.state(), self.game.completed(self.state(), own))
    }

    fn judge(&self, solution: &Solution, answers: &[i64]) -> Option<Judgement> {
        self.advisor(solution)?.judge(self.state(), self.orders(answers))
    }

    fn review_some(
        &self,
        solution: &Solution,
        detail: Detail,
        work: &mut Reviewing,
        turns: usize,
    ) -> Option<Poll<Review>> {
        let past = Reviewed { seed: self.seed, start: &self.start, turns: &self.turns, outcome: self.ended() };
        self.advisor(solution)?.review(&past, detail, work, turns)
    }

    fn is_hopeless(&self, solution: &Solution) -> bool {
        let best = self.advisor(solution).and_then(|advisor| advisor.best(self.state()));
        best.is_some_and(|best| self.game.is_hopeless(self.state(), best.value))
    }

    fn puzzle_at(&self, solution: &Solution, turn: usize) -> Option<Puzzle> {
        let turn = self.turns.get(turn)?;
        self.advisor(solution)?.puzzle(&turn.before, turn.orders.clone())
    }

    fn feats(&self) -> Vec<String> {
        let done = G::FEATS.iter().filter(|(_, is_done)| self.is_won() && is_done(&self.game, &self.turns));
        done.map(|(feat, _)| feat.id.into()).collect()
    }

    fn guidance(&self) -> Guidance {
        let (done, going_on) = (self.turns.len(), self.ended().is_none());
        Guidance {
            moral: done
                .checked_sub(1)
                .and_then(|last| G::LESSONS.get(last))
                .map(|lesson| lesson.moral)
                .filter(|moral| !moral.is_empty()),
            task: G::LESSONS.get(done).filter(|_| going_on).map(|lesson| (lesson.task, done + 1, G::LESSONS.len())),
            then: G::LESSONS.get(done).and_then(|lesson| lesson.then),
            signs: G::LESSONS.get(done).map_or(usize::MAX, |lesson| lesson.signs),
        }
    }

    fn correction(&self, answers: &[i64]) -> Option<(Vec<i64>, String)> {
        let (game, state, lesson) = (&self.game, self.state(), G::LESSONS.get(self.turns.len())?);
        let (orders, model) = (self.orders(answers), (lesson.model)(game, state));
        let done = orders == model || (lesson.accepts)(game, state, &orders, &model);
        (!done).then(|| (game.answers(state, &model), game.describe(state, &model)))
    }
}
