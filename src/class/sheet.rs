//! A collection as a table: to read, or as data.

use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use super::assignment::Assignment;
use super::collection::Collection;
use super::error::ClassError;
use super::hand_in::HandIn;
use crate::engine::limits::to_json;
use crate::engine::page::{Block, Cell, Column, Datum, Table, Tone, prose, row};
use crate::engine::words::{Noun, unsigned_zero};
use crate::play::spreadsheet::to_csv;

/// The fields are the documented columns, in order.
#[derive(Default, Serialize)]
struct Row {
    file: Option<String>,
    name: Option<String>,
    scenario: Option<String>,
    settings: Option<String>,
    seed: Option<String>,
    status: &'static str,
    ending: Option<&'static str>,
    score: Option<i64>,
    turns: Option<usize>,
    practice: Option<bool>,
    #[serde(serialize_with = "in_hundredths")]
    luck: Option<f64>,
    #[serde(serialize_with = "in_hundredths")]
    loss: Option<f64>,
    note: Option<String>,
    accuracy: Option<f64>,
    #[serde(flatten)]
    assigned: Option<Assigned>,
}

fn in_hundredths<S: Serializer>(figure: &Option<f64>, out: S) -> Result<S::Ok, S::Error> {
    figure.map(|figure| unsigned_zero((figure * 100.0).round() / 100.0)).serialize(out)
}

/// The columns that an assignment adds.
#[derive(Serialize)]
struct Assigned {
    student: Option<String>,
    counts: bool,
}

impl Row {
    fn of(hand_in: &HandIn) -> Self {
        let (game, review) = (hand_in.game.as_ref(), hand_in.review.as_ref());
        Self {
            file: Some(hand_in.file.clone()),
            name: hand_in.name.clone(),
            scenario: game.map(|game| game.scenario.name().into()),
            // The letter keeps a spreadsheet from reading the digits as a number.
            settings: hand_in.settings.as_ref().map(|settings| format!("s{settings:.6}")),
            seed: game.map(|game| game.meta.seed.clone()),
            status: game.map_or("invalid", |game| if game.is_over() { "finished" } else { "unfinished" }),
            ending: game.and_then(|game| Some(game.outcome()?.ending)),
            score: game.and_then(|game| game.score()),
            turns: game.map(|game| game.turns_played()),
            practice: game.map(|game| game.is_practice()),
            luck: review.map(|review| review.luck),
            loss: review.map(|review| review.loss),
            note: (!hand_in.notes.is_empty()).then(|| hand_in.notes.join("; ")),
            accuracy: review.map(|review| review.accuracy),
            assigned: None,
        }
    }

    /// Under [`result_columns`].
    fn result(&self) -> Vec<Cell> {
        let figure = |figure: Option<f64>| figure.map_or(Datum::Nil, Datum::Decimal);
        row![
            self.score.map_or(Datum::Nil, Datum::Number),
            self.accuracy.map_or(Datum::Nil, |accuracy| Datum::Number(accuracy.round() as i64)),
            figure(self.loss),
            figure(self.luck),
            self.ending.unwrap_or(self.status).replace('_', " ")
        ]
    }
}

fn result_columns() -> Vec<Column> {
    ["Score", "Accuracy", "Loss", "Luck"].map(Column::right).into_iter().chain([Column::left("Ending")]).collect()
}

pub struct Sheet<'a>(pub &'a Collection);

impl Sheet<'_> {
    /// A row for each hand-in, and then for each student who is missing.
    pub fn rows(&self) -> Vec<Map<String, Value>> {
        let assigned = |student, counts| self.0.assignment.as_ref().map(|_| Assigned { student, counts });
        let handed_in = |own: &HandIn| Row { assigned: assigned(own.student.clone(), own.counts), ..Row::of(own) };
        let missing = |name: &String| {
            let name = Some(name.clone());
            Row { assigned: assigned(name.clone(), false), name, status: "missing", ..Row::default() }
        };
        let rows = self.0.hand_ins.iter().map(handed_in).chain(self.0.missing.iter().map(missing));
        rows.filter_map(|row| to_json(&row).as_object().cloned()).collect()
    }

    pub fn csv(&self) -> Result<String, ClassError> {
        let mut rows = self.rows();
        // A seed may stay a number, but a name never is one.
        for (column, cell) in rows.iter_mut().flatten() {
            if let ("name" | "student", Value::String(name)) = (column.as_str(), cell)
                && name.starts_with(|first: char| first.is_ascii_digit())
            {
                name.insert(0, '\'');
            }
        }
        to_csv(&rows).map_err(|error| ClassError::Malformed(error.to_string()))
    }

    pub fn page(&self) -> Vec<Block> {
        let mut blocks = self.0.assignment.as_ref().map_or_else(|| self.by_settings(), |set| self.by_student(set));
        let invalid = Vec::from_iter(self.0.hand_ins.iter().filter(|hand_in| hand_in.game.is_none()));
        blocks.extend((!invalid.is_empty()).then(|| Block::Heading("Not valid".into())));
        blocks.extend(invalid.into_iter().map(|HandIn { file, student, notes, .. }| {
            let whose = student.as_ref().map(|student| format!(" ({student})")).unwrap_or_default();
            prose(format!("{file}{whose}: {}", notes.join("; ")))
        }));
        blocks
    }

    /// A table for each set of settings, with the best decisions first, and those who met other luck last.
    fn by_settings(&self) -> Vec<Block> {
        let valid = self.0.hand_ins.iter().filter(|hand_in| hand_in.game.is_some());
        let mut rows = Vec::from_iter(valid.map(|hand_in| (Row::of(hand_in), hand_in.is_astray)));
        let loss = |row: &Row| row.loss.unwrap_or(f64::MAX);
        rows.sort_by(|a, b| {
            b.0.settings.cmp(&a.0.settings).then(a.1.cmp(&b.1)).then(loss(&a.0).total_cmp(&loss(&b.0)))
        });
        let text = |text: &Option<String>| text.clone().unwrap_or_default();
        let section = |rows: &[(Row, bool)]| {
            let cells = |(row, _): &(Row, bool)| {
                [row![text(&row.name)], row.result(), row![text(&row.seed), text(&row.file), text(&row.note)]].concat()
            };
            let columns =
                [vec![Column::left("Name")], result_columns(), ["Seed", "File", "Note"].map(Column::left).into()];
            let heading = format!("{} (settings {})", text(&rows[0].0.scenario), text(&rows[0].0.settings));
            [Block::Heading(heading), Block::Table(Table::new(columns.concat(), rows.iter().map(cells)))]
        };
        rows.chunk_by(|a, b| a.0.settings == b.0.settings).flat_map(section).collect()
    }

    /// The notes stand below the table, which a long path would otherwise make too wide to read.
    fn by_student(&self, assignment: &Assignment) -> Vec<Block> {
        let (ranked, missing) = (self.0.ranked(), &self.0.missing);
        let cells = |(place, own): (i64, &&HandIn)| {
            let is_practice = own.game.as_ref().is_some_and(|game| game.is_practice());
            [row![place, own.label()], Row::of(own).result(), row![if is_practice { "practice" } else { "" }]].concat()
        };
        let columns = [
            vec![Column::right("No."), Column::left("Name")],
            result_columns(),
            vec![Column::left("Practice").untitled()],
        ];
        let count = Noun::new("student has", "students have").count(ranked.len() as i64);
        let mut blocks = vec![Block::Heading(assignment.title()), prose(format!("{count} a game that counts."))];
        blocks.extend(
            (!ranked.is_empty()).then(|| Block::Table(Table::new(columns.concat(), (1..).zip(&ranked).map(cells)))),
        );
        if !missing.is_empty() {
            blocks.extend([Block::Heading("Missing".into()), prose(Tone::Warn.on(missing.join("; ")))]);
        }
        for (heading, counts) in [("Notes", true), ("Not counted", false)] {
            let noted = self
                .0
                .hand_ins
                .iter()
                .filter(|own| own.game.is_some() && own.counts == counts && !own.notes.is_empty());
            let mut noted = Vec::from_iter(noted);
            noted.sort_by_key(|own| own.label());
            blocks.extend((!noted.is_empty()).then(|| Block::Heading(heading.into())));
            blocks.extend(noted.into_iter().map(|own| {
                let name = Tone::Strong.on(own.label());
                Block::Prose(vec![name, Tone::Dim.on(format!("({}):", own.file)), own.notes.join("; ").into()])
            }));
        }
        blocks
    }
}
