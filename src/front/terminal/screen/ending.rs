//! The last turn's story, the verdict, and what to do next.

use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyCode;

use super::afterwards::{AFTERWARDS, afterwards};
use super::keys::{Binding, HELP, Input, QUIT, SCROLL, SKIP, key, letter};
use super::navigation::{Context, LOOK_AGAIN, Next, Screen};
use super::parts::{self, Animation};
use super::reader::{Reader, Scroll};
use super::review::ReviewScreen;
use super::surface::Surface;
use crate::app;
use crate::app::{LiveGame, PastGame};
use crate::engine::page::{Block, Text, Tone, prose};
use crate::front::terminal::layout::lay_out;
use crate::front::terminal::sharing;
use crate::progress;
use crate::store::World;

/// So many of the page's first blocks give the result and its cause.
const VERDICT_BLOCKS: usize = 5;

pub struct Ending {
    /// Kept so that a last turn that could not be saved is tried again on leaving.
    live: LiveGame,
    past: PastGame,
    notices: Vec<Text>,
    page: app::pages::ending::Ending,
    is_copied: bool,
    next_level: bool,
    /// Whether the page was written before the advisor was ready.
    is_provisional: bool,
    animation: Animation,
    scroll: Scroll,
}

impl Ending {
    pub fn new(world: &World, mut live: LiveGame, animated: bool) -> Self {
        let (mut past, notices) = (PastGame::of(world, &live), live.take_notices());
        Self {
            is_provisional: past.advisor().is_working(),
            page: past.ending(),
            next_level: past.next_level().is_some(),
            live,
            past,
            notices,
            is_copied: false,
            animation: Animation::start(animated),
            scroll: Scroll::default(),
        }
    }
}

impl Screen for Ending {
    fn keys(&self) -> Vec<Binding> {
        if self.animation.progress().is_some() {
            return vec![SKIP];
        }
        let [again, same, rest @ ..] = AFTERWARDS;
        let first = [
            letter("v", "review", "what luck gave, and what each decision cost"),
            again,
            same,
            letter("c", "copy", "copy the lines to share, where the terminal allows"),
            key(KeyCode::Esc, "Esc", "menu", "the menu"),
        ];
        if self.page.code.is_some() {
            let copy = letter("c", "copy code", "copy the code, where the terminal allows");
            let file = letter("f", "save file", "write the record to a file in the current folder");
            return [
                &[copy, file, first[0], first[4]],
                &rest[..],
                &[Binding { brief: "", ..again }, Binding { brief: "", ..same }, SCROLL, HELP, QUIT],
            ]
            .concat();
        }
        let onward = self.next_level.then_some(letter("+", "next level", "go on to the next level"));
        [onward.as_slice(), &first[..], &rest, &[SCROLL, HELP, QUIT]].concat()
    }

    fn shows_every_key(&self) -> bool {
        true
    }

    fn draw(&mut self, surface: &mut Surface) {
        let (session, view) = (self.past.session(), self.past.session().view());
        let mut zone = parts::frame(surface, session, &view, "The end");
        let story = lay_out(&[Block::Prose([view.story, self.notices.clone()].concat())], zone.width);
        let mut page = self.page.page();
        let verdict = lay_out(&page[..page.len().min(VERDICT_BLOCKS)], zone.width).len();
        let offered = sharing::offered(session, &self.page).into_iter().map(|line| prose(Tone::Water.on(line)));
        let share = if self.page.code.is_some() {
            let lead =
                format!("{}, hand in this code (c copies it, and q prints it) or a file (f).", session.meta().name);
            Vec::from_iter([prose(Tone::Strong.on(lead))].into_iter().chain(offered))
        } else {
            let key = self.past.advisor().solution().ok().map(|_| prose(Tone::Dim.on(progress::pages::share::KEY)));
            offered.chain(key).collect()
        };
        // A daily is there to be shared and an assignment to be handed in, so those come straight after the result.
        let is_urgent = !self.page.daily.is_empty() || self.page.code.is_some();
        let place = if is_urgent { self.page.head().len() + 1 } else { page.len() };
        page.splice(place..place, [Block::Gap].into_iter().chain(share));
        let verdict =
            if self.page.code.is_some() { verdict.max(lay_out(&page[..place + 3], zone.width).len()) } else { verdict };
        let lines = lay_out(&page, zone.width);

        // The picture may push the closing lines out of view, but never the verdict.
        let picture = parts::picture_height(zone.width, zone.height.saturating_sub(story.len() + 1 + verdict + 3));
        parts::picture(surface, zone.take(picture), &view.scene, self.animation.progress());
        surface.lines(zone.take(story.len().min(zone.height / 2)), &story);
        surface.divider(&mut zone, if self.is_copied { sharing::COPIED } else { "The verdict" });
        self.scroll.draw(surface, zone, &lines);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        if self.animation.skip() {
            return Ok(Next::Stay);
        }
        self.scroll.handle(&input);
        match input {
            Input::Key(KeyCode::Char('v')) => Ok(Next::Push(Box::new(ReviewScreen::new(self.past.clone())))),
            Input::Key(KeyCode::Char('+' | '=')) => {
                Ok(self.past.go_on().transpose()?.map_or(Next::Stay, |game| Next::Open(Box::new(game))))
            }
            Input::Key(KeyCode::Char('c')) => {
                (context.to_copy, self.is_copied) = (Some(sharing::offered(self.past.session(), &self.page)), true);
                Ok(Next::Stay)
            }
            Input::Key(KeyCode::Char('f')) if self.page.code.is_some() => {
                Ok(Next::Push(Reader::open("Saved", vec![prose(sharing::save_record(self.past.session())?)])))
            }
            Input::Key(KeyCode::Esc) => Ok(Next::Menu),
            _ => afterwards(&self.past, &input),
        }
    }

    fn pace(&self) -> Option<Duration> {
        let wait = if self.past.advisor().is_working() { LOOK_AGAIN } else { Duration::ZERO };
        self.animation.pace().or(self.is_provisional.then_some(wait))
    }

    fn tick(&mut self, _: &mut Context) -> Result<Next> {
        self.animation.advance();
        if self.is_provisional && !self.past.advisor().is_working() {
            (self.page, self.is_provisional) = (self.past.ending(), false);
        }
        Ok(Next::Stay)
    }

    fn into_game(self: Box<Self>) -> Option<LiveGame> {
        Some(self.live)
    }
}
