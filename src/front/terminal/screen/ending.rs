//! The last turn's story, the verdict, and what to do next.

use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyCode;

use super::afterwards::{AFTERWARDS, afterwards};
use super::keys::{Binding, HELP, Input, QUIT, SCROLL, SKIP, key, letter};
use super::navigation::{Context, LOOK_AGAIN, Next, Screen};
use super::parts::{self, Animation};
use super::reader::Scroll;
use super::review::ReviewScreen;
use super::surface::Surface;
use crate::engine::page::{Block, Text, Tone, prose};
use crate::front::terminal::layout::lay_out;
use crate::front::terminal::sharing;
use crate::session::{LiveGame, PastGame, World, pages};

pub struct Ending {
    /// Kept so that a last turn that could not be saved is tried again on leaving.
    live: LiveGame,
    past: PastGame,
    notices: Vec<Text>,
    share: Vec<String>,
    next_level: bool,
    /// The review's summary, once the advisor is ready.
    split: Option<Vec<Text>>,
    animation: Animation,
    scroll: Scroll,
}

impl Ending {
    pub fn new(world: &World, mut live: LiveGame, animated: bool) -> Self {
        let (past, share, notices) = (PastGame::of(world, &live), sharing::lines(live.session()), live.take_notices());
        Self {
            next_level: past.next_level().is_some(),
            live,
            past,
            notices,
            share,
            split: None,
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
            key(KeyCode::Esc, "Esc", "menu", "the menu"),
        ];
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
        let verdict = lay_out(&pages::ending::page(session), zone.width);
        let share = self.share.iter().map(|line| prose(Tone::Dim.on(line)));
        let waiting = || vec![Tone::Dim.on("Was it the dice, or was it you? The advisor is working on it.")];
        let split = Block::Prose(self.split.clone().unwrap_or_else(waiting));
        let closing = lay_out(&[vec![Block::Gap, split, Block::Gap], share.collect()].concat(), zone.width);

        // The picture may push the closing lines out of view, but never the verdict.
        let picture =
            parts::picture_height(zone.width, zone.height.saturating_sub(story.len() + 1 + verdict.len() + 3));
        parts::picture(surface, zone.take(picture), &view.scene, self.animation.progress());
        surface.lines(zone.take(story.len().min(zone.height / 2)), &story);
        surface.divider(&mut zone, "The verdict");
        self.scroll.draw(surface, zone, &[verdict, closing].concat());
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Result<Next> {
        if self.animation.skip() {
            return Ok(Next::Stay);
        }
        self.scroll.handle(&input);
        match input {
            Input::Key(KeyCode::Char('v')) => Ok(Next::Push(Box::new(ReviewScreen::new(self.past.clone())))),
            Input::Key(KeyCode::Char('+' | '=')) => {
                Ok(self.past.go_on().transpose()?.map_or(Next::Stay, |game| Next::Open(Box::new(game))))
            }
            Input::Key(KeyCode::Esc) => Ok(Next::Menu),
            _ => afterwards(&self.past, &input),
        }
    }

    fn pace(&self) -> Option<Duration> {
        let wait = if self.past.advisor().is_working() { LOOK_AGAIN } else { Duration::ZERO };
        self.animation.pace().or(self.split.is_none().then_some(wait))
    }

    fn tick(&mut self, _: &mut Context) -> Result<Next> {
        self.animation.advance();
        if self.split.is_none() && !self.past.advisor().is_working() {
            self.split = Some(
                self.past
                    .review()
                    .map_or_else(|cause| vec![Tone::Dim.on(cause.to_string())], |review| pages::review::split(&review)),
            );
        }
        Ok(Next::Stay)
    }

    fn into_game(self: Box<Self>) -> Option<LiveGame> {
        Some(self.live)
    }
}
