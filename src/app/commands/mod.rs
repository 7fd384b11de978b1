//! Each command, from its arguments to its output.

mod bot;
mod compare;
mod reviewer;
mod scores;
mod serve;
mod sim;

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use clap::CommandFactory;
use serde_json::json;

use super::cli::{Cli, Command, Inspect, Options};
use super::plain::Console;
use super::sitting::{Setup, Sitting, Start};
use super::store::{Store, load};
use super::{WrongCall, pages, plain, screen, spreadsheet, warn};
use crate::engine::limits::unknown;
use crate::engine::page::{Block, prose};
use crate::session::{Scenario, Session};

pub fn run(Cli { command, options }: Cli) -> Result<()> {
    let store = Store::locate()?;
    let setup = Setup::from(&options);
    let open = |start| front_end(&store, &options, start);
    let Some(command) = command else { return open(Start::Menu) };
    match command {
        Command::Play { scenario, seed, record, tutor } => {
            let setup = Setup { seed, tutor, ..setup };
            open(Start::Game(Sitting::begin(&store, &store.scenario(&scenario)?, setup, record.as_deref())?))
        }
        Command::Continue { game } => open(Start::Game(resume(&store, game.as_deref())?)),
        Command::Daily { scenario } => open(Start::Game(Sitting::daily(&store, &store.scenario(&scenario)?, setup)?)),
        Command::Tutorial { game } => {
            open(Start::Game(Sitting::tutorial(&store, game.as_deref().map_or(Ok(0), tutorial_place)?)?))
        }
        Command::List => list(&store, &options),
        Command::Rules { scenario, toml: true } => print(&store.scenario(&scenario)?.toml),
        Command::Rules { scenario, toml: false } => {
            let scenario = store.scenario(&scenario)?;
            show(&options, &[vec![Block::Heading(pages::title(&scenario))], scenario.rules.in_words()].concat())
        }
        Command::Replay(Inspect { game, json }) => {
            let session = load(&store.record_path(&game)?)?;
            if json { print_json(&replay_json(&session)) } else { open(Start::Replay(session)) }
        }
        Command::Review(Inspect { game, json }) => {
            let mut sitting = Sitting::open(&store, &store.record_path(&game)?)?;
            if json { review_json(&mut sitting) } else { open(Start::Review(sitting)) }
        }
        Command::Export { game, format } => {
            print(&spreadsheet::render(&spreadsheet::game_rows(&load(&store.record_path(&game)?)?), format)?)
        }
        Command::Compare { games, format, bom } => compare::run(&store, &options, &games, format, bom),
        Command::Scores { scenario, json } => scores::run(&store, &options, scenario.as_deref(), json),
        Command::Sim(arguments) => sim::run(&store, &options, &arguments),
        Command::Serve => serve::run(&store),
        Command::Completions { shell } => {
            // Into memory first: the generator panics if it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "granary", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        Command::Man { out: None } => Ok(clap_mangen::Man::new(Cli::command()).render(&mut io::stdout())?),
        Command::Man { out: Some(folder) } => std::fs::create_dir_all(&folder)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
            .with_context(|| format!("cannot write to {}", folder.display())),
    }
}

fn front_end(store: &Store, options: &Options, start: Start) -> Result<()> {
    let capable = io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && !std::env::var("TERM").is_ok_and(|term| term == "dumb");
    if capable && !options.plain {
        return screen::run(store, options, start);
    }
    plain::run(&mut Console::standard(options, capable), store, options, start)
}

fn resume(store: &Store, game: Option<&Path>) -> Result<Sitting> {
    if let Some(game) = game {
        return Sitting::open(store, &store.record_path(game)?);
    }
    let (newest, problems) = store.newest_unfinished();
    warn(&problems);
    let (path, _) =
        newest.context("there is no unfinished game; start one with `granary` or `granary play SCENARIO`")?;
    Sitting::open(store, &path)
}

fn tutorial_place(game: &str) -> Result<usize, WrongCall> {
    let place = Scenario::standard_names().position(|name| name.eq_ignore_ascii_case(game));
    place.ok_or_else(|| {
        WrongCall(format!(
            "there is no tutorial for `{game}`; {}",
            unknown(Scenario::standard_names().map(|name| -> &str { name }), game)
        ))
    })
}

fn list(store: &Store, options: &Options) -> Result<()> {
    let (scenarios, problems) = store.scenarios();
    warn(&problems);
    let folder = format!("Scenario files in {} are listed too.", store.scenario_folder().display());
    let mut blocks = vec![pages::scenario_list(&scenarios)];
    // A script that reads the list wants only scenarios.
    if io::stdout().is_terminal() {
        blocks.extend([Block::Gap, prose(folder)]);
    }
    show(options, &blocks)
}

fn replay_json(session: &Session) -> serde_json::Value {
    let record = session.record();
    json!({
        "scenario": record.scenario,
        "seed": record.label.seed,
        "name": record.label.name,
        "practice": session.is_practice(),
        "practice_causes": record.label.practice,
        "start": record.start,
        "turns": record.turns,
        "outcome": record.outcome,
    })
}

fn review_json(sitting: &mut Sitting) -> Result<()> {
    let review = sitting.review().map_err(|cause| anyhow!(cause))?;
    sitting.take_notices().iter().for_each(|notice| super::report(&notice.words));
    print_json(&review)
}

fn print(text: &str) -> Result<()> {
    let mut out = io::stdout();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

fn print_json(value: &impl serde::Serialize) -> Result<()> {
    print(&(serde_json::to_string(value)? + "\n"))
}

fn show(options: &Options, blocks: &[Block]) -> Result<()> {
    Ok(Console::standard(options, false).show(blocks)?)
}
