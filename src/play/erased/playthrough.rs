//! The turns of one game, with their game's own types.

use crate::engine::Game;
use crate::engine::chance::Seed;
use crate::engine::rules::{Outcome, RESIGNED, Turn};
use crate::play::error::{Error, ErrorKind};

#[derive(Clone)]
pub struct Playthrough<G: Game> {
    pub game: G,
    pub seed: Seed,
    pub start: G::State,
    pub turns: Vec<Turn<G>>,
    /// The next to redo is last.
    pub undone: Vec<G::Orders>,
    pub resigned: bool,
}

impl<G: Game> Playthrough<G> {
    pub fn new(game: G, seed: Seed, start: G::State) -> Self {
        Self { game, seed, start, turns: Vec::new(), undone: Vec::new(), resigned: false }
    }

    pub fn state(&self) -> &G::State {
        self.turns.last().map_or(&self.start, |turn| &turn.after)
    }

    pub fn ended(&self) -> Option<Outcome> {
        if self.resigned {
            return Some(Outcome::loss(RESIGNED, self.game.forfeit_score()));
        }
        self.turns.last()?.outcome.map(Outcome::named)
    }

    pub fn is_won(&self) -> bool {
        self.ended().is_some_and(|outcome| outcome.won)
    }

    pub fn require_going_on(&self) -> Result<(), Error> {
        let refusal = |ending| ErrorKind::GameOver.because(format!("the game has ended ({ending}); start a new one"));
        self.ended().map_or(Ok(()), |outcome| Err(refusal(outcome.ending)))
    }

    /// Plays a turn, with the seed's fortune unless one is given.
    pub fn play(&mut self, orders: G::Orders, fortune: Option<G::Fortune>) -> Result<&Turn<G>, Error> {
        self.require_going_on()?;
        let fortune = fortune.unwrap_or_else(|| self.game.fortune_of(self.seed, self.state()));
        let turn = Turn::play(&self.game, self.state().clone(), orders, fortune);
        let turn = turn.map_err(|refusal| ErrorKind::IllegalOrders.because(refusal))?;
        // Repeating an undone turn keeps the ones after it; anything else is a new line of play.
        if self.undone.pop().as_ref() != Some(&turn.orders) {
            self.undone.clear();
        }
        Ok(self.turns.push_mut(turn))
    }

    pub fn orders(&self, answers: &[i64]) -> G::Orders {
        self.game.orders(self.state(), answers)
    }

    pub fn plan(&self, answers: &[i64]) -> Option<G::Plan> {
        self.game.check(self.state(), &self.orders(answers)).ok()
    }
}
