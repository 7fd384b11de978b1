//! Lays the turn out for the room there is.

use super::state::{Mode, TurnScreen};
use crate::engine::page::{Panel, Text, Tone, prose};
use crate::engine::view::{Room, StandingOrder};
use crate::front::terminal::layout::{Line, lay_out, width_of, wrap};
use crate::front::terminal::screen::draft::{Draft, Field};
use crate::front::terminal::screen::parts::{self, SHORT_PICTURE, TALL_PICTURE};
use crate::front::terminal::screen::surface::{Surface, Zone};
use crate::session::GameView;
use crate::session::pages::{advice, choices};

/// The inner width from which the forecast stands beside the orders.
const TWO_COLUMNS: usize = 72;
const NOTE_ROWS: usize = 2;
/// A rule, a heading and one turn.
const SHORTEST_HISTORY: usize = 3;
const NARROWEST_CHART: usize = 20;

pub fn turn(screen: &TurnScreen, surface: &mut Surface) {
    let (session, whole) = (screen.game.session(), surface.whole());
    let view = session.view();
    let room = match (whole.width, whole.height) {
        (100.., 38..) => Room::Large,
        (80.., 24..) => Room::Normal,
        _ => Room::Small,
    };
    let mut zone = parts::frame(surface, session, &view, &view.date);
    let fields = screen.draft.fields(screen.game.questions());
    let mut forecast = screen.game.forecast(&fields.iter().map(|field| field.value).collect::<Vec<_>>(), room);
    let problem = problem(&screen.draft, &fields);

    let two_columns = zone.width >= TWO_COLUMNS;
    let orders_width = if two_columns { (zone.width - 3) * 49 / 100 } else { zone.width };
    let table = screen.draft.table(&fields, if two_columns { &forecast.derived } else { &[] });
    let note = note(&screen.draft, &fields, orders_width);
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

    parts::picture(surface, zone.take(picture), &view.scene, screen.animation.progress());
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
    dialog(screen, surface);
}

/// The selected field's reason, or else the first there is.
fn problem(draft: &Draft, fields: &[Field]) -> Option<String> {
    fields.get(draft.selected).into_iter().chain(fields).find_map(|field| field.problem.clone())
}

fn note(draft: &Draft, fields: &[Field], width: usize) -> Vec<Line> {
    let Some(field) = fields.get(draft.selected) else { return Vec::new() };
    let note = match field.option() {
        Some(option) => choices::sentence(option, field.problem.is_none()),
        None if field.question.note.is_empty() => format!("{}.", field.question.prompt),
        None => field.question.note.clone(),
    };
    wrap(&[field.echo.as_ref().map_or(Tone::Dim.on(note), |echo| Tone::Good.on(echo))], width)
}

/// The last turn's story, then whatever else there is to say.
fn story(screen: &TurnScreen, view: &GameView, width: usize) -> Vec<Line> {
    let mut paragraphs: Vec<Vec<Text>> = vec![view.story.clone()];
    if let Some(guidance) = screen.game.guidance() {
        paragraphs[0].extend(guidance.moral.map(|moral| Tone::Good.on(moral)));
        paragraphs.extend(guidance.task.map(|(task, number, of)| {
            vec![Tone::Grain.on(format!("Lesson {number} of {of}.")), Tone::Strong.on(task)]
        }));
    } else if screen.game.session().turns_played() == 0 {
        paragraphs[0].push(
            "The numbers below are the defaults. Change them with the arrow keys or by typing, and watch the forecast."
                .into(),
        );
    }
    paragraphs.push(screen.notices.clone());
    paragraphs.iter().filter(|sentences| !sentences.is_empty()).flat_map(|sentences| wrap(sentences, width)).collect()
}

fn history(screen: &TurnScreen, surface: &mut Surface, mut zone: Zone) {
    let session = screen.game.session();
    surface.divider(&mut zone, "Record");
    let roomy = zone.width > 100 && zone.height >= 3;
    let lines =
        parts::latest_turns(session, Zone { width: zone.width - if roomy { NARROWEST_CHART + 3 } else { 0 }, ..zone });
    surface.lines(zone, &lines);
    if roomy {
        let widest = lines.iter().map(|line| width_of(line)).fold(zone.width * 3 / 4, usize::max);
        let (_, charts) = zone.split(widest.min(zone.width - NARROWEST_CHART - 3));
        surface.partition(charts, "");
        parts::charts(surface, charts, session, false);
    }
}

fn dialog(screen: &TurnScreen, surface: &mut Surface) {
    match &screen.mode {
        Mode::Orders | Mode::Running(..) => {}
        Mode::Waiting(_) => {
            let progress = screen.game.advisor().solution().err().map(|waiting| prose(waiting.to_string()));
            surface.message("One moment", Tone::Dim, progress.as_slice());
        }
        Mode::Hint(hint) => surface.message("Hint", Tone::Water, &advice::hint(hint)),
        Mode::Danger(danger) => {
            surface.message("Are you sure?", Tone::Bad, &[prose(&**danger), prose("Give these orders anyway? (y/n)")])
        }
        Mode::Objection(objection) => {
            surface.message(
                "The tutor",
                Tone::Warn,
                &[prose(&**objection), prose("Play anyway (p), rethink (r), or see the hint (i)?")],
            );
        }
        Mode::StandingOrders(questions, draft) => standing_orders(surface, questions, draft),
    }
}

fn standing_orders(surface: &mut Surface, questions: &Vec<StandingOrder>, draft: &Draft) {
    let fields = draft.fields(questions);
    let mut table = draft.table(&fields, &[]).without_headings();
    for (row, field) in table.rows.iter_mut().zip(&fields) {
        row.pop();
        row.push(Tone::Dim.on(&field.question.prompt).into());
    }
    let usual = || "They are followed until there is danger, the goal is in reach, or you press a key.".into();
    let words =
        wrap(&[problem(draft, &fields).map_or_else(usual, |problem| Tone::Bad.on(problem))], surface.dialog_width());
    let mut zone = surface.dialog("Standing orders", Tone::Water, fields.len() + 1 + NOTE_ROWS);
    draft.draw(surface, zone.take(fields.len() + 1), &fields, &table);
    surface.lines(zone, &words);
}
