//! Settings for property tests: the built-in scenarios, and those with their numbers changed.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use super::seasons::Seasons;
use super::testing::{builtin, from_toml};
use crate::engine::limits::to_json;
use crate::engine::rules::Rules;
use crate::engine::scenario_file::settings_from_json;

/// The built-in levels have too many numbers to vary one by one. This has every kind of card and effect, once.
const SMALL_YEAR: &str = include_str!("seasons/tests/small-year.toml");

/// The same with all that the lands have.
pub fn small_land() -> String {
    let calendar = "answers_last = 3, answers_overlap = true, sequels_wait = 2, winter_known = 2";
    let year = SMALL_YEAR
        .replace("answers_last = 3", calendar)
        .replace("warband = 8", "warband = 8, spare_soldiers_live = true");
    format!("building_nothing_gives = {{ products = 3 }}\n{year}{}", include_str!("seasons/tests/small-land.toml"))
}

pub fn scenarios<G: Rules>() -> Vec<G> {
    G::SCENARIOS.iter().map(|(name, _)| builtin(name)).collect()
}

/// Built-in scenarios with numbers moved to the limits, wherever the limits allow.
pub fn extreme_settings<G: Rules>() -> impl Strategy<Value = G> {
    changed(select(vec![vec![], vec![0, 1], vec![1], vec![7], vec![1_000_000_000, 1_000, 100, 10]]))
}

/// Built-in scenarios with a few numbers changed as a modder might, so that games still last.
pub fn moderate_settings<G: Rules>() -> impl Strategy<Value = G> {
    let number = prop_oneof![0..=12_i64, 0..=100_i64, Just(100)];
    changed(prop::option::weighted(0.25, number).prop_map(Vec::from_iter))
}

/// Gives each number of a built-in scenario the first value that it may take from a list of `wishes`, if any.
fn changed<G: Rules>(wishes: impl Strategy<Value = Vec<i64>>) -> impl Strategy<Value = G> {
    let originals =
        if G::NAME == Seasons::NAME { vec![from_toml(&small_land()), from_toml(SMALL_YEAR)] } else { scenarios::<G>() };
    let count = pointers(&to_json(&originals[0]), String::new()).len().max(60);
    (select(originals), prop::collection::vec(wishes, count)).prop_map(|(game, wishes)| {
        let change = |game: G, (pointer, wish): (String, Vec<i64>)| {
            let changed = |number: i64| {
                let mut settings = to_json(&game);
                *settings.pointer_mut(&pointer)? = number.into();
                settings_from_json(&settings).ok()
            };
            wish.into_iter().find_map(changed).unwrap_or(game)
        };
        pointers(&to_json(&game), String::new()).into_iter().zip(wishes).fold(game, change)
    })
}

/// Where each number is. A range's high end comes first, so that its low end has room to follow.
fn pointers(value: &Value, at: String) -> Vec<String> {
    match value {
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, field)| pointers(field, format!("{at}/{key}"))).collect()
        }
        Value::Array(items) => {
            items.iter().enumerate().rev().flat_map(|(key, item)| pointers(item, format!("{at}/{key}"))).collect()
        }
        _ => value.is_number().then_some(at).into_iter().collect(),
    }
}
