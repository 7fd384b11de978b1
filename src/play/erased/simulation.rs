//! The simulator's players, for a game whose type is known again.

use serde_json::Value;

use super::any_play::Solution;
use crate::advisor::judge::Advisor;
use crate::advisor::regret::{Chooser, Regret};
use crate::advisor::simulator::{Batch, Simulated, in_order, in_parallel};
use crate::engine::Game;
use crate::engine::chance::{Seed, Stream};
use crate::engine::limits::{from_json, to_json};
use crate::engine::solver::Solver;

/// Given a game's number and its state, answers with orders.
pub type Bot<'a> = &'a mut dyn FnMut(u64, Value) -> Result<Value, String>;

/// The advisor that judges every decision, and where its findings go.
pub type Audit<'a> = (&'a Solution, &'a mut Regret);

pub enum Player<'a> {
    /// One of the game's simple players, by name.
    Simple(&'a str),
    Advisor(&'a Solution),
    Bot(Bot<'a>),
}

/// `None` if the player cannot play this game.
pub fn simulate<G: Game>(game: &G, batch: &Batch, player: Player, audit: Option<Audit>) -> Option<Simulated> {
    let run = Run { game, batch, audit };
    match player {
        Player::Simple("random") => {
            run.at_once(|seed, state| game.random_orders(state, &mut seed.dice(Stream::Player, G::turn(state))))
        }
        Player::Simple("default") => run.at_once(|_, state| game.completed(state, &[])),
        Player::Simple(name) if Some(name) == G::SIMPLE_PLAYER => run.at_once(|_, state| game.simple_play(state)),
        Player::Simple(_) => None,
        Player::Advisor(solution) => {
            let solver = solution.downcast_ref::<G::Solver>()?;
            run.at_once(|_, state| solver.best(game, state))
        }
        Player::Bot(ask) => run.one_by_one(&mut |number, _, state| {
            from_json(&ask(number, to_json(state))?).map_err(|fault| format!("the answer is not orders: {fault}"))
        }),
    }
}

struct Run<'a, 'b, G> {
    game: &'a G,
    batch: &'a Batch<'a>,
    audit: Option<Audit<'b>>,
}

impl<G: Game> Run<'_, '_, G> {
    fn at_once(self, player: impl Fn(Seed, &G::State) -> G::Orders + Sync) -> Option<Simulated> {
        match self.audit {
            None => Some(in_parallel(self.game, self.batch, player)),
            Some(_) => self.one_by_one(&mut |_, seed, state| Ok(player(seed, state))),
        }
    }

    fn one_by_one(self, player: Chooser<G::State, G::Orders>) -> Option<Simulated> {
        let Some((solution, regret)) = self.audit else { return Some(in_order(self.game, self.batch, player)) };
        Some(Advisor { game: self.game, solver: solution.downcast_ref()? }.audit(self.batch, player, regret))
    }
}
