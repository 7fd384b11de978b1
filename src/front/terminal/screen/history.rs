//! Looking back: every turn as a table with charts, and a replay to step through.

use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyCode;

use super::keys::{BACK, Binding, HELP, Input, QUIT, SCROLL, key, letter, moved};
use super::navigation::{Context, Next, Screen};
use super::parts::{self, Animation};
use super::reader::Scroll;
use super::surface::Surface;
use crate::engine::page::{Block, Tone, prose};
use crate::front::terminal::layout::{lay_out, tabulate};
use crate::play::Session;

pub const HISTORY: Binding = letter("l", "record", "the record of every turn, with charts");
pub const REPLAY: Binding = letter("p", "replay", "step through the game");

pub struct HistoryScreen {
    session: Session,
    scroll: Scroll,
}

impl HistoryScreen {
    pub fn open(session: &Session) -> Box<Self> {
        Box::new(Self { session: session.clone(), scroll: Scroll::at_end() })
    }
}

impl Screen for HistoryScreen {
    fn keys(&self) -> Vec<Binding> {
        vec![SCROLL, REPLAY, BACK, HELP, QUIT]
    }

    fn draw(&mut self, surface: &mut Surface) {
        let mut zone = parts::frame(surface, &self.session, &self.session.view(), "Record");
        parts::charts(surface, zone.take(zone.height * 3 / 10), &self.session, true);
        surface.divider(&mut zone, "");
        let lines = tabulate(&self.session.history(usize::MAX), zone.width);
        if let Some((heading, rows)) = lines.split_first() {
            surface.line(zone.take(1), heading);
            self.scroll.draw(surface, zone, rows);
        }
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Result<Next> {
        self.scroll.handle(&input);
        Ok(match input {
            Input::Key(KeyCode::Esc | KeyCode::Enter | KeyCode::Char('l')) => Next::Back,
            Input::Key(KeyCode::Char('p')) => Next::Push(Box::new(Replay::new(&self.session))),
            _ => Next::Stay,
        })
    }
}

pub struct Replay {
    whole: Session,
    shown: Session,
    animation: Animation,
}

impl Replay {
    pub fn new(session: &Session) -> Self {
        Self { whole: session.clone(), shown: session.rewound(0), animation: Animation::default() }
    }
}

impl Screen for Replay {
    fn keys(&self) -> Vec<Binding> {
        let ends = key(KeyCode::End, "Home End", "first, last", "the start and the end");
        vec![key(KeyCode::Right, "←→", "turn", "a turn back or on"), ends, BACK, HELP, QUIT]
    }

    fn draw(&mut self, surface: &mut Surface) {
        let (view, turns) = (self.shown.view(), self.whole.turns_played());
        let mut zone =
            parts::frame(surface, &self.shown, &view, &format!("Replay, {} of {turns}", self.shown.turns_played()));
        let mut blocks = match &view.last_orders {
            Some(orders) => vec![prose(Tone::Strong.on(format!("Orders: {orders}."))), Block::Prose(view.story)],
            None => {
                vec![prose(format!("Seed {}. Every turn has been checked against the rules.", self.whole.meta().seed))]
            }
        };
        blocks.push(prose(Tone::Dim.on(view.status)));
        blocks.extend(view.verdict.map(|verdict| prose(Tone::Strong.on(format!("{}.", verdict.headline)))));
        let picture = zone.take(parts::picture_height(zone.width, zone.height.saturating_sub(11)));
        parts::picture(surface, picture, &view.scene, self.animation.progress());
        let lines = lay_out(&blocks, zone.width);
        surface.lines(zone.take(lines.len().max(6)), &lines);
        surface.divider(&mut zone, "Record");
        surface.lines(zone, &parts::latest_turns(&self.shown, zone));
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        let step = match input {
            Input::Key(KeyCode::Esc) => return Ok(Next::Back),
            Input::Key(KeyCode::Left) => Input::Key(KeyCode::Up),
            Input::Key(KeyCode::Right | KeyCode::Enter | KeyCode::Char(' ')) => Input::Key(KeyCode::Down),
            other => other,
        };
        let now = self.shown.turns_played();
        let wanted = moved(now, self.whole.turns_played(), 10, &step).unwrap_or(now);
        (self.shown, self.animation) =
            (self.whole.rewound(wanted), Animation::start(context.animated && wanted == now + 1));
        Ok(Next::Stay)
    }

    fn pace(&self) -> Option<Duration> {
        self.animation.pace()
    }

    fn tick(&mut self, _: &mut Context) -> Result<Next> {
        self.animation.advance();
        Ok(Next::Stay)
    }
}
