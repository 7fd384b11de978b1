//! A series of questions to fill in: a turn's orders, or standing orders.

use super::typed;
use super::typed::{Reading, Unreadable};
use crate::engine::questions::Bounds;
use crate::engine::view::{Question, QuestionKind, StandingOrder};

/// `before` always holds legal answers to the questions before the one asked about.
pub trait Questionnaire {
    fn question_count(&self) -> usize;
    fn bounds(&self, before: &[i64]) -> Bounds;
    fn question(&self, before: &[i64]) -> Question;

    /// The answer that an amount of the question's other unit pays for.
    fn paid_for(&self, _question: usize, amount: i64) -> i64 {
        amount
    }

    /// Why the answer is illegal, if it is.
    fn refusal(&self, before: &[i64], answer: i64) -> Option<String> {
        let bounds = self.bounds(before);
        (!bounds.contains(answer)).then(|| bounds.refusal(answer))
    }

    fn read(&self, before: &[i64], text: &str) -> Result<Reading, Unreadable> {
        let bounds = self.bounds(before);
        match self.question(before).kind {
            QuestionKind::Number(number) => {
                typed::read(text, &number, bounds, |amount| self.paid_for(before.len(), amount))
            }
            QuestionKind::Choice(options) => typed::read_choice(text, &options, bounds),
        }
    }
}

impl Questionnaire for Vec<StandingOrder> {
    fn question_count(&self) -> usize {
        self.len()
    }

    fn bounds(&self, before: &[i64]) -> Bounds {
        self[before.len()].bounds
    }

    fn question(&self, before: &[i64]) -> Question {
        self[before.len()].question.clone()
    }
}
