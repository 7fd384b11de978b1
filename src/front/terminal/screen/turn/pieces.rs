//! The parts that every layout of a turn has: notes, the story and the record.

use crate::app::draft::{Field, Step};
use crate::app::screens::Turn;
use crate::engine::page::{Text, Tone};
use crate::front::terminal::layout::{Line, width_of, wrap};
use crate::front::terminal::screen::draft::Draft;
use crate::front::terminal::screen::parts;
use crate::front::terminal::screen::surface::{Surface, Zone};
use crate::play::GameView;
use crate::play::pages::{about, choices};

/// The inner width from which the forecast stands beside the orders.
pub const TWO_COLUMNS: usize = 72;
pub const NOTE_ROWS: usize = 2;
/// A rule, a heading and one turn.
pub const SHORTEST_HISTORY: usize = 3;
const NARROWEST_CHART: usize = 20;

pub struct TurnView<'a> {
    pub turn: &'a Turn,
    pub draft: &'a Draft,
    /// How far the last turn's animation has got.
    pub night: Option<f64>,
}

impl TurnView<'_> {
    pub fn notices(&self) -> Vec<Text> {
        let offer =
            self.turn.resignation_offer.map(|offer| Tone::Warn.on(format!("{offer} Press x to resign, or play on.")));
        self.turn.rival.iter().map(|rival| &rival.words).chain(&self.turn.notices).cloned().chain(offer).collect()
    }
}

pub fn note(draft: &Draft, fields: &[Field], width: usize) -> Vec<Line> {
    let Some(field) = fields.get(draft.selected) else { return Vec::new() };
    let note = match field.option() {
        Some(option) => choices::sentence(option, field.problem.is_none()),
        None if field.question.note.is_empty() => format!("{}.", field.question.prompt),
        None => field.question.note.clone(),
    };
    wrap(&[field.echo.as_ref().map_or(Tone::Dim.on(note), |echo| Tone::Good.on(echo))], width)
}

/// The last turn's story, then whatever else there is to say.
pub fn story(screen: &TurnView, view: &GameView, width: usize) -> Vec<Line> {
    let mut paragraphs: Vec<Vec<Text>> = vec![about::night(view)];
    if let Some(guidance) = screen.turn.game().guidance() {
        paragraphs[0].extend(guidance.moral.map(|moral| Tone::Good.on(moral)));
        paragraphs.extend(screen.turn.lesson().map(|(task, number, of)| {
            vec![Tone::Grain.on(format!("Lesson {number} of {of}.")), Tone::Strong.on(task)]
        }));
    } else if let Some(puzzle) = screen.turn.game().puzzle() {
        paragraphs[0] = puzzle.task();
    } else if screen.turn.game().session().turns_played() == 0 {
        paragraphs[0].push(match screen.turn.step() {
            Step::Card => "Look through the cards with ↑ and ↓. Enter takes one.",
            Step::Plan => "Choose the day's work with ↑ and ↓. Enter ends the day.",
            Step::Numbers if !screen.turn.plans().is_empty() => "Change the numbers with the arrow keys or by typing.",
            Step::Numbers => "The numbers below are the defaults. Change them with the arrow keys or by typing, and watch the forecast.",
        }.into());
    }
    paragraphs.push(screen.notices());
    paragraphs.iter().filter(|sentences| !sentences.is_empty()).flat_map(|sentences| wrap(sentences, width)).collect()
}

pub fn history(screen: &TurnView, surface: &mut Surface, mut zone: Zone) {
    let session = screen.turn.game().session();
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
