//! `granary assign`, playing what it wrote, and `granary code`.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::output::print;
use crate::app::pages::games;
use crate::app::{LiveGame, Setup};
use crate::class::{Assignment, Roster, code_of, student_name};
use crate::front::terminal::cli::Assign;
use crate::front::terminal::environment::Environment;
use crate::front::terminal::errors::{WrongCall, report};
use crate::front::terminal::files::read_text;
use crate::front::terminal::plain::Console;
use crate::play::pages::about;

pub fn set(env: &Environment, call: &Assign) -> Result<()> {
    let roster = |path: &Path| {
        let read = || anyhow::Ok(Roster::parse(&read_text(path, Roster::LIMIT)?)?);
        read().with_context(|| format!("cannot use the roster {}", path.display()))
    };
    let roster = call.roster.as_deref().map(roster).transpose()?.unwrap_or_default();
    let seed = call.seed.clone().unwrap_or_else(|| env.world.fresh_seed());
    let assignment = Assignment::new(env.disk.scenario(&call.scenario)?, seed, !call.no_hints, roster)?;
    let (text, out) = (assignment.to_toml(), call.out.display());
    ensure!(text.len() <= Assignment::LIMIT.0, "the roster is too long for the limit of {}", Assignment::LIMIT.1);
    // Codes can be read only by the assignment that they were played under, so one must never be lost.
    if !call.out.exists() {
        let written = File::create_new(&call.out).and_then(|mut file| file.write_all(text.as_bytes()));
        written.with_context(|| format!("cannot write {out}"))?;
    } else if !(call.out.is_file() && read_text(&call.out, Assignment::LIMIT).is_ok_and(|old| old == text)) {
        bail!("{out} exists, and will not be replaced; choose another name, or delete it");
    }
    report(&format!("Wrote {out}: {}. Keep it, to read the codes by.", assignment.title()));
    if !assignment.roster.is_empty() {
        report(&format!("The roster has {}.", assignment.roster.summary()));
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
