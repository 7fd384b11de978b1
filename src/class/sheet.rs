//! A collection as a table: to read, or as data.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use super::collection::Collection;
use super::error::ClassError;
use super::hand_in::{HandIn, Person};
use super::roll::{Entry, State};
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
    number: Option<usize>,
    state: Option<&'static str>,
    ask: Option<String>,
    hand_in: Option<String>,
    likely_student: Option<String>,
}

impl Assigned {
    fn of(student: Option<&str>, entry: Option<&Entry>, hand_in: Option<&HandIn>) -> Self {
        Self {
            student: student.map(String::from),
            counts: hand_in.is_some_and(|own| own.counts),
            number: entry.map(|entry| entry.number),
            state: entry.map(|entry| entry.state.into()),
            ask: entry.map(|entry| entry.sentence().into()),
            hand_in: hand_in.map(|own| own.id.clone()),
            likely_student: hand_in.map(|own| own.owner.likely.join("; ")).filter(|names| !names.is_empty()),
        }
    }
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
    /// A row for each hand-in, and then for each student who has none under their name.
    pub fn rows(&self) -> Vec<Map<String, Value>> {
        let (roll, ranked) = (self.0.roll(), self.0.ranked());
        let mut entries = BTreeMap::from_iter(roll.entries.iter().map(|entry| (entry.person.clone(), entry)));
        entries.extend(roll.entries.iter().filter_map(|entry| Some((entry.game?.person(), entry))));
        let ranks = BTreeMap::from_iter((1..).zip(ranked).map(|(rank, own)| (own.person(), rank)));
        let handed_in = |own: &HandIn| {
            let assigned = Assigned::of(own.student(), entries.get(&own.person()).copied(), Some(own));
            let assigned = Assigned { number: assigned.number.or(ranks.get(&own.person()).copied()), ..assigned };
            Row { assigned: self.0.assignment.as_ref().map(|_| assigned), ..Row::of(own) }
        };
        let heard = BTreeSet::from_iter(self.0.hand_ins.iter().map(HandIn::person));
        let unheard = self.0.assignment.iter().flat_map(|set| set.roster.names()).filter_map(|name| {
            let entry = entries.get(&Person::Listed(name.into())).filter(|entry| !heard.contains(&entry.person))?;
            let status = if entry.state == State::Nothing { "missing" } else { "unconfirmed" };
            let assigned = Some(Assigned::of(Some(name), Some(entry), None));
            Some(Row { assigned, name: Some(name.into()), status, ..Row::default() })
        });
        let rows = self.0.hand_ins.iter().map(handed_in).chain(unheard);
        rows.filter_map(|row| to_json(&row).as_object().cloned()).collect()
    }

    pub fn csv(&self) -> Result<String, ClassError> {
        let mut rows = self.rows();
        // A seed may stay a number, but a name never is one.
        for (column, cell) in rows.iter_mut().flatten() {
            if let ("name" | "student" | "likely_student", Value::String(name)) = (column.as_str(), cell)
                && name.starts_with(|first: char| first.is_ascii_digit())
            {
                name.insert(0, '\'');
            }
        }
        to_csv(&rows).map_err(|error| ClassError::Malformed(error.to_string()))
    }

    /// With an assignment it has each student once, and no paths.
    pub fn page(&self, hide_names: bool) -> Vec<Block> {
        match &self.0.assignment {
            Some(set) => [vec![Block::Heading(set.title())], self.by_student(hide_names)].concat(),
            None if hide_names => self.by_student(hide_names),
            None => {
                let invalid = Vec::from_iter(self.0.hand_ins.iter().filter(|own| own.game.is_none()).map(noted));
                let heading = invalid.first().map(|_| Block::Heading("Not valid".into()));
                [self.by_settings(), Vec::from_iter(heading), invalid].concat()
            }
        }
    }

    /// All that is noted of each file, with its path.
    pub fn details(&self) -> Vec<Block> {
        let files = self.0.hand_ins.iter().filter(|own| self.0.assignment.is_some() && !own.notes.is_empty());
        let passed_over =
            self.0.passed_over.iter().map(|(file, what)| prose(format!("{file}: passed over, as {what}")));
        files.map(noted).chain(passed_over).collect()
    }

    /// A line for each student who is to be asked for something.
    pub fn to_chase(&self) -> Vec<String> {
        self.0.roll().to_chase()
    }

    /// A table for each set of settings, with the best decisions first, and those who met other luck last.
    fn by_settings(&self) -> Vec<Block> {
        let valid = self.0.hand_ins.iter().filter(|hand_in| hand_in.game.is_some());
        let mut rows = Vec::from_iter(valid.map(|hand_in| (Row::of(hand_in), hand_in.fault.is_some())));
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

    /// Sentences stand below the table, which they would make too wide to read.
    fn by_student(&self, hide_names: bool) -> Vec<Block> {
        let roll = self.0.roll();
        let cells = |entry: &Entry| {
            let result = entry.game.map(Row::of).unwrap_or_default();
            let remark = match entry.game.and_then(|own| own.game.as_ref()?.meta.practice.first()) {
                _ if !entry.ask.is_empty() => Tone::Warn.on(&entry.ask),
                _ if self.0.has_roster() && !matches!(entry.person, Person::Listed(_)) => {
                    Tone::Warn.on("Not on the roster.")
                }
                Some(cause) => Tone::Dim.on(format!("Practice, since {}.", cause.cause())),
                None => Tone::Dim.on(""),
            };
            [row![entry.number as i64, entry.called(hide_names)], result.result(), row![remark]].concat()
        };
        // On a phone the note matters more.
        let figures = result_columns().into_iter().map(|own| if own.name == "Score" { own } else { own.minor() });
        let columns = [vec![Column::right("No."), Column::left("Name")], figures.collect(), vec![Column::left("Note")]];
        let mut blocks = vec![prose(Tone::Strong.on(roll.summary()))];
        for own in roll.entries.chunk_by(|a, b| a.state == b.state) {
            blocks.push(Block::Heading(own[0].state.heading().into()));
            match own[0].state {
                State::Counted => blocks.push(Block::Table(Table::new(columns.concat(), own.iter().map(cells)))),
                _ => blocks.extend(own.iter().map(|entry| {
                    let name =
                        if hide_names { entry.called(true) } else { format!("{}. {}", entry.number, entry.name) };
                    Block::Prose(vec![Tone::Strong.on(format!("{name}:")), (&*entry.ask).into()])
                })),
            }
        }
        let foreign =
            self.0.hand_ins.iter().filter(|own| self.0.has_roster() && own.is_of_another_class()).count() as i64;
        let games = Noun::new("game is", "games are").count(foreign);
        let words = format!("{games} of another assignment, and from nobody on this roster.");
        blocks.extend((foreign > 0).then(|| [Block::Gap, prose(Tone::Dim.on(words))]).into_iter().flatten());
        blocks
    }
}

fn noted(hand_in: &HandIn) -> Block {
    let whose = hand_in.student().map(|student| format!(" ({student})")).unwrap_or_default();
    prose(format!("{}{whose}: {}", hand_in.file, hand_in.notes.join("; ")))
}
