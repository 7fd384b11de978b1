//! The review: the outlook turn by turn, with the selected turn explained.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyCode;

use super::afterwards::{AFTERWARDS, afterwards};
use super::keys::{BACK, Binding, HELP, Input, QUIT, first_shown, key, letter, moved};
use super::navigation::{Context, LOOK_AGAIN, Next, Screen};
use super::parts;
use super::surface::{Surface, Zone};
use crate::advisor::review::Review;
use crate::app::PastGame;
use crate::engine::page::{Block, Text, Tone, prose};
use crate::front::terminal::layout::{lay_out, tabulate};
use crate::front::terminal::trend;
use crate::play;
use crate::store::host::NoAdvice;

const SHORTEST_CHART: usize = 6;
/// With the rules above and below it.
const SHORTEST_TABLE: usize = 6;
const OFFER: &str = "Press t to try it again, or a to see the better orders.";

pub struct ReviewScreen {
    game: PastGame,
    review: Result<Review, NoAdvice>,
    notices: Vec<Text>,
    selected: usize,
    /// The turns whose better orders have been asked for.
    answered: BTreeSet<usize>,
}

impl ReviewScreen {
    pub fn new(mut game: PastGame) -> Self {
        let review = game.review();
        let selected = review.as_ref().ok().and_then(play::pages::review::costliest).unwrap_or(0);
        Self { notices: game.take_notices(), game, review, selected, answered: BTreeSet::new() }
    }

    fn draw_review(&self, surface: &mut Surface, mut zone: Zone, review: &Review) {
        let session = self.game.session();
        let mut blocks = vec![play::pages::review::summary(session, review)];
        blocks.extend((!self.notices.is_empty()).then(|| Block::Prose(self.notices.clone())));
        let summary = lay_out(&blocks, zone.width);

        let offer = (!self.answered.contains(&self.selected)).then_some(OFFER);
        let mut blocks = play::pages::review::detail(session, review, self.selected, offer);
        let fixed_height = if zone.height > 22 + summary.len() { 6 } else { 4 };
        let height = lay_out(&blocks, zone.width).len().max(fixed_height);
        // On a small screen the summary gives way to an answer that was asked for.
        if offer.is_some() || summary.len() + height + 5 <= zone.height {
            surface.lines(zone.take(summary.len()), &summary);
        }
        // So does the chart, while the table has only a few rows.
        if let Some(spare) = zone.height.checked_sub(height + SHORTEST_CHART + SHORTEST_TABLE) {
            let trend = play::pages::review::trend(session, review, Some(self.selected));
            let chart = trend::lines(&trend, zone.width, (2 + spare / 4).min(5));
            surface.lines(zone.take(chart.len()), &chart);
        }
        blocks.extend(review.caveat.iter().map(|caveat| prose(Tone::Dim.on(caveat))));
        let mut detail = lay_out(&blocks, zone.width);
        let height = height.max(zone.height.saturating_sub(review.turns.len() + 3)).min(zone.height.saturating_sub(5));
        if detail.len() > height && review.caveat.is_some() {
            detail = lay_out(&blocks[..blocks.len() - 1], zone.width);
        }
        let mut bottom = zone.take_last(height + 1);
        surface.divider(&mut bottom, "");
        surface.lines(bottom, &detail);

        surface.divider(&mut zone, "");
        let lines = tabulate(&play::pages::review::table(session, review), zone.width - 2);
        let Some((heading, rows)) = lines.split_first() else { return };
        surface.line(zone.take(1), &[&["  ".into()], &heading[..]].concat());
        let first = first_shown(self.selected, rows.len(), zone.height);
        for (place, line) in rows.iter().enumerate().skip(first).take(zone.height) {
            let marker = Tone::Strong.on(if place == self.selected { "> " } else { "  " });
            surface.line(zone.row(place - first), &[&[marker], &line[..]].concat());
            surface.on_click(zone.row(place - first), Input::Click(place));
        }
    }
}

impl Screen for ReviewScreen {
    fn keys(&self) -> Vec<Binding> {
        let own = [
            key(KeyCode::Down, "↑↓", "turn", "choose a turn"),
            key(KeyCode::Tab, "Tab", "next mark", "the next marked turn or stroke of luck"),
            letter("t", "try it again", "play on from before this turn, as a practice game"),
            letter("a", "answer", "show the better orders of a marked turn, and what they buy"),
            BACK,
        ];
        [&own[..], &AFTERWARDS, &[HELP, QUIT]].concat()
    }

    fn help(&self) -> Vec<Block> {
        let terms = "Accuracy, from 0 to 100, sets what your orders lost against how many turns took thought. \
            The outlook is what best play would expect after each turn. A turn's loss is how much less its orders \
                     expected than the best ones; its luck is what the dice then added or took away.";
        let caveat = self.review.iter().flat_map(|review| review.caveat.clone()).map(prose);
        [Block::Heading("Reading a review".into()), prose(terms)].into_iter().chain(caveat).collect()
    }

    fn shows_every_key(&self) -> bool {
        true
    }

    fn draw(&mut self, surface: &mut Surface) {
        let zone = parts::frame(surface, self.game.session(), &self.game.session().view(), "Review");
        let message = match &self.review {
            Ok(review) => return self.draw_review(surface, zone, review),
            Err(cause) => cause.to_string(),
        };
        surface.lines(zone, &lay_out(&[prose(message)], zone.width));
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Result<Next> {
        let turns = self.review.as_ref().map_or(&[][..], |review| &review.turns);
        let last = turns.len().saturating_sub(1);
        match input {
            Input::Key(KeyCode::Esc) => return Ok(Next::Back),
            Input::Click(place) => self.selected = place.min(last),
            Input::Key(KeyCode::Char('a')) => self.answered.extend([self.selected]),
            Input::Key(KeyCode::Tab) => {
                let mut later = (1..=turns.len()).map(|ahead| (self.selected + ahead) % turns.len());
                self.selected = later
                    .find(|&place| turns[place].label.is_some() || turns[place].is_stroke)
                    .unwrap_or(self.selected);
            }
            Input::Key(KeyCode::Char('t'))
                if !turns.is_empty()
                    && let Ok(review) = &self.review =>
            {
                return Ok(Next::Play(Box::new(self.game.retry(review, self.selected)?)));
            }
            _ => self.selected = moved(self.selected, last, 10, &input).unwrap_or(self.selected),
        }
        afterwards(&self.game, &input)
    }

    fn pace(&self) -> Option<Duration> {
        matches!(self.review, Err(NoAdvice::NotYet { .. })).then_some(LOOK_AGAIN)
    }

    fn tick(&mut self, _: &mut Context) -> Result<Next> {
        *self = Self::new(self.game.clone());
        Ok(Next::Stay)
    }
}
