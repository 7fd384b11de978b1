//! The almanac in words.

use crate::engine::catalogue::Section;
use crate::engine::words::{listed, number, uncapitalised};
use crate::progress::almanac::{Almanac, Known};

pub const ABOUT: &str =
    "Every charter, winter, building and event of the five lands, as far as your stored games have met them.";

pub fn heading(section: Section, all: &[&Known]) -> String {
    format!("{section}: {} of {} met", all.iter().filter(|known| known.met > 0).count(), all.len())
}

pub fn busy(almanac: &Almanac) -> Option<String> {
    Some(almanac.left())
        .filter(|&left| left > 0)
        .map(|left| format!("Reading your games: {} to go", number(left as i64)))
}

fn times(count: usize) -> String {
    if count == 1 { "once".into() } else { format!("{} times", number(count as i64)) }
}

/// `Met 7 times. Built 3 times. Best year: 212, in The Coast, level 1.`
pub fn history(known: &Known) -> String {
    let taken = match (&*known.entry().taking, known.taken) {
        ("", _) => String::new(),
        (taking, 0) => format!(" Never {}.", uncapitalised(taking)),
        (taking, count) => format!(" {taking} {}.", times(count)),
    };
    let best = known.best.as_ref().map(|(score, level)| format!(" Best year with it: {}, in {level}.", number(*score)));
    format!("Met {}.{taken}{}", times(known.met), best.unwrap_or_default())
}

/// Where to look for one that was not met.
pub fn whereabouts(known: &Known) -> String {
    match known.lands() {
        many if many.len() > 2 => "Several lands".into(),
        few => listed(&Vec::from_iter(few.into_iter().map(String::from))),
    }
}
