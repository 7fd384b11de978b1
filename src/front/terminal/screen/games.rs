//! Saved and finished games, to open, review or delete.

use std::collections::HashMap;

use anyhow::Result;
use crossterm::event::KeyCode;

use super::keys::{BACK, Binding, HELP, Input, QUIT, first_shown, key, letter, moved};
use super::navigation::{Context, Next, Screen};
use super::parts;
use super::review::ReviewScreen;
use super::surface::Surface;
use crate::app::PastGame;
use crate::app::pages::games;
use crate::engine::page::{Tone, prose};
use crate::front::terminal::layout::{lay_out, tabulate};
use crate::store::storage::Place;
use crate::store::{Archive, Listed, World};

const DETAIL_ROWS: usize = 2;

pub struct GamesScreen {
    archive: Archive,
    places: Vec<Place>,
    /// The games in view.
    shown: Vec<Listed>,
    selected: usize,
    /// What is being asked, before a game is deleted.
    question: Option<String>,
}

impl GamesScreen {
    pub fn open(world: &World) -> Box<Self> {
        let archive = world.archive.clone();
        Box::new(Self { places: archive.places(), archive, shown: Vec::new(), selected: 0, question: None })
    }

    fn bring_into_view(&mut self, first: usize, count: usize) {
        let mut open: HashMap<Place, Listed> = self.shown.drain(..).map(|game| (game.place.clone(), game)).collect();
        let places = self.places.iter().skip(first).take(count);
        self.shown = places.map(|place| open.remove(place).unwrap_or_else(|| self.archive.listed(place))).collect();
    }
}

impl Screen for GamesScreen {
    fn keys(&self) -> Vec<Binding> {
        match self.question {
            Some(_) => vec![letter("y", "delete it", ""), letter("n", "keep it", ""), QUIT],
            None if self.places.is_empty() => vec![BACK, QUIT],
            None => vec![
                key(KeyCode::Down, "↑↓", "choose", "choose a game; so do j, k and a click"),
                key(KeyCode::Enter, "Enter", "open", "play on, or see the ending"),
                letter("v", "review", "review it; that makes an unfinished game a practice game"),
                letter("d", "delete", "delete it, after a question"),
                BACK,
                HELP,
                QUIT,
            ],
        }
    }

    fn draw(&mut self, surface: &mut Surface) {
        let count = Tone::Dim.on(format!("{} of {}", (self.selected + 1).min(self.places.len()), self.places.len()));
        let mut zone = surface.frame(&[Tone::Strong.on("Granary"), " · Saved games".into()], &[count]);
        if self.places.is_empty() {
            return surface.lines(zone, &lay_out(&[prose(games::NONE_YET)], zone.width));
        }
        let picture = zone.take(parts::picture_height(zone.width, zone.height.saturating_sub(14)));
        let mut foot = zone.take_last(1 + DETAIL_ROWS);
        if picture.height > 0 {
            surface.divider(&mut zone, "");
        }
        let first = first_shown(self.selected, self.places.len(), zone.height - 1);
        self.bring_into_view(first, zone.height - 1);
        let lines = tabulate(&games::table(&self.shown, first + 1), zone.width - 2);
        for (row, line) in lines.iter().enumerate() {
            let marker = Tone::Strong.on(if first + row == self.selected + 1 { "> " } else { "  " });
            surface.line(zone.row(row), &[&[marker], &line[..]].concat());
            row.checked_sub(1)
                .into_iter()
                .for_each(|place| surface.on_click(zone.row(row), Input::Click(first + place)));
        }
        surface.divider(&mut foot, "");
        if let Some(game) = self.shown.get(self.selected - first) {
            game.session.iter().for_each(|session| parts::picture(surface, picture, &session.view().scene, None));
            surface.lines(foot, &lay_out(&[prose(games::detail(game))], foot.width));
        }
        if let Some(question) = &self.question {
            surface.message("Are you sure?", Tone::Bad, &[prose(&**question), prose("Delete it? (y/n)")]);
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        let (world, last) = (&context.env.world, self.places.len().saturating_sub(1));
        let Some(place) = self.places.get(self.selected).cloned() else {
            return Ok(if input == Input::Key(KeyCode::Esc) { Next::Back } else { Next::Stay });
        };
        match input {
            Input::Key(KeyCode::Char('y')) if self.question.take().is_some() => {
                self.archive.delete(&place)?;
                self.places.remove(self.selected);
                self.selected = self.selected.min(last.saturating_sub(1));
            }
            _ if self.question.take().is_some() => {}
            Input::Key(KeyCode::Esc | KeyCode::Left) => return Ok(Next::Back),
            Input::Click(row) if row != self.selected => self.selected = row.min(last),
            Input::Click(_) | Input::Key(KeyCode::Enter) => return Ok(Next::Open(Box::new(world.resume(&place)?))),
            Input::Key(KeyCode::Char('v')) => {
                // A review may mark the game as practice, so it is read again.
                self.shown.clear();
                return Ok(Next::Push(Box::new(ReviewScreen::new(PastGame::open(world, &place)?))));
            }
            Input::Key(KeyCode::Char('d') | KeyCode::Delete) => {
                self.question = Some(games::deletion_warning(&self.archive.listed(&place)));
            }
            _ => self.selected = moved(self.selected, last, 10, &input).unwrap_or(self.selected),
        }
        Ok(Next::Stay)
    }
}
