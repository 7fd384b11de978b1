//! Text that scrolls: the rules, the help, the scores.

use anyhow::Result;
use crossterm::event::KeyCode;

use super::keys::{BACK, Binding, Input, QUIT, SCROLL, moved};
use super::navigation::{Context, Next, Screen};
use super::surface::{Surface, Zone};
use crate::engine::page::{Block, Tone};
use crate::front::terminal::layout::{Line, lay_out};
use crate::play::Scenario;
use crate::play::pages::about;

/// Longer lines are tiring to read.
pub const READING_WIDTH: usize = 92;

/// A window on some lines.
#[derive(Default)]
pub struct Scroll {
    pub first: usize,
    last: usize,
    page: usize,
}

impl Scroll {
    pub fn at_end() -> Self {
        Self { first: usize::MAX, ..Self::default() }
    }

    /// Draws the lines, with arrows on the frame's edge where there are more.
    pub fn draw(&mut self, surface: &mut Surface, zone: Zone, lines: &[Line]) {
        (self.last, self.page) = (lines.len().saturating_sub(zone.height), zone.height);
        self.first = self.first.min(self.last);
        surface.lines(zone, &lines[self.first..]);
        let edge = surface.whole().width - 1;
        if self.first > 0 {
            surface.glyph(edge, zone.y, '↑', Tone::Strong);
        }
        if self.first < self.last {
            let row = Zone { x: edge - 10, y: surface.whole().height - 2, width: 8, height: 1 };
            surface.line(row, &[Tone::Strong.on(" ↓ more ")]);
        }
    }

    pub fn handle(&mut self, input: &Input) {
        self.first = moved(self.first, self.last, self.page, input).unwrap_or(self.first);
    }
}

pub struct Reader {
    title: String,
    blocks: Vec<Block>,
    scroll: Scroll,
}

impl Reader {
    pub fn open(title: &str, blocks: Vec<Block>) -> Box<Self> {
        Box::new(Self { title: title.into(), blocks, scroll: Scroll::default() })
    }

    pub fn of_rules(scenario: &Scenario) -> Box<Self> {
        Self::open(&format!("{} · Rules", about::title(scenario)), scenario.rules.in_words())
    }
}

impl Screen for Reader {
    fn keys(&self) -> Vec<Binding> {
        vec![SCROLL, BACK, QUIT]
    }

    fn draw(&mut self, surface: &mut Surface) {
        let zone = surface.frame(&[Tone::Strong.on(&self.title)], &[]).narrowed(READING_WIDTH);
        self.scroll.draw(surface, zone, &lay_out(&self.blocks, zone.width));
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Result<Next> {
        self.scroll.handle(&input);
        Ok(if matches!(input, Input::Key(KeyCode::Esc | KeyCode::Enter | KeyCode::Char('?'))) {
            Next::Back
        } else {
            Next::Stay
        })
    }
}
