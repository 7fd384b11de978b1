//! Input, and the lists of keys that screens show.

use crossterm::event::KeyCode;

use crate::engine::page::{Block, Column, Table, Tone, row};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(KeyCode),
    Paste(String),
    /// A click on the item or field at this place in its list.
    Click(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Binding {
    /// What a click on it in the foot presses.
    pub code: KeyCode,
    pub keys: &'static str,
    /// For the foot; empty for a key that only the help lists.
    pub brief: &'static str,
    pub about: &'static str,
}

pub const fn key(code: KeyCode, keys: &'static str, brief: &'static str, about: &'static str) -> Binding {
    Binding { code, keys, brief, about }
}

/// A binding for the one ASCII character of `keys`.
pub const fn letter(keys: &'static str, brief: &'static str, about: &'static str) -> Binding {
    key(KeyCode::Char(keys.as_bytes()[0] as char), keys, brief, about)
}

pub const HELP: Binding = letter("?", "help", "this help");
pub const QUIT: Binding = letter("q", "quit", "quit; so does Ctrl-C");
pub const RULES: Binding = letter("g", "rules", "the game's rules");
pub const SKIP: Binding = key(KeyCode::Null, "any key", "skip", "skip the animation");
pub const BACK: Binding = key(KeyCode::Esc, "Esc", "back", "go back");
pub const SCROLL: Binding =
    key(KeyCode::Down, "↑↓", "scroll", "scroll; so do j and k, and PgUp, PgDn, Home and End go further");

/// A capital letter as the small one, unless it has a meaning of its own.
pub fn without_caps_lock(input: Input, bindings: &[Binding]) -> Input {
    match input {
        Input::Key(code @ KeyCode::Char(letter)) if bindings.iter().all(|binding| binding.code != code) => {
            Input::Key(KeyCode::Char(letter.to_ascii_lowercase()))
        }
        other => other,
    }
}

pub fn page(bindings: &[Binding]) -> Vec<Block> {
    let rows = bindings.iter().map(|binding| row![Tone::Strong.on(binding.keys), binding.about]);
    vec![
        Block::Heading("Keys".into()),
        Block::Table(Table::new(["Key", "Does"].map(Column::left), rows).without_headings()),
    ]
}

/// Where an up, down or paging key takes a place between 0 and `last`.
pub fn moved(place: usize, last: usize, page: usize, input: &Input) -> Option<usize> {
    let Input::Key(code) = input else { return None };
    let place = match code {
        KeyCode::Up | KeyCode::Char('k') => place.saturating_sub(1),
        KeyCode::Down | KeyCode::Char('j') => place.saturating_add(1),
        KeyCode::PageUp => place.saturating_sub(page),
        KeyCode::PageDown => place.saturating_add(page),
        KeyCode::Home => 0,
        KeyCode::End => last,
        _ => return None,
    };
    Some(place.min(last))
}

/// The first of `room` items to show so that the selected one is in view.
pub fn first_shown(selected: usize, count: usize, room: usize) -> usize {
    selected.saturating_sub(room / 2).min(count.saturating_sub(room))
}
