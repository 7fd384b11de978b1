//! Text that scrolls: the rules, the help, the scores.

use super::keys::{Input, moved};
use super::surface::{Surface, Zone};
use crate::engine::page::{Block, Tone};
use crate::front::terminal::layout::{Line, lay_out};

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

pub fn draw(surface: &mut Surface, title: &str, note: Option<String>, blocks: &[Block], scroll: &mut Scroll) {
    let zone = surface.frame(&[Tone::Strong.on(title)], note.map(|note| Tone::Dim.on(note)).as_slice());
    let zone = zone.narrowed(READING_WIDTH);
    scroll.draw(surface, zone, &lay_out(blocks, zone.width));
}
