//! The stack of screens, and the way from each to the next.

use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::calendar::CalendarScreen;
use super::ending::Ending;
use super::games::GamesScreen;
use super::history::Replay;
use super::keys::{self, Binding, HELP, Input, QUIT};
use super::menu;
use super::navigation::{Context, Next, Screen};
use super::opening::Interlude;
use super::puzzle_search::PuzzleSearch;
use super::reader::Reader;
use super::review::ReviewScreen;
use super::surface::Surface;
use super::theme::Theme;
use super::turn::TurnScreen;
use crate::app::{LiveGame, PastGame};
use crate::engine::page::{Tone, prose};
use crate::engine::words::capitalised;
use crate::front::terminal::environment::{Environment, Start};
use crate::front::terminal::sharing;

/// Columns and rows.
const SMALLEST: (u16, u16) = (60, 18);
/// A larger terminal shows this much, in its middle.
const LARGEST: (u16, u16) = (150, 60);

pub struct App {
    pub(super) context: Context,
    screens: Vec<Box<dyn Screen>>,
    /// What a click does in each part of the last frame.
    targets: Vec<(Rect, Input)>,
    too_small: bool,
    /// Lines to leave on the terminal; set when it is time to quit.
    pub farewell: Option<Vec<String>>,
}

impl App {
    pub fn new(env: &Environment, theme: Theme, start: Start) -> Self {
        let animated = !env.options.no_animation && env.world.archive.preferences().0.animation;
        let context = Context { env: env.clone(), setup: env.setup(), animated, theme, puzzles: None, to_copy: None };
        let mut app = Self { context, screens: Vec::new(), targets: Vec::new(), too_small: false, farewell: None };
        let first = match start {
            Start::Menu => Next::Menu,
            Start::Game(game) => Next::Open(game),
            Start::Review(game) => Next::Push(Box::new(ReviewScreen::new(game))),
            Start::Replay(session) => Next::Push(Box::new(Replay::new(&session))),
            Start::Puzzles(run) => {
                app.context.puzzles = Some(run);
                Next::Puzzle
            }
            Start::Calendar(scenario) => Next::Push(CalendarScreen::open(&env.world, &scenario)),
            Start::Games => Next::Push(GamesScreen::open(&env.world)),
        };
        app.go(Ok(first));
        app
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let whole = buffer.area;
        let (width, height) = (whole.width.min(LARGEST.0), whole.height.min(LARGEST.1));
        let area = Rect::new((whole.width - width) / 2, (whole.height - height) / 2, width, height);
        let mut surface = Surface::new(buffer, area, &self.context.theme);
        self.too_small = width < SMALLEST.0 || height < SMALLEST.1;
        if self.too_small {
            surface.ask_for_room(SMALLEST, (whole.width, whole.height));
        } else if let Some(screen) = self.screens.last_mut() {
            screen.draw(&mut surface);
            surface.foot(&screen.keys(), screen.shows_every_key());
        }
        self.targets = surface.targets;
        if let Some(substitute) = self.context.theme.substitute {
            for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                let plain: String = cell.symbol().chars().map(substitute).collect();
                cell.set_symbol(&plain);
            }
        }
    }

    pub fn handle(&mut self, input: Input) {
        let Some(screen) = self.screens.last_mut() else { return };
        let input = if screen.takes_text() { input } else { keys::without_caps_lock(input, &screen.keys()) };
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

    pub fn click(&mut self, position: Position) {
        // The last drawn lies on top.
        let target = self.targets.iter().rfind(|(area, _)| area.contains(position));
        self.handle(target.map_or(Input::Key(KeyCode::Null), |(_, input)| input.clone()));
    }

    pub fn pace(&self) -> Option<Duration> {
        self.screens.last()?.pace().filter(|_| !self.too_small)
    }

    pub fn tick(&mut self) {
        if let Some(next) = self.screens.last_mut().map(|screen| screen.tick(&mut self.context)) {
            self.go(next);
        }
    }

    pub fn go(&mut self, next: Result<Next>) {
        match next {
            Ok(Next::Stay) => {}
            Ok(Next::Push(screen)) => self.screens.push(screen),
            Ok(Next::Back) if self.screens.len() > 1 => drop(self.screens.pop()),
            Ok(Next::Open(game)) if game.session().turns_played() == 0 && !game.session().is_over() => {
                self.screens = vec![Box::new(Interlude::before(*game))];
            }
            Ok(Next::Open(game) | Next::Play(game)) => self.screens = vec![self.screen_of(*game, false)],
            Ok(Next::Onward) => {
                let screen = self.close_all().map(|game| self.screen_of(game, self.context.animated));
                self.screens.extend(screen);
            }
            Ok(Next::Puzzle) => self.screens = vec![Box::new(PuzzleSearch::default())],
            Ok(Next::Back | Next::Menu) => {
                self.context.puzzles = None;
                // First, so that the game is unlocked before the menu looks at it.
                self.screens.clear();
                self.screens.push(menu::main(&self.context));
            }
            Ok(Next::Quit) => {
                let game = self.close_all();
                let farewell = |mut game: LiveGame| {
                    let mut past = PastGame::of(&self.context.env.world, &game);
                    let ended = Some(game.session()).filter(|session| session.is_over());
                    let mut lines = Vec::from_iter(ended.filter(|own| own.is_assigned()).map(sharing::hand_in));
                    lines.extend(ended.into_iter().flat_map(|session| sharing::offered(session, &past.ending())));
                    lines.into_iter().chain(game.leave().map(String::from)).collect()
                };
                self.farewell = Some(game.map(farewell).unwrap_or_default());
            }
            Err(error) => {
                let message = prose(Tone::Bad.on(capitalised(&format!("{error:#}."))));
                self.screens.push(Reader::open("That did not work", vec![message]));
            }
        }
    }

    /// Closes every screen, and gives the game that was being played.
    fn close_all(&mut self) -> Option<LiveGame> {
        self.screens.drain(..).find_map(Screen::into_game)
    }

    /// The screen on which a game goes on, or is found to be over.
    fn screen_of(&self, game: LiveGame, animated: bool) -> Box<dyn Screen> {
        let world = &self.context.env.world;
        match game.guidance() {
            Some(guidance) if guidance.task.is_none() => Box::new(Interlude::after_tutorial(world, &game)),
            _ if game.session().is_over() => Box::new(Ending::new(world, game, animated)),
            _ => Box::new(TurnScreen::new(game)),
        }
    }
}
