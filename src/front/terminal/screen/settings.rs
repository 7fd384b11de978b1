//! The remembered name, theme and animation. Each change is saved and takes effect at once.

use crossterm::event::KeyCode;

use super::cursor::Cursor;
use super::keys::{Binding, Input, key, moved};
use super::parts::{self, SHORT_PICTURE};
use super::surface::Surface;
use crate::app::{Action, App, Setting};
use crate::engine::page::{Column, Table, Tone, prose, row};
use crate::front::terminal::layout::{lay_out, tabulate};
use crate::play::MOST_TEXT_BYTES;
use crate::play::pages::about::emblem;
use crate::store::Preferences;

const ROWS: [(&str, &str); 3] = [
    ("Name", "It goes on your records and scores."),
    ("Theme", "Auto reads on any background. 16 is for a terminal with few colours."),
    ("Animation", "Weather and raids move across the picture after each turn."),
];
pub const KEYS: [Binding; 2] = [
    key(KeyCode::Down, "↑↓", "choose", "choose; or click"),
    key(KeyCode::Enter, "Enter", "change", "change it; so do ← and →"),
];

pub fn draw(surface: &mut Surface, Preferences { name, theme, animation, .. }: &Preferences, cursor: &Cursor) {
    let mut zone = surface.frame(&[Tone::Strong.on("Granary"), " · Settings".into()], &[]);
    parts::picture(surface, zone.take(SHORT_PICTURE), &emblem(), None);
    surface.divider(&mut zone, "");
    let name = match &cursor.typing {
        Some(typed) => format!("[{typed}_]"),
        None => if name.is_empty() { "(none)" } else { name }.into(),
    };
    let values = [name, theme.to_string(), if *animation { "on" } else { "off" }.into()];
    let rows = ROWS.iter().zip(values).enumerate().map(|(place, ((label, _), value))| match place == cursor.row {
        true => row![Tone::Strong.on(format!("> {label}")), Tone::Strong.on(value)],
        false => row![format!("  {label}"), value],
    });
    let list = zone.take(ROWS.len() + 1);
    let table = Table::new(["Setting", "Value"].map(Column::left), rows).without_headings();
    surface.lines(list, &tabulate(&table, list.width));
    (0..ROWS.len()).for_each(|place| surface.on_click(list.row(place), Input::Click(place)));
    let notes = [prose(ROWS[cursor.row].1), prose(Tone::Dim.on("Flags and variables, where given, come first."))];
    surface.lines(zone, &lay_out(&notes, zone.width));
}

pub fn handle(input: &Input, app: &App, cursor: &mut Cursor) -> Option<Action> {
    if let Some(mut name) = cursor.typing.take() {
        match input {
            Input::Key(KeyCode::Esc) => return None,
            Input::Key(KeyCode::Enter) => return Some(Action::Prefer(Setting::Name(name.trim().into()))),
            Input::Key(KeyCode::Backspace) => drop(name.pop()),
            Input::Key(KeyCode::Char(letter)) => name.push(*letter),
            Input::Paste(text) => name.push_str(text.trim()),
            _ => {}
        }
        name.truncate(name.floor_char_boundary(MOST_TEXT_BYTES));
        cursor.typing = Some(name);
        return None;
    }
    match *input {
        Input::Click(place) => cursor.row = place.min(ROWS.len() - 1),
        Input::Key(KeyCode::Enter | KeyCode::Left | KeyCode::Right | KeyCode::Char(' ')) => {}
        _ => {
            cursor.row = moved(cursor.row, ROWS.len() - 1, 10, input)?;
            return None;
        }
    }
    let (now, themes) = (app.preferences(), app.themes());
    let step = if *input == Input::Key(KeyCode::Left) { themes.len() - 1 } else { 1 };
    cursor.typing = (cursor.row == 0).then(|| now.name.clone());
    match cursor.row {
        0 => None,
        1 => Some(Action::Prefer(Setting::Theme(themes[(now.theme as usize + step) % themes.len()]))),
        _ => Some(Action::Prefer(Setting::Animation(!now.animation))),
    }
}
