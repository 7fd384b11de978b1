//! One frame.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::cursor::Cursor;
use super::full_screen::FullScreen;
use super::surface::Surface;
use super::{calendar, dialog, ending, games, history, menu, opening, reader, review, settings, turn};
use crate::app::{App, Body, Screen};
use crate::engine::page::{Tone, prose};
use crate::front::terminal::almanac;
use crate::progress::pages::almanac::busy;
use crate::store::host::NoAdvice;

/// Columns and rows.
const SMALLEST: (u16, u16) = (60, 18);
/// A larger terminal shows this much, in its middle.
const LARGEST: (u16, u16) = (150, 60);

impl FullScreen {
    pub fn draw(&mut self, buffer: &mut Buffer) {
        let (whole, keys) = (buffer.area, self.keys());
        let (width, height) = (whole.width.min(LARGEST.0), whole.height.min(LARGEST.1));
        let area = Rect::new((whole.width - width) / 2, (whole.height - height) / 2, width, height);
        let mut surface = Surface::new(buffer, area, &self.theme);
        self.too_small = width < SMALLEST.0 || height < SMALLEST.1;
        if self.too_small {
            surface.ask_for_room(SMALLEST, (whole.width, whole.height));
        } else if let Some((blocks, scroll)) = &mut self.help {
            reader::draw(&mut surface, "Help", None, blocks, scroll);
            surface.foot(&keys, false);
        } else {
            let (app, cursor) = (&self.app, self.cursors.entry(self.app.visit()).or_default());
            let dialog = app.dialog();
            if !dialog.as_ref().is_some_and(|dialog| matches!(dialog.body, Body::Reading(_) | Body::Record(_))) {
                screen(&mut surface, app, cursor, self.animation.progress());
            }
            if let Some(dialog) = dialog {
                dialog::draw(&mut surface, dialog, cursor);
            }
            if let Some(message) = app.message() {
                let title = if message.tone == Tone::Bad { "That did not work" } else { "Done" };
                surface.message(title, message.tone, &[prose(&*message.words)]);
            }
            surface.foot(&keys, matches!(app.screen(), Screen::Ending(_) | Screen::Review(_)));
        }
        self.targets = surface.targets;
        if let Some(substitute) = self.theme.substitute {
            for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                let plain: String = cell.symbol().chars().map(substitute).collect();
                cell.set_symbol(&plain);
            }
        }
    }
}

/// `night` is how far the last turn's animation has got.
fn screen(surface: &mut Surface, app: &App, cursor: &mut Cursor, night: Option<f64>) {
    let mut say = |title, words: String| reader::draw(surface, title, None, &[prose(words)], &mut cursor.scroll);
    match app.screen() {
        Screen::PuzzleSearch(obstacle) => {
            say(
                "Puzzles",
                obstacle.as_ref().map_or("The advisor is looking for a puzzle.".into(), NoAdvice::to_string),
            );
        }
        Screen::Problem(cause) => say("That did not work", cause.clone()),
        Screen::Naming(_) | Screen::Teach(_) | Screen::Assignment | Screen::Collect => {
            say("For teachers", "In a terminal, use granary assign and granary compare.".into());
        }
        Screen::Menu(own) => menu::draw(surface, own, app.has_tutor(), cursor),
        Screen::Opening(turn) => opening::before(surface, turn, &mut cursor.scroll),
        Screen::Turn(own) => turn::draw(surface, &turn::TurnView { turn: own, draft: &cursor.draft, night }),
        Screen::TutorialDone(done) => opening::after_tutorial(surface, done, &mut cursor.scroll),
        Screen::Ending(own) => ending::draw(surface, own, cursor, night),
        Screen::Review(own) => review::draw(surface, own),
        Screen::Replay(replay) => history::replay(surface, replay, night),
        Screen::Standings(standings) => {
            let problems = standings.backlog.problems.iter().map(|problem| prose(Tone::Bad.on(problem)));
            let blocks = Vec::from_iter(problems.chain(standings.page.clone()));
            reader::draw(surface, standings.title(), standings.busy(), &blocks, &mut cursor.scroll);
        }
        Screen::Almanac(own) => reader::draw(surface, "Almanac", busy(own), &almanac::page(own), &mut cursor.scroll),
        Screen::Calendar(days, selected) => calendar::draw(surface, days, *selected),
        Screen::Games(list) => games::draw(surface, list, &mut cursor.row),
        Screen::Settings => settings::draw(surface, app.preferences(), cursor),
    }
}
