//! Answers while they are being edited. What does not fit stays as it was given, with its reason.

use serde::{Deserialize, Serialize};

use crate::engine::limits::MOST_ORDER;
use crate::engine::questions::Bounds;
use crate::engine::view::{NamedOption, Question, QuestionKind};
use crate::play::questionnaire::Questionnaire;
use crate::play::typed::{Reading, Unreadable};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Entry {
    /// Follows the answers before it.
    #[default]
    Default,
    Set(i64),
    /// Read afresh each time, so that `max` stays the most.
    Typed(String),
}

/// The part of a turn's orders that is being asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Card,
    Plan,
    #[default]
    Numbers,
}

/// One field as it now stands.
pub struct Field {
    pub question: Question,
    pub bounds: Bounds,
    /// `None` if the typing cannot be read.
    pub wanted: Option<i64>,
    /// The nearest legal answer.
    pub value: i64,
    pub unreadable: Option<Unreadable>,
    pub problem: Option<String>,
    pub echo: Option<String>,
}

impl Field {
    /// Whether there is only one answer, so that it need not be asked.
    pub fn is_settled(&self) -> bool {
        self.bounds.min == self.bounds.max && self.problem.is_none()
    }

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

/// Some questions, each with its entry.
#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub questions: &'a dyn Questionnaire,
    pub entries: &'a [Entry],
}

impl Form<'_> {
    /// The nearest legal ones.
    pub fn answers(self) -> Vec<i64> {
        let mut before = Vec::new();
        for entry in self.entries {
            let bounds = self.questions.bounds(&before);
            before.push(nearest_legal(&self.read(entry, &before, bounds), bounds));
        }
        before
    }

    fn read(self, entry: &Entry, before: &[i64], bounds: Bounds) -> Result<Reading, Unreadable> {
        match entry {
            Entry::Default => Ok(Reading { value: bounds.default, echo: None }),
            Entry::Set(value) => Ok(Reading { value: *value, echo: None }),
            Entry::Typed(text) => self.questions.read(before, text),
        }
    }

    /// Why the first entry that does not fit does not.
    pub fn problem(self) -> Option<String> {
        self.fields().into_iter().find_map(|field| field.problem)
    }

    /// Each follows the nearest legal answers to those before it.
    pub fn fields(self) -> Vec<Field> {
        let Self { questions, entries } = self;
        let mut before = Vec::new();
        let field = |entry: &Entry| {
            let bounds = questions.bounds(&before);
            let read = self.read(entry, &before, bounds);
            let (value, question) = (nearest_legal(&read, bounds), questions.question(&before));
            let (wanted, echo, unreadable, problem) = match read {
                Ok(reading) => (Some(reading.value), reading.echo, None, questions.refusal(&before, reading.value)),
                Err(cause) => (None, None, Some(cause.clone()), Some(cause.to_string())),
            };
            before.push(value);
            Field { question, bounds, wanted, value, unreadable, problem, echo }
        };
        entries.iter().map(field).collect()
    }
}

fn nearest_legal(read: &Result<Reading, Unreadable>, bounds: Bounds) -> i64 {
    bounds.clamp(read.as_ref().map_or(bounds.default, |reading| reading.value))
}
