//! A month of dailies, to look back on or to play.

use crossterm::event::KeyCode;
use jiff::ToSpan;
use jiff::civil::Date;

use super::keys::{Binding, Input, key};
use super::surface::{Surface, Zone};
use crate::app::Action;
use crate::engine::page::{Text, Tone, prose};
use crate::front::terminal::layout::lay_out;
use crate::progress::daily::Calendar;
use crate::progress::pages::calendar;
use crate::progress::pages::calendar::WEEKDAYS;

const DAY_WIDTH: usize = 8;
pub const KEYS: [Binding; 2] = [
    key(KeyCode::Left, "←→↑↓", "day", "choose a day; or click"),
    key(KeyCode::PageUp, "PgUp PgDn", "month", "a month back or on"),
];

/// A day's number with its mark, and its score.
fn cell(days: &Calendar, selected: Date, day: Date) -> [Text; 2] {
    let score = days.results.get(&day);
    let (mark, tone) = match score {
        Some(score) if score.practice => ('○', Tone::Plain),
        Some(_) => ('●', Tone::Good),
        None if day > days.today => (' ', Tone::Dim),
        None => (' ', Tone::Plain),
    };
    let number = match day == selected {
        true => Tone::Strong.on(format!("[{:>2}]{mark}", day.day())),
        false => tone.on(format!(" {:>2} {mark}", day.day())),
    };
    [number, Tone::Dim.on(score.map(|score| format!("{:>3}", score.score)).unwrap_or_default())]
}

pub fn draw(surface: &mut Surface, days: &Calendar, selected: Date) {
    let title = [Tone::Strong.on("Calendar"), format!(" · {}", calendar::subject(days)).into()];
    let mut zone = surface.frame(&title, &[Tone::Dim.on("● played  ○ practice")]);
    let mut words = vec![prose(calendar::day(days, selected)), prose(Tone::Dim.on(calendar::streak(days)))];
    words.extend(days.problems.iter().map(|problem| prose(Tone::Bad.on(problem))));
    let (words, weeks) = (lay_out(&words, zone.width), calendar::weeks(selected));
    let mut foot = zone.take_last(1 + words.len());
    surface.divider(&mut foot, "");
    surface.lines(foot, &words);

    let mut month = zone.narrowed(7 * DAY_WIDTH);
    surface.line(month.take(1), &[Tone::Grain.on(selected.strftime(" %B %Y").to_string())]);
    surface.line(month.take(1), &WEEKDAYS.map(|name| Tone::Dim.on(format!("{name:DAY_WIDTH$}"))));
    let height = (month.height / weeks.len()).clamp(1, 3);
    for week in weeks {
        let row = month.take(height);
        for (place, day) in week.into_iter().enumerate().filter_map(|(place, day)| Some((place, day?))) {
            let cell = Zone { x: row.x + place * DAY_WIDTH, width: DAY_WIDTH - 1, ..row };
            surface.lines(cell, &self::cell(days, selected, day).map(|text| vec![text]));
            surface.on_click(cell, Input::Click(day.day() as usize));
        }
    }
}

pub fn handle(input: &Input, selected: Date) -> Option<Action> {
    let step = match *input {
        Input::Key(KeyCode::Left | KeyCode::Char('h')) => (-1).days(),
        Input::Key(KeyCode::Right | KeyCode::Char('l')) => 1.days(),
        Input::Key(KeyCode::Up | KeyCode::Char('k')) => (-7).days(),
        Input::Key(KeyCode::Down | KeyCode::Char('j')) => 7.days(),
        Input::Key(KeyCode::PageUp) => (-1).months(),
        Input::Key(KeyCode::PageDown) => 1.months(),
        Input::Click(day) if day != selected.day() as usize => (day as i8 - selected.day()).days(),
        Input::Click(_) => return Some(Action::OpenDay(selected)),
        _ => return None,
    };
    Some(Action::SelectDay(selected.saturating_add(step)))
}
