//! Each command, from its arguments to its output.

mod assignment;
mod backup;
mod bot;
mod check;
mod compare;
mod man;
mod output;
mod puzzles;
mod race;
mod reviewer;
mod rows_file;
mod scores;
mod serve;
mod sim;
mod train;

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::CommandFactory;
use serde_json::json;

use self::output::{print, print_json, print_rows, show};
use super::cli::{Cli, Command, Inspect};
use super::disk::{Disk, Playable};
use super::environment::Environment;
use super::errors::{WrongCall, report, warn};
use super::plain::{self, Console};
use super::{clipboard, screen, system};
use crate::app::{LiveGame, Medium, PastGame, Setup, Start, sharing};
use crate::engine::page::{Block, prose};
use crate::games::roles::TRAVELLING_DAILY;
use crate::play::pages::about;
use crate::play::{Scenario, Session, spreadsheet};
use crate::progress::daily::Dailies;
use crate::progress::puzzles::PuzzleRun;

pub fn run(Cli { command, options }: Cli) -> Result<()> {
    let env = Environment::new(Disk::locate()?, options);
    let Environment { disk, world, options } = &env;
    let play = |game| front_end(&env, Start::Game(Box::new(game)));
    let Some(command) = command else { return front_end(&env, Start::Menu) };
    match command {
        Command::Play { scenario, race, seed, seed_hex, record, tutor } => {
            let seed = seed.or(seed_hex);
            let setup = Setup { seed, tutor, copy: record.map(std::path::absolute).transpose()?, ..env.setup() };
            if let Some(rival) = race {
                return play(race::begin(&env, &rival, scenario.as_deref(), setup, &medium(&env))?);
            }
            match disk.playable(&scenario.unwrap_or_default())? {
                Playable::Scenario(scenario) => play(world.begin_or_resume(&warned(scenario), setup, &medium(&env))?),
                Playable::Assignment(set) => assignment::begin(&env, &set, setup)?.map_or(Ok(()), play),
            }
        }
        Command::Continue { game } => play(resume(&env, game.as_deref())?),
        Command::Daily { scenario, date } => {
            let day = world.read_day(date.as_deref().unwrap_or("today"));
            let day = day.map_err(|failure| WrongCall(format!("--date: {failure}")))?;
            play(world.daily(&warned(dailies(&env, &scenario)?.scenario_on(day)?), day, env.setup())?)
        }
        Command::Calendar { scenario } => front_end(&env, Start::Calendar(dailies(&env, &scenario)?)),
        Command::Share { game, copy } => share(&env, PastGame::open(world, &env.place(&game)?)?, copy),
        Command::Puzzles { scenario, seed, count, json: true } => puzzles::print(&env, &scenario, seed, count),
        Command::Puzzles { scenario, seed, count, json: false } => {
            let mut run = PuzzleRun::new(world, &disk.scenario(&scenario)?, seed.as_deref());
            run.length = count.map(usize::from);
            front_end(&env, Start::Puzzles(Box::new(run)))
        }
        Command::Ladder { json } => scores::ladder(&env, json),
        Command::Almanac => scores::almanac(&env),
        Command::Backup => backup::print(&env),
        Command::Restore { file } => backup::restore(&env, &file),
        Command::Games => front_end(&env, Start::Games),
        Command::Tutorial { game } => play(world.tutorial(&Scenario::with_tutorial(game.as_deref())?)?),
        Command::List => list(&env),
        Command::Rules { scenario, toml: true } => print(&warned(disk.scenario(&scenario)?).toml),
        Command::Rules { scenario, toml: false } => {
            let scenario = warned(disk.scenario(&scenario)?);
            show(options, &[vec![Block::Heading(about::title(&scenario))], about::rules(&scenario)].concat())
        }
        Command::Replay(Inspect { game, json: true }) => print_json(&replay_json(&env.load(&game)?)),
        Command::Replay(Inspect { game, json: false }) => front_end(&env, Start::Replay(env.load(&game)?)),
        Command::Review(Inspect { game, json }) => {
            let game = PastGame::open(world, &env.place(&game)?)?;
            if json { review_json(game) } else { front_end(&env, Start::Review(game.into())) }
        }
        Command::Export { game, format } => print_rows(&spreadsheet::game_rows(&env.load(&game)?), format),
        Command::Assign(arguments) => assignment::set(&env, &arguments),
        Command::Code { game } => assignment::print_code(&env, &game),
        Command::Compare(arguments) => compare::run(&env, &arguments),
        Command::Scores { scenario, json } => scores::run(&env, scenario.as_deref(), json),
        Command::Sim(arguments) => sim::run(disk, options, &arguments),
        Command::Check { scenario, games, json } => check::run(&env, &scenario, games, json),
        Command::Train { scenarios, times, games, out } => train::run(disk, &scenarios, times, games, out.as_deref()),
        Command::Serve => serve::run(&env),
        Command::Completions { shell } => {
            // Into memory first: the generator panics if it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "granary", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        Command::Man { out } => man::run(out.as_deref()),
    }
}

/// A scenario of the user's own may have had the name of the travelling daily first.
fn dailies(env: &Environment, name: &str) -> Result<Dailies> {
    match env.disk.scenario(name) {
        Err(_) if name.eq_ignore_ascii_case(TRAVELLING_DAILY) => Ok(Dailies::Travelling),
        scenario => scenario.map(Dailies::Of),
    }
}

fn warned(scenario: Scenario) -> Scenario {
    warn(&Vec::from_iter(scenario.warnings().iter().map(|warning| format!("{}: {warning}", scenario.name()))));
    scenario
}

fn is_capable() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && system::follows_escape_codes()
        && !std::env::var("TERM").is_ok_and(|term| term == "dumb")
}

fn medium(env: &Environment) -> Medium {
    match io::stdin().is_terminal() {
        true if is_capable() && !env.options.plain => Medium::FullScreen,
        true => Medium::Lines,
        false => Medium::Pipe,
    }
}

fn front_end(env: &Environment, start: Start) -> Result<()> {
    warn(env.world.archive.preferences().1.as_slice());
    if medium(env) == Medium::FullScreen {
        return screen::run(env, start);
    }
    plain::run(&mut Console::standard(&env.options, is_capable()), env, start)
}

fn resume(env: &Environment, game: Option<&Path>) -> Result<LiveGame> {
    if let Some(game) = game {
        return Ok(env.world.resume(&env.place(game)?)?);
    }
    let (newest, problems) = env.world.archive.game_to_continue();
    warn(&problems);
    // Asked for by name, a retry is better than nothing.
    let newest = newest.or_else(|| env.world.archive.unfinished().find_map(Result::ok));
    let (place, _) =
        newest.context("there is no unfinished game; start one with `granary` or `granary play SCENARIO`")?;
    Ok(env.world.resume(&place)?)
}

fn share(env: &Environment, mut game: PastGame, copy: bool) -> Result<()> {
    ensure!(game.session().is_over(), "that game is unfinished; finish it with `granary continue`, then share it");
    plain::wait_for(game.advisor());
    let race = sharing::race_command(
        game.session(),
        &env.options.name.clone().unwrap_or_else(|| sharing::signature(&env.world, game.session())),
    );
    let lines = [game.ending().share, vec![sharing::command(game.session())], Vec::from_iter(race)].concat();
    let mut console = Console::standard(&env.options, false);
    console.aligns_tables = !env.options.plain;
    lines.iter().try_for_each(|line| console.say_shared(line))?;
    if copy {
        ensure!(io::stderr().is_terminal(), "--copy needs a terminal; pipe the lines to your clipboard's tool instead");
        clipboard::copy(&mut io::stderr(), &lines.join("\n"))?;
        report(clipboard::COPIED);
    }
    Ok(())
}

fn list(env: &Environment) -> Result<()> {
    let (scenarios, problems) = env.disk.scenarios();
    warn(&problems);
    let folder = format!("Scenario files in {} are listed too.", env.disk.scenario_folder().display());
    let mut blocks = vec![about::scenario_list(&scenarios)];
    // A script that reads the list wants only scenarios.
    if io::stdout().is_terminal() {
        blocks.extend([Block::Gap, prose(folder)]);
    }
    show(&env.options, &blocks)
}

fn replay_json(session: &Session) -> serde_json::Value {
    let (meta, moves) = (session.meta(), session.moves());
    json!({
        "scenario": session.scenario().name(),
        "seed": meta.seed,
        "name": meta.name,
        "practice": session.is_practice(),
        "practice_causes": meta.practice,
        "start": moves.start,
        "turns": moves.turns,
        "outcome": moves.outcome,
    })
}

fn review_json(mut game: PastGame) -> Result<()> {
    plain::wait_for(game.advisor());
    let review = game.review()?;
    game.take_notices().iter().for_each(|notice| report(&notice.words));
    print_json(&review)
}
