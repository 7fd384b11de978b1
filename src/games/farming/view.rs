//! The questions, tables and fields that both games of grain show.

use super::checks::Limit;
use super::nouns::{ACRES, BUSHELS};
use crate::engine::limits::Rates;
use crate::engine::page::{Block, Cell, Column, Datum, Table, Tone, row};
use crate::engine::scene::{Fields, fraction};
use crate::engine::view::{NumberQuestion, Question};
use crate::engine::words::{PEOPLE, capitalised, number};

const MOST_YIELDS_SHOWN: i64 = 6;

/// `100 people, 1,000 acres and 2,800 bushels`
pub fn holdings(people: i64, acres: i64, grain: i64) -> String {
    format!("{}, {} and {}", PEOPLE.count(people), ACRES.count(acres), BUSHELS.count(grain))
}

pub fn feed_question(ration: i64, fit: i64, enough: Option<i64>, note: String) -> Question {
    let bushels = NumberQuestion { step: ration, enough, ..NumberQuestion::new("feed", BUSHELS) };
    Question::number("Feed", format!("Bushels to feed, {ration} a person"), fit, bushels).with_note(note)
}

/// `lead` is what the food just ordered will do.
pub fn plant_question(seed: &str, (most, limit): (i64, Limit), lead: String, last_year: bool) -> Question {
    let (fit, limit) = match last_year {
        true => (0, "The last harvest adds nothing to your score.".into()),
        false => (most, capitalised(&limit.explain(most))),
    };
    let acres = NumberQuestion { payment: Some(BUSHELS), ..NumberQuestion::new("plant", ACRES) };
    Question::number("Plant", format!("Acres to plant, {seed}"), fit, acres).with_note(format!("{lead} {limit}"))
}

/// Every yield, or an even spread of them with both ends.
fn yields_shown(yields: Rates) -> Vec<i64> {
    let gaps = yields.len().min(MOST_YIELDS_SHOWN) - 1;
    (0..=gaps).map(|step| yields.low + (yields.high - yields.low) * step / gaps.max(1)).collect()
}

/// A column for each yield, over some [`yield_row`]s.
pub fn yield_table(yields: Rates, rows: impl IntoIterator<Item = Vec<Cell>>) -> Block {
    let first = Column::left(format!("Yield, 1 in {} each", number(yields.len())));
    let others = yields_shown(yields).into_iter().map(|crop| Column::right(number(crop)));
    Block::Table(Table::new(std::iter::once(first).chain(others), rows))
}

pub fn yield_row(label: &str, yields: Rates, figure: impl Fn(i64) -> i64) -> Vec<Cell> {
    std::iter::once(label.into()).chain(yields_shown(yields).into_iter().map(|crop| figure(crop).into())).collect()
}

/// What goes into the store and out of it, down to what is `left`.
pub fn ledger(entries: impl IntoIterator<Item = Vec<Cell>>, left: i64) -> Block {
    let left = row![Tone::Strong.on("Left"), Datum::Number(left).toned(Tone::Strong)];
    let columns = [Column::left("Entry"), Column::right("Bushels")];
    Block::Table(Table::new(columns, entries.into_iter().chain([left])).without_headings())
}

/// So many `acres` after the last harvest, if there was one: the acres planted for it, and its yield.
pub fn fields(acres: i64, yields: Rates, harvest: Option<(i64, i64)>) -> Fields {
    let (planted, crop) = harvest.unwrap_or((0, yields.low));
    Fields {
        extent: 1.0,
        sown: fraction(planted, acres),
        richness: fraction(crop - yields.low, yields.high - yields.low),
    }
}
