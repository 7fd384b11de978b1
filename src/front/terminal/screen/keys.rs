//! Input, and the lists of keys that screens show.

use std::borrow::Cow;

use crossterm::event::KeyCode;

use crate::app::{Group, Key, Offer};
use crate::engine::page::{Block, Column, Table, Tone, row};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(KeyCode),
    Paste(String),
    /// A click on the item or field at this place in its list.
    Click(usize),
}

impl Input {
    /// So that the keys work with Caps Lock on.
    pub fn in_lower_case(self) -> Self {
        if let Self::Key(KeyCode::Char(letter)) = self {
            Self::Key(KeyCode::Char(letter.to_ascii_lowercase()))
        } else {
            self
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Binding {
    /// What a click on it in the foot presses.
    pub code: KeyCode,
    pub keys: Cow<'static, str>,
    /// For the foot; empty for a key that only the help lists.
    pub brief: Cow<'static, str>,
    pub about: &'static str,
}

pub const fn key(code: KeyCode, keys: &'static str, brief: &'static str, about: &'static str) -> Binding {
    Binding { code, keys: Cow::Borrowed(keys), brief: Cow::Borrowed(brief), about }
}

/// A binding for the one ASCII character of `keys`.
pub const fn letter(keys: &'static str, brief: &'static str, about: &'static str) -> Binding {
    key(KeyCode::Char(keys.as_bytes()[0] as char), keys, brief, about)
}

pub const HELP: Binding = letter("?", "help", "this help");
pub const QUIT: Binding = letter("q", "quit", "quit; so does Ctrl-C");
pub const SKIP: Binding = key(KeyCode::Null, "any key", "skip", "skip the animation");
pub const BACK: Binding = key(KeyCode::Esc, "Esc", "back", "go back");
pub const SCROLL: Binding =
    key(KeyCode::Down, "↑↓", "scroll", "scroll; so do j and k, and PgUp, PgDn, Home and End go further");

pub fn code(key: Key) -> KeyCode {
    match key {
        Key::Enter => KeyCode::Enter,
        Key::Escape => KeyCode::Esc,
        Key::Tab => KeyCode::Tab,
        Key::Letter(letter) => KeyCode::Char(letter),
    }
}

/// `None` for an offer that has no key, or cannot be taken.
pub fn binding(offer: &Offer) -> Option<Binding> {
    let code = code(*offer.keys.first().filter(|_| offer.group != Group::Unavailable)?);
    let keys = if code == KeyCode::Enter { "Enter".into() } else { code.to_string() };
    let brief = offer.brief.map_or_else(|| offer.label[..1].to_lowercase() + &offer.label[1..], String::from);
    Some(Binding { code, keys: keys.into(), brief: brief.into(), about: offer.about })
}

pub fn page(bindings: &[Binding]) -> Vec<Block> {
    let rows = bindings.iter().map(|binding| {
        row![Tone::Strong.on(&*binding.keys), if binding.about.is_empty() { &*binding.brief } else { binding.about }]
    });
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
