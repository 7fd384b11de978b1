//! Lays the turn out for the room there is.

use super::morning;
use super::pieces::{NOTE_ROWS, SHORTEST_HISTORY, TWO_COLUMNS, TurnView, history, note, story};
use crate::engine::page::{Panel, Tone, prose};
use crate::engine::view::Room;
use crate::front::terminal::layout::{Line, lay_out};
use crate::front::terminal::screen::parts::{self, SHORT_PICTURE, TALL_PICTURE};
use crate::front::terminal::screen::surface::Surface;

pub fn draw(surface: &mut Surface, screen: &TurnView) {
    let (session, whole) = (screen.turn.game().session(), surface.whole());
    let view = session.view();
    let room = match (whole.width, whole.height) {
        (100.., 38..) => Room::Large,
        (80.., 24..) => Room::Normal,
        _ => Room::Small,
    };
    let puzzle = screen.turn.game().puzzle().map(|puzzle| format!("Puzzle {} · ", puzzle.number));
    let mut zone = parts::frame(surface, session, &view, &(puzzle.unwrap_or_default() + &view.date));
    let fields = screen.draft.fields(screen.turn.orders());
    let mut forecast = screen.turn.forecast(room);
    if let Some(briefing) = screen.turn.briefing() {
        return morning::Morning { screen, view: &view, fields: &fields, forecast, briefing, room }.draw(surface, zone);
    }
    let problem = screen.draft.problem(&fields);

    let two_columns = zone.width >= TWO_COLUMNS;
    let orders_width = if two_columns { (zone.width - 3) * 49 / 100 } else { zone.width };
    let table = screen.draft.table(screen.turn.orders(), &fields, if two_columns { &forecast.derived } else { &[] });
    let note = note(screen.draft, &fields, orders_width);
    let table_height = table.rows.len() + usize::from(table.shows_headings);
    let mut orders_height = table_height + if two_columns { note.len().max(NOTE_ROWS) } else { note.len() };
    if two_columns {
        orders_height = orders_height.max(lay_out(&forecast.beside.blocks, zone.width - orders_width - 3).len());
    }
    if let Some(problem) = &problem {
        forecast.beside = Panel::new("That does not fit", vec![prose(Tone::Bad.on(problem))]);
    }
    let stacked = (!two_columns).then_some(&forecast.beside).into_iter().chain(&forecast.below);
    let panels: Vec<(&str, Vec<Line>)> =
        stacked.map(|panel| (&*panel.title, lay_out(&panel.blocks, zone.width))).collect();

    // The orders and the first of the forecast always show; the story gives way to them, keeping its end.
    let essential = 1 + orders_height + if two_columns { 0 } else { 3 };
    let mut story = story(screen, &view, zone.width);
    story.drain(..story.len().saturating_sub(zone.height.saturating_sub(essential)));
    let story_height = story.len().max(if room == Room::Small { 0 } else { 2 });
    let free = zone.height.saturating_sub(story_height + 1 + orders_height);
    let spare = free.saturating_sub(panels.iter().map(|(_, lines)| 1 + lines.len()).sum());
    let picture = parts::picture_height(
        zone.width,
        match room {
            Room::Small => spare.saturating_sub(SHORTEST_HISTORY + 1),
            _ if spare > TALL_PICTURE + SHORTEST_HISTORY => TALL_PICTURE,
            _ => free.min(SHORT_PICTURE),
        },
    );

    parts::picture(surface, zone.take(picture), &view.scene, screen.night);
    surface.lines(zone.take(story_height), &story);
    surface.divider(&mut zone, "Orders");
    let (mut orders, beside) = zone.take(orders_height).split(orders_width);
    screen.draft.draw(surface, orders.take(table_height), &fields, &table);
    surface.lines(orders, &note);
    for (place, (title, mut lines)) in panels.into_iter().enumerate() {
        // While an order does not fit, the rest shows the nearest that would.
        if problem.is_some() && (two_columns || place > 0) {
            lines.iter_mut().flatten().for_each(|text| text.tone = Tone::Dim);
        }
        if zone.height >= 2 {
            surface.divider(&mut zone, title);
            surface.lines(zone.take(lines.len()), &lines);
        }
    }
    if zone.height >= SHORTEST_HISTORY {
        history(screen, surface, zone);
    }
    if two_columns {
        surface.partition(beside, &forecast.beside.title);
        surface.lines(beside, &lay_out(&forecast.beside.blocks, beside.width));
    }
}
