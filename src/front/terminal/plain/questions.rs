//! One question, asked and answered.

use std::io::Result;

use super::console::Console;
use crate::engine::page::{Block, prose};
use crate::engine::view::QuestionKind;
use crate::engine::words::{nearest, number, span};
use crate::play::pages::choices;
use crate::play::questionnaire::Questionnaire;
use crate::play::typed::Unreadable;

/// What to know before a question, and the options of a choice.
pub fn introduction(questions: &dyn Questionnaire, before: &[i64]) -> Vec<Block> {
    let (question, bounds) = (questions.question(before), questions.bounds(before));
    let mut blocks = Vec::from_iter((!question.note.is_empty()).then(|| prose(question.note)));
    if let QuestionKind::Choice(options) = &question.kind {
        let listed =
            |(place, option)| prose(format!("{}. {}", place + 1, choices::sentence(option, bounds.contains(place))));
        blocks.extend((0..).zip(options).map(listed));
    }
    blocks
}

pub fn prompt(questions: &dyn Questionnaire, before: &[i64]) -> String {
    let (question, bounds) = (questions.question(before), questions.bounds(before));
    let first = i64::from(matches!(question.kind, QuestionKind::Choice(_)));
    format!(
        "{} ({}) [{}]: ",
        question.prompt,
        span(first + bounds.min, first + bounds.max),
        number(first + bounds.default)
    )
}

/// Adds the answer if it is legal, and otherwise says why not. It may be a slip for one of the `words`.
pub fn answer(
    console: &mut Console,
    questions: &dyn Questionnaire,
    answers: &mut Vec<i64>,
    line: &str,
    words: &[&str],
) -> Result<()> {
    let reading = match questions.read(answers, line) {
        Ok(reading) => reading,
        Err(cause) => {
            let meant =
                nearest(line, words.iter().copied()).filter(|&word| cause == Unreadable::NotANumber && word != line);
            return console
                .say(meant.map_or(cause.to_string(), |word| format!("That is not a number; did you mean {word}?")));
        }
    };
    if let Some(echo) = reading.echo {
        console.say(echo)?;
    }
    if let Some(refusal) = questions.refusal(answers, reading.value) {
        return console.say(refusal);
    }
    answers.push(reading.value);
    Ok(())
}
