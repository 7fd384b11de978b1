//! Plain mode: one question a line, and nothing ever redrawn.

mod console;
mod editor;
mod ending;
mod lists;
mod menu;
mod settings;
mod spoken;
mod turn;
mod waiting;

use anyhow::Result;

pub use console::Console;
pub use waiting::{completed_scores, wait_for};

use super::environment::{Environment, Start};
use crate::app;
use crate::app::{LiveGame, PastGame};
use crate::engine::page::{Block, paragraphs, prose};
use crate::play::Session;
use crate::play::pages::about;
use crate::progress::puzzles::{Posed, PuzzleRun};
use crate::store::World;
use crate::store::host::NoAdvice;

pub fn run(console: &mut Console, env: &Environment, start: Start) -> Result<()> {
    let (mut next, play) = (Some(start), |game: Option<LiveGame>| game.map(|game| Start::Game(Box::new(game))));
    while let Some(start) = next {
        next = match start {
            Start::Menu => menu::choose(console, env)?,
            Start::Game(mut game) if game.guidance().is_some() => play(tutorial(console, &env.world, &mut game)?),
            Start::Game(mut game) => play(whole_game(console, &env.world, &mut game)?),
            Start::Review(mut game) => play(ending::review(console, &mut game)??.retried()),
            Start::Replay(session) => return replay(console, &session),
            Start::Puzzles(mut run) => return puzzles(console, &env.world, &mut run),
            Start::Calendar(scenario) => play(lists::calendar(console, env, &scenario)?),
            Start::Games => lists::games(console, &env.world)?,
        };
    }
    Ok(())
}

fn puzzles(console: &mut Console, world: &World, run: &mut PuzzleRun) -> Result<()> {
    console
        .say(format!("Puzzles: {}. Type hint for a clue, skip for the next, or quit.", about::title(run.scenario())))?;
    wait_for(run.advisor(), console.is_live);
    while !run.is_over() {
        let mut game = match world.puzzle(run) {
            Err(NoAdvice::NotYet { .. }) => continue,
            posed => posed?,
        };
        console.show(&[Block::Gap, Block::Prose(game.puzzle().map(Posed::task).unwrap_or_default())])?;
        loop {
            match turn::play(console, &mut game)? {
                turn::Left::Quit => return Ok(()),
                turn::Left::Changed if !game.puzzle().is_some_and(Posed::is_judged) => {}
                _ => break,
            }
        }
    }
    Ok(())
}

/// Plays to the end, and returns the game to play next.
fn whole_game(console: &mut Console, world: &World, game: &mut LiveGame) -> Result<Option<LiveGame>> {
    let (session, scenario) = (game.session(), game.session().scenario());
    console.show(&[Block::Gap, prose(format!("{}, seed {}", about::title(scenario), session.meta().seed))])?;
    if session.turns_played() == 0 && !session.is_over() {
        console.show(&paragraphs(scenario.rules.introduction()))?;
        console.show(&[Block::Gap, prose("Enter takes the default in [brackets]. Type help at any question.")])?;
    } else {
        console.show(&[Block::Prose(session.view().story)])?;
    }
    while !game.session().is_over() && turn::play(console, game)? != turn::Left::Quit {}
    let next = if game.session().is_over() { ending::offer(console, PastGame::of(world, game))? } else { None };
    game.leave().map(|words| console.say(words)).transpose()?;
    Ok(next)
}

fn tutorial(console: &mut Console, world: &World, game: &mut LiveGame) -> Result<Option<LiveGame>> {
    let rules = &game.session().scenario().rules;
    console.show(&[Block::Gap, prose(format!("Tutorial: {}", rules.title()))])?;
    console.show(&paragraphs(rules.introduction()))?;
    console
        .show(&[Block::Gap, prose("Enter takes the default in [brackets]. Type skip for the next game, or quit.")])?;
    while let Some(guidance) = game.guidance() {
        guidance.moral.map(|moral| console.say(moral)).transpose()?;
        let Some((task, number, of)) = guidance.task else { break };
        console.show(&[Block::Gap, prose(format!("Lesson {number} of {of}. {task}"))])?;
        match turn::play(console, game)? {
            turn::Left::Quit => return Ok(None),
            turn::Left::Skipped => break,
            turn::Left::Changed => {}
        }
    }
    let next = world.next_tutorial(game);
    if next.is_none() {
        console.show(&[Block::Gap, prose("That is the whole tutorial. Run granary to choose a game.")])?;
    }
    Ok(next)
}

fn replay(console: &mut Console, whole: &Session) -> Result<()> {
    let (title, turns) = (about::title(whole.scenario()), whole.turns_played());
    let count = whole.scenario().rules.turn_name().count(turns as i64);
    console.say(format!("{title}, seed {}: {count}, checked against the rules.", whole.meta().seed))?;
    let (mut pausing, mut morning) = (console.is_live, whole.rewound(0).view());
    for played in 1..=turns {
        let night = whole.rewound(played).view();
        let orders = format!("Orders: {}.", night.last_orders.as_deref().unwrap_or_default());
        let date = format!("{}. {}", morning.date, morning.status);
        console.show(&[Block::Gap, prose(date), prose(orders), Block::Prose(night.story.clone())])?;
        morning = night;
        if pausing && played < turns {
            let Some(choice) = console.choose("Next turn, all the rest, or quit? [next]: ", &["all", "next"])? else {
                return Ok(());
            };
            pausing = choice == "next";
        }
    }
    console.show(&[Block::Gap])?;
    match whole.is_over() {
        true => console.show(&app::pages::ending::verdict(whole))?,
        false => console.say(format!("Unfinished, at {}. {}", morning.date, morning.status))?,
    }
    Ok(())
}
