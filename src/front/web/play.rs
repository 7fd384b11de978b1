//! The open game, with the orders being given and whatever has been asked about them.

use serde::{Deserialize, Serialize};

use super::action::Move;
use super::address::Address;
use super::browser;
use crate::advisor::hint::Hint;
use crate::app::draft::{Entry, Field, fields};
use crate::app::{LiveGame, Reply};
use crate::engine::page::{Text, Tone};
use crate::engine::view::StandingOrder;
use crate::progress::daily::date_of;
use crate::progress::puzzles::{Judged, Posed};
use crate::store::host::NoAdvice;

const UNSENT: &str = "granary/1/unsent";

/// What stands between the player and their orders.
pub enum Pause {
    /// For the advisor, and then this is done again.
    Waiting(Move),
    Hint(Hint),
    Danger(String),
    Objection(String),
    Resigning(String),
    /// This would make the daily a practice game.
    Spoiling(Move),
    Judged(Judged),
    StandingOrders(Vec<StandingOrder>, Vec<Entry>),
}

pub struct Play {
    pub game: LiveGame,
    /// Where a reload finds it.
    pub address: Address,
    pub entries: Vec<Entry>,
    pub pause: Option<Pause>,
    /// The standing orders being followed.
    pub running: Option<Vec<i64>>,
    pub notices: Vec<Text>,
    pub is_resignation_offered: bool,
    /// Until this time the turn cannot be ended, so that a double tap ends only one.
    pub settles_at: Option<f64>,
    /// A tutorial's answers so far, since it has no record.
    lessons: Vec<Vec<i64>>,
}

/// What only this tab knows, kept over a reload.
#[derive(Serialize, Deserialize)]
struct Unsent {
    address: String,
    lessons: Vec<Vec<i64>>,
    state: serde_json::Value,
    entries: Vec<Entry>,
    puzzle: Option<Posed>,
}

fn unsent_at(address: &Address) -> Option<Unsent> {
    let unsent: Unsent = serde_json::from_str(&browser::tab_storage()?.get_item(UNSENT).ok()??).ok()?;
    (unsent.address == address.to_string()).then_some(unsent)
}

/// The puzzle that stood at this address before a reload.
pub fn open_puzzle(address: &Address) -> Option<Posed> {
    unsent_at(address)?.puzzle.filter(|posed| !posed.is_judged())
}

impl Play {
    pub fn new(game: LiveGame, address: Address) -> Self {
        let (entries, notices, lessons) = (Vec::new(), Vec::new(), Vec::new());
        let mut play = Self {
            game,
            address,
            entries,
            pause: None,
            running: None,
            notices,
            is_resignation_offered: false,
            settles_at: None,
            lessons,
        };
        play.turn_changed();
        play.recall();
        play
    }

    fn recall(&mut self) -> Option<()> {
        let unsent = unsent_at(&self.address)?;
        for answers in unsent.lessons {
            let reply = self.game.submit(&answers);
            self.show(reply, answers);
        }
        let fits = unsent.state == self.game.session().state() && unsent.entries.len() == self.entries.len();
        fits.then(|| self.entries = unsent.entries)
    }

    pub fn remember(&self) -> Option<()> {
        // A finished tutorial starts afresh.
        let lessons = if self.has_turn_to_play() { self.lessons.clone() } else { Vec::new() };
        let (address, state) = (self.address.to_string(), self.game.session().state());
        let unsent =
            Unsent { address, lessons, state, entries: self.entries.clone(), puzzle: self.game.puzzle().cloned() };
        browser::tab_storage()?.set_item(UNSENT, &serde_json::to_string(&unsent).ok()?).ok()
    }

    pub fn has_turn_to_play(&self) -> bool {
        !self.game.session().is_over() && self.game.guidance().is_none_or(|guidance| guidance.task.is_some())
    }

    pub fn is_daily(&self) -> bool {
        date_of(&self.game.session().meta().seed).is_some()
    }

    pub fn fields(&self) -> Vec<Field> {
        fields(self.game.questions(), &self.entries)
    }

    fn turn_changed(&mut self) {
        let count = if self.game.session().is_over() { 0 } else { self.game.questions().question_count() };
        (self.entries, self.notices) = (vec![Entry::Default; count], self.game.take_notices());
        let offer = self.game.offer_resignation();
        self.is_resignation_offered = offer.is_some();
        self.notices.extend(offer.map(|offer| Tone::Warn.on(offer)));
    }

    pub fn make(&mut self, step: Move) {
        let answers = if self.has_turn_to_play() { self.fields() } else { return };
        let (problem, answers) = (answers.iter().any(|field| field.problem.is_some()), values(&answers));
        match (step, self.pause.take()) {
            (Move::Enter(place, entry), Some(Pause::StandingOrders(questions, mut entries))) => {
                entries.get_mut(place).into_iter().for_each(|own| *own = entry.clone());
                self.pause = Some(Pause::StandingOrders(questions, entries));
            }
            (Move::Enter(place, entry), _) => {
                self.entries.get_mut(place).into_iter().for_each(|own| *own = entry.clone())
            }
            (Move::Adopt(answers), _) => self.entries = answers.into_iter().map(Entry::Set).collect(),
            (Move::Submit, _) if problem || self.settles_at.is_some() => {}
            (step @ (Move::Hint | Move::Undo), None) if self.is_daily() && !self.game.session().is_practice() => {
                self.pause = Some(Pause::Spoiling(step));
            }
            (Move::Submit, _) => {
                let reply = self.game.submit(&answers);
                self.show(reply, answers);
            }
            (Move::Insist, _) => {
                let reply = self.game.insist();
                self.show(reply, answers);
            }
            (Move::Hint, _) => self.hint(&answers),
            (Move::Undo, _) => {
                self.game.undo();
                self.lessons.pop();
                self.turn_changed();
            }
            (Move::Redo, _) => {
                self.game.redo();
                self.turn_changed();
            }
            (Move::AskToResign, _) => self.pause = self.game.resignation_warning().map(Pause::Resigning),
            (Move::Resign, _) => {
                self.game.resign();
                self.turn_changed();
            }
            (Move::EditStandingOrders, _) => {
                let questions = self.game.standing_orders();
                self.pause = Some(Pause::StandingOrders(questions.clone(), vec![Entry::Default; questions.len()]));
            }
            (Move::Run, Some(Pause::StandingOrders(questions, entries))) => match fields(&questions, &entries) {
                given if given.iter().all(|field| field.problem.is_none()) => self.running = Some(values(&given)),
                _ => self.pause = Some(Pause::StandingOrders(questions, entries)),
            },
            (Move::Run, _) => self.follow(),
            (Move::Stop, _) => self.running = None,
        }
    }

    fn show(&mut self, reply: Reply, answers: Vec<i64>) {
        self.pause = match reply {
            Reply::Played => {
                self.lessons.extend(self.game.guidance().map(|_| answers));
                return self.turn_changed();
            }
            Reply::Confirm(danger) => Some(Pause::Danger(danger)),
            Reply::Objection(objection) => Some(Pause::Objection(objection)),
            Reply::Judged(judged) => Some(Pause::Judged(judged)),
            Reply::Waiting => Some(Pause::Waiting(Move::Submit)),
            Reply::Correction(words) | Reply::Refused(words) => return self.notices = vec![Tone::Warn.on(words)],
        };
    }

    fn hint(&mut self, own: &[i64]) {
        let hint = self.game.hint(own);
        self.notices = self.game.take_notices();
        match hint {
            Ok(hint) => self.pause = Some(Pause::Hint(hint)),
            Err(NoAdvice::NotYet { .. }) => self.pause = Some(Pause::Waiting(Move::Hint)),
            Err(cause) => self.notices.push(Tone::Warn.on(cause.to_string())),
        }
    }

    fn follow(&mut self) {
        let Some(reply) = self.running.as_ref().map(|standing| self.game.follow(standing)) else { return };
        self.turn_changed();
        if let Reply::Refused(reason) = reply {
            self.notices.push(Tone::Strong.on(reason));
            self.running = None;
        }
        self.running.take_if(|_| self.game.session().is_over());
    }
}

pub fn values(fields: &[Field]) -> Vec<i64> {
    fields.iter().map(|field| field.value).collect()
}
