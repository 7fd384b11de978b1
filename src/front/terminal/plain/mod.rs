//! Plain mode: one question a line, asked from the flow's screen, and nothing ever redrawn.

mod console;
mod dialogue;
mod editor;
mod ending;
mod lists;
mod menu;
mod questions;
mod settings;
mod spoken;
mod turn;
mod waiting;

use anyhow::{Result, bail};

pub use console::Console;
pub use waiting::{completed_scores, wait_for};

use self::dialogue::Dialogue;
use super::environment::Environment;
use super::errors::warn;
use crate::app::{Action, Medium, Screen, Start};
use crate::engine::page::{Block, prose};
use crate::play::pages::about;

pub fn run(console: &mut Console, env: &Environment, start: Start) -> Result<()> {
    if let Start::Puzzles(run) = &start {
        console.say(format!("Puzzles: {}.", about::title(run.scenario())))?;
    }
    let app = env.app(if console.is_live { Medium::Lines } else { Medium::Pipe }, start);
    let mut talk = Dialogue { console, app, has_quit: false };
    while !talk.has_quit {
        match talk.app.screen() {
            Screen::Menu(_) => menu::choose(&mut talk)?,
            Screen::Turn(_) => turn::play(&mut talk)?,
            Screen::Ending(_) => ending::offer(&mut talk)?,
            Screen::Review(_) => {
                if let Some(cause) = ending::review(&mut talk)? {
                    bail!(cause);
                }
                talk.quit_unless_playing()?;
            }
            Screen::Replay(_) => lists::replay(&mut talk)?,
            Screen::Calendar(..) => lists::calendar(&mut talk, &env.world)?,
            Screen::Games(_) => lists::games(&mut talk)?,
            Screen::TutorialDone(done) => {
                talk.console.show(&Vec::from_iter(done.moral.clone().map(prose)))?;
                if !talk.take("next")? {
                    talk.console
                        .show(&[Block::Gap, prose("That is the whole tutorial. Run granary to choose a game.")])?;
                    talk.act(Action::Quit)?;
                }
            }
            Screen::PuzzleSearch(_) => {
                talk.settle()?;
                if let Screen::PuzzleSearch(Some(cause)) = talk.app.screen() {
                    bail!(cause.clone());
                }
                talk.quit_unless_playing()?;
            }
            Screen::Problem(cause) => bail!(cause.clone()),
            // The menu shows the others that a terminal has.
            _ => {
                warn(&["that screen needs a browser".into()]);
                talk.act(Action::Quit)?;
            }
        }
    }
    Ok(())
}
