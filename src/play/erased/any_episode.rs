//! A game for a learning program: positions and orders as numbers, and little else kept.
//!
//! An action has a number from -1 to 1 for each question. That range is cut into equal parts, one for each answer that
//! the earlier answers leave, so every action is legal and all legal orders have one.

use std::sync::Arc;

use serde_json::Value;

use super::any_play::Solution;
use super::orders_json::legal_orders;
use crate::advisor::judge::Advisor;
use crate::engine::Game;
use crate::engine::chance::Seed;
use crate::engine::limits::to_json;
use crate::engine::questions::Bounds;
use crate::play::error::{Error, ErrorKind};

const MOST_QUESTIONS: usize = 4;

/// What the advisor would do.
#[derive(Clone)]
pub struct BestOrders {
    pub value: f64,
    pub action: Vec<f64>,
}

/// Each action is as long as [`AnyEpisode::action_names`].
pub trait AnyEpisode: Send + Sync {
    fn boxed(&self) -> Box<dyn AnyEpisode>;
    fn action_names(&self) -> &'static [&'static str];
    /// The name and the highest value of each number of an observation.
    fn figures(&self) -> Vec<(String, f64)>;

    fn restart(&mut self, seed: Seed);
    /// Returns the score if that ends the game.
    fn step(&mut self, action: &[f64]) -> Result<Option<i64>, Error>;
    fn observe(&self, into: &mut [f64]);

    fn orders_for(&self, action: &[f64]) -> Value;
    fn action_for(&self, orders: &Value) -> Result<Vec<f64>, Error>;
    fn orders_given(&self) -> Vec<Value>;

    fn best_orders(&self, solution: &Solution) -> Option<BestOrders>;
    fn value_of(&self, solution: &Solution, action: &[f64]) -> Option<f64>;
}

#[derive(Clone)]
pub struct UnrecordedPlay<G: Game> {
    game: Arc<G>,
    seed: Seed,
    state: G::State,
    given: Vec<G::Orders>,
}

#[inline(always)]
fn answer_at(position: f64, bounds: Bounds) -> i64 {
    // In 2⁶²nds. Each question's bounds wait for the last answer, and whole numbers keep that wait short.
    let share = ((position.clamp(-1.0, 1.0) + 1.0) * (1_u64 << 61) as f64) as i64;
    bounds.clamp(bounds.min + ((i128::from(share) * i128::from(bounds.max - bounds.min + 1)) >> 62) as i64)
}

fn middle_of(answer: i64, bounds: Bounds) -> f64 {
    (2 * (answer - bounds.min) + 1) as f64 / (bounds.max - bounds.min + 1) as f64 - 1.0
}

impl<G: Game> UnrecordedPlay<G> {
    pub fn new(game: Arc<G>, seed: Seed) -> Self {
        Self { state: game.start_of(seed), game, seed, given: Vec::new() }
    }

    /// Inlined and on the stack, so that the compiler unrolls it and drops the defaults, which are slow to work out.
    #[inline(always)]
    fn orders(&self, action: &[f64]) -> G::Orders {
        const { assert!(G::QUESTIONS.len() <= MOST_QUESTIONS) }
        let (count, mut answers) = (self.game.question_count(&self.state), [0; MOST_QUESTIONS]);
        let action = &action[G::QUESTIONS.len() - count..][..count];
        for place in 0..count {
            answers[place] = answer_at(action[place], self.game.bounds(&self.state, &answers[..place]));
        }
        self.game.orders(&self.state, &answers[..count])
    }

    fn action(&self, orders: &G::Orders) -> Vec<f64> {
        let answers = self.game.answers(&self.state, orders);
        let position = |place: usize| middle_of(answers[place], self.game.bounds(&self.state, &answers[..place]));
        std::iter::repeat_n(0.0, G::QUESTIONS.len() - answers.len()).chain((0..answers.len()).map(position)).collect()
    }

    fn advisor<'a>(&'a self, solution: &'a Solution) -> Option<Advisor<'a, G>> {
        Some(Advisor { game: &*self.game, solver: solution.downcast_ref()? })
    }
}

impl<G: Game> AnyEpisode for UnrecordedPlay<G> {
    fn boxed(&self) -> Box<dyn AnyEpisode> {
        Box::new(self.clone())
    }

    fn action_names(&self) -> &'static [&'static str] {
        G::QUESTIONS
    }

    fn figures(&self) -> Vec<(String, f64)> {
        let mut figures = Vec::new();
        self.game.observe(&self.state, |figure| {
            let name = figure.card.map_or(figure.name.into(), |card| format!("{}:{card}", figure.name));
            figures.push((name, figure.most.max(1) as f64));
        });
        figures
    }

    fn restart(&mut self, seed: Seed) {
        (self.seed, self.state) = (seed, self.game.start_of(seed));
        self.given.clear();
    }

    fn step(&mut self, action: &[f64]) -> Result<Option<i64>, Error> {
        let (game, state) = (&*self.game, &self.state);
        let orders = self.orders(action);
        let plan = game.check(state, &orders).map_err(|refusal| ErrorKind::IllegalOrders.because(refusal))?;
        let step = game.resolve(state, &plan, &game.fortune_of(self.seed, state));
        self.state = step.state;
        self.given.push(orders);
        Ok(step.outcome.map(|outcome| outcome.score))
    }

    fn observe(&self, into: &mut [f64]) {
        let mut slots = into.iter_mut();
        self.game.observe(&self.state, |figure| {
            if let Some(slot) = slots.next() {
                *slot = figure.value;
            }
        });
    }

    fn orders_for(&self, action: &[f64]) -> Value {
        to_json(&self.orders(action))
    }

    fn action_for(&self, orders: &Value) -> Result<Vec<f64>, Error> {
        Ok(self.action(&legal_orders(&*self.game, &self.state, orders)?))
    }

    fn orders_given(&self) -> Vec<Value> {
        self.given.iter().map(to_json).collect()
    }

    fn best_orders(&self, solution: &Solution) -> Option<BestOrders> {
        let best = self.advisor(solution)?.best(&self.state)?;
        Some(BestOrders { value: best.value, action: self.action(&best.legal.orders) })
    }

    fn value_of(&self, solution: &Solution, action: &[f64]) -> Option<f64> {
        let orders = self.orders(action);
        Some(self.advisor(solution)?.value(&self.state, orders)?.value)
    }
}
