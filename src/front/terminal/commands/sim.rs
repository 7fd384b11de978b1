//! `granary sim`: many games, summed up.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::bot::Bot;
use super::output::{print_json, show};
use super::rows_file::RowsFile;
use crate::advisor::regret::Regret;
use crate::advisor::simulator::{Batch, Played, Tally, third_figure};
use crate::engine::limits::{divide_up, unknown};
use crate::engine::page::{Block, Column, Datum, Table, prose, row};
use crate::engine::words::{Noun, number};
use crate::front::terminal::cli::{Options, Sim};
use crate::front::terminal::disk::Disk;
use crate::front::terminal::errors::{WrongCall, report};
use crate::play::pages::losses;
use crate::play::spreadsheet::text_cell;
use crate::play::{MOST_TEXT_BYTES, Player, Scenario, Solution};

/// Rows for `--csv` are held this many at a time, so that memory does not grow with the run.
const ROWS_AT_ONCE: u64 = 1 << 17;
const GAMES_AT_ONCE: u64 = 1 << 22;
const MOST_BARS: usize = 12;
/// A shorter run shows no progress bar.
const LONG_RUN: Duration = Duration::from_millis(500);

pub fn run(disk: &Disk, options: &Options, sim: &Sim) -> Result<()> {
    let scenario = disk.scenario(&sim.scenario)?;
    check_call(&scenario, sim)?;
    if let Some(threads) = sim.threads {
        rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global()?;
    }
    let mut audit = match sim.regret {
        true => Some((disk.solution(&scenario).context("--regret needs the advisor")?, Regret::default())),
        false => None,
    };
    let tally = simulate(disk, &scenario, sim, audit.as_mut())?;
    let audit = audit.map(|(solution, regret)| (regret, scenario.rules.is_rough(&solution)));
    if !sim.json {
        let losses = audit.map(|(regret, is_rough)| losses::page(&scenario, &regret, is_rough));
        return show(options, &[page(&scenario, sim, &tally), losses.unwrap_or_default()].concat());
    }
    let histogram: Vec<_> =
        bins(&tally).iter().map(|(low, high, games)| json!({"low": low, "high": high, "games": games})).collect();
    let mut summary = json!({
        "games": tally.games,
        "turns": tally.turns,
        "mean_score": tally.mean(),
        "std_error": tally.std_error(),
        "endings": tally.endings,
        "histogram": histogram,
    });
    if let Some((regret, is_rough)) = audit {
        let by_turn = Vec::from_iter(regret.by_turn().map(|(turn, loss)| json!({"turn": turn, "mean_loss": loss})));
        summary["mean_loss"] = regret.mean().into();
        summary["loss_std_error"] = regret.std_error().into();
        summary["loss_by_turn"] = by_turn.into();
        summary["worst_turns"] = json!(regret.worst);
        summary["rough"] = is_rough.into();
    }
    print_json(&summary)
}

fn check_call(scenario: &Scenario, sim: &Sim) -> Result<(), WrongCall> {
    let players =
        [scenario.rules.players(), vec!["advisor"], Vec::from_iter(scenario.rules.learns().then_some("learner"))]
            .concat();
    if let Some(name) = sim.player.as_deref().filter(|name| !players.contains(name)) {
        return Err(WrongCall(format!(
            "`{name}` is not a player of {}; {}",
            scenario.rules.title(),
            unknown(players, name)
        )));
    }
    if format!("{}/{}", sim.seed, sim.first_game + sim.games - 1).len() > MOST_TEXT_BYTES {
        return Err(WrongCall("with a game's number added, the seed passes 256 bytes; choose a shorter one".into()));
    }
    Ok(())
}

fn simulate(disk: &Disk, scenario: &Scenario, sim: &Sim, mut audit: Option<&mut (Solution, Regret)>) -> Result<Tally> {
    let cannot_write = || format!("cannot write {}", sim.csv.clone().unwrap_or_default().display());
    let mut csv = sim.csv.as_deref().map(RowsFile::open).transpose().with_context(cannot_write)?;
    if let Some(csv) = &mut csv {
        let headings = ["game", "seed", "ending", "score", "turns"].into_iter().chain(sim.regret.then_some("loss"));
        csv.add(Vec::from_iter(headings)).with_context(cannot_write)?;
    }
    let name = sim.player.as_deref().unwrap_or_default();
    let solution = match name {
        "advisor" => Some(disk.solution(scenario)?),
        "learner" => Some(disk.learned(scenario)?),
        _ => None,
    };
    let bot =
        sim.bot.as_ref().map(|command| Bot::start(command, Duration::from_secs_f64(sim.bot_timeout))).transpose()?;

    let (started, meter) = (Instant::now(), ProgressBar::new(sim.games));
    meter.set_style(
        ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} left")?.progress_chars("#>-"),
    );
    let done = std::sync::atomic::AtomicU64::new(0);
    let progress = |more| {
        let done = more + done.fetch_add(more, std::sync::atomic::Ordering::Relaxed);
        if started.elapsed() > LONG_RUN {
            meter.set_position(done);
        }
    };
    let settings = scenario.settings();
    let mut ask = bot.map(|mut bot| {
        move |game, state| {
            bot.ask(&json!({"scenario": scenario.name(), "settings": settings, "game": game, "state": state}))
        }
    });
    // These play one game after another, so their batches are short enough to move the bar.
    let at_once = if ask.is_some() || sim.regret {
        64
    } else if csv.is_some() {
        ROWS_AT_ONCE
    } else {
        GAMES_AT_ONCE
    };
    let (mut tally, end) = (Tally::default(), sim.first_game + sim.games);
    for first in (sim.first_game..end).step_by(at_once as usize) {
        let batch = Batch {
            seed: &sim.seed,
            games: first..end.min(first + at_once),
            keep_rows: csv.is_some(),
            progress: &progress,
        };
        let player = match (&mut ask, &solution) {
            (Some(ask), _) => Player::Bot(ask),
            (None, Some(solution)) => Player::Advisor(solution),
            (None, None) => Player::Simple(name),
        };
        let judge = audit.as_mut().map(|(solution, regret)| (&*solution, regret));
        let results = scenario.rules.simulate(&batch, player, judge).context("that player cannot play this game")?;
        let results = results.map_err(|(game, stopped)| anyhow!("game {game}, {stopped}"))?;
        tally.merge(results.tally);
        for (game, Played { turns, outcome }) in (first..).zip(results.rows) {
            let row = (game, text_cell(&format!("{}/{game}", sim.seed)), outcome.ending, outcome.score, turns);
            let add = |csv: &mut RowsFile| match &audit {
                Some((_, regret)) => csv.add((&row, regret.latest[(game - first) as usize])),
                None => csv.add(&row),
            };
            csv.iter_mut().try_for_each(add).with_context(cannot_write)?;
        }
    }
    meter.finish_and_clear();
    let seconds = started.elapsed().as_secs_f64();
    csv.map(RowsFile::finish).transpose().with_context(cannot_write)?;
    report(&format!(
        "{} turns in {seconds:.2} s: {} a second",
        number(tally.turns),
        number((tally.turns as f64 / seconds) as i64)
    ));
    Ok(tally)
}

/// The lowest score, the highest and the games of each bar.
fn bins(tally: &Tally) -> Vec<(i64, i64, u64)> {
    let lowest = tally.scores.keys().next().copied().unwrap_or(0);
    let highest = tally.scores.keys().next_back().copied().unwrap_or(0);
    if tally.scores.len() <= MOST_BARS && highest < 1_000 {
        return tally.scores.iter().map(|(&score, &games)| (score, score, games)).collect();
    }
    // Scores are kept to three figures, so a bar's edges must be round in the highest's third figure.
    let rough = divide_up(highest - lowest + 1, MOST_BARS as i64).max(third_figure(highest));
    let round = 10_i64.pow(rough.ilog10());
    let width = divide_up(rough, round) * round;
    let bin = |low| (low, low + width - 1, tally.scores.range(low..low + width).map(|(_, games)| games).sum());
    (lowest / width..=highest / width).map(|place| bin(place * width)).collect()
}

fn page(scenario: &Scenario, sim: &Sim, tally: &Tally) -> Vec<Block> {
    let share = |games: u64| Datum::Chance(games as f64 / tally.games as f64);
    let endings = tally.endings.iter().map(|(ending, &games)| row![*ending, games as i64, share(games)]);
    let bins = bins(tally);
    let tallest = bins.iter().map(|bin| bin.2).max().unwrap_or(1) as f64;
    let bars = bins.iter().map(|&(low, high, games)| {
        row![Datum::Range(low, high), games as i64, share(games), Datum::Share(games as f64 / tallest)]
    });
    let (games, player) =
        (Noun::new("game", "games").count(tally.games as i64), sim.player.as_deref().unwrap_or("the bot"));
    vec![
        prose(format!("{games} of {}, played by {player}, in {} turns.", scenario.name(), number(tally.turns))),
        prose(format!("Mean score {:.2}, standard error {:.2}.", tally.mean(), tally.std_error())),
        Block::Gap,
        Block::Table(Table::new([Column::left("Ending"), Column::right("Games"), Column::right("Share")], endings)),
        Block::Gap,
        Block::Table(Table::new(
            ["Score", "Games", "Share"].map(Column::right).into_iter().chain([Column::left("Games")]),
            bars,
        )),
    ]
}
