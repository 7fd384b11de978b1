//! Somebody who uses the flow by the labels of its offers.

use std::rc::Rc;

use super::memory::Memory;
use crate::app::draft::Entry;
use crate::app::screens::Turn;
use crate::app::{Action, App, Body, Group, Medium, Move, Offer, Options, Screen, Start};
use crate::engine::page::Block;
use crate::play::Session;
use crate::store::World;

pub struct User {
    pub app: App,
    pub memory: Rc<Memory>,
}

pub fn page() -> Medium {
    Medium::Page("index.html".into())
}

impl User {
    /// In a new browser.
    pub fn at(link: &str) -> Self {
        Self::in_tab(&Rc::default(), link)
    }

    pub fn in_tab(memory: &Rc<Memory>, link: &str) -> Self {
        Self::on(page(), memory, memory.tab(), link)
    }

    pub fn on(medium: Medium, memory: &Rc<Memory>, world: World, link: &str) -> Self {
        let options = Options { medium, name: None, no_animation: false, memo: None, unsaved: Vec::new() };
        let mut app = App::new(world, options, Start::Link(link.into()));
        app.act(Action::Begin);
        Self { app, memory: memory.clone() }
    }

    pub fn reload(&mut self) -> &mut Self {
        let link = self.app.address().map(ToString::to_string).unwrap_or_default();
        let memo = serde_json::from_value(serde_json::json!(self.app.memo())).unwrap();
        let unsaved = self.app.unsaved_games().iter().map(|(_, session)| session.to_record()).collect();
        let options = Options { medium: page(), name: None, no_animation: false, memo, unsaved };
        self.app = App::new(self.memory.tab(), options, Start::Link(link));
        self
    }

    /// Too late to be half of a double tap.
    pub fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        self.memory.milliseconds_passed.update(|passed| passed + 1_000);
        self.app.act(action.into());
        self
    }

    /// The dialog's, if there is one.
    pub fn offers(&self) -> Vec<Offer> {
        self.app.dialog().map_or_else(|| self.app.offers(), |dialog| dialog.offers)
    }

    pub fn is_offered(&self, label: &str) -> bool {
        self.offers().iter().any(|offer| offer.label.starts_with(label) && offer.group != Group::Unavailable)
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) -> &mut Self {
        assert!(self.is_offered(label), "{label} is not among {:?}", self.offers());
        self.act(self.offers().into_iter().find(|offer| offer.label.starts_with(label)).unwrap().action)
    }

    pub fn enter(&mut self, place: usize, value: i64) -> &mut Self {
        self.act(Move::Enter(place, Entry::Set(value)))
    }

    pub fn play_out(&mut self) -> &mut Self {
        while self.is_offered("End the") {
            self.press("End the");
        }
        self
    }

    /// With the same card whenever there are cards, and the suggested plan.
    pub fn play_out_taking(&mut self, card: i64) -> &mut Self {
        while matches!(self.app.screen(), Screen::Turn(_)) {
            self.play_a_turn_taking(card);
        }
        self.settle()
    }

    pub fn play_a_turn_taking(&mut self, card: i64) -> &mut Self {
        let usual = self.turn().orders().questions.bounds(&[]).default;
        self.act(Move::TakeCard(card)).act(Move::TakeCard(usual)).act(Move::Submit).act(Move::Confirm)
    }

    /// Until nothing more changes by itself.
    pub fn settle(&mut self) -> &mut Self {
        while self.app.pace().is_some() {
            self.act(Action::Tick);
        }
        self
    }

    #[track_caller]
    pub fn turn(&self) -> &Turn {
        let Screen::Turn(turn) = self.app.screen() else { panic!("this is no turn") };
        turn
    }

    pub fn session(&self) -> &Session {
        self.app.screen().session().unwrap()
    }

    pub fn dialog_words(&self) -> String {
        match self.app.dialog().map(|dialog| dialog.body) {
            Some(Body::Form(_, words)) => words.words,
            Some(Body::Words(ref blocks)) if let Some(Block::Prose(texts)) = blocks.first() => texts[0].words.clone(),
            _ => String::new(),
        }
    }
}
