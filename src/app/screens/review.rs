//! Looking back on a game: its review, and its replay.

use std::collections::BTreeSet;

use super::ending::{again, figures};
use crate::advisor::review::Review;
use crate::app::action::Action;
use crate::app::address::{Address, Look};
use crate::app::offer::{Group, Key, Offer};
use crate::app::past_game::PastGame;
use crate::engine::page::Text;
use crate::play::Session;
use crate::play::pages::review::costliest;
use crate::store::host::NoAdvice;

pub struct ReviewScreen {
    pub past: PastGame,
    /// Of the game's record.
    pub(in crate::app) name: String,
    pub review: Result<Review, NoAdvice>,
    pub notices: Vec<Text>,
    pub selected: usize,
    /// The turns whose better orders have been asked for.
    revealed: BTreeSet<usize>,
}

impl ReviewScreen {
    pub(in crate::app) fn new(mut past: PastGame, name: String) -> Self {
        let review = past.review();
        let selected = review.as_ref().ok().and_then(costliest).unwrap_or(0);
        Self { notices: past.take_notices(), past, name, review, selected, revealed: BTreeSet::new() }
    }

    pub(in crate::app) fn is_waiting(&self) -> bool {
        matches!(self.review, Err(NoAdvice::NotYet { .. }))
    }

    pub(in crate::app) fn tick(&mut self) {
        if self.is_waiting() {
            *self = Self::new(self.past.clone(), self.name.clone());
        }
    }

    pub(in crate::app) fn select(&mut self, turn: usize) {
        self.selected = turn.min(self.review.as_ref().map_or(0, |review| review.turns.len().saturating_sub(1)));
    }

    pub(in crate::app) fn reveal(&mut self) {
        self.revealed.insert(self.selected);
    }

    /// Whether the selected turn has better orders, which the player may first try to find.
    pub fn is_keeping_back(&self) -> bool {
        let turn = self.review.as_ref().ok().and_then(|review| review.turns.get(self.selected));
        turn.is_some_and(|turn| turn.label.is_some()) && !self.revealed.contains(&self.selected)
    }

    pub(in crate::app) fn habit(&self) -> Option<&'static str> {
        Some(self.review.as_ref().ok().filter(|review| !review.is_rough)?.habit.as_ref()?.theme)
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        let mut offers = Vec::new();
        if let Some(turns) = self.review.as_ref().ok().map(|review| &review.turns).filter(|turns| !turns.is_empty()) {
            let mut later = (1..=turns.len()).map(|ahead| (self.selected + ahead) % turns.len());
            let marked = later.find(|&place| turns[place].label.is_some() || turns[place].is_stroke);
            let next = Offer::new("Next mark", Action::Select(marked.unwrap_or(self.selected))).key(Key::Tab);
            let retry = Offer::new("Try it again", Action::Retry).letter('t').primary();
            let reveal = Offer::new("Show the better orders", Action::Reveal).letter('a').brief("answer");
            offers.extend([
                next.about("the next marked turn or stroke of luck").group(Group::Shortcut),
                retry.about("play on from before this turn, as a practice game"),
                reveal.about("show the better orders, and what they buy").only_if(self.is_keeping_back()),
            ]);
        }
        let puzzle = Offer::new("A puzzle on it", Action::PractiseHabit).letter('z').brief("puzzle").group(Group::Step);
        offers.extend(self.habit().map(|_| puzzle.about("a puzzle on the habit that cost you most")));
        let game = Offer::new("Back to the game", Address::Game(self.name.clone(), Look::Play)).group(Group::Reply);
        [&offers[..], &[Offer::back(), game], &again().map(|offer| offer.group(Group::Extra)), &figures()].concat()
    }
}

pub struct Replay {
    pub whole: Session,
    /// As it stood after the selected turn.
    pub shown: Session,
}

impl Replay {
    pub(in crate::app) fn new(whole: Session) -> Self {
        Self { shown: whole.rewound(0), whole }
    }

    pub(in crate::app) fn select(&mut self, turns: usize) {
        self.shown = self.whole.rewound(turns.min(self.whole.turns_played()));
    }
}
