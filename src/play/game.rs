//! A game being played, with what its record says about it.

use std::fmt;

use serde_json::{Value, json};

use super::erased::{AnyPlay, Solution};
use super::error::{Error, ErrorKind};
use super::game_view::GameView;
use super::scenario::Scenario;
use crate::advisor::review::{Detail, Review};
use crate::engine::chance::{Seed, fingerprint};
use crate::engine::page::{Series, Table};
use crate::engine::record::{GameId, Practice, Record, RecordMeta, StoredPlay};
use crate::engine::rules::{Outcome, RESIGNED};

/// The limit on a seed or a player's name.
pub const MOST_TEXT_BYTES: usize = 256;

/// One game. States, orders and reports are JSON, with the fields that the protocol uses.
///
/// ```
/// use granary::{ErrorKind, Scenario, Session};
/// use serde_json::json;
///
/// let mut game = Session::new(&Scenario::builtin("peasants")?, "42")?;
/// let refusal = game.step(&json!({"feed": 9000, "plant": 0})).unwrap_err();
/// assert_eq!(refusal.kind(), ErrorKind::IllegalOrders);
///
/// let turn = game.step(&json!({"feed": 1200, "plant": 900}))?;
/// assert_eq!(turn["report"]["starved"], 40);
/// assert_eq!(Session::from_record(&game.to_record())?.state(), game.state());
/// # Ok::<(), granary::Error>(())
/// ```
pub struct Session {
    pub(crate) scenario: Scenario,
    pub(crate) meta: RecordMeta,
    pub(crate) play: Box<dyn AnyPlay>,
}

impl Session {
    /// A new game. A seed is any text of up to 256 bytes, and gives the same luck on every platform.
    pub fn new(scenario: &Scenario, seed: &str) -> Result<Self, Error> {
        Self::from_state(scenario, seed, None)
    }

    /// The scenario being played.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The position now.
    pub fn state(&self) -> Value {
        self.play.state_json()
    }

    /// The final score, once the game has ended.
    pub fn score(&self) -> Option<i64> {
        self.play.outcome().map(|outcome| outcome.score)
    }

    /// Plays a turn, and returns its `state`, `fortune`, `report` and `outcome` (null until the end).
    pub fn step(&mut self, orders: &Value) -> Result<Value, Error> {
        self.step_with(orders, None)
    }

    /// The game as the text of a record, which `granary replay` and [`Session::from_record`] read.
    pub fn to_record(&self) -> String {
        self.record().to_text()
    }

    pub(crate) fn from_state(scenario: &Scenario, seed: &str, state: Option<&Value>) -> Result<Self, Error> {
        if seed.len() > MOST_TEXT_BYTES {
            return Err(ErrorKind::BadSeed.because(format!("a seed may be 256 bytes at most, not {}", seed.len())));
        }
        let play = scenario.rules.begin(Seed::new(seed), state)?;
        let mut session =
            Self { scenario: scenario.clone(), meta: RecordMeta { seed: seed.into(), ..RecordMeta::default() }, play };
        if state.is_some() && session.play.stored().from_position {
            session.mark(Practice::Position);
        }
        Ok(session)
    }

    pub(crate) fn step_with(&mut self, orders: &Value, fortune: Option<&Value>) -> Result<Value, Error> {
        let turn = self.play.step(orders, fortune)?;
        Ok(json!({"state": turn.state, "fortune": turn.fortune, "report": turn.report, "outcome": self.outcome()}))
    }

    fn record(&self) -> Record {
        let scenario = &self.scenario;
        Record::new(scenario.rules.game_name(), scenario.name(), &scenario.settings(), self.meta.clone(), &self.moves())
    }
}

/// What a front end may look at. None of it changes the game.
impl Session {
    pub(crate) fn meta(&self) -> &RecordMeta {
        &self.meta
    }

    pub(crate) fn id(&self) -> GameId {
        self.meta.id.or_else(|| self.record().meta().id).unwrap_or(GameId(0))
    }

    pub(crate) fn turns_played(&self) -> usize {
        self.play.turns_played()
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.play.outcome()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    pub(crate) fn is_practice(&self) -> bool {
        !self.meta.practice.is_empty()
    }

    /// Whether it is a copy made to try a turn again.
    pub(crate) fn is_retry(&self) -> bool {
        self.meta.practice.contains(&Practice::Retry)
    }

    pub(crate) fn has_tutor(&self) -> bool {
        self.meta.practice.contains(&Practice::Tutor)
    }

    pub(crate) fn is_assigned(&self) -> bool {
        self.meta.assignment.is_some()
    }

    /// Whether hints, the tutor, undo and an early review are to be had.
    pub(crate) fn allows_help(&self) -> bool {
        self.meta.assignment.is_none_or(|conditions| conditions.hints)
    }

    pub(crate) fn view(&self) -> GameView {
        self.play.view()
    }

    /// The table of the `latest` turns, after a row for the state before them.
    pub(crate) fn history(&self, latest: usize) -> Table {
        self.play.history(latest)
    }

    /// Each headline figure, at the start and after each turn.
    pub(crate) fn charts(&self) -> Vec<Series> {
        self.play.charts()
    }

    pub(crate) fn moves(&self) -> StoredPlay {
        self.play.stored()
    }

    /// The best orders and their value.
    pub(crate) fn advise(&self, solution: &Solution) -> Option<(Value, f64)> {
        self.play.advise(solution)
    }

    /// The value of some orders, if they are legal.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn value_of(&self, solution: &Solution, orders: &Value) -> Result<Option<f64>, Error> {
        self.play.value_of(solution, orders)
    }

    /// The turn's `questions`, given the first answers, and the `orders` that those and the defaults make.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn questions_after(&self, answers: &[Value]) -> Result<Value, Error> {
        self.play.questions_after(answers)
    }

    pub(crate) fn review(&self, solution: &Solution) -> Option<Review> {
        self.play.review(solution, Detail::Whole)
    }

    /// A copy as it stood after so many turns.
    pub(crate) fn rewound(&self, turns: usize) -> Self {
        let mut copy = self.clone();
        copy.play.rewind(turns);
        copy
    }
}

impl Session {
    /// Plays the answers to every question of some turns, and then resigns if told to; `None` if they break the rules.
    pub(crate) fn play_answers(&mut self, mut answers: &[i64], resigns: bool) -> Option<()> {
        let play = &mut self.play;
        while !answers.is_empty() {
            let (turn, rest) = answers.split_at_checked(play.outcome().is_none().then(|| play.question_count())?)?;
            (play.completed(turn) == turn && play.answer(turn).is_ok()).then_some(())?;
            answers = rest;
        }
        if resigns { play.resign().ok() } else { Some(()) }
    }

    /// Makes this a practice game for good.
    pub(crate) fn mark(&mut self, cause: Practice) {
        if !self.meta.practice.contains(&cause) {
            self.meta.practice.push(cause);
        }
    }

    /// Another game has met this one's luck before it.
    pub(crate) fn mark_luck_seen(&mut self) {
        self.mark(if self.is_assigned() { Practice::SecondTry } else { Practice::Replayed });
    }

    /// The turns whose luck has been shown, undone ones included.
    pub(crate) fn turns_seen(&self) -> usize {
        self.turns_played() + self.play.turns_undone()
    }

    pub(crate) fn has_seen_luck(&self) -> bool {
        self.turns_played() > 0 || self.is_practice() || self.is_over()
    }

    /// Whether one of the two is the other, or the other played on.
    pub(crate) fn same_line_of_play(&self, other: &Self) -> bool {
        let (own, others) = (self.moves(), other.moves());
        let ends_sooner = |a: &StoredPlay, b: &StoredPlay| a.resigned && (a.turns.len() < b.turns.len());
        if ends_sooner(&own, &others) || ends_sooner(&others, &own) {
            return false;
        }
        (self.scenario.fingerprint(), &self.meta.seed, own.start)
            == (other.scenario.fingerprint(), &other.meta.seed, others.start)
            && own.turns.iter().zip(&others.turns).all(|(own, other)| own.orders == other.orders)
    }

    /// A hash of what the player did, which tells apart two ways that one game went.
    pub(crate) fn line_of_play(&self) -> u64 {
        let is_resigned = self.outcome().is_some_and(|outcome| outcome.ending == RESIGNED);
        fingerprint(json!([self.play.answers_given(), is_resigned]).to_string().as_bytes())
    }

    /// How far it has got along its line of play.
    pub(crate) fn reach(&self) -> (usize, bool, usize) {
        (self.turns_played(), self.is_over(), self.turns_seen())
    }

    /// Of two records of one line of play, the one that has got further, with the practice marks of both.
    pub(crate) fn further_of(self, other: Self) -> Self {
        let (mut ahead, behind) = if other.reach() > self.reach() { (other, self) } else { (self, other) };
        behind.meta.practice.iter().for_each(|&cause| ahead.mark(cause));
        ahead
    }
}

impl Clone for Session {
    fn clone(&self) -> Self {
        Self { scenario: self.scenario.clone(), meta: self.meta.clone(), play: self.play.boxed() }
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Session").field("scenario", &self.scenario).field("state", &self.state()).finish()
    }
}
