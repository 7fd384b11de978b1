//! Orders as a series of answers, each with bounds and a default that follow the answers before it.
//!
//! An answer is a number or, where the question is a choice, the place of an option in its list.

use super::chance::Dice;
use super::figure::Figure;
use super::rules::Rules;
use super::words::{number, span};

/// The legal answers to one question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: i64,
    pub max: i64,
    pub default: i64,
    /// A bit for each option of a choice that is shown but cannot be taken.
    closed: u32,
}

impl Bounds {
    #[inline]
    pub fn between(min: i64, max: i64, default: i64) -> Self {
        Self { min, max, default: default.clamp(min, max), closed: 0 }
    }

    #[inline]
    pub fn up_to(max: i64, default: i64) -> Self {
        Self::between(0, max, default)
    }

    /// A choice among up to 32 options, given whether each can be taken. The `default` must be one that can.
    pub fn choice(open: impl IntoIterator<Item = bool>, default: i64) -> Self {
        let mut bounds = Self { min: 0, max: 0, default, closed: 0 };
        for (place, open) in (0..32).zip(open) {
            bounds.max = place;
            bounds.closed |= u32::from(!open) << place;
        }
        bounds
    }

    #[inline]
    pub fn contains(self, value: i64) -> bool {
        (self.min..=self.max).contains(&value) && (self.closed == 0 || self.closed >> value & 1 == 0)
    }

    /// The reason for an answer out of bounds, where the game has no better one.
    pub fn refusal(self, value: i64) -> String {
        format!("{} is out of range; the range is {}.", number(value), span(self.min, self.max))
    }

    /// The nearest legal number, or the default in place of an option that cannot be taken.
    #[inline]
    pub fn clamp(self, value: i64) -> i64 {
        let nearest = value.clamp(self.min, self.max);
        if self.closed == 0 || self.contains(nearest) { nearest } else { self.default }
    }
}

/// Answers within their bounds always make legal orders.
pub trait Questions: Rules {
    /// The simulator's name for [`Questions::simple_play`], in a game that has a player of its own.
    const SIMPLE_PLAYER: Option<&'static str> = None;
    /// The field of the orders that each question sets. A turn with fewer questions lacks the first ones.
    const QUESTIONS: &'static [&'static str];

    /// Tells all that a player knows of a state. Every state of one scenario has the same figures, in the same order.
    #[cfg_attr(not(feature = "python"), allow(dead_code, reason = "only the Python package observes a game"))]
    fn observe(&self, state: &Self::State, tell: impl FnMut(Figure));

    /// How many questions this turn has.
    fn question_count(&self, _state: &Self::State) -> usize {
        Self::QUESTIONS.len()
    }
    /// The bounds of the question that follows the legal answers `before`.
    fn bounds(&self, state: &Self::State, before: &[i64]) -> Bounds;
    /// Answers that are missing count as 0.
    fn orders(&self, state: &Self::State, answers: &[i64]) -> Self::Orders;
    fn answers(&self, state: &Self::State, orders: &Self::Orders) -> Vec<i64>;

    /// The id of every option that a game could offer, with what kind of card it is.
    fn card_ids(&self) -> Vec<(String, &'static str)> {
        Vec::new()
    }

    /// Answers each question in turn with what `choose` makes of its number and bounds, held within them.
    fn fill(&self, state: &Self::State, mut choose: impl FnMut(usize, Bounds) -> i64) -> Vec<i64> {
        let count = self.question_count(state);
        let mut answers = Vec::with_capacity(count);
        for question in 0..count {
            let bounds = self.bounds(state, &answers);
            answers.push(bounds.clamp(choose(question, bounds)));
        }
        answers
    }

    /// The legal orders nearest to the `first` answers, with defaults for the rest.
    fn completed(&self, state: &Self::State, first: &[i64]) -> Self::Orders {
        self.orders(state, &self.fill(state, |question, bounds| *first.get(question).unwrap_or(&bounds.default)))
    }

    fn simple_play(&self, state: &Self::State) -> Self::Orders {
        self.completed(state, &[])
    }

    fn random_orders(&self, state: &Self::State, dice: &mut Dice) -> Self::Orders {
        self.orders(state, &self.fill(state, |_, bounds| dice.roll(bounds.min, bounds.max)))
    }
}
