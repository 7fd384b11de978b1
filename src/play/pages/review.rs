//! A review in words.

use super::about;
use super::advice::{ROUGH, cost};
use crate::advisor::grades::LuckGrade;
use crate::advisor::judge::{Mark, Measure, VISIBLE};
use crate::advisor::review::{Habit, Review, ReviewedTurn};
use crate::engine::page::{Block, Column, Datum, Point, Series, Table, Text, Tone, Trend, prose, row};
use crate::engine::words::{capitalised, number};
use crate::play::game::Session;

fn tone(mark: Option<Mark>) -> Tone {
    match mark {
        Some(Mark::Inaccuracy) => Tone::Warn,
        Some(_) => Tone::Bad,
        None => Tone::Plain,
    }
}

pub fn accuracy(review: &Review) -> Text {
    Tone::Strong.on(format!("Accuracy {:.0}.", review.accuracy.round()))
}

/// The outlook after each turn, over what the dice and the decisions did to it.
pub fn trend(session: &Session, review: &Review, marked: Option<usize>) -> Trend {
    let series = |name: &str, tone, figure: fn(&ReviewedTurn) -> f64| {
        let points = review.turns.iter().map(|turn| Point::new(turn.number, figure(turn).max(0.0))).collect();
        Series { name: name.into(), tone, points }
    };
    let mut level = series("Outlook", Tone::Water, |turn| turn.outlook);
    level.points.insert(0, Point::new(review.turns.first().map_or(0, |turn| turn.number - 1), review.start_value));
    Trend {
        beside: None,
        x_axis: capitalised(session.scenario.rules.turn_name().one()),
        highest: level.points.iter().map(|point| point.y).fold(1.0, f64::max),
        level,
        gains: vec![series("Good luck", Tone::Good, |turn| turn.luck)],
        losses: vec![
            series("Bad luck", Tone::Stone, |turn| -turn.luck),
            series("Your loss", Tone::Bad, |turn| turn.loss),
        ],
        marked: marked.and_then(|index| Some(review.turns.get(index)?.number)),
    }
}

/// The result split into luck and decisions.
pub fn split(review: &Review) -> Vec<Text> {
    let measure = review.measure;
    let luck = match review.luck {
        luck if luck.abs() < VISIBLE => "made no difference".into(),
        luck => format!("{} you {}", if luck > 0.0 { "gave" } else { "cost" }, measure.amount(luck)),
    };
    let start = measure.datum(review.start_value);
    let mut sentences = vec![
        match measure {
            Measure::WinChance => format!("Best play wins {start} of the time.").into(),
            Measure::Score(_) => format!("Best play averages {start}.").into(),
        },
        Tone::Strong.on(format!("Luck {luck} ({});", review.luck_grade)),
        Tone::Strong.on(format!(
            "decisions cost you {} ({} play).",
            cost(measure, review.loss),
            review.decisions_grade
        )),
    ];
    if review.given_up >= review.inaccuracy && review.given_up < review.loss - VISIBLE {
        sentences.push(format!("Of that, resigning gave up {}.", Datum::Decimal(review.given_up)).into());
    } else if review.loss - review.given_up > 2.0 * review.inaccuracy
        && review.turns.iter().all(|turn| turn.label.is_none())
    {
        sentences.push("That is many small losses, each too slight for a mark.".into());
    }
    if measure == Measure::WinChance && review.loss > 100.0 {
        sentences.push("That passes 100 because luck gave back chances, which were lost again.".into());
    }
    let advisor_did_well =
        review.advisor_score.is_some_and(|score| score as f64 >= review.start_value - review.inaccuracy);
    if review.luck_grade == LuckGrade::Cruel && advisor_did_well {
        sentences.push(
            "The advisor did well with the same dice. Luck is judged on your own game: it struck where your orders had \
             left a risk open, or a store low."
                .into(),
        );
    }
    sentences.extend(review.is_rough.then(|| Tone::Warn.on(ROUGH)));
    sentences
}

/// The habit that cost most, and what to do about it.
pub fn lesson(review: &Review) -> Option<Block> {
    let Habit { theme, times, loss, remedy } = review.habit.as_ref()?;
    let times = if *times == 1 { "once".into() } else { format!("{times} times") };
    let habit = format!("One lesson: {theme} cost you most ({times}, {}).", review.measure.amount(*loss));
    Some(Block::Prose(
        [Tone::Grain.on(habit)].into_iter().chain(remedy.iter().map(|words| Tone::Strong.on(words))).collect(),
    ))
}

pub fn summary(session: &Session, review: &Review) -> Block {
    let mut sentences = [vec![accuracy(review)], split(review)].concat();
    let turns = session.scenario.rules.turn_name().count(review.advisor_turns);
    sentences.push(Text::from(match review.advisor_score {
        Some(0) if review.measure == Measure::WinChance => "The advisor loses on this seed.".into(),
        Some(_) if review.measure == Measure::WinChance => format!("The advisor wins on this seed, in {turns}."),
        Some(score) => format!("The advisor scores {} on this seed.", number(score)),
        None => format!("Your {} is now {}.", review.measure.name(), review.measure.datum(review.final_value)),
    }));
    if review.given_up >= VISIBLE {
        sentences.push(format!("Resigning gave up {}.", review.measure.amount(review.given_up)).into());
    }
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

/// What there is to say about a decision, short of what would have been better.
fn decision(date: &str, measure: Measure, turn: &ReviewedTurn) -> Block {
    let (played, loss) = (&turn.played, measure.amount(turn.loss));
    match turn.label {
        Some(mark) => Block::Prose(vec![
            tone(turn.label).on(format!("{date}, {} that cost {loss}:", mark.with_article())),
            format!("{played}.").into(),
        ]),
        None if turn.loss < VISIBLE => prose(format!("{date}: {played}; as good as any.")),
        None => prose(format!("{date}: {played}; sound, within {loss} of the best.")),
    }
}

/// The better orders of a marked turn, and what they buy.
fn answer(lead: &str, turn: &ReviewedTurn) -> Option<Block> {
    let reason = turn.reason.as_deref()?;
    Some(Block::Prose(vec![Tone::Good.on(format!("{lead}: {}.", turn.better)), reason.into()]))
}

fn fortune(lead: &str, measure: Measure, turn: &ReviewedTurn) -> Block {
    let (kind, luck) = (if turn.luck > 0.0 { "good" } else { "bad" }, measure.amount(turn.luck));
    prose(match &turn.events {
        Some(events) => format!("{lead} {kind} luck worth {luck}: {events}."),
        None => format!("{lead} the advisor's estimate moved by {luck}, though the dice did nothing that mattered."),
    })
}

/// All about one turn, counted from 0. An `offer` stands in place of its better orders, to keep them back.
pub fn detail(session: &Session, review: &Review, index: usize, offer: Option<&str>) -> Vec<Block> {
    let Some(turn) = review.turns.get(index) else { return Vec::new() };
    let mut blocks = vec![decision(&date(session, turn), review.measure, turn)];
    blocks.extend(answer("Better", turn).map(|answer| offer.map_or(answer, |offer| prose(Tone::Good.on(offer)))));
    blocks.extend((turn.luck.abs() >= VISIBLE).then(|| fortune("Then", review.measure, turn)));
    blocks
}

/// The review from top to bottom, but for its [`answers`], so that a turn can be tried again first.
pub fn page(session: &Session, review: &Review) -> Vec<Block> {
    let mut blocks = vec![Block::Heading(format!("Review: {}", about::summary(session))), summary(session, review)];
    blocks.extend([Block::Gap, Block::Trend(trend(session, review, None)), Block::Table(table(session, review))]);
    for turn in review.turns.iter().filter(|turn| turn.label.is_some() || turn.is_stroke) {
        let date = date(session, turn);
        let lead = if turn.label.is_some() { "Then".into() } else { format!("{date},") };
        blocks.push(Block::Gap);
        blocks.extend(turn.label.map(|_| decision(&date, review.measure, turn)));
        blocks.extend(turn.is_stroke.then(|| fortune(&lead, review.measure, turn)));
    }
    if review.turns.iter().all(|turn| turn.label.is_none()) {
        blocks.extend([Block::Gap, prose("No single decision cost enough to be marked.")]);
    }
    blocks.extend(review.caveat.iter().flat_map(|caveat| [Block::Gap, prose(Tone::Dim.on(caveat))]));
    blocks.extend(lesson(review).into_iter().flat_map(|lesson| [Block::Gap, lesson]));
    blocks
}

/// The better orders of every marked turn.
pub fn answers(session: &Session, review: &Review) -> Vec<Block> {
    let answers = review.turns.iter().filter_map(|turn| answer(&format!("{}. Better", date(session, turn)), turn));
    answers.flat_map(|answer| [Block::Gap, answer]).collect()
}

/// The marked turn that lost most, counted from 0.
pub fn costliest(review: &Review) -> Option<usize> {
    let marked = review.turns.iter().enumerate().filter(|(_, turn)| turn.label.is_some());
    marked.max_by(|a, b| a.1.loss.total_cmp(&b.1.loss)).map(|(index, _)| index)
}
