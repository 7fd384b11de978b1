//! `granary assign`, playing what it wrote, and `granary code`.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::output::print;
use crate::app::pages::games;
use crate::app::{LiveGame, Setup};
use crate::class::{Assignment, ClassError, Reading, Roster, RosterFile, code_of, student_name};
use crate::engine::page::Cell;
use crate::front::terminal::cli::Assign;
use crate::front::terminal::environment::Environment;
use crate::front::terminal::errors::{WrongCall, report};
use crate::front::terminal::files::read_text;
use crate::front::terminal::plain::Console;
use crate::front::terminal::replacement::write_whole;
use crate::play::pages::about;
use crate::store::Failure;

/// So many names are read back to the teacher.
const NAMES_SHOWN: usize = 200;

fn read_roster(path: &Path, columns: &[String]) -> Result<Reading> {
    let text = read_text(path, Roster::LIMIT).map_err(|error| match error.downcast_ref() {
        Some(Failure::NotText) => ClassError::RosterIsNoText.into(),
        _ => error,
    });
    let file = RosterFile::parse(&text?)?;
    let chosen = (!columns.is_empty()).then(|| file.columns_called(columns)).transpose();
    let cause = match chosen.map(|chosen| file.read(chosen.as_ref())) {
        Ok(Err(cause @ ClassError::UnclearColumns)) => cause.to_string(),
        Ok(read) => return Ok(read?),
        Err(word) => format!("it has no column \"{word:.40}\""),
    };
    let table = file.beginning();
    let line =
        |row: &Vec<Cell>| Vec::from_iter((1..).zip(row).map(|(number, cell)| format!("{number}: {}", cell.datum)));
    report(&format!("{} begins:", path.display()));
    table.rows.iter().for_each(|row| report(&format!("  {}", line(row).join("   "))));
    bail!(
        "{cause}; give --name-columns with their headings, or with their numbers (as in 1,2) if there are no headings"
    )
}

/// Changes an assignment's file, and keeps all else that is in it.
pub fn amend(path: &Path, change: impl FnOnce(&mut Assignment) -> Result<()>) -> Result<Assignment> {
    let text = read_text(path, Assignment::LIMIT).with_context(|| path.display().to_string())?;
    let mut assignment = Assignment::from_toml(&text).with_context(|| path.display().to_string())?;
    change(&mut assignment)?;
    let text = within_limit(assignment.amended_file(&text)?)?;
    write_whole(path, text.as_bytes()).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(assignment)
}

fn within_limit(text: String) -> Result<String> {
    ensure!(text.len() <= Assignment::LIMIT.0, "the roster is too long for the limit of {}", Assignment::LIMIT.1);
    Ok(text)
}

/// Codes can be read only by the assignment that they were played under, so one must never be lost.
fn write_new(assignment: &Assignment, path: &Path) -> Result<()> {
    let (text, out) = (within_limit(assignment.to_toml())?, path.display());
    if !path.exists() {
        let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
        written.with_context(|| format!("cannot write {out}"))?;
    } else if !(path.is_file() && read_text(path, Assignment::LIMIT).is_ok_and(|old| old == text)) {
        bail!(
            "{out} exists, and will not be replaced; choose another name, or change its roster with `granary assign {out} --amend --roster FILE`"
        );
    }
    Ok(())
}

pub fn set(env: &Environment, call: &Assign) -> Result<()> {
    let read = |path: &Path| {
        read_roster(path, &call.name_columns).with_context(|| format!("cannot use the roster {}", path.display()))
    };
    let reading = call.roster.as_deref().map(read).transpose()?;
    let fill_in = |assignment: &mut Assignment| {
        if let Some(Reading { roster, .. }) = &reading {
            let dropped = Vec::from_iter(assignment.roster.names().filter(|name| roster.find_exactly(name).is_none()));
            if !dropped.is_empty() {
                report(&format!(
                    "The new roster replaces the old, so these are no longer on it: {}",
                    dropped.join("; ")
                ));
            }
            assignment.roster = roster.clone();
        }
        *assignment = assignment.clone().for_class(call.class.as_ref().unwrap_or(&assignment.class))?;
        anyhow::Ok(())
    };
    let path = call.out.as_deref().unwrap_or(Path::new(&call.scenario));
    let assignment = if call.amend {
        amend(path, fill_in)?
    } else {
        let seed = call.seed.clone().unwrap_or_else(|| env.world.fresh_seed());
        let mut new = Assignment::new(env.disk.scenario(&call.scenario)?, seed, !call.no_hints, Roster::default())?;
        fill_in(&mut new)?;
        write_new(&new, path).map(|()| new)?
    };
    let out = path.display();
    report(&format!("Wrote {out}: {}. Keep it, to read the codes by.", assignment.title()));
    if let Some(reading) = &reading {
        [reading.in_words(NAMES_SHOWN)].iter().chain(&reading.doubts).for_each(|words| report(words));
        report("You can edit those names at the top of the file.");
    }
    report(&format!("Students play it with `granary play {out}`, or in a browser at this link."));
    if call.page.is_none() {
        report("Put the address of your copy of the page in front of it, or give that with --page.");
    }
    let page = call.page.as_deref().and_then(|page| page.split('#').next()).unwrap_or("index.html");
    print(&format!("{page}#{}\n", assignment.fragment()))
}

/// `None` if the student quits in place of giving a name.
pub fn begin(env: &Environment, assignment: &Assignment, setup: Setup) -> Result<Option<LiveGame>> {
    if setup.seed.is_some() {
        bail!(WrongCall("an assignment has its own seed; leave --seed out".into()));
    }
    if setup.tutor && !assignment.conditions.hints {
        bail!(WrongCall("this assignment is played without the tutor; leave --tutor out".into()));
    }
    let mut console = Console::standard(&env.options, false);
    console.say(format!("An assignment: {}. {}", about::title(&assignment.scenario), assignment.terms()))?;
    // The remembered name is not offered, since on a shared login it is somebody else's.
    let name = match env.options.name.clone() {
        Some(given) => Some(given),
        None => ask_name(&mut console, &assignment.roster)?,
    };
    Ok(name.map(|name| env.world.assigned(assignment, Setup { name, ..setup })).transpose()?)
}

fn ask_name(console: &mut Console, roster: &Roster) -> Result<Option<String>> {
    let mut doubted = None;
    loop {
        let typed = console.ask_as_typed("Your full name: ")?;
        let typed = typed.context("an assignment needs your name; type it, or give it with --name")?;
        match student_name(&typed) {
            Ok(name) if console.is_live && name.contains(char::is_control) => {
                console.say("That has Esc or an arrow key in it. Please type it again.")?;
            }
            Ok(name) if name == "quit" => return Ok(None),
            Ok(name) if let Some(listed) = roster.find(&name) => return Ok(student_name(listed).ok().or(Some(name))),
            // A script cannot be asked twice.
            Ok(name) if roster.is_empty() || !console.is_live || doubted.as_ref() == Some(&name) => {
                return Ok(Some(name));
            }
            Ok(name) if roster.fitting(&name).len() > 1 => {
                console.say("That fits more than one on the class list. Type your whole name.")?;
                doubted = Some(name);
            }
            Ok(name) => {
                let guess = roster.nearest(&name).map(|listed| format!(" Did you mean {listed}?")).unwrap_or_default();
                console.say(format!("That is not on the class list.{guess} Type the same again to keep it."))?;
                doubted = Some(name);
            }
            Err(failure) => console.say(format!("Try again: {failure}."))?,
        }
    }
}

pub fn print_code(env: &Environment, game: &Path) -> Result<()> {
    let session = match env.options.name.as_deref().filter(|_| game == Path::new("last")) {
        Some(name) => env.world.archive.last_assigned_to(name).with_context(|| {
            format!("no assignment was played here under the name {name}; `granary games` lists every game")
        })?,
        None => env.load(game)?,
    };
    let (code, meta) = (code_of(&session)?, session.meta());
    let whose = if meta.name.is_empty() { "A game with no name".into() } else { format!("The game of {}", meta.name) };
    let standing = format!("{}, {}", session.scenario().name(), games::progress(&session));
    let unfinished = if session.is_over() { "" } else { " It is unfinished." };
    let practice = meta.practice.first().map(|cause| format!(" It is practice, since {}.", cause.cause()));
    report(&format!("{whose}: {standing}.{unfinished}{}", practice.unwrap_or_default()));
    print(&format!("{code}\n"))
}
