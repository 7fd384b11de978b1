//! Plain mode: one question a line, and nothing ever redrawn.

mod console;
mod ending;
mod menu;
mod turn;

use anyhow::Result;

pub use console::Console;

use super::cli::Options;
use super::pages;
use super::sitting::{Sitting, Start};
use super::store::Store;
use crate::engine::page::{Block, paragraphs, prose};
use crate::session::Session;

pub fn run(console: &mut Console, store: &Store, options: &Options, start: Start) -> Result<()> {
    let mut next = match start {
        Start::Menu => menu::choose(console, store, options)?,
        Start::Game(sitting) => Some(sitting),
        Start::Review(mut sitting) => ending::review(console, &mut sitting)?.map_err(anyhow::Error::msg)?.retried(),
        Start::Replay(session) => return replay(console, &session),
    };
    while let Some(mut sitting) = next {
        next = if sitting.is_tutorial { tutorial(console, &mut sitting)? } else { game(console, &mut sitting)? };
    }
    Ok(())
}

/// Plays to the end, and returns the game to play next.
fn game(console: &mut Console, sitting: &mut Sitting) -> Result<Option<Sitting>> {
    let session = &sitting.session;
    console.show(&[Block::Gap, prose(format!("{}, seed {}", pages::title(&session.scenario), session.label.seed))])?;
    if session.run.turns_played() == 0 {
        console.show(&paragraphs(session.scenario.rules.introduction()))?;
        console.show(&[Block::Gap, prose("Enter takes the default in [brackets]. Type help at any question.")])?;
    } else {
        console.show(&[Block::Prose(session.run.story())])?;
    }
    while !sitting.session.is_over() {
        if turn::play(console, sitting)? == turn::Left::Quit {
            sitting.farewell().map(|words| console.say(words)).transpose()?;
            return Ok(None);
        }
    }
    ending::offer(console, sitting)
}

fn tutorial(console: &mut Console, sitting: &mut Sitting) -> Result<Option<Sitting>> {
    let rules = &sitting.session.scenario.rules;
    console.show(&[Block::Gap, prose(format!("Tutorial: {}", rules.title()))])?;
    console.show(&paragraphs(rules.introduction()))?;
    console
        .show(&[Block::Gap, prose("Enter takes the default in [brackets]. Type skip for the next game, or quit.")])?;
    loop {
        let guidance = sitting.session.run.guidance();
        guidance.moral.map(|moral| console.say(moral)).transpose()?;
        let Some((task, number, of)) = guidance.task else { break };
        console.show(&[Block::Gap, prose(format!("Lesson {number} of {of}. {task}"))])?;
        match turn::play(console, sitting)? {
            turn::Left::Quit => return Ok(None),
            turn::Left::Skipped => break,
            turn::Left::Changed => {}
        }
    }
    let next = sitting.next_tutorial();
    if next.is_none() {
        console.show(&[Block::Gap, prose("That is the whole tutorial. Run granary to choose a game.")])?;
    }
    Ok(next)
}

fn replay(console: &mut Console, whole: &Session) -> Result<()> {
    let mut session = whole.rewound(0);
    let turns = whole.scenario.rules.turn_name().count(whole.run.turns_played() as i64);
    console.say(format!(
        "{}, seed {}: {turns}, checked against the rules.",
        pages::title(&whole.scenario),
        whole.label.seed
    ))?;
    let mut pausing = console.is_live;
    loop {
        let morning = format!("{}. {}", session.run.date(), session.run.status());
        if !session.run.redo() {
            break;
        }
        let orders = format!("Orders: {}.", session.run.last_orders().unwrap_or_default());
        console.show(&[Block::Gap, prose(morning), prose(orders), Block::Prose(session.run.story())])?;
        if pausing && session.run.turns_played() < whole.run.turns_played() {
            let Some(choice) = console.choose("Next turn, all the rest, or quit? [next]: ", &["all", "next"])? else {
                return Ok(());
            };
            pausing = choice == "next";
        }
    }
    console.show(&[Block::Gap])?;
    match whole.is_over() {
        true => console.show(&pages::ending::page(whole))?,
        false => console.say(format!("Unfinished, at {}. {}", whole.run.date(), whole.run.status()))?,
    }
    Ok(())
}
