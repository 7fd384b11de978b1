//! Answers while they are being edited. What does not fit stays as it was given, with its reason.

use serde::{Deserialize, Serialize};

use crate::engine::limits::MOST_ORDER;
use crate::engine::questions::Bounds;
use crate::engine::view::{NamedOption, Question, QuestionKind};
use crate::play::questionnaire::Questionnaire;

#[derive(Clone, Default, Serialize, Deserialize)]
pub enum Entry {
    /// Follows the answers before it.
    #[default]
    Default,
    Set(i64),
    /// Read afresh each time, so that `max` stays the most.
    Typed(String),
}

/// One field as it now stands.
pub struct Field {
    pub question: Question,
    pub bounds: Bounds,
    /// `None` if the typing cannot be read.
    pub wanted: Option<i64>,
    /// The nearest legal answer.
    pub value: i64,
    pub problem: Option<String>,
    pub echo: Option<String>,
}

impl Field {
    /// The present number, where the answer replaces one.
    pub fn now(&self) -> Option<i64> {
        if let QuestionKind::Number(number) = &self.question.kind { number.now } else { None }
    }

    /// The option that a choice points at, even if it cannot be taken.
    pub fn option(&self) -> Option<&NamedOption> {
        let QuestionKind::Choice(options) = &self.question.kind else { return None };
        options.get(usize::try_from(self.wanted?).ok()?)
    }

    /// Whether the option at this place of a choice can be taken.
    pub fn is_open(&self, place: usize) -> bool {
        self.bounds.contains(place as i64)
    }

    /// A choice stops at every option, so that one that cannot be taken can still be read.
    pub fn stepped(&self, steps: i64) -> i64 {
        let step = if let QuestionKind::Number(number) = &self.question.kind { number.step } else { 1 };
        (self.wanted.unwrap_or(self.value).clamp(-MOST_ORDER, MOST_ORDER) + steps * step)
            .clamp(self.bounds.min, self.bounds.max)
    }
}

/// A field for each entry. Each follows the nearest legal answers to those before it.
pub fn fields(questions: &dyn Questionnaire, entries: &[Entry]) -> Vec<Field> {
    let mut before = Vec::new();
    let field = |entry: &Entry| {
        let bounds = questions.bounds(&before);
        let (read, echo) = match entry {
            Entry::Default => (Ok(bounds.default), None),
            Entry::Set(value) => (Ok(*value), None),
            Entry::Typed(text) => match questions.read(&before, text) {
                Ok(reading) => (Ok(reading.value), reading.echo),
                Err(cause) => (Err(cause.to_string()), None),
            },
        };
        let (wanted, question) = (read.clone().ok(), questions.question(&before));
        let problem = read.map_or_else(Some, |value| questions.refusal(&before, value));
        let value = bounds.clamp(wanted.unwrap_or(bounds.default));
        before.push(value);
        Field { question, bounds, wanted, value, problem, echo }
    };
    entries.iter().map(field).collect()
}
