//! The parts that every layout of a turn has: notes, the story, the record and dialogs.

use super::state::{Mode, TurnScreen};
use crate::app::draft::Field;
use crate::engine::page::{Block, Text, Tone, prose};
use crate::engine::view::StandingOrder;
use crate::engine::words::capitalised;
use crate::front::terminal::layout::{Line, tabulate, width_of, wrap};
use crate::front::terminal::screen::draft::Draft;
use crate::front::terminal::screen::parts;
use crate::front::terminal::screen::surface::{Surface, Zone};
use crate::play::GameView;
use crate::play::pages::{advice, choices};

/// The inner width from which the forecast stands beside the orders.
pub const TWO_COLUMNS: usize = 72;
pub const NOTE_ROWS: usize = 2;
/// A rule, a heading and one turn.
pub const SHORTEST_HISTORY: usize = 3;
const NARROWEST_CHART: usize = 20;

/// The selected field's reason, or else the first there is.
pub fn problem(draft: &Draft, fields: &[Field]) -> Option<String> {
    fields.get(draft.selected).into_iter().chain(fields).find_map(|field| field.problem.clone())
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
pub fn story(screen: &TurnScreen, view: &GameView, width: usize) -> Vec<Line> {
    let mut paragraphs: Vec<Vec<Text>> = vec![view.story.clone()];
    if let Some(guidance) = screen.game.guidance() {
        paragraphs[0].extend(guidance.moral.map(|moral| Tone::Good.on(moral)));
        paragraphs.extend(guidance.task.map(|(task, number, of)| {
            vec![Tone::Grain.on(format!("Lesson {number} of {of}.")), Tone::Strong.on(task)]
        }));
    } else if let Some(puzzle) = screen.game.puzzle() {
        paragraphs[0] = puzzle.task();
    } else if screen.game.session().turns_played() == 0 {
        paragraphs[0].push(match screen.draft.has_cards(screen.game.questions()) {
            true => "Look through the cards with ↑ and ↓, and watch the forecast. Enter takes one, and goes on to the numbers.",
            false => "The numbers below are the defaults. Change them with the arrow keys or by typing, and watch the forecast.",
        }.into());
    }
    paragraphs.push(screen.notices.clone());
    paragraphs.iter().filter(|sentences| !sentences.is_empty()).flat_map(|sentences| wrap(sentences, width)).collect()
}

pub fn history(screen: &TurnScreen, surface: &mut Surface, mut zone: Zone) {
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

pub fn dialog(screen: &TurnScreen, surface: &mut Surface) {
    match &screen.mode {
        Mode::Orders | Mode::Running(..) => {}
        Mode::Waiting(_) => {
            let progress = screen.game.advisor().solution().err().map(|waiting| prose(waiting.to_string()));
            surface.message("One moment", Tone::Dim, progress.as_slice());
        }
        Mode::Hint(hint) => surface.message("Hint", Tone::Water, &fitted(advice::hint(hint), surface.dialog_width())),
        Mode::Danger(danger) => {
            surface.message("Are you sure?", Tone::Bad, &[prose(&**danger), prose("Give these orders anyway? (y/n)")])
        }
        Mode::Resigning(warning) => surface.message("Resign?", Tone::Bad, &[prose(&**warning), prose("Resign? (y/n)")]),
        Mode::Judged(judged) if judged.solved => surface.message("Solved", Tone::Good, &judged.blocks),
        Mode::Judged(judged) => surface.message("Not solved", Tone::Warn, &judged.blocks),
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

/// Cuts a table's headings short where its last column, which has the values, would not show.
fn fitted(mut blocks: Vec<Block>, width: usize) -> Vec<Block> {
    if let Some(Block::Table(table)) = blocks.first_mut()
        && tabulate(table, width).iter().any(|line| width_of(line) > width)
        && let Some((values, answers)) = table.columns.split_last_mut()
    {
        answers.iter_mut().for_each(|column| column.name = format!("{:.4}", column.name));
        values.name = capitalised(values.name.rsplit(' ').next().unwrap_or_default());
    }
    blocks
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
