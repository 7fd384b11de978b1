//! Editing answers with the keys, and drawing them as a table.

use crossterm::event::KeyCode;

use super::keys::{Binding, Input, key, letter};
use super::surface::{Surface, Zone};
use crate::app::draft::{Entry, Field, fields};
use crate::engine::page::{Column, Datum, Table, Tone, row};
use crate::engine::view::{Derived, QuestionKind};
use crate::engine::words::number;
use crate::front::terminal::layout::tabulate;
use crate::play::questionnaire::Questionnaire;
use crate::play::typed::{MOST_BYTES, Unreadable, can_begin};

pub const FIELD: Binding = key(KeyCode::Tab, "↑↓", "field", "choose a field; so do Tab and a click");
pub const STEP: Binding =
    key(KeyCode::Right, "←→", "step", "one less or more; PgUp and PgDn ten; Home and End the limits");
pub const FIT: Binding = letter("f", "fit", "fit the field to its natural value");
pub const RESET: Binding = key(KeyCode::Delete, "Del", "", "put the field back to its default");
pub const TYPING: [Binding; 3] = [
    key(KeyCode::Enter, "Enter", "accept", "accept the number"),
    key(KeyCode::Esc, "Esc", "drop the typing", "drop the typing"),
    key(KeyCode::Backspace, "Backspace", "erase", "erase"),
];
const FIELD_WIDTH: usize = 6;
/// Of longer typing, the end is shown.
const MOST_TYPING_SHOWN: usize = 12;

pub struct Draft {
    entries: Vec<Entry>,
    pub selected: usize,
    /// While the selected field is being typed in, what it held before.
    before_typing: Option<Entry>,
    /// The last key, if it was no command and could begin no answer.
    stray: Option<char>,
}

impl Draft {
    pub fn new(questions: &dyn Questionnaire) -> Self {
        Self {
            entries: vec![Entry::Default; questions.question_count()],
            selected: 0,
            before_typing: None,
            stray: None,
        }
    }

    pub fn is_typing(&self) -> bool {
        self.before_typing.is_some()
    }

    /// Whether the turn begins with a choice.
    pub fn has_cards(&self, questions: &dyn Questionnaire) -> bool {
        matches!(questions.question(&[]).kind, QuestionKind::Choice(_))
    }

    /// Whether the keys now move through that choice's options.
    pub fn is_on_cards(&self, questions: &dyn Questionnaire) -> bool {
        self.selected == 0 && self.has_cards(questions)
    }

    pub fn adopt(&mut self, answers: &[i64]) {
        self.entries = answers.iter().map(|&answer| Entry::Set(answer)).collect();
    }

    pub fn fields(&self, questions: &dyn Questionnaire) -> Vec<Field> {
        let mut fields = fields(questions, &self.entries);
        for field in &mut fields {
            let is_stuck = |problem: &&mut String| self.is_typing() && **problem == Unreadable::NotANumber.to_string();
            field
                .problem
                .iter_mut()
                .filter(is_stuck)
                .for_each(|problem| *problem += " Esc drops it, and the keys work again.");
            field.echo =
                self.stray.map(|key| format!("There is no key {key} here; ? lists the keys.")).or(field.echo.take());
        }
        fields
    }

    /// The answers if they all fit; otherwise the first that does not is selected.
    pub fn finish(&mut self, questions: &dyn Questionnaire) -> Option<Vec<i64>> {
        let fields = self.fields(questions);
        match fields.iter().position(|field| field.problem.is_some()) {
            Some(unfit) => {
                self.selected = unfit;
                None
            }
            None => Some(fields.iter().map(|field| field.value).collect()),
        }
    }

    /// Takes any input that its screen has no use for.
    pub fn handle(&mut self, input: &Input, questions: &dyn Questionnaire) {
        self.stray = None;
        let (fields, count) = (self.fields(questions), self.entries.len());
        let Some(field) = fields.get(self.selected) else { return };
        let code = match input {
            Input::Key(KeyCode::Char('j')) if !self.is_typing() => KeyCode::Down,
            Input::Key(KeyCode::Char('k')) if !self.is_typing() => KeyCode::Up,
            Input::Key(code) => *code,
            // The options of a leading choice are numbered on from the fields.
            Input::Click(place) if *place >= count && self.has_cards(questions) => {
                self.select(0);
                return self.set(Entry::Set((place - count) as i64));
            }
            Input::Click(place) => return self.select(*place),
            Input::Paste(text) => {
                return self.edit(|typing| typing.push_str(text.trim()));
            }
        };
        let (on_cards, place) = (self.is_on_cards(questions), field.stepped(0));
        match code {
            // The cards go round, so that looking through them never takes one.
            KeyCode::Up if on_cards => self.set(Entry::Set((place - 1).rem_euclid(field.bounds.max + 1))),
            KeyCode::Down if on_cards => self.set(Entry::Set((place + 1).rem_euclid(field.bounds.max + 1))),
            KeyCode::Char(digit @ '1'..='9') if on_cards && !self.is_typing() => {
                let wanted = i64::from(digit as u8 - b'1');
                self.set(Entry::Set(if wanted <= field.bounds.max { wanted } else { place }));
            }
            KeyCode::Up | KeyCode::BackTab => self.select((self.selected + count - 1) % count),
            KeyCode::Down | KeyCode::Tab => self.select((self.selected + 1) % count),
            KeyCode::Enter if field.problem.is_none() => self.select(self.selected + 1),
            KeyCode::Enter => self.select(self.selected),
            KeyCode::Left => self.set(Entry::Set(field.stepped(-1))),
            KeyCode::Right => self.set(Entry::Set(field.stepped(1))),
            KeyCode::PageDown => self.set(Entry::Set(field.stepped(-10))),
            KeyCode::PageUp => self.set(Entry::Set(field.stepped(10))),
            KeyCode::Home => self.set(Entry::Set(field.bounds.min)),
            KeyCode::End => self.set(Entry::Set(field.bounds.max)),
            KeyCode::Delete => self.set(Entry::Default),
            KeyCode::Char('f') if !self.is_typing() => self.set(Entry::Set(field.bounds.clamp(field.question.fit))),
            KeyCode::Char(' ') if !self.is_typing() => {}
            KeyCode::Char(key) if !self.is_typing() && !can_begin(key, &field.question.kind) => self.stray = Some(key),
            KeyCode::Char(letter) => self.edit(|typing| typing.push(letter)),
            KeyCode::Esc => {
                if let Some(entry) = self.before_typing.take() {
                    self.set(entry);
                }
            }
            KeyCode::Backspace => {
                let shown = match &self.entries[self.selected] {
                    Entry::Typed(text) => text.clone(),
                    _ => field.wanted.unwrap_or_default().to_string(),
                };
                self.edit(|typing| {
                    *typing = shown;
                    typing.pop();
                });
            }
            _ => {}
        }
    }

    fn select(&mut self, place: usize) {
        (self.selected, self.before_typing) = (place.min(self.entries.len() - 1), None);
    }

    fn set(&mut self, entry: Entry) {
        (self.entries[self.selected], self.before_typing) = (entry, None);
    }

    fn edit(&mut self, change: impl FnOnce(&mut String)) {
        let entry = &mut self.entries[self.selected];
        if self.before_typing.is_none() {
            self.before_typing = Some(std::mem::replace(entry, Entry::Typed(String::new())));
        }
        if let Entry::Typed(typing) = entry {
            change(typing);
            // One character past the limit stays, so that the reader refuses the whole.
            typing.truncate(typing.ceil_char_boundary(MOST_BYTES + 1));
        }
    }

    /// The fields as a table, with `derived` figures under them.
    pub fn table(&self, fields: &[Field], derived: &[Derived]) -> Table {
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
                tone.on(self.cell(place, field)),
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

    fn cell(&self, place: usize, field: &Field) -> String {
        let (selected, tail) = (place == self.selected, |text: &str| {
            text.chars().skip(text.chars().count().saturating_sub(MOST_TYPING_SHOWN)).collect::<String>()
        });
        let shown = match (&self.entries[place], field.wanted) {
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
