//! Looking back: every turn as a table with charts, and a replay to step through.

use crossterm::event::KeyCode;

use super::keys::{Binding, Input, key, moved};
use super::parts;
use super::reader::Scroll;
use super::surface::Surface;
use crate::app::screens::Replay;
use crate::engine::page::{Block, Tone, prose};
use crate::front::terminal::layout::{lay_out, tabulate};
use crate::play::Session;

pub const KEYS: [Binding; 2] = [
    key(KeyCode::Right, "←→", "turn", "a turn back or on"),
    key(KeyCode::End, "Home End", "first, last", "the start and the end"),
];

pub fn record(surface: &mut Surface, session: &Session, scroll: &mut Scroll) {
    let mut zone = parts::frame(surface, session, &session.view(), "Record");
    parts::charts(surface, zone.take(zone.height * 3 / 10), session, true);
    surface.divider(&mut zone, "");
    let lines = tabulate(&session.history(usize::MAX), zone.width);
    if let Some((heading, rows)) = lines.split_first() {
        surface.line(zone.take(1), heading);
        scroll.draw(surface, zone, rows);
    }
}

pub fn replay(surface: &mut Surface, Replay { whole, shown }: &Replay, night: Option<f64>) {
    let view = shown.view();
    let mut zone =
        parts::frame(surface, shown, &view, &format!("Replay, {} of {}", shown.turns_played(), whole.turns_played()));
    let mut blocks = match &view.last_orders {
        Some(orders) => vec![prose(Tone::Strong.on(format!("Orders: {orders}."))), Block::Prose(view.story)],
        None => vec![prose(format!("Seed {}. Every turn has been checked against the rules.", whole.meta().seed))],
    };
    blocks.push(prose(Tone::Dim.on(view.status)));
    blocks.extend(view.verdict.map(|verdict| prose(Tone::Strong.on(format!("{}.", verdict.headline)))));
    let picture = zone.take(parts::picture_height(zone.width, zone.height.saturating_sub(11)));
    parts::picture(surface, picture, &view.scene, night);
    let lines = lay_out(&blocks, zone.width);
    surface.lines(zone.take(lines.len().max(6)), &lines);
    surface.divider(&mut zone, "Record");
    surface.lines(zone, &parts::latest_turns(shown, zone));
}

pub fn turn_wanted(input: &Input, replay: &Replay) -> Option<usize> {
    let step = match input {
        Input::Key(KeyCode::Left) => &Input::Key(KeyCode::Up),
        Input::Key(KeyCode::Right | KeyCode::Enter | KeyCode::Char(' ')) => &Input::Key(KeyCode::Down),
        other => other,
    };
    moved(replay.shown.turns_played(), replay.whole.turns_played(), 10, step)
}
