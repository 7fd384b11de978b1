//! Past dailies in words.

use jiff::civil::Date;

use crate::engine::page::{Block, Column, Datum, Table, Tone, prose, row};
use crate::engine::words::{Noun, number};
use crate::play::erased::{land_title, title_of};
use crate::progress::daily::{Calendar, Dailies, land_on};

pub const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const DAYS_LISTED: usize = 14;

pub fn streak(calendar: &Calendar) -> String {
    let streak = Noun::new("day", "days").count(calendar.streak as i64);
    let time = calendar.turns_at.strftime("%H:%M");
    format!(
        "Streak: {streak}. Only today's daily counts; a past one is practice. A new day begins at {time}, your time."
    )
}

/// `the five lands`, or a scenario's title.
pub fn subject(calendar: &Calendar) -> &str {
    match &calendar.dailies {
        Dailies::Travelling => "the five lands",
        Dailies::Of(scenario) => title_of(scenario.name()),
    }
}

/// Where a day of the travelling daily was played, or would be.
fn land(calendar: &Calendar, day: Date) -> Option<&str> {
    let played = calendar.results.get(&day).map(|score| &*score.scenario);
    matches!(calendar.dailies, Dailies::Travelling).then(|| land_title(played.unwrap_or(land_on(day))))
}

/// What came of one day, or what playing it would be.
pub fn day(calendar: &Calendar, day: Date) -> String {
    let place = land(calendar, day).map(|land| format!(", {land}")).unwrap_or_default();
    let date = format!("{}{place}", day.strftime("%A %-d %B %Y"));
    let Some(score) = calendar.results.get(&day) else {
        return format!("{date}: {}.", if day == calendar.today { "today's, not yet finished" } else { "not played" });
    };
    let found = score.findings.as_ref().map(|found| {
        let par = found.par.map(|par| format!(", par {}", number(par))).unwrap_or_default();
        format!("{par}, accuracy {:.0}", found.accuracy.round())
    });
    let practice = if score.practice { ", in practice" } else { "" };
    format!("{date}: score {}{}{practice}.", number(score.score), found.unwrap_or_default())
}

/// The weeks of a day's month, Monday first.
pub fn weeks(day: Date) -> Vec<Vec<Option<Date>>> {
    let first = day.first_of_month();
    let days = std::iter::successors(Some(first), |day| day.tomorrow().ok()).take(day.days_in_month() as usize);
    let blanks = vec![None; first.weekday().to_monday_zero_offset() as usize];
    Vec::from_iter(blanks.into_iter().chain(days.map(Some))).chunks(7).map(Vec::from).collect()
}

/// The last two weeks, a row a day.
pub fn list(calendar: &Calendar) -> Vec<Block> {
    let days = std::iter::successors(Some(calendar.today), |day| day.yesterday().ok()).take(DAYS_LISTED);
    let rows = days.map(|day| {
        let score = calendar.results.get(&day);
        let found = score.and_then(|score| score.findings.as_ref());
        let note = match score {
            None if let Some(land) = land(calendar, day) => Tone::Dim.on(format!("not played: {land}")),
            None => Tone::Dim.on("not played"),
            Some(score) => Tone::Dim.on(if score.practice { "practice" } else { "" }),
        };
        let figures = [
            score.map(|score| score.score),
            found.and_then(|found| found.par),
            found.map(|found| found.accuracy.round() as i64),
        ];
        let [score, par, accuracy] = figures.map(|figure| figure.map_or(Datum::Nil, Datum::Number));
        row![day.to_string(), score, par, accuracy, note]
    });
    let figures = ["Score", "Par", "Accuracy"].map(Column::right);
    let columns = [Column::left("Day")].into_iter().chain(figures).chain([Column::left("Note").untitled()]);
    let heading = Block::Heading(format!("The dailies of {}", subject(calendar)));
    vec![heading, prose(streak(calendar)), Block::Table(Table::new(columns, rows))]
}
