//! One question, asked and answered.

use std::io::Result;

use super::console::Console;
use crate::engine::page::{Block, prose};
use crate::engine::view::{NamedPlan, QuestionKind};
use crate::engine::words::{nearest, number, span};
use crate::play::pages::choices;
use crate::play::questionnaire::Questionnaire;
use crate::play::typed::{Unreadable, read_plan};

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

/// Where they are not `numbered`, a number is an answer to the question, and a plan is taken by its name.
pub fn plan_list(plans: &[NamedPlan], numbered: bool) -> Vec<Block> {
    let mut lines = Vec::from_iter(plans.iter().map(choices::plan_sentence));
    if numbered {
        lines.push("My own numbers.".into());
    }
    let lead = |place: usize| if numbered { format!("{}.", place + 1) } else { "Plan:".into() };
    lines.iter().enumerate().map(|(place, line)| prose(format!("{} {line}", lead(place)))).collect()
}

fn usual(plans: &[NamedPlan]) -> usize {
    plans.iter().position(|plan| plan.is_usual).unwrap_or(0)
}

pub fn plan_prompt(plans: &[NamedPlan]) -> String {
    format!("Today's work (1-{}) [{}]: ", plans.len() + 1, usual(plans) + 1)
}

/// The place of the plan that answers [`plan_prompt`]; one past the last for the player's own numbers.
pub fn plan_meant(line: &str, plans: &[NamedPlan]) -> Option<usize> {
    match line.trim_end_matches('.') {
        "" => Some(usual(plans)),
        "own" | "numbers" | "my own" | "my own numbers" => Some(plans.len()),
        typed => match typed.parse::<usize>() {
            Ok(number) => number.checked_sub(1).filter(|&place| place <= plans.len()),
            Err(_) => read_plan(typed, plans),
        },
    }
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
