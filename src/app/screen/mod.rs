//! The full screen: a stack of screens, of which the top one draws and takes the keys.

mod draft;
mod ending;
mod keys;
mod menu;
mod opening;
mod reader;
mod record;
mod review;
mod scene;
mod surface;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod turn;

use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

pub use terminal::run;

use self::keys::{Binding, HELP, Input, QUIT};
use self::reader::Reader;
use self::surface::Surface;
use self::theme::Theme;
use super::cli::Options;
use super::layout::ascii;
use super::sitting::{Setup, Start};
use super::store::Store;
use crate::engine::page::{Block, Tone, prose};
use crate::engine::words::capitalised;

/// Columns and rows.
const SMALLEST: (u16, u16) = (60, 18);
/// A larger terminal shows this much, in its middle.
const LARGEST: (u16, u16) = (150, 60);

/// What every screen may use.
struct Context {
    store: Store,
    setup: Setup,
    animated: bool,
}

enum Next {
    Stay,
    Push(Box<dyn Screen>),
    Back,
    /// Leaves every open screen for this one.
    Switch(Box<dyn Screen>),
    Menu,
    Quit,
}

trait Screen {
    /// The keys that work now, most useful first. The foot and the help are both made from them.
    fn keys(&self) -> Vec<Binding>;
    fn draw(&mut self, surface: &mut Surface);
    fn handle(&mut self, input: Input, context: &mut Context) -> Result<Next>;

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

    /// Lines to leave on the terminal after quitting.
    fn farewell(&self) -> Vec<String> {
        Vec::new()
    }
}

struct App {
    context: Context,
    theme: Theme,
    screens: Vec<Box<dyn Screen>>,
    /// What a click does in each part of the last frame.
    targets: Vec<(Rect, Input)>,
    too_small: bool,
    /// Set when it is time to quit.
    farewell: Option<Vec<String>>,
}

impl App {
    fn new(store: &Store, options: &Options, theme: Theme, start: Start) -> Self {
        let setup = Setup::from(options);
        let context = Context { store: store.clone(), setup, animated: !options.no_animation };
        let first: Box<dyn Screen> = match start {
            Start::Menu => menu::main(&context),
            Start::Game(sitting) => opening::enter(sitting),
            Start::Review(sitting) => Box::new(review::ReviewScreen::new(sitting)),
            Start::Replay(session) => Box::new(record::Replay::new(&session)),
        };
        Self { context, theme, screens: vec![first], targets: Vec::new(), too_small: false, farewell: None }
    }

    fn draw(&mut self, buffer: &mut Buffer) {
        let whole = buffer.area;
        let (width, height) = (whole.width.min(LARGEST.0), whole.height.min(LARGEST.1));
        let area = Rect::new((whole.width - width) / 2, (whole.height - height) / 2, width, height);
        let mut surface = Surface::new(buffer, area, &self.theme);
        self.too_small = width < SMALLEST.0 || height < SMALLEST.1;
        if self.too_small {
            surface.ask_for_room(SMALLEST, (whole.width, whole.height));
        } else if let Some(screen) = self.screens.last_mut() {
            screen.draw(&mut surface);
            surface.foot(&screen.keys());
        }
        self.targets = surface.targets;
        if self.theme.ascii {
            for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                let plain: String = cell.symbol().chars().map(ascii).collect();
                cell.set_symbol(&plain);
            }
        }
    }

    fn handle(&mut self, input: Input) {
        let Some(screen) = self.screens.last_mut() else { return };
        let pressed = |binding: Binding| input == Input::Key(binding.code) && screen.keys().contains(&binding);
        let next = match input {
            // Orders are never given blind.
            _ if self.too_small => Ok(if input == Input::Key(KeyCode::Char('q')) { Next::Quit } else { Next::Stay }),
            _ if pressed(QUIT) => Ok(Next::Quit),
            _ if pressed(HELP) => {
                Ok(Next::Push(Reader::open("Help", [keys::page(&screen.keys()), screen.help()].concat())))
            }
            _ => screen.handle(input, &mut self.context),
        };
        self.go(next);
    }

    fn click(&mut self, position: Position) {
        // The last drawn lies on top.
        let target = self.targets.iter().rfind(|(area, _)| area.contains(position));
        self.handle(target.map_or(Input::Key(KeyCode::Null), |(_, input)| input.clone()));
    }

    fn pace(&self) -> Option<Duration> {
        self.screens.last()?.pace().filter(|_| !self.too_small)
    }

    fn tick(&mut self) {
        if let Some(next) = self.screens.last_mut().map(|screen| screen.tick(&mut self.context)) {
            self.go(next);
        }
    }

    fn go(&mut self, next: Result<Next>) {
        match next {
            Ok(Next::Stay) => {}
            Ok(Next::Push(screen)) => self.screens.push(screen),
            Ok(Next::Back) if self.screens.len() > 1 => drop(self.screens.pop()),
            Ok(Next::Switch(screen)) => self.screens = vec![screen],
            Ok(Next::Back | Next::Menu) => {
                // First, so that the game is unlocked before the menu looks at it.
                self.screens.clear();
                self.screens.push(menu::main(&self.context));
            }
            Ok(Next::Quit) => {
                self.farewell = Some(self.screens.first().map(|screen| screen.farewell()).unwrap_or_default())
            }
            Err(error) => {
                let message = prose(Tone::Bad.on(capitalised(&format!("{error:#}."))));
                self.screens.push(Reader::open("That did not work", vec![message]));
            }
        }
    }
}
