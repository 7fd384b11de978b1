//! Wordings for harvests, hunger and newcomers.

use super::nouns::{BUSHELS, NEWCOMERS};
use crate::engine::limits::Rates;
use crate::engine::narrator::Narrator;
use crate::engine::page::{Text, Tone};
use crate::engine::words::{PEOPLE, number, ordinal};

const POOR: [&str; 6] = [
    "The river stayed low: {each} an acre, {all} in all.",
    "Blight took the ears, leaving {each} an acre, {all} in all.",
    "A thin harvest of {all}, at {each} an acre.",
    "Hail flattened the barley: {each} an acre, {all} in all.",
    "The rains failed, and {each} an acre made {all}.",
    "The reapers were done by noon: {all}, at {each} an acre.",
];
const POOR_AGAIN: [&str; 6] = [
    "A {nth} lean year running: {each} an acre, {all} in all.",
    "For the {nth} year the fields failed: {all}, at {each} an acre.",
    "A {nth} poor harvest in a row gave {all}, at {each} an acre.",
    "Dust, for a {nth} year: {each} an acre, {all} in all.",
    "The {nth} bad year on end brought {all}, at {each} an acre.",
    "Prayers did not stop a {nth} thin crop: {each} an acre, {all} in all.",
];
const FAIR: [&str; 6] = [
    "A fair harvest: {each} an acre, {all} in all.",
    "The fields gave {each} an acre, {all} in all.",
    "An ordinary summer brought in {all}, at {each} an acre.",
    "The threshers counted {all}, at {each} an acre.",
    "Neither flood nor drought: {each} an acre, {all} in all.",
    "The carts came home with {all}, at {each} an acre.",
];
const RICH: [&str; 6] = [
    "A golden year: {each} an acre, {all} in all.",
    "The barley stood chest high: {all}, at {each} an acre.",
    "The river was kind: {each} an acre, {all} in all.",
    "Axles groaned under {all}, at {each} an acre.",
    "They reaped by moonlight: {each} an acre, {all} in all.",
    "A harvest to sing of: {all}, at {each} an acre.",
];
const FED: [&str; 6] = [
    "Nobody starved.",
    "Everyone ate.",
    "There was bread for all.",
    "No bowl stayed empty.",
    "All were fed.",
    "Nobody went hungry.",
];
const HUNGER: [&str; 6] = [
    "{dead} starved.",
    "Hunger took {dead}.",
    "{dead} died for want of bread.",
    "The rations ran out, and {dead} starved.",
    "{dead} starved before spring.",
    "Empty bowls killed {dead}.",
];
const FAMINE: [&str; 6] = [
    "Famine killed {dead}.",
    "{dead} starved, and whole streets fell silent.",
    "They ate the thatch, and still {dead} starved.",
    "{dead} starved outside the granary door.",
    "In a bitter famine, {dead} died.",
    "The gravediggers buried {dead} who had starved.",
];
const ARRIVALS: [&str; 6] = [
    "{new} came to stay.",
    "{new} asked for a place.",
    "{new} came down from the hills.",
    "The road brought {new}.",
    "{new} settled among you.",
    "Word of bread drew {new}.",
];

/// `earlier` holds the acres planted and the yield of each year before, latest first.
pub fn harvest(
    narrator: &Narrator,
    yields: Rates,
    crop: i64,
    all: i64,
    planted: i64,
    earlier: impl Iterator<Item = (i64, i64)>,
) -> Text {
    if planted == 0 {
        return "Nothing was sown, so nothing was reaped.".into();
    }
    let is_poor = |crop| 3 * (crop - yields.low) < yields.high - yields.low;
    let lean_years = ordinal(1 + earlier.take_while(|&(planted, crop)| planted > 0 && is_poor(crop)).count());
    let (tone, wordings) = match crop {
        _ if is_poor(crop) => (Tone::Warn, if lean_years.is_some() { &POOR_AGAIN } else { &POOR }),
        _ if 3 * (yields.high - crop) < yields.high - yields.low => (Tone::Good, &RICH),
        _ => (Tone::Plain, &FAIR),
    };
    let facts = [("each", &*BUSHELS.count(crop)), ("all", &number(all)), ("nth", lean_years.unwrap_or_default())];
    tone.on(narrator.tell(wordings, &facts))
}

pub fn hunger(narrator: &Narrator, starved: i64, people: i64) -> Text {
    let wordings = match starved {
        0 => &FED,
        _ if starved == people => {
            return Tone::Bad.on(format!("Nobody was fed, and {} starved.", PEOPLE.count(people)));
        }
        _ if 5 * starved < people => &HUNGER,
        _ => &FAMINE,
    };
    Tone::Bad.when(starved > 0).on(narrator.tell(wordings, &[("dead", &PEOPLE.count(starved))]))
}

pub fn newcomers(narrator: &Narrator, arrived: i64) -> Option<Text> {
    (arrived > 0).then(|| narrator.tell(&ARRIVALS, &[("new", &NEWCOMERS.count(arrived))]).into())
}
