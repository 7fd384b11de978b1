//! The ladder in words.

use crate::engine::page::{Block, Column, Datum, Table, Tone, prose, row};
use crate::play::erased::title_of;
use crate::progress::ladder::{Ladder, MEDAL_ACCURACY, Medal, Rung};

/// What to try next, and why.
pub fn suggestion(ladder: &Ladder) -> String {
    let Some(Rung { scenario, medal, .. }) = ladder.next() else {
        return "Every medal is gold. The daily and the puzzles never run out.".into();
    };
    let ([silver, gold], scenario) = (MEDAL_ACCURACY, title_of(scenario));
    match medal {
        None => format!("Try next: {scenario}, where a win earns your first medal."),
        Some(Medal::Bronze) => format!("Try next: {scenario}, where a win with accuracy {silver} earns silver."),
        Some(_) => format!("Try next: {scenario}, where a win with accuracy {gold} earns gold."),
    }
}

pub fn medals_explained() -> String {
    let [silver, gold] = MEDAL_ACCURACY;
    format!("A win earns bronze; with accuracy {silver}, silver; with {gold}, gold. Practice games do not count.")
}

pub fn page(ladder: &Ladder) -> Vec<Block> {
    let rung = |rung: &Rung| {
        let accuracy = rung.best.as_ref().and_then(|best| best.accuracy());
        let medal = match rung.medal {
            Some(medal) => [Tone::Clay, Tone::Stone, Tone::Grain][medal as usize].on(format!("● {medal}")).into(),
            None => Datum::Nil.toned(Tone::Dim),
        };
        row![
            title_of(rung.scenario),
            medal,
            rung.best.as_ref().map_or(Datum::Nil, |best| Datum::Number(best.score)),
            accuracy.map_or(Datum::Nil, |accuracy| Datum::Number(accuracy.round() as i64)),
            Datum::or_nil(rung.played as i64)
        ]
    };
    let columns =
        ["Scenario", "Medal"].map(Column::left).into_iter().chain(["Best", "Accuracy", "Games"].map(Column::right));
    let feats = ladder.feats.iter().map(|(feat, is_done)| match is_done {
        true => row![Tone::Good.on(feat.name), Tone::Good.on("done"), feat.task],
        false => row![feat.name, Datum::Nil.toned(Tone::Dim), Tone::Dim.on(feat.task)],
    });
    let done = ladder.feats.iter().filter(|(_, is_done)| *is_done).count();
    vec![
        prose(Tone::Grain.on(suggestion(ladder))),
        Block::Gap,
        Block::Table(Table::new(columns, ladder.rungs.iter().map(rung))),
        prose(Tone::Dim.on(medals_explained())),
        Block::Heading(format!("Feats: {done} of {}", ladder.feats.len())),
        Block::Table(Table::new(["Feat", "Done", "Task"].map(Column::left), feats).without_headings()),
    ]
}
