//! One game in progress, and the moves that change it.

use serde_json::Value;

use super::advised::Advised;
use super::error::{Error, ErrorKind};
use super::shown::Shown;
use crate::engine::Game;
use crate::engine::chance::Seed;
use crate::engine::limits::{from_json, to_json};
use crate::engine::record::StoredTurn;
use crate::engine::rules::{Outcome, Turn};

#[derive(Clone)]
pub struct Run<G: Game> {
    pub game: G,
    pub seed: Seed,
    pub start: G::State,
    pub turns: Vec<Turn<G>>,
    /// The next to redo is last.
    undone: Vec<G::Orders>,
}

/// A [`Run`] of any game.
pub trait AnyRun: Shown + Advised + Send + Sync {
    fn boxed(&self) -> Box<dyn AnyRun>;
    fn turns_played(&self) -> usize;
    fn outcome(&self) -> Option<Outcome>;

    fn answer(&mut self, answers: &[i64]) -> Result<(), Error>;
    /// Plays orders given as JSON, with the seed's fortune unless one is given.
    fn step(&mut self, orders: &Value, fortune: Option<&Value>) -> Result<StoredTurn, Error>;
    fn undo(&mut self) -> bool;
    fn redo(&mut self) -> bool;
    fn forget_undone(&mut self);

    fn start_json(&self) -> Value;
    fn state_json(&self) -> Value;
    fn turns_json(&self) -> Vec<StoredTurn>;
    fn undone_json(&self) -> Vec<Value>;
    /// Any turn at all, for the names of its fields.
    fn specimen(&self) -> StoredTurn;
}

impl<G: Game> Run<G> {
    pub fn new(game: G, seed: Seed, start: G::State) -> Self {
        Self { game, seed, start, turns: Vec::new(), undone: Vec::new() }
    }

    pub fn state(&self) -> &G::State {
        self.turns.last().map_or(&self.start, |turn| &turn.after)
    }

    fn play(&mut self, orders: G::Orders, fortune: Option<G::Fortune>) -> Result<&Turn<G>, Error> {
        if let Some(outcome) = self.outcome() {
            return Err(
                ErrorKind::GameOver.because(format!("the game has ended ({}); start a new one", outcome.ending))
            );
        }
        let fortune = fortune.unwrap_or_else(|| self.game.fortune_of(self.seed, self.state()));
        let turn = Turn::play(&self.game, *self.state(), orders, fortune);
        let turn = turn.map_err(|refusal| ErrorKind::IllegalOrders.because(refusal))?;
        // Repeating an undone turn keeps the ones after it; anything else is a new line of play.
        if self.undone.pop() != Some(orders) {
            self.undone.clear();
        }
        Ok(self.turns.push_mut(turn))
    }
}

fn stored<G: Game>(turn: &Turn<G>) -> StoredTurn {
    let (orders, fortune) = (to_json(&turn.orders), to_json(&turn.fortune));
    StoredTurn { orders, fortune, report: to_json(&turn.report), state: to_json(&turn.after) }
}

impl<G: Game> AnyRun for Run<G> {
    fn boxed(&self) -> Box<dyn AnyRun> {
        Box::new(self.clone())
    }

    fn turns_played(&self) -> usize {
        self.turns.len()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.turns.last()?.outcome
    }

    fn answer(&mut self, answers: &[i64]) -> Result<(), Error> {
        self.play(G::orders(self.state(), answers), None).map(drop)
    }

    fn step(&mut self, orders: &Value, fortune: Option<&Value>) -> Result<StoredTurn, Error> {
        let orders = from_json(orders).map_err(|fault| ErrorKind::IllegalOrders.because(format!("orders: {fault}")))?;
        let vetted = |fortune| from_json(fortune).and_then(|fortune| self.game.vet_fortune(&fortune).map(|()| fortune));
        let fortune = fortune.map(vetted).transpose();
        self.play(orders, fortune.map_err(|fault| ErrorKind::BadFortune.because(format!("fortune: {fault}")))?)
            .map(stored)
    }

    fn undo(&mut self) -> bool {
        self.turns.pop().map(|turn| self.undone.push(turn.orders)).is_some()
    }

    fn redo(&mut self) -> bool {
        self.undone.last().copied().is_some_and(|orders| self.play(orders, None).is_ok())
    }

    fn forget_undone(&mut self) {
        self.undone.clear();
    }

    fn start_json(&self) -> Value {
        to_json(&self.start)
    }

    fn state_json(&self) -> Value {
        to_json(self.state())
    }

    fn turns_json(&self) -> Vec<StoredTurn> {
        self.turns.iter().map(stored).collect()
    }

    fn undone_json(&self) -> Vec<Value> {
        self.undone.iter().map(to_json).collect()
    }

    fn specimen(&self) -> StoredTurn {
        StoredTurn {
            orders: to_json(&self.game.completed(&self.start, &[])),
            fortune: to_json(&self.game.fortune_of(Seed::new(""), &self.start)),
            report: to_json(&G::Report::default()),
            state: self.start_json(),
        }
    }
}
