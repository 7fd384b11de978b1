//! A few lines to paste into a chat. They name nothing that the dice did, and read without colour.

use crate::advisor::judge::Mark;
use crate::advisor::review::Review;
use crate::engine::rules::without_edition;
use crate::engine::words::{number, signed};
use crate::play::Session;
use crate::play::erased::title_of;
use crate::progress::daily::date_of;

pub const KEY: &str = "A mark a turn: ● sound, ◐ an inaccuracy, ○ a mistake, × a blunder.";
const MARKS_A_LINE: usize = 30;

pub fn mark(mark: Option<Mark>) -> char {
    match mark {
        None => '●',
        Some(Mark::Inaccuracy) => '◐',
        Some(Mark::Mistake) => '○',
        Some(Mark::Blunder) => '×',
    }
}

/// Nothing for an unfinished game, and no par or marks without a review.
pub fn lines(session: &Session, review: Option<&Review>) -> Vec<String> {
    let Some(score) = session.score() else { return Vec::new() };
    let daily = date_of(&session.meta.seed).map(|day| format!(" daily {day}")).unwrap_or_default();
    let practice = if session.is_practice() { ", in practice" } else { "" };
    let par = review.and_then(|review| review.advisor_score);
    let par = par.map(|par| format!(", par {} ({})", number(par), signed(score - par))).unwrap_or_default();
    let accuracy = review.map(|review| format!(" Accuracy {:.0}.", review.accuracy.round())).unwrap_or_default();
    let name = session.scenario.name();
    // Scores of two editions cannot be compared.
    let edition =
        if title_of(name) != name && without_edition(name) != name { format!(" ({name})") } else { String::new() };
    let mut lines = vec![
        format!("Granary{daily}, {}{edition}{practice}", title_of(name)),
        format!("Score {}{par}.{accuracy}", number(score)),
    ];
    let turns = review.map_or(&[][..], |review| &review.turns);
    let group = if turns.len().is_multiple_of(6) { 6 } else { 5 };
    lines.extend(turns.chunks(MARKS_A_LINE).map(|line| {
        let groups = line.chunks(group).map(|turns| String::from_iter(turns.iter().map(|turn| mark(turn.label))));
        Vec::from_iter(groups).join(" ")
    }));
    lines
}
