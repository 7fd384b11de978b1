//! A hint, the tutor's objection and the grade of a second try, in words.

use crate::advisor::hint::{Hint, HintOption, Role};
use crate::advisor::judge::{Judgement, Mark, Measure, VISIBLE};
use crate::engine::page::{Block, Column, Datum, Table, Text, Tone, prose};

/// What goes with any advice from a rough solver.
pub const ROUGH: &str = "This advice is rough: in this scenario its figures may be well off.";

pub fn hint(hint: &Hint) -> Vec<Block> {
    let measure = if hint.measure == Measure::WinChance { "Win chance" } else { "Expected score" };
    // Orders in words go last, where they can run on to another line.
    let figures = match hint.has_plans {
        true => vec![Column::right("Likely score"), Column::left("Orders")],
        false => hint.questions.iter().map(Column::right).chain([Column::right(measure)]).collect(),
    };
    let row = |option: &HintOption| {
        let tone = match option.role {
            Role::Best => Tone::Good,
            Role::Own => Tone::Strong,
            Role::WithoutDrawback | Role::Rival => Tone::Plain,
        };
        let value = hint.measure.datum(option.value);
        let data = match hint.has_plans {
            true => vec![value, Datum::Text(option.in_words.clone())],
            false => [option.shown.clone(), vec![value]].concat(),
        };
        [Datum::Text(option.name.clone())].into_iter().chain(data).map(|datum| datum.toned(tone)).collect()
    };
    let table =
        Table::new([Column::left("Option").untitled()].into_iter().chain(figures), hint.options.iter().map(row));
    let admission = hint.admission.iter().map(|words| prose(Tone::Warn.on(words)));
    let under_table = if hint.is_rough { prose(Tone::Warn.on(ROUGH)) } else { Block::Gap };
    [Block::Table(table), under_table].into_iter().chain(admission).chain([prose(&*hint.reason)]).collect()
}

/// What the tutor says before a mistake or a blunder: its cost, and what better orders would buy.
pub fn objection(judgement: &Judgement, mark: Mark) -> String {
    let Judgement { measure, best, own, .. } = *judgement;
    let (name, from, to) = (measure.name(), measure.datum(best), measure.datum(own));
    let cost = format!("That would be {}: it takes your {name} from {from} to {to}.", mark.with_article());
    let sentences = [Some(&*cost), judgement.reason.as_deref(), judgement.is_rough.then_some(ROUGH)];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// A retried turn against what it lost the first time.
pub fn second_try(judgement: &Judgement, first_loss: f64) -> Text {
    let loss = judgement.loss();
    let (tone, grade) = match (first_loss - loss, judgement.mark) {
        _ if loss < VISIBLE => (Tone::Good, "Well played".into()),
        (gain, _) if gain <= -VISIBLE => (Tone::Bad, "Worse than the first try".into()),
        (..VISIBLE, _) => (Tone::Warn, "No better than the first try".into()),
        (_, Some(mark)) => (Tone::Warn, format!("Better, but still {}", mark.with_article())),
        (_, None) => (Tone::Good, "Well played".into()),
    };
    let [now, first] = [loss, first_loss].map(|loss| cost(judgement.measure, loss));
    let rough = if judgement.is_rough { format!(" {ROUGH}") } else { String::new() };
    tone.on(format!("{grade}: these orders lost {now}, and the first ones lost {first}.{rough}"))
}

/// A loss with its unit, or `nothing`.
pub fn cost(measure: Measure, loss: f64) -> String {
    if loss < VISIBLE { "nothing".into() } else { measure.amount(loss) }
}
