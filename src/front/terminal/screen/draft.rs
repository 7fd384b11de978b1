//! Editing answers with the keys, and drawing them as a table.

use crossterm::event::KeyCode;

use super::keys::{Binding, Input, key, letter};
use super::surface::{Surface, Zone};
use crate::app::draft::{Entry, Field, Form, Step};
use crate::app::{Action, Move};
use crate::engine::page::{Column, Datum, Table, Tone, row};
use crate::engine::view::{Derived, QuestionKind};
use crate::engine::words::number;
use crate::front::terminal::layout::tabulate;
use crate::play::typed::{MOST_BYTES, Unreadable, can_begin};

pub const FIELD: Binding = key(KeyCode::Tab, "↑↓", "field", "choose a field; so do Tab and a click");
pub const STEP: Binding =
    key(KeyCode::Right, "←→", "step", "one less or more; PgUp and PgDn ten; Home and End the limits");
pub const FIT: Binding = letter("f", "fit", "fit the field to its natural value");
pub const EDITING: [Binding; 2] = [
    key(KeyCode::Delete, "Del", "", "put the field back to its default"),
    key(KeyCode::Null, "0-9", "", "type a number; Enter then accepts it, and Esc drops it"),
];
pub const TYPING: [Binding; 3] = [
    key(KeyCode::Enter, "Enter", "accept", "accept it"),
    key(KeyCode::Esc, "Esc", "drop the typing", "drop the typing"),
    key(KeyCode::Backspace, "Backspace", "erase", "erase"),
];
const FIELD_WIDTH: usize = 6;
/// Of longer typing, the end is shown.
const MOST_TYPING_SHOWN: usize = 12;

/// The cursor in a form, whose entries are the flow's.
#[derive(Default)]
pub struct Draft {
    pub selected: usize,
    /// While the selected field is being typed in, what it held before.
    before_typing: Option<Entry>,
    /// On the last key, if it could do nothing.
    pub remark: Option<String>,
}

/// Whether it is a number with more than one answer.
fn is_asked(field: &Field) -> bool {
    matches!(field.question.kind, QuestionKind::Number(_)) && !field.is_settled()
}

impl Draft {
    pub fn is_typing(&self) -> bool {
        self.before_typing.is_some()
    }

    /// Puts the cursor where the step has it: on the cards, nowhere, or on a number that can be changed.
    pub fn follow(&mut self, step: Step, form: Form) {
        let fields = form.fields();
        self.selected = match step {
            Step::Card => 0,
            Step::Plan => usize::MAX,
            Step::Numbers if fields.get(self.selected).is_some_and(is_asked) => self.selected,
            Step::Numbers => fields.iter().position(is_asked).unwrap_or(fields.len().saturating_sub(1)),
        };
    }

    pub fn fields(&self, form: Form) -> Vec<Field> {
        let mut fields = form.fields();
        for field in &mut fields {
            if let (true, Some(Unreadable::NotANumber), Some(problem)) =
                (self.is_typing(), &field.unreadable, &mut field.problem)
            {
                *problem += " Esc drops it, and the keys work again.";
            }
            field.echo = self.remark.clone().or(field.echo.take());
        }
        fields
    }

    /// The selected field's reason, or else the first there is.
    pub fn problem(&self, fields: &[Field]) -> Option<String> {
        fields.get(self.selected).into_iter().chain(fields).find_map(|field| field.problem.clone())
    }

    /// Takes any input that its screen has no use for.
    pub fn handle(&mut self, input: &Input, form: Form) -> Option<Action> {
        self.remark = None;
        let entry = self.entry_after(input, form)?;
        Some(Move::Enter(self.selected, entry).into())
    }

    fn entry_after(&mut self, input: &Input, form: Form) -> Option<Entry> {
        let (fields, count, is_typing) = (form.fields(), form.entries.len(), self.is_typing());
        let (field, entry) = (fields.get(self.selected)?, &form.entries[self.selected]);
        let code = match *input {
            Input::Key(KeyCode::Char('j')) if !is_typing => KeyCode::Down,
            Input::Key(KeyCode::Char('k')) if !is_typing => KeyCode::Up,
            Input::Key(code) => code,
            Input::Click(place) => return self.select(place, form),
            Input::Paste(ref text) => return self.edit(entry, |typing| typing.push_str(text.trim())),
        };
        let mut others =
            (1..count).map(|ahead| (self.selected + ahead) % count).filter(|&place| is_asked(&fields[place]));
        match code {
            KeyCode::Up | KeyCode::BackTab => self.select(others.next_back().unwrap_or(self.selected), form),
            KeyCode::Down | KeyCode::Tab => self.select(others.next().unwrap_or(self.selected), form),
            KeyCode::Enter => {
                let next = others.next().filter(|&next| next > self.selected && field.problem.is_none());
                self.select(next.unwrap_or(self.selected), form)
            }
            KeyCode::Left => self.set(field.stepped(-1)),
            KeyCode::Right => self.set(field.stepped(1)),
            KeyCode::PageDown => self.set(field.stepped(-10)),
            KeyCode::PageUp => self.set(field.stepped(10)),
            KeyCode::Home => self.set(field.bounds.min),
            KeyCode::End => self.set(field.bounds.max),
            KeyCode::Delete => self.set(0).map(|_| Entry::Default),
            KeyCode::Char('f') if !is_typing => self.set(field.bounds.clamp(field.question.fit)),
            KeyCode::Char(key) if !is_typing && (key == ' ' || !can_begin(key, &field.question.kind)) => {
                self.remark = (key != ' ').then(|| format!("There is no key {key} here; ? lists the keys."));
                None
            }
            KeyCode::Char(letter) => self.edit(entry, |typing| typing.push(letter)),
            KeyCode::Esc => self.before_typing.take(),
            KeyCode::Backspace => self.edit(entry, |typing| {
                *typing = if let Entry::Typed(text) = entry {
                    text.clone()
                } else {
                    field.wanted.unwrap_or_default().to_string()
                };
                typing.pop();
            }),
            _ => None,
        }
    }

    fn select(&mut self, place: usize, form: Form) -> Option<Entry> {
        (self.selected, self.before_typing) = (place.min(form.entries.len() - 1), None);
        None
    }

    fn set(&mut self, value: i64) -> Option<Entry> {
        self.before_typing = None;
        Some(Entry::Set(value))
    }

    fn edit(&mut self, entry: &Entry, change: impl FnOnce(&mut String)) -> Option<Entry> {
        let mut typing =
            if let (true, Entry::Typed(text)) = (self.is_typing(), entry) { text.clone() } else { String::new() };
        self.before_typing.get_or_insert_with(|| entry.clone());
        change(&mut typing);
        // One character past the limit stays, so that the reader refuses the whole.
        typing.truncate(typing.ceil_char_boundary(MOST_BYTES + 1));
        Some(Entry::Typed(typing))
    }

    /// The fields as a table, with `derived` figures under them.
    pub fn table(&self, form: Form, fields: &[Field], derived: &[Derived]) -> Table {
        let has_now = fields.iter().any(|field| field.now().is_some());
        let rows = fields.iter().enumerate().map(|(place, field)| {
            let (marker, tone) = match (place == self.selected, &field.problem) {
                (true, None) => (">", Tone::Strong),
                (true, Some(_)) => (">", Tone::Bad),
                (false, Some(_)) => ("!", Tone::Bad),
                (false, None) => (" ", Tone::Plain),
            };
            row![
                tone.on(format!("{marker} {}", field.question.label)),
                field.now().map_or(Datum::Blank, Datum::Number).toned(Tone::Dim),
                tone.on(self.cell(place, field, &form.entries[place])),
                match field.question.kind {
                    QuestionKind::Number(_) => Datum::Range(field.bounds.min, field.bounds.max).toned(Tone::Dim),
                    QuestionKind::Choice(_) =>
                        Tone::Dim.on(format!("{} of {}", field.stepped(0) + 1, field.bounds.max + 1)).into(),
                }
            ]
        });
        let derived = derived.iter().map(|Derived { label, now, new, remark }| {
            row![
                format!("  {label}"),
                Datum::Number(*now).toned(Tone::Dim),
                format!("{} ", number(*new)),
                Tone::Dim.on(remark)
            ]
        });
        let columns = [
            Column::left("Order").untitled(),
            Column::right("now").minor(),
            Column::right("new "),
            Column::left("range").minor(),
        ];
        Table { shows_headings: has_now, ..Table::new(columns, rows.chain(derived)) }
    }

    fn cell(&self, place: usize, field: &Field, entry: &Entry) -> String {
        let (selected, tail) = (place == self.selected, |text: &str| {
            text.chars().skip(text.chars().count().saturating_sub(MOST_TYPING_SHOWN)).collect::<String>()
        });
        let shown = match (entry, field.wanted) {
            (Entry::Typed(text), _) if selected && self.is_typing() => tail(text) + "_",
            (Entry::Typed(text), None) => tail(text),
            _ if let Some(option) = field.option() => option.name.clone(),
            (_, wanted) => number(wanted.unwrap_or_default()),
        };
        if selected { format!("[{shown:>FIELD_WIDTH$}]") } else { format!("{shown} ") }
    }

    /// Draws a [`Draft::table`] and makes its fields clickable.
    pub fn draw(&self, surface: &mut Surface, zone: Zone, fields: &[Field], table: &Table) {
        surface.lines(zone, &tabulate(table, zone.width));
        let heading = usize::from(table.shows_headings);
        (0..fields.len()).for_each(|place| surface.on_click(zone.row(heading + place), Input::Click(place)));
    }
}
