//! `granary compare`: many records, each checked, as one table.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use indicatif::ProgressIterator;
use serde::Serialize;
use walkdir::WalkDir;

use super::odd_seeds;
use super::output::{print, print_rows, show};
use super::reviewer::Reviewer;
use crate::engine::limits::to_json;
use crate::engine::page::{Block, Column, Datum, Table, prose, row};
use crate::engine::record::GameId;
use crate::engine::words::{listed, unsigned_zero};
use crate::front::terminal::cli::Format;
use crate::front::terminal::environment::Environment;
use crate::front::terminal::files::is_hidden;
use crate::session::Session;

const MOST_TWINS_NAMED: usize = 3;

/// The fields are the documented columns, in order.
#[derive(Default, Serialize)]
struct Row {
    file: String,
    name: Option<String>,
    scenario: Option<String>,
    settings: Option<String>,
    seed: Option<String>,
    status: &'static str,
    ending: Option<&'static str>,
    score: Option<i64>,
    turns: Option<usize>,
    practice: Option<bool>,
    luck: Option<f64>,
    loss: Option<f64>,
    note: Option<String>,
    accuracy: Option<f64>,
    #[serde(skip)]
    id: Option<GameId>,
    #[serde(skip)]
    has_odd_seed: bool,
}

impl Row {
    fn add_note(&mut self, note: String) {
        self.note = Some(self.note.take().into_iter().chain([note]).collect::<Vec<_>>().join("; "));
    }
}

pub fn run(env: &Environment, games: &[PathBuf], format: Option<Format>, bom: bool) -> Result<()> {
    let files: Vec<(PathBuf, Option<String>)> = games.iter().flat_map(|game| files_of(game)).collect();
    ensure!(!files.is_empty(), "there are no records in {}", games[0].display());
    let mut reviewer = Reviewer::new(&env.disk);
    let check = |(path, problem): (PathBuf, Option<String>)| {
        let file = path.display().to_string();
        match problem.map_or_else(|| read(env, &path), Err) {
            Ok(session) => checked_row(file, &session, &mut reviewer),
            Err(cause) => Row { file, status: "invalid", note: Some(cause), ..Row::default() },
        }
    };
    let mut rows: Vec<Row> = files.into_iter().progress().map(check).collect();
    note_twins(&mut rows);
    note_odd_seeds(&mut rows);
    let Some(format) = format else { return show(&env.options, &page(&mut rows)) };
    if format == Format::Csv {
        // A seed may stay a number, but a name never is one.
        let names = rows.iter_mut().filter_map(|row| row.name.as_mut());
        names
            .filter(|name| name.starts_with(|first: char| first.is_ascii_digit()))
            .for_each(|name| name.insert(0, '\''));
    }
    let objects: Vec<_> = rows.iter().filter_map(|row| to_json(row).as_object().cloned()).collect();
    if bom && format == Format::Csv {
        print("\u{feff}")?;
    }
    print_rows(&objects, format)
}

fn read(env: &Environment, game: &Path) -> Result<Session, String> {
    env.world.archive.read(&env.place(game).map_err(|error| error.to_string())?).map_err(|failure| failure.0)
}

/// The files that an argument stands for, each with the reason if it cannot even be reached.
fn files_of(game: &Path) -> Vec<(PathBuf, Option<String>)> {
    if !game.is_dir() {
        return vec![(game.into(), None)];
    }
    // Hidden files, the scenario that was set and an earlier table are not hand-ins.
    let is_handed_in = |path: &Path| {
        let is_ours =
            path.extension().is_some_and(|own| ["toml", "csv"].iter().any(|ours| own.eq_ignore_ascii_case(ours)));
        path == game || !(is_ours || path.file_name().is_some_and(is_hidden))
    };
    let entries = WalkDir::new(game).follow_links(true).into_iter();
    let found = entries.filter_entry(|entry| is_handed_in(entry.path())).filter_map(|entry| match entry {
        Ok(entry) => entry.file_type().is_file().then(|| (entry.into_path(), None)),
        // A link back to a folder above leads to nothing new.
        Err(error) => {
            let path = error.path().unwrap_or(game);
            Some((path.into(), Some(error.io_error().filter(|_| is_handed_in(path))?.to_string())))
        }
    });
    let mut files: Vec<_> = found.collect();
    files.sort();
    files
}

fn checked_row(file: String, session: &Session, reviewer: &mut Reviewer) -> Row {
    let (meta, outcome) = (session.meta(), session.outcome());
    let rounded = |figure: f64| unsigned_zero((figure * 100.0).round() / 100.0);
    let mut notes: Vec<String> = meta.practice.iter().map(|cause| format!("practice: {}", cause.cause())).collect();
    let review = reviewer.review(session).unwrap_or_else(|refusal| {
        notes.push(format!("no luck or loss, since {refusal}"));
        None
    });
    Row {
        file,
        name: Some(meta.name.clone()),
        scenario: Some(session.scenario().name().into()),
        // The letter keeps a spreadsheet from reading the digits as a number.
        settings: Some(format!("s{:.6}", session.scenario().fingerprint())),
        seed: Some(meta.seed.clone()),
        status: if outcome.is_some() { "finished" } else { "unfinished" },
        ending: outcome.map(|outcome| outcome.ending),
        score: session.score(),
        turns: Some(session.turns_played()),
        practice: Some(session.is_practice()),
        luck: review.as_ref().map(|review| rounded(review.luck)),
        loss: review.as_ref().map(|review| rounded(review.loss)),
        note: (!notes.is_empty()).then(|| notes.join("; ")),
        accuracy: review.as_ref().map(|review| review.accuracy),
        id: Some(session.id()),
        has_odd_seed: false,
    }
}

/// Nothing shows which of two records of one game came first, so each names the other.
fn note_twins(rows: &mut [Row]) {
    let mut files: HashMap<GameId, BTreeSet<String>> = HashMap::new();
    for (id, row) in rows.iter().filter_map(|row| Some((row.id?, row))) {
        files.entry(id).or_default().insert(row.file.clone());
    }
    for row in rows {
        let Some(files) = row.id.map(|id| &files[&id]).filter(|files| files.len() > 1) else { continue };
        let mut others: Vec<String> =
            files.iter().filter(|&file| *file != row.file).take(MOST_TWINS_NAMED).cloned().collect();
        let unnamed = files.len() - 1 - others.len();
        others.extend((unnamed > 0).then(|| format!("{unnamed} more")));
        row.add_note(format!("the same game as {} (one is a copy)", listed(&others)));
    }
}

fn note_odd_seeds(rows: &mut [Row]) {
    let mut classes: HashMap<Option<String>, Vec<&mut Row>> = HashMap::new();
    rows.iter_mut().for_each(|row| classes.entry(row.settings.clone()).or_default().push(row));
    for class in classes.into_values() {
        let notes = odd_seeds::notes(class.iter().filter_map(|row| row.seed.as_deref()));
        for row in class {
            if let Some(note) = row.seed.as_ref().and_then(|seed| notes.get(seed)) {
                row.has_odd_seed = true;
                row.add_note(note.clone());
            }
        }
    }
}

/// A table for each set of settings, with the best decisions first, and those who met other luck last.
fn page(rows: &mut [Row]) -> Vec<Block> {
    let loss = |row: &Row| row.loss.unwrap_or(f64::MAX);
    rows.sort_by(|a, b| {
        b.settings.cmp(&a.settings).then(a.has_odd_seed.cmp(&b.has_odd_seed)).then(loss(a).total_cmp(&loss(b)))
    });
    let text = |text: &Option<String>| text.clone().unwrap_or_default();
    let figure = |figure: Option<f64>| figure.map_or(Datum::Nil, Datum::Decimal);
    let section = |rows: &[Row]| {
        let Some(settings) = &rows[0].settings else {
            let causes = rows.iter().map(|row| prose(format!("{}: {}", row.file, text(&row.note))));
            return std::iter::once(Block::Heading("Not valid".into())).chain(causes).collect();
        };
        let body = rows.iter().map(|row| {
            let (score, ending) =
                (row.score.map_or(Datum::Nil, Datum::Number), row.ending.unwrap_or(row.status).replace('_', " "));
            row![
                text(&row.name),
                score,
                row.accuracy.map_or(Datum::Nil, |accuracy| Datum::Number(accuracy.round() as i64)),
                figure(row.loss),
                figure(row.luck),
                ending,
                text(&row.seed),
                &*row.file,
                text(&row.note)
            ]
        });
        let table = Table::new(
            [Column::left("Name")]
                .into_iter()
                .chain(["Score", "Accuracy", "Loss", "Luck"].map(Column::right))
                .chain(["Ending", "Seed", "File", "Note"].map(Column::left)),
            body,
        );
        vec![Block::Heading(format!("{} (settings {settings})", text(&rows[0].scenario))), Block::Table(table)]
    };
    rows.chunk_by(|a, b| a.settings == b.settings).flat_map(section).collect()
}
