//! A series of questions to fill in: a turn's orders, or standing orders.

use super::run::Run;
use super::typed::{self, Reading, Unreadable};
use crate::engine::Game;
use crate::engine::form::Bounds;
use crate::engine::view::{Question, Standing};

/// `before` always holds legal answers to the questions before the one asked about.
pub trait Sheet {
    fn questions(&self) -> usize;
    fn bounds(&self, before: &[i64]) -> Bounds;
    fn question(&self, before: &[i64]) -> Question;
    fn paid_for(&self, question: usize, amount: i64) -> i64;
    /// Why the answer is illegal, if it is.
    fn refusal(&self, before: &[i64], answer: i64) -> Option<String>;

    fn read(&self, before: &[i64], text: &str) -> Result<Reading, Unreadable> {
        typed::read(text, &self.question(before), self.bounds(before), |amount| self.paid_for(before.len(), amount))
    }
}

impl<G: Game> Sheet for Run<G> {
    fn questions(&self) -> usize {
        G::QUESTIONS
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

impl Sheet for Vec<Standing> {
    fn questions(&self) -> usize {
        self.len()
    }

    fn bounds(&self, before: &[i64]) -> Bounds {
        self[before.len()].bounds
    }

    fn question(&self, before: &[i64]) -> Question {
        self[before.len()].question.clone()
    }

    fn paid_for(&self, _: usize, amount: i64) -> i64 {
        amount
    }

    fn refusal(&self, before: &[i64], answer: i64) -> Option<String> {
        let bounds = self.bounds(before);
        (!bounds.contains(answer)).then(|| bounds.refusal(answer))
    }
}
