//! A review in words.

use super::about;
use super::advice::VISIBLE;
use crate::analysis::advisor::{Mark, Measure};
use crate::analysis::review::{Review, ReviewedTurn};
use crate::engine::page::{Block, Column, Datum, Table, Text, Tone, prose, row};
use crate::engine::words::{capitalised, number};
use crate::session::game::Session;

fn tone(mark: Option<Mark>) -> Tone {
    match mark {
        Some(Mark::Inaccuracy) => Tone::Warn,
        Some(_) => Tone::Bad,
        None => Tone::Plain,
    }
}

/// The result split into luck and decisions.
pub fn split(review: &Review) -> Vec<Text> {
    let luck = match review.luck {
        luck if luck.abs() < VISIBLE => "made no difference".into(),
        luck => format!("{} you {:.1} points", if luck > 0.0 { "gave" } else { "cost" }, luck.abs()),
    };
    let loss = if review.loss < VISIBLE { "nothing".into() } else { format!("{:.1}", review.loss) };
    let start = review.measure.datum(review.start_value);
    vec![
        if review.measure == Measure::WinChance {
            format!("Best play wins {start} of the time.")
        } else {
            format!("Best play expects {start}.")
        }
        .into(),
        Tone::Strong.on(format!("Luck {luck} ({});", review.luck_grade)),
        Tone::Strong.on(format!("decisions cost you {loss} ({}).", review.decisions_grade)),
    ]
}

pub fn summary(session: &Session, review: &Review) -> Block {
    let mut sentences = split(review);
    let turns = session.scenario.rules.turn_name().count(review.advisor_turns);
    sentences.push(Text::from(match review.advisor_score {
        Some(0) if review.measure == Measure::WinChance => "The advisor loses on this seed.".into(),
        Some(_) if review.measure == Measure::WinChance => format!("The advisor wins on this seed, in {turns}."),
        Some(score) => format!("The advisor scores {} on this seed.", number(score)),
        None => format!("Your {} is now {}.", review.measure.name(), review.measure.datum(review.final_value)),
    }));
    sentences.extend((review.given_up >= VISIBLE).then(|| format!("Resigning gave up {:.1}.", review.given_up).into()));
    Block::Prose(sentences)
}

/// A row for each turn with a bar for the outlook after it.
pub fn table(session: &Session, review: &Review) -> Table {
    let highest = review.turns.iter().map(|turn| turn.outlook).fold(review.start_value.max(1.0), f64::max);
    let rows = review.turns.iter().map(|turn| {
        let luck_tone = if turn.luck > 0.0 { Tone::Good } else { Tone::Warn };
        let luck = if turn.luck.abs() < VISIBLE { Datum::Nil } else { Datum::DecimalChange(turn.luck) };
        let loss = if turn.loss < VISIBLE { Datum::Nil } else { Datum::Decimal(turn.loss) };
        let stroke = if turn.luck > 0.0 { "lucky" } else { "unlucky" };
        let note = match turn.label {
            Some(mark) => tone(turn.label).on(mark.to_string()),
            None => luck_tone.on(if turn.is_stroke { stroke } else { "" }),
        };
        row![
            turn.number,
            luck.toned(luck_tone.when(turn.is_stroke)),
            loss.toned(tone(turn.label)),
            review.measure.datum(turn.outlook),
            Datum::Share(turn.outlook / highest).toned(Tone::Water),
            note,
            Tone::Dim.on(&turn.played)
        ]
    });
    let turn = capitalised(session.scenario.rules.turn_name().one());
    let figures = [&turn, "Luck", "Loss", "Outlook"].map(Column::right);
    let rest = [Column::left("Outlook"), Column::left("Note").untitled(), Column::left("Orders").minor()];
    Table::new(figures.into_iter().chain(rest), rows)
}

fn date(session: &Session, turn: &ReviewedTurn) -> String {
    format!("{} {}", capitalised(session.scenario.rules.turn_name().one()), turn.number)
}

/// What there is to say about a decision.
fn decision(date: &str, turn: &ReviewedTurn) -> Vec<Block> {
    let Some((mark, reason)) = turn.label.zip(turn.reason.as_ref()) else {
        let verdict = if turn.loss < VISIBLE {
            "as good as any".into()
        } else {
            format!("sound, within {:.1} of the best", turn.loss)
        };
        return vec![prose(format!("{date}: {}; {verdict}.", turn.played))];
    };
    vec![
        Block::Prose(vec![
            tone(turn.label).on(format!("{date}, {} that cost {:.1}:", mark.with_article(), turn.loss)),
            format!("{}.", turn.played).into(),
        ]),
        Block::Prose(vec![Tone::Good.on(format!("Better: {}.", turn.better)), reason.as_str().into()]),
    ]
}

fn fortune(lead: &str, turn: &ReviewedTurn) -> Block {
    let kind = if turn.luck > 0.0 { "good" } else { "bad" };
    prose(format!("{lead}{kind} luck worth {:.1}: {}.", turn.luck.abs(), turn.events))
}

/// All about one turn, counted from 0.
pub fn detail(session: &Session, review: &Review, index: usize) -> Vec<Block> {
    let Some(turn) = review.turns.get(index) else { return Vec::new() };
    let mut blocks = decision(&date(session, turn), turn);
    blocks.extend((turn.luck.abs() >= VISIBLE).then(|| fortune("Then ", turn)));
    blocks
}

/// The whole review, to be read from top to bottom.
pub fn page(session: &Session, review: &Review) -> Vec<Block> {
    let mut blocks = vec![Block::Heading(format!("Review: {}", about::summary(session))), summary(session, review)];
    blocks.extend([Block::Gap, Block::Table(table(session, review))]);
    for turn in review.turns.iter().filter(|turn| turn.label.is_some() || turn.is_stroke) {
        blocks.push(Block::Gap);
        blocks.extend(match turn.label {
            Some(_) => decision(&date(session, turn), turn)
                .into_iter()
                .chain(turn.is_stroke.then(|| fortune("Then ", turn)))
                .collect(),
            None => vec![fortune(&format!("{}, ", date(session, turn)), turn)],
        });
    }
    if review.turns.iter().all(|turn| turn.label.is_none()) {
        blocks.extend([Block::Gap, prose("No single decision cost enough to be marked.")]);
    }
    blocks.extend(review.caveat.iter().flat_map(|caveat| [Block::Gap, prose(Tone::Dim.on(caveat))]));
    blocks
}

/// The marked turn that lost most, counted from 0.
pub fn costliest(review: &Review) -> Option<usize> {
    let marked = review.turns.iter().enumerate().filter(|(_, turn)| turn.label.is_some());
    marked.max_by(|a, b| a.1.loss.total_cmp(&b.1.loss)).map(|(index, _)| index)
}
