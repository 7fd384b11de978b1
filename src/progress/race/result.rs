//! The two games of a race, side by side.

use super::rival::Rival;
use crate::advisor::judge::VISIBLE;
use crate::advisor::review::Review;
use crate::engine::page::{Block, Column, Datum, Series, Table, Tone, Trend, prose, row};
use crate::engine::words::{capitalised, number};
use crate::play::Session;

/// Nothing until both games have ended.
pub fn side_by_side(own: &Session, review: Option<&Review>, rival: &Rival) -> Vec<Block> {
    let Some((score, theirs)) = own.score().zip(rival.game.score()) else { return Vec::new() };
    let verdict = match score - theirs {
        0 => Tone::Strong.on("The race is a tie."),
        lead @ 1.. => Tone::Good.on(format!("You win the race by {}.", number(lead))),
        lack => Tone::Warn.on(format!("{} wins the race by {}.", rival.name, number(-lack))),
    };
    let line = |name: &str, game: &Session, review: Option<&Review>| {
        let name = if game.is_practice() { format!("{name} (practice)") } else { name.into() };
        let accuracy = review.map_or(Datum::Nil, |review| Datum::Number(review.accuracy.round() as i64));
        row![name, game.score().unwrap_or(0), accuracy]
    };
    let columns = [Column::left("Player"), Column::right("Score"), Column::right("Accuracy")];
    let table = Table::new(columns, [line("You", own, review), line(&rival.name, &rival.game, rival.review.as_ref())]);
    let reviews = review.zip(rival.review.as_ref());
    let parting = reviews.map(|reviews| parting(own, &rival.name, reviews.into())).unwrap_or_default();
    let luck = reviews.filter(|(ours, theirs)| (ours.luck - theirs.luck).abs() >= ours.inaccuracy).map(|_| {
        prose(Tone::Dim.on("The dice were the same for both. What they were worth depends on what each of you had."))
    });
    [prose(verdict), Block::Table(table)].into_iter().chain(chart(own, rival)).chain(parting).chain(luck).collect()
}

fn chart(own: &Session, rival: &Rival) -> Option<Block> {
    let [level, beside] = [own, &rival.game].map(|game| game.charts().into_iter().next());
    let (level, beside) = (level?, beside?);
    let highest = level.points.iter().chain(&beside.points).map(|point| point.y).fold(1.0, f64::max);
    let x_axis = capitalised(own.scenario.rules.turn_name().one());
    let own = Series { name: format!("Your {}", level.name.to_lowercase()), ..level };
    let beside = Some(Series { name: rival.name.clone(), tone: Tone::Clay, ..beside });
    Some(Block::Trend(Trend { beside, ..Trend::of(x_axis, own, highest) }))
}

/// Up to the first turn with other orders both games stand alike, so there the gap between their losses is exact.
fn parting(own: &Session, name: &str, [ours, theirs]: [&Review; 2]) -> Vec<Block> {
    let (pairs, noun) = (Vec::from_iter(ours.turns.iter().zip(&theirs.turns)), own.scenario.rules.turn_name());
    let Some(first) = pairs.iter().position(|(ours, theirs)| ours.orders != theirs.orders) else {
        return vec![prose(format!("You gave the same orders on every {} that you both played.", noun.one()))];
    };
    let lead = |turn: usize| pairs[turn].1.loss - pairs[turn].0.loss;
    let told = |turn: usize, opening: &str| {
        let worth = match lead(turn) {
            lead if lead.abs() < VISIBLE => "Neither was better.".into(),
            lead => {
                format!("Yours was {} by {}.", if lead > 0.0 { "better" } else { "worse" }, ours.measure.amount(lead))
            }
        };
        let (ours, theirs) = pairs[turn];
        let lead = Tone::Strong.on(format!("{opening} {} {}. {worth}", noun.one(), ours.number));
        [prose(lead), prose(format!("You: {}.", ours.played)), prose(format!("{name}: {}.", theirs.played))]
    };
    let widest = (first..pairs.len()).max_by(|&a, &b| lead(a).abs().total_cmp(&lead(b).abs()));
    let widest = widest.filter(|&turn| turn != first && lead(turn).abs() >= ours.inaccuracy);
    told(first, "You parted on")
        .into_iter()
        .chain(widest.into_iter().flat_map(|turn| told(turn, "Your play differed most on")))
        .collect()
}
