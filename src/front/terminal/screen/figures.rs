//! The scores and the ladder, which fill in while the advisor catches up with older games.

use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyCode;

use super::keys::{BACK, Binding, Input, QUIT, SCROLL, key};
use super::navigation::{Context, LOOK_AGAIN, Next, Screen};
use super::reader::{READING_WIDTH, Scroll};
use super::surface::Surface;
use crate::engine::page::{Block, Tone, prose};
use crate::front::terminal::layout::lay_out;
use crate::play::Scenario;
use crate::progress;
use crate::progress::Backlog;
use crate::progress::ladder::Ladder;
use crate::store::World;

#[derive(Clone, Copy, strum::Display)]
pub enum Page {
    Scores,
    Ladder,
}

pub struct Figures {
    page: Page,
    backlog: Backlog,
    blocks: Vec<Block>,
    /// The scenario that the ladder suggests.
    next: Option<&'static str>,
    scroll: Scroll,
}

impl Figures {
    pub fn open(world: &World, page: Page) -> Box<Self> {
        let backlog = Backlog::new(world, None);
        let mut screen = Self { page, backlog, blocks: Vec::new(), next: None, scroll: Scroll::default() };
        screen.write(world);
        Box::new(screen)
    }

    fn write(&mut self, world: &World) {
        self.blocks = self.backlog.problems.iter().map(|problem| prose(Tone::Bad.on(problem))).collect();
        self.blocks.extend(match self.page {
            Page::Scores => progress::pages::scores::page(&self.backlog.scores),
            Page::Ladder => {
                let ladder = Ladder::new(world, &self.backlog.scores);
                self.next = ladder.next().map(|rung| rung.scenario);
                progress::pages::ladder::page(&ladder)
            }
        });
    }
}

impl Screen for Figures {
    fn keys(&self) -> Vec<Binding> {
        let play = self.next.map(|_| key(KeyCode::Enter, "Enter", "play what is next", ""));
        [&[SCROLL], play.as_slice(), &[BACK, QUIT]].concat()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let left = self.backlog.left();
        let busy = (left > 0).then(|| Tone::Dim.on(format!("Reviewing older games: {left} to go")));
        let zone = surface.frame(&[Tone::Strong.on(self.page.to_string())], busy.as_slice()).narrowed(READING_WIDTH);
        self.scroll.draw(surface, zone, &lay_out(&self.blocks, zone.width));
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        self.scroll.handle(&input);
        Ok(match (input, self.next) {
            (Input::Key(KeyCode::Enter), Some(name)) => {
                Next::Open(Box::new(context.env.world.begin(&Scenario::builtin(name)?, context.setup.clone())?))
            }
            (Input::Key(KeyCode::Esc | KeyCode::Enter), _) => Next::Back,
            _ => Next::Stay,
        })
    }

    fn pace(&self) -> Option<Duration> {
        (self.backlog.left() > 0).then(|| self.backlog.waits_for().map_or(Duration::ZERO, |_| LOOK_AGAIN))
    }

    fn tick(&mut self, context: &mut Context) -> Result<Next> {
        self.backlog.advance();
        if self.backlog.left() == 0 {
            self.write(&context.env.world);
        }
        Ok(Next::Stay)
    }
}
