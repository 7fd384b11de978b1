//! A game being played, with what its record says about it.

use std::fmt;

use serde_json::{Value, json};

use super::error::{Error, ErrorKind};
use super::run::AnyRun;
use super::scenario::Scenario;
use crate::engine::chance::Seed;
use crate::engine::limits::to_json;
use crate::engine::record::{FORMAT, Label, Practice, Record};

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
    pub(crate) label: Label,
    pub(crate) run: Box<dyn AnyRun>,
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
        self.run.state_json()
    }

    /// The final score, once the game has ended.
    pub fn score(&self) -> Option<i64> {
        self.run.outcome().map(|outcome| outcome.score)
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
        let run = scenario.rules.begin(Seed::new(seed), state)?;
        Ok(Self { scenario: scenario.clone(), label: Label { seed: seed.into(), ..Label::default() }, run })
    }

    pub(crate) fn step_with(&mut self, orders: &Value, fortune: Option<&Value>) -> Result<Value, Error> {
        let turn = self.run.step(orders, fortune)?;
        Ok(json!({"state": turn.state, "fortune": turn.fortune, "report": turn.report, "outcome": self.run.outcome()}))
    }

    pub(crate) fn record(&self) -> Record {
        Record {
            format: FORMAT,
            game: self.scenario.rules.game_name().into(),
            scenario: self.scenario.name().into(),
            label: self.label.clone(),
            settings: self.scenario.settings(),
            start: self.run.start_json(),
            turns: self.run.turns_json(),
            undone: self.run.undone_json(),
            outcome: to_json(&self.run.outcome()),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.run.outcome().is_some()
    }

    pub(crate) fn is_practice(&self) -> bool {
        !self.label.practice.is_empty()
    }

    /// Makes this a practice game for good.
    pub(crate) fn mark(&mut self, cause: Practice) {
        if !self.label.practice.contains(&cause) {
            self.label.practice.push(cause);
        }
    }

    /// Of two records of one game, the one that has got further, with the practice marks of both.
    pub(crate) fn reconciled_with(self, other: Self) -> Self {
        let (mut ahead, behind) =
            if other.run.turns_played() > self.run.turns_played() { (other, self) } else { (self, other) };
        behind.label.practice.iter().for_each(|&cause| ahead.mark(cause));
        // If they went different ways, some luck was seen twice.
        if ahead.rewound(behind.run.turns_played()).state() != behind.state() {
            ahead.mark(Practice::Replayed);
        }
        ahead
    }

    /// A copy as it stood after so many turns, which can redo the rest.
    pub(crate) fn rewound(&self, turns: usize) -> Self {
        let mut copy = self.clone();
        copy.run.forget_undone();
        while copy.run.turns_played() > turns && copy.run.undo() {}
        copy
    }
}

impl Clone for Session {
    fn clone(&self) -> Self {
        Self { scenario: self.scenario.clone(), label: self.label.clone(), run: self.run.boxed() }
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Session").field("scenario", &self.scenario).field("state", &self.state()).finish()
    }
}
