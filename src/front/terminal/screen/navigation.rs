//! What a screen is, and how it says where to go next. The screens of a game know nothing of each other.

use std::time::Duration;

use anyhow::Result;

use super::keys::{Binding, Input};
use super::surface::Surface;
use super::theme::Theme;
use crate::app::{LiveGame, Setup};
use crate::engine::page::Block;
use crate::front::terminal::environment::Environment;
use crate::progress::puzzles::PuzzleRun;

/// How often a screen that waits for the advisor asks again.
pub const LOOK_AGAIN: Duration = Duration::from_millis(100);

/// What every screen may use.
pub struct Context {
    pub env: Environment,
    pub setup: Setup,
    pub animated: bool,
    pub theme: Theme,
    /// The run that [`Next::Puzzle`] goes on with.
    pub puzzles: Option<Box<PuzzleRun>>,
    /// Lines that are yet to be sent to the clipboard.
    pub to_copy: Option<Vec<String>>,
}

pub enum Next {
    Stay,
    Push(Box<dyn Screen>),
    Back,
    /// Leaves every open screen for this game, with its opening if it is new.
    Open(Box<LiveGame>),
    /// Leaves every open screen for this game's turn, or for its ending.
    Play(Box<LiveGame>),
    /// [`Next::Play`] with the game that the screen holds.
    Onward,
    Puzzle,
    Menu,
    Quit,
}

pub trait Screen {
    /// The keys that work now, most useful first. The foot and the help are both made from them.
    fn keys(&self) -> Vec<Binding>;
    fn draw(&mut self, surface: &mut Surface);
    fn handle(&mut self, input: Input, context: &mut Context) -> Result<Next>;

    /// Whether keys that do not fit in the foot go on the frame above it, and not only in the help.
    fn shows_every_key(&self) -> bool {
        false
    }

    /// Whether letters are text now, and so keep their case.
    fn takes_text(&self) -> bool {
        false
    }

    /// What the help says after the keys.
    fn help(&self) -> Vec<Block> {
        Vec::new()
    }

    /// How soon the screen wants a [`Screen::tick`]. While it wants none, nothing is drawn.
    fn pace(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _context: &mut Context) -> Result<Next> {
        Ok(Next::Stay)
    }

    /// The game being played, when the screen is left.
    fn into_game(self: Box<Self>) -> Option<LiveGame> {
        None
    }
}
