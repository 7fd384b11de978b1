//! `granary compare`: what a class handed in, each checked, as one table and a report.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
use walkdir::WalkDir;

use super::assignment::amend;
use super::output::{print, print_rows, show};
use super::reviewer::Reviewer;
use crate::app::classroom::{assignment_at, enclosed_assignment};
use crate::class::{Assignment, Collection, Enclosed, Found, Inbox, Sheet, Stray};
use crate::engine::page::{Block, prose};
use crate::engine::words::escape_controls;
use crate::front::terminal::cli::{Compare, Format};
use crate::front::terminal::environment::Environment;
use crate::front::terminal::errors::{WrongCall, report};
use crate::front::terminal::files::read_text;
use crate::front::terminal::replacement::write_whole;
use crate::store::text_file::is_hidden;

/// Few enough to move the progress bar.
const GAMES_AT_ONCE: usize = 64;

pub fn run(env: &Environment, call: &Compare) -> Result<()> {
    let is_page = |path: &&PathBuf| {
        path.extension().is_some_and(|own| own.eq_ignore_ascii_case("html") || own.eq_ignore_ascii_case("htm"))
    };
    // An input that lands after --report by mistake must not be written over.
    if let Some(path) = call.report.as_ref().filter(|path| !is_page(path) || call.inputs.contains(path)) {
        bail!(WrongCall(format!("--report needs a file of its own whose name ends in .html, not {}", path.display())));
    }
    let given = call.assignment.as_deref().map(read_assignment).transpose()?;
    let mut inbox = Inbox::default();
    call.inputs.iter().for_each(|input| gather(env, input, &mut inbox));
    let (mut assignment, file) = given.or_else(|| enclosed(&mut inbox)).unzip();
    if !call.join.is_empty() {
        let file = file.flatten().filter(|file| file.is_file());
        let file =
            file.ok_or(WrongCall("--join is kept in the assignment's file, so give that with --assignment".into()))?;
        let collection = Collection::new(inbox.clone(), assignment);
        assignment = Some(amend(&file, |own| call.join.iter().try_for_each(|words| join(own, &collection, words)))?);
    }
    let has_roster = assignment.as_ref().is_some_and(|assignment| !assignment.roster.is_empty());
    ensure!(has_roster || !inbox.is_empty(), "there are no records in {}", call.inputs[0].display());

    let (mut collection, mut reviewer) = (Collection::new(inbox, assignment), Reviewer::new(&env.disk));
    let meter = ProgressBar::new(collection.wanted().map_or(0, |(_, left)| left as u64));
    while let Some((scenario, left)) = collection.wanted() {
        let solution = reviewer.solution(&scenario).as_ref().map_err(ToString::to_string);
        meter.set_position(meter.length().unwrap_or(0) - left as u64);
        collection.review(solution, GAMES_AT_ONCE);
    }
    meter.finish_and_clear();
    // First, so that a reader of the table that stops early cannot cost the report.
    let reported = call.report.as_ref().map(|path| write_report(&collection, &mut reviewer, path, call.hide_names));
    let sheet = Sheet(&collection);
    match call.format {
        None if call.chase => sheet.to_chase().iter().try_for_each(|line| print(&(escape_controls(line) + "\n")))?,
        None => show(&env.options, &page(&collection, call))?,
        Some(Format::Csv) => print(&format!("{}{}", if call.bom { "\u{feff}" } else { "" }, sheet.csv()?))?,
        Some(format) => print_rows(&sheet.rows(), format)?,
    }
    reported.transpose()?.inspect(|path| report(&format!("The report is in {}.", path.display())));
    Ok(())
}

/// With its file, unless it is a link.
fn read_assignment(given: &Path) -> Result<(Assignment, Option<PathBuf>)> {
    if let Some(linked) = given.to_str().filter(|_| !given.exists()).and_then(assignment_at) {
        return Ok((linked?, None));
    }
    let read = || {
        let text = read_text(given, Assignment::LIMIT)?;
        anyhow::Ok(match assignment_at(&text).filter(|_| !Assignment::is_one(&text)) {
            Some(linked) => (linked?, None),
            None => (Assignment::from_toml(&text)?, Some(given.into())),
        })
    };
    read().with_context(|| given.display().to_string())
}

/// Of the assignments among the inputs, the one that most games are of.
fn enclosed(inbox: &mut Inbox) -> Option<(Assignment, Option<PathBuf>)> {
    let all = inbox.enclosed.clone().into_iter().filter_map(|own| Some((enclosed_assignment(&own)?, own)));
    let fits = all.map(|(assignment, own)| ((inbox.fit_to(&assignment), assignment.roster.len()), assignment, own));
    let (_, assignment, own) = fits.filter(|(((games, _), _), ..)| *games > 0).max_by_key(|(fit, ..)| *fit)?;
    let file = if let Enclosed::File { path, .. } = own { Some(PathBuf::from(path)) } else { None };
    let place = file.as_ref().map_or("a link".into(), |file| file.display().to_string());
    report(&format!("The assignment was found among the inputs, in {place}."));
    Some((assignment, file))
}

/// `words` are a hand-in's id or the name in it, and perhaps `=` and a student.
fn join(assignment: &mut Assignment, collection: &Collection, words: &str) -> Result<()> {
    let (which, student) =
        words.split_once('=').map_or((words, None), |(which, student)| (which, Some(student.trim())));
    let [own] = &collection.called(which.trim())[..] else {
        bail!(WrongCall(format!(
            "--join needs the id of one hand-in, and \"{which:.60}\" is not that; run this without --join to see the ids"
        )));
    };
    let student = match (student, &own.likely[..]) {
        (Some(student), _) => Some(student).filter(|student| !student.is_empty()),
        (None, [likely]) => Some(likely.as_str()),
        (None, _) => {
            bail!(WrongCall(format!("{} has no one likely owner; say whose it is, as in --join \"{0}=NAME\"", own.id)))
        }
    };
    Ok(assignment.join(&own.id, &own.name, student)?)
}

fn page(collection: &Collection, call: &Compare) -> Vec<Block> {
    let sheet = Sheet(collection);
    let (mut page, details) = (sheet.page(false), sheet.details());
    let strays = collection.strays();
    if collection.has_roster() && !strays.is_empty() {
        page.push(Block::Heading("Whose are these?".into()));
        page.extend(strays.iter().map(|Stray { id, words, likely, .. }| match likely.len() {
            1 => prose(format!("{words} If so, add: --join {id}")),
            _ => prose(format!("{words} To say whose, add: --join \"{id}=NAME\"")),
        }));
    } else if collection.is_assigned() && !strays.is_empty() {
        page.push(Block::Heading("With no name".into()));
        page.extend(strays.iter().map(|stray| prose(&*stray.words)));
    }
    if call.details && !details.is_empty() {
        page.extend([Block::Heading("Details".into())].into_iter().chain(details));
    } else if collection.is_assigned() || !details.is_empty() {
        page.extend([
            Block::Gap,
            prose("Add --chase for a list of whom to chase, or --details for notes on each file."),
        ]);
    }
    page
}

fn write_report<'a>(
    collection: &Collection,
    reviewer: &mut Reviewer,
    path: &'a Path,
    hide_names: bool,
) -> Result<&'a Path> {
    let mut write = || {
        let page = collection.report(&reviewer.solution(collection.scenario()?).clone()?, hide_names)?;
        anyhow::Ok(write_whole(path, page.as_bytes())?)
    };
    write().with_context(|| format!("cannot write {}", path.display())).map(|()| path)
}

fn gather(env: &Environment, input: &Path, inbox: &mut Inbox) {
    if input == Path::new("last") {
        return match env.load(input) {
            Ok(game) => inbox.add("last", game.to_record().as_bytes(), Found::Named),
            Err(error) => inbox.add_problem("last", error),
        };
    }
    let (files, found) = match input.is_dir() {
        true => (files_under(input), Found::AmongOthers),
        false => (vec![(input.into(), None)], Found::Named),
    };
    for (path, problem) in files {
        let file = path.display().to_string();
        match problem.map_or_else(|| read(&path).map_err(|error| error.to_string()), Err) {
            Ok(bytes) => inbox.add(&file, &bytes, found),
            Err(cause) => inbox.add_problem(&file, cause),
        }
    }
}

/// A file's beginning says how large it may be.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    (&file).take(4).read_to_end(&mut bytes)?;
    if let Some(refusal) = Inbox::refusal(&bytes, fs::metadata(path)?.len()) {
        return Err(io::Error::other(refusal));
    }
    file.take(Inbox::most_bytes(&bytes) as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Each with the reason if it cannot even be reached.
fn files_under(folder: &Path) -> Vec<(PathBuf, Option<String>)> {
    let is_visible =
        |path: &Path| path == folder || !path.file_name().is_some_and(|name| is_hidden(&name.to_string_lossy()));
    let entries = WalkDir::new(folder).follow_links(true).into_iter();
    let found = entries.filter_entry(|entry| is_visible(entry.path())).filter_map(|entry| match entry {
        Ok(entry) => entry.file_type().is_file().then(|| (entry.into_path(), None)),
        // A link back to a folder above leads to nothing new.
        Err(error) => {
            let path = error.path().unwrap_or(folder);
            Some((path.into(), Some(error.io_error().filter(|_| is_visible(path))?.to_string())))
        }
    });
    let mut files: Vec<_> = found.collect();
    files.sort();
    files
}
