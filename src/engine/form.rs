//! Orders as a series of numbers, each with a range and a default that follow the answers before it.

use super::chance::Dice;
use super::rules::Rules;
use super::words::{number, span};

/// The legal answers to one question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: i64,
    pub max: i64,
    pub default: i64,
}

impl Bounds {
    pub fn up_to(max: i64, default: i64) -> Self {
        Self { min: 0, max, default: default.clamp(0, max) }
    }

    pub fn contains(self, value: i64) -> bool {
        (self.min..=self.max).contains(&value)
    }

    /// The reason for an answer out of bounds, where the game has no better one.
    pub fn refusal(self, value: i64) -> String {
        format!("{} is out of range; the range is {}.", number(value), span(self.min, self.max))
    }

    pub fn clamp(self, value: i64) -> i64 {
        value.clamp(self.min, self.max)
    }
}

/// Answers within their bounds always make legal orders.
pub trait Form: Rules {
    const QUESTIONS: usize;
    /// The simulator's name for [`Form::simple_play`], in a game that has a player of its own.
    const SIMPLE_PLAYER: Option<&'static str> = None;

    /// The bounds of the question that follows the legal answers `before`.
    fn bounds(&self, state: &Self::State, before: &[i64]) -> Bounds;
    fn orders(state: &Self::State, answers: &[i64]) -> Self::Orders;
    fn answers(orders: &Self::Orders) -> Vec<i64>;

    /// Answers each question in turn with what `choose` makes of its number and bounds, held within them.
    fn fill(&self, state: &Self::State, mut choose: impl FnMut(usize, Bounds) -> i64) -> Vec<i64> {
        let mut answers = Vec::with_capacity(Self::QUESTIONS);
        for question in 0..Self::QUESTIONS {
            let bounds = self.bounds(state, &answers);
            answers.push(bounds.clamp(choose(question, bounds)));
        }
        answers
    }

    /// The legal orders nearest to the `first` answers, with defaults for the rest.
    fn completed(&self, state: &Self::State, first: &[i64]) -> Self::Orders {
        Self::orders(state, &self.fill(state, |question, bounds| *first.get(question).unwrap_or(&bounds.default)))
    }

    fn simple_play(&self, state: &Self::State) -> Self::Orders {
        self.completed(state, &[])
    }

    fn random_orders(&self, state: &Self::State, dice: &mut Dice) -> Self::Orders {
        Self::orders(state, &self.fill(state, |_, bounds| dice.roll(bounds.min, bounds.max)))
    }
}
