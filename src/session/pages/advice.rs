//! A hint, the tutor's objection and the grade of a second try, in words.

use crate::analysis::advisor::{Judgement, Mark, Measure};
use crate::analysis::hint::{Hint, HintOption, Role};
use crate::engine::page::{Block, Column, Datum, Table, Text, Tone, prose};

/// Smaller figures round to nothing.
pub const VISIBLE: f64 = 0.05;

pub fn hint(hint: &Hint) -> Vec<Block> {
    let measure = if hint.measure == Measure::WinChance { "Win chance" } else { "Expected score" };
    let figures = hint.questions.iter().map(String::as_str).chain([measure]).map(Column::right);
    let row = |option: &HintOption| {
        let tone = match option.role {
            Role::Best => Tone::Good,
            Role::Own => Tone::Strong,
            Role::WithoutDrawback | Role::Rival => Tone::Plain,
        };
        let data = [Datum::Text(option.name.clone())].into_iter().chain(option.shown.iter().cloned());
        data.chain([hint.measure.datum(option.value)]).map(|datum| datum.toned(tone)).collect()
    };
    let table =
        Table::new([Column::left("Orders").untitled()].into_iter().chain(figures), hint.options.iter().map(row));
    let admission = hint.admission.iter().map(|words| prose(Tone::Warn.on(words)));
    [Block::Table(table), Block::Gap].into_iter().chain(admission).chain([prose(&*hint.reason)]).collect()
}

/// What the tutor says before a mistake or a blunder. It gives the cost, and keeps the answer back.
pub fn objection(judgement: &Judgement, mark: Mark) -> String {
    let Judgement { measure, best, own, .. } = *judgement;
    let (name, from, to) = (measure.name(), measure.datum(best), measure.datum(own));
    format!("That would be {}: it takes your {name} from {from} to {to}.", mark.with_article())
}

/// A retried turn against what it lost the first time.
pub fn second_try(judgement: &Judgement, first_loss: f64) -> Text {
    let (tone, grade) = judgement
        .mark
        .map_or((Tone::Good, "Well played".into()), |mark| (Tone::Warn, format!("Still {}", mark.with_article())));
    tone.on(format!("{grade}: these orders lost {:.1}, and the first ones {first_loss:.1}.", judgement.loss()))
}
