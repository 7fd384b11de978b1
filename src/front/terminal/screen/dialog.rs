//! The flow's dialogs, in a box or on a screen of their own.

use super::cursor::Cursor;
use super::draft::Draft;
use super::history;
use super::reader::{self, Scroll};
use super::surface::Surface;
use crate::app::draft::Form;
use crate::app::{Body, Dialog};
use crate::engine::page::{Block, Text, Tone, prose};
use crate::engine::words::capitalised;
use crate::front::terminal::layout::{tabulate, width_of, wrap};

const NOTE_ROWS: usize = 2;

pub fn draw(surface: &mut Surface, dialog: Dialog, cursor: &mut Cursor) {
    let (prompt, Dialog { title, tone, body, .. }) = (dialog.prompt(), dialog);
    match body {
        Body::Words(mut blocks) => {
            blocks.extend(prompt.map(prose));
            surface.message(&title, tone, &fitted(blocks, surface.dialog_width()));
        }
        Body::Waiting(work, percent) => surface.message(&title, tone, &[prose(format!("{work}: {percent}%."))]),
        Body::Reading(blocks) => {
            reader::draw(surface, &title, None, &blocks, cursor.dialog_scroll.get_or_insert_default())
        }
        Body::Record(session) => {
            history::record(surface, session, cursor.dialog_scroll.get_or_insert_with(Scroll::at_end))
        }
        Body::Form(own, words) => form(surface, &title, tone, own, words, &cursor.dialog_draft),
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

fn form(surface: &mut Surface, title: &str, tone: Tone, form: Form, words: Text, draft: &Draft) {
    let fields = draft.fields(form);
    let mut table = draft.table(form, &fields, &[]).without_headings();
    for (row, field) in table.rows.iter_mut().zip(&fields) {
        row.pop();
        row.push(Tone::Dim.on(&field.question.prompt).into());
    }
    let words = wrap(&[draft.problem(&fields).map_or(words, |problem| Tone::Bad.on(problem))], surface.dialog_width());
    let mut zone = surface.dialog(title, tone, fields.len() + 1 + words.len().max(NOTE_ROWS));
    draft.draw(surface, zone.take(fields.len() + 1), &fields, &table);
    surface.lines(zone, &words);
}
