//! The flow and the console together: taking offers by their words, and telling what came of them.

use std::io::Result;
use std::thread;
use std::time::Duration;

use super::console::Console;
use crate::app::{Action, App, Body, Effect, Offer, PlayedBy, Screen};
use crate::engine::page::Block;
use crate::front::terminal::errors::report;
use crate::front::terminal::files::write_new;
use crate::play::pages::about;

pub struct Dialogue<'a, 'io> {
    pub console: &'a mut Console<'io>,
    pub app: App,
    pub has_quit: bool,
}

pub fn by_word(offers: Vec<Offer>, word: &str) -> Option<Action> {
    offers.into_iter().find(|offer| offer.word == Some(word)).map(|offer| offer.action)
}

impl Dialogue<'_, '_> {
    pub fn act(&mut self, action: Action) -> Result<()> {
        let visit = self.app.visit();
        self.app.act(action);
        // A game that has just opened is introduced first.
        if self.app.visit() == visit || !matches!(self.app.screen(), Screen::Turn(_)) { self.tell() } else { Ok(()) }
    }

    /// Says whether the screen has an offer with this word.
    pub fn take(&mut self, word: &str) -> Result<bool> {
        by_word(self.app.offers(), word).map_or(Ok(false), |action| self.act(action).map(|()| true))
    }

    /// Says what has happened since this was last called.
    pub fn tell(&mut self) -> Result<()> {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Played(by) if let Some(session) = self.app.screen().session() => {
                    if by == PlayedBy::StandingOrders {
                        let date = session.rewound(session.turns_played() - 1).view().date;
                        self.console.say(format!("{date}: {}.", session.view().last_orders.unwrap_or_default()))?;
                    }
                    self.console.show(&[Block::Prose(about::night(&session.view()))])?;
                }
                Effect::Notice(notice) => self.console.tell(vec![notice])?,
                Effect::Copy(text) => self.console.copy(&text)?,
                Effect::Save(file) => self.console.say(write_new(&file))?,
                Effect::Quit(lines) => {
                    self.has_quit = true;
                    lines.into_iter().try_for_each(|line| self.console.say(line))?;
                }
                _ => {}
            }
        }
        if let Some(message) = self.app.message().cloned() {
            self.app.act(Action::DismissMessage);
            self.console.tell(vec![message])?;
        }
        Ok(())
    }

    /// Waits until nothing more changes by itself. A person is told on standard error, so that a transcript does not
    /// depend on timing.
    pub fn settle(&mut self) -> Result<()> {
        let mut must_say = self.console.is_live;
        while let Some(pace) = self.app.pace() {
            if pace > 0 {
                if std::mem::take(&mut must_say) {
                    report("The advisor is thinking...");
                }
                thread::sleep(Duration::from_millis(1));
            }
            self.act(Action::Tick)?;
        }
        Ok(())
    }

    /// Asks the dialog's question, if it has one, and says whether it had.
    pub fn answer_dialog(&mut self) -> Result<bool> {
        let Some(dialog) = self.app.dialog() else { return Ok(false) };
        let (Some(prompt), Body::Words(blocks)) = (dialog.prompt(), &dialog.body) else { return Ok(false) };
        let mut blocks = blocks.clone();
        if let (Some(speaker), Some(Block::Prose(words))) = (dialog.speaker, blocks.first_mut()) {
            words.insert(0, format!("{speaker}:").into());
        }
        self.console.show(&blocks)?;
        // The last word is the default.
        let mut offers = dialog.offers;
        offers.sort_by_key(|offer| offer.is_primary);
        let words = Vec::from_iter(offers.iter().filter_map(|offer| offer.word));
        let chosen = self.console.choose(&format!("{prompt} [{:.1}]: ", words.last().unwrap_or(&"")), &words)?;
        self.act(chosen.and_then(|word| by_word(offers, word)).unwrap_or(Action::Quit))?;
        Ok(true)
    }

    /// Plain mode ends where the full screen would go back to the menu.
    pub fn quit_unless_playing(&mut self) -> Result<()> {
        if self.has_quit || self.app.screen().game().is_some() { Ok(()) } else { self.act(Action::Quit) }
    }
}
