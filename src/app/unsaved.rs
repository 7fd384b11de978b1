//! Games that could not be stored. They stay open and listed, and are tried again at every action.

use std::mem;

use super::live_game::LiveGame;
use super::offer::Offer;
use super::state::App;
use crate::app::action::Action;
use crate::app::address::{Address, Page};
use crate::play::Session;

impl App {
    /// A game that was opened from its record may have gone on since, without being stored.
    pub(super) fn with_unsaved_turns(&mut self, opened: LiveGame) -> LiveGame {
        let unsaved = self.unsaved.extract_if(.., |own| own.record_name() == opened.record_name()).next();
        unsaved.unwrap_or(opened)
    }

    fn every_unsaved_game(&self) -> impl Iterator<Item = &LiveGame> {
        let shown = self.trail.iter().chain([&self.current]).filter_map(|visit| visit.screen.game());
        self.unsaved.iter().chain(shown).filter(|game| game.is_unsaved())
    }

    /// Each with the name that its record is to have, the latest last.
    pub fn unsaved_games(&self) -> Vec<(String, Session)> {
        self.every_unsaved_game().map(|game| (game.record_name().into(), game.session().clone())).collect()
    }

    /// Stores a game beside whatever else is stored of it, or else keeps it open.
    pub(super) fn rescue(&mut self, session: Session) {
        if self.world.archive.adopt(session.clone()).is_err() {
            self.unsaved.push(self.world.take_up(session));
        }
    }

    pub(super) fn save_the_unsaved(&mut self) {
        for mut game in mem::take(&mut self.unsaved) {
            if self.world.archive.was_changed_elsewhere(game.record_name()) {
                self.rescue(game.abandon());
            } else {
                game.retry_saving();
                self.unsaved.extend(game.is_unsaved().then_some(game));
            }
        }
        let visits = self.trail.iter_mut().chain([&mut self.current]);
        visits.filter_map(|visit| visit.screen.game_mut()).for_each(LiveGame::retry_saving);
    }

    /// What must stay in view while games cannot be stored, with the way to keep them.
    pub fn storage_warning(&self) -> Option<(&'static str, Option<Offer>)> {
        let is_unsaved = self.screen().game().is_some_and(LiveGame::is_unsaved);
        let download = is_unsaved.then(|| Offer::new("Download the record", Action::SaveRecord(None)));
        let games = Address::Page(Page::Games);
        Some(match self.world.archive.is_blocked() {
            true => (
                "This browser does not let Granary store anything. You can play on, but a game ends with its tab.",
                download,
            ),
            false if is_unsaved => {
                ("This game could not be stored. You can play on; deleting old games makes room.", download)
            }
            false if self.every_unsaved_game().next().is_some() => (
                "A game could not be stored, and ends with this tab. Delete old games to make room, or download it.",
                (self.address() != Some(&games)).then(|| Offer::new("See the games", games)),
            ),
            false => return None,
        })
    }
}
