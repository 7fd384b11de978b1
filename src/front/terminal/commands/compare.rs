//! `granary compare`: many records, each checked, as one table.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use indicatif::ProgressIterator;
use serde::Serialize;
use walkdir::WalkDir;

use super::output::{print, print_rows, show};
use super::reviewer::Reviewer;
use crate::engine::limits::to_json;
use crate::engine::page::{Block, Column, Datum, Table, prose, row};
use crate::engine::record::GameId;
use crate::front::terminal::cli::Format;
use crate::front::terminal::environment::Environment;
use crate::session::Session;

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
}

pub fn run(env: &Environment, games: &[PathBuf], format: Option<Format>, bom: bool) -> Result<()> {
    let files: Vec<(PathBuf, Option<String>)> = games.iter().flat_map(|game| files_of(game)).collect();
    ensure!(!files.is_empty(), "there are no records in {}", games[0].display());
    let (mut reviewer, mut first_seen) = (Reviewer::new(&env.disk), HashMap::new());
    let check = |(path, problem): (PathBuf, Option<String>)| {
        let file = path.display().to_string();
        match problem.map_or_else(|| read(env, &path), Err) {
            Ok(session) => checked_row(file, &session, &mut reviewer, &mut first_seen),
            Err(cause) => Row { file, status: "invalid", note: Some(cause), ..Row::default() },
        }
    };
    let mut rows: Vec<Row> = files.into_iter().progress().map(check).collect();
    let Some(format) = format else { return show(&env.options, &page(&mut rows)) };
    if format == Format::Csv {
        // A spreadsheet would turn a name such as 007 or 3/4 into a number or a date.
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
    let is_handed_in = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        entry.depth() == 0 || !(name.starts_with('.') || name.ends_with(".toml") || name.ends_with(".csv"))
    };
    let entries = WalkDir::new(game).sort_by_file_name().into_iter().filter_entry(is_handed_in);
    let found = entries.filter_map(|entry| match entry {
        Ok(entry) => (entry.path().is_file() || !entry.path().exists()).then(|| (entry.into_path(), None)),
        Err(error) => Some((error.path().unwrap_or(game).into(), Some(error.to_string()))),
    });
    found.collect()
}

fn checked_row(
    file: String,
    session: &Session,
    reviewer: &mut Reviewer,
    first_seen: &mut HashMap<GameId, String>,
) -> Row {
    let (meta, outcome, review) = (session.meta(), session.outcome(), reviewer.review(session));
    let rounded = |figure: f64| (figure * 100.0).round() / 100.0 + 0.0;
    let twin = first_seen.entry(session.id()).or_insert_with(|| file.clone());
    let copied = (*twin != file).then(|| format!("a copy of the game in {twin}"));
    let practice = meta.practice.iter().map(|cause| format!("practice: {}", cause.cause()));
    let notes: Vec<String> = copied.into_iter().chain(practice).collect();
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
    }
}

/// A table for each set of settings, with the best decisions first.
fn page(rows: &mut [Row]) -> Vec<Block> {
    let loss = |row: &Row| row.loss.unwrap_or(f64::MAX);
    rows.sort_by(|a, b| b.settings.cmp(&a.settings).then(loss(a).total_cmp(&loss(b))));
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
                .chain(["Score", "Loss", "Luck"].map(Column::right))
                .chain(["Ending", "Seed", "File", "Note"].map(Column::left)),
            body,
        );
        vec![Block::Heading(format!("{} (settings {settings})", text(&rows[0].scenario))), Block::Table(table)]
    };
    rows.chunk_by(|a, b| a.settings == b.settings).flat_map(section).collect()
}
