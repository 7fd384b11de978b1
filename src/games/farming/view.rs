//! The questions, tables and fields that both games of grain show.

use std::ops::Range;

use super::Limit;
use crate::engine::limits::Rates;
use crate::engine::page::{Text, Tone};
use crate::engine::picture::Canvas;
use crate::engine::view::Question;
use crate::engine::words::{ACRES, BUSHELS, Noun, PEOPLE, capitalised, number};

pub const YEARS: Noun = Noun("year", "years");
const MOST_YIELDS_SHOWN: i64 = 6;

/// `100 people, 1,000 acres and 2,800 bushels`
pub fn holdings(people: i64, acres: i64, grain: i64) -> String {
    format!("{}, {} and {}", PEOPLE.count(people), ACRES.count(acres), BUSHELS.count(grain))
}

pub fn feed_question(ration: i64, fit: i64, note: String) -> Question {
    let prompt = format!("Bushels to feed, {ration} a person");
    Question { note, step: ration, ..Question::new("Feed", "feed", BUSHELS, prompt, fit) }
}

/// `lead` is what the food just ordered will do.
pub fn plant_question(seed: &str, (most, limit): (i64, Limit), lead: String, last_year: bool) -> Question {
    let limit = match last_year {
        true => "The last harvest adds nothing to your score.".into(),
        false => capitalised(&limit.explain(most)),
    };
    Question {
        note: format!("{lead} {limit}"),
        payment: Some(BUSHELS),
        ..Question::new("Plant", "plant", ACRES, format!("Acres to plant, {seed}"), most)
    }
}

/// Every yield, or an even spread of them with both ends.
pub fn yields_shown(yields: Rates) -> Vec<i64> {
    let gaps = yields.len().min(MOST_YIELDS_SHOWN) - 1;
    (0..=gaps).map(|step| yields.low + (yields.high - yields.low) * step / gaps.max(1)).collect()
}

/// The heading over a row of [`yield_row`]s.
pub fn yield_heading(yields: Rates) -> Vec<Text> {
    let heading = yield_row(&format!("Yield, 1 in {} each", number(yields.len())), yields, |crop| crop);
    heading.into_iter().map(|cell| Tone::Dim.on(cell.words)).collect()
}

pub fn yield_row(label: &str, yields: Rates, figure: impl Fn(i64) -> i64) -> Vec<Text> {
    std::iter::once(label.into())
        .chain(yields_shown(yields).into_iter().map(|crop| number(figure(crop)).into()))
        .collect()
}

/// Last year's fields: the sown share stands as high as it yielded, and grows while the year is animated.
pub fn draw_fields(
    canvas: &mut Canvas,
    zone: Range<i64>,
    rows: Range<i64>,
    sown: f64,
    richness: f64,
    progress: Option<f64>,
) {
    let edge = zone.start + ((zone.end - zone.start) as f64 * sown.clamp(0.0, 1.0)).round() as i64;
    let (pattern, tone) = match progress.unwrap_or(1.0) {
        ..0.25 => (".", Tone::Leaf),
        ..0.5 => (",", Tone::Leaf),
        _ if richness < 0.34 => (", ", Tone::Clay),
        _ if richness < 0.67 => ("¡,", Tone::Grain),
        _ => ("¡", Tone::Grain),
    };
    for height in rows {
        let indent = (height - canvas.floor()).max(0);
        canvas.band(zone.start + indent..edge, height, pattern, tone);
        canvas.band(edge.max(zone.start + indent)..zone.end, height, ". ", Tone::Dim);
    }
}

/// Where a yield lies between the worst (0) and the best (1).
pub fn richness(yields: Rates, crop: i64) -> f64 {
    (crop - yields.low) as f64 / (yields.high - yields.low).max(1) as f64
}
