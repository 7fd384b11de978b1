//! The scores and the ladder, which fill in while the advisor catches up with older games.

use crate::app::address::Address;
use crate::app::offer::{Key, Offer};
use crate::engine::page::Block;
use crate::play::Source;
use crate::play::erased::title_of;
use crate::progress::ladder::Ladder;
use crate::progress::{Backlog, pages};
use crate::store::World;

pub struct Standings {
    pub backlog: Backlog,
    /// `None` on the screen of the scores.
    pub ladder: Option<Ladder>,
    pub page: Vec<Block>,
}

impl Standings {
    pub(in crate::app) fn new(world: &World, is_ladder: bool) -> Self {
        let mut standings = Self { backlog: Backlog::new(world, None), ladder: None, page: Vec::new() };
        standings.write(world, is_ladder);
        standings
    }

    fn write(&mut self, world: &World, is_ladder: bool) {
        let scores = &self.backlog.scores;
        self.ladder = is_ladder.then(|| Ladder::new(world, scores));
        self.page = self.ladder.as_ref().map_or_else(|| pages::scores::page(scores), pages::ladder::page);
    }

    pub(in crate::app) fn tick(&mut self, world: &World) {
        if self.backlog.left() > 0 {
            self.backlog.advance();
            if self.backlog.left() == 0 {
                self.write(world, self.ladder.is_some());
            }
        }
    }

    pub fn title(&self) -> &'static str {
        if self.ladder.is_some() { "Ladder" } else { "Scores" }
    }

    /// What is still being worked out.
    pub fn busy(&self) -> Option<String> {
        Some(self.backlog.left()).filter(|&left| left > 0).map(|left| format!("Reviewing older games: {left} to go"))
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        let next = self.ladder.as_ref().and_then(Ladder::next).map(|rung| {
            let play = Offer::new(
                format!("Play {}", title_of(rung.scenario)),
                Address::new_game(Source::builtin(rung.scenario)),
            );
            play.key(Key::Enter).brief("play what is next").primary()
        });
        next.into_iter().chain([Offer::back()]).collect()
    }
}
