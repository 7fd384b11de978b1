//! What changes a game of any kind, and how it is stored.

use serde_json::Value;

use super::orders_json::read_orders;
use super::playthrough::Playthrough;
use crate::engine::Game;
use crate::engine::chance::Seed;
use crate::engine::limits::{from_json, to_json};
use crate::engine::record::{StoredPlay, StoredTurn};
use crate::engine::rules::{Outcome, Turn};
use crate::play::error::{Error, ErrorKind};

pub trait Moves {
    fn turns_played(&self) -> usize;
    fn outcome(&self) -> Option<Outcome>;

    fn answer(&mut self, answers: &[i64]) -> Result<(), Error>;
    /// Plays orders given as JSON, with the seed's fortune unless one is given.
    fn step(&mut self, orders: &Value, fortune: Option<&Value>) -> Result<StoredTurn, Error>;
    fn resign(&mut self) -> Result<(), Error>;
    fn undo(&mut self) -> bool;
    fn redo(&mut self) -> bool;
    fn turns_undone(&self) -> usize;
    /// Goes back to after so many turns, with nothing to redo.
    fn rewind(&mut self, turns: usize);

    /// Those of each turn played.
    fn answers_given(&self) -> Vec<Vec<i64>>;
    fn state_json(&self) -> Value;
    fn stored(&self) -> StoredPlay;
    /// Any turn at all, for the names of its fields. Its state is the start.
    fn specimen(&self) -> StoredTurn;
}

fn stored_turn<G: Game>(turn: &Turn<G>) -> StoredTurn {
    let (orders, fortune) = (to_json(&turn.orders), to_json(&turn.fortune));
    StoredTurn { orders, fortune, report: to_json(&turn.report), state: to_json(&turn.after) }
}

impl<G: Game> Moves for Playthrough<G> {
    fn turns_played(&self) -> usize {
        self.turns.len()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ended()
    }

    fn answer(&mut self, answers: &[i64]) -> Result<(), Error> {
        self.play(self.orders(answers), None).map(drop)
    }

    fn step(&mut self, orders: &Value, fortune: Option<&Value>) -> Result<StoredTurn, Error> {
        let orders = read_orders::<G>(orders)?;
        let vetted = |fortune| from_json(fortune).and_then(|fortune| self.game.vet_fortune(&fortune).map(|()| fortune));
        let fortune = fortune.map(vetted).transpose();
        let fortune = fortune.map_err(|fault| ErrorKind::BadFortune.because(format!("fortune: {fault}")))?;
        self.play(orders, fortune).map(stored_turn)
    }

    fn resign(&mut self) -> Result<(), Error> {
        self.require_going_on()?;
        self.resigned = true;
        Ok(())
    }

    fn undo(&mut self) -> bool {
        !self.resigned && self.turns.pop().map(|turn| self.undone.push(turn.orders)).is_some()
    }

    fn redo(&mut self) -> bool {
        self.undone.last().cloned().is_some_and(|orders| self.play(orders, None).is_ok())
    }

    fn turns_undone(&self) -> usize {
        self.undone.len()
    }

    fn rewind(&mut self, turns: usize) {
        self.turns.truncate(turns);
        (self.undone, self.resigned) = (Vec::new(), false);
    }

    fn answers_given(&self) -> Vec<Vec<i64>> {
        self.turns.iter().map(|turn| self.game.answers(&turn.before, &turn.orders)).collect()
    }

    fn state_json(&self) -> Value {
        to_json(self.state())
    }

    fn stored(&self) -> StoredPlay {
        StoredPlay {
            from_position: self.start != self.game.start_of(self.seed),
            start: to_json(&self.start),
            turns: self.turns.iter().map(stored_turn).collect(),
            undone: self.undone.iter().map(to_json).collect(),
            resigned: self.resigned,
            outcome: to_json(&self.ended()),
        }
    }

    fn specimen(&self) -> StoredTurn {
        StoredTurn {
            orders: to_json(&self.game.completed(&self.start, &[])),
            fortune: to_json(&self.game.fortune_of(Seed::new(""), &self.start)),
            report: to_json(&G::Report::default()),
            state: to_json(&self.start),
        }
    }
}
