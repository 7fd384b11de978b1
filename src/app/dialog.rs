//! What stands over a screen until it is answered.

use super::action::Action;
use super::draft::Form;
use super::offer::{Key, Offer};
use crate::engine::page::{Block, Text, Tone, prose};
use crate::play::Session;

pub struct Dialog<'a> {
    pub title: String,
    pub tone: Tone,
    pub body: Body<'a>,
    /// Who says the words, for a front end that shows no title.
    pub speaker: Option<&'static str>,
    /// What the offers answer, for a front end that asks in words.
    pub question: Option<&'static str>,
    /// One of them is [`Action::Back`].
    pub offers: Vec<Offer>,
}

pub enum Body<'a> {
    Words(Vec<Block>),
    /// More than a box can hold.
    Reading(Vec<Block>),
    /// The figures of every turn.
    Record(&'a Session),
    /// For some work, of which so many percent are done.
    Waiting(&'static str, u32),
    /// With what to know about it, or why it cannot be taken.
    Form(Form<'a>, Text),
}

impl<'a> Dialog<'a> {
    /// `way_out` labels the offer that only closes it.
    pub(super) fn new(title: &str, tone: Tone, body: Body<'a>, way_out: &str) -> Self {
        let offers = vec![Offer::new(way_out, Action::Back).key(Key::Escape).brief("back").primary()];
        Self { title: title.into(), tone, body, speaker: None, question: None, offers }
    }

    /// Adds an offer before the way out, and makes it the obvious one.
    pub(super) fn leading_with(mut self, offer: Offer) -> Self {
        self.offers.iter_mut().for_each(|other| other.is_primary = false);
        self.offers.insert(0, offer.key(Key::Enter).primary());
        self
    }

    /// A question before a loss. The obvious answer is no.
    pub(super) fn warning(title: &str, words: &str, question: &'static str, yes: Offer, no: &str) -> Self {
        let offers = vec![yes.letter('y').word("yes"), Offer::new(no, Action::Back).letter('n').word("no").primary()];
        let body = Body::Words(vec![prose(words)]);
        Self { title: title.into(), tone: Tone::Bad, body, speaker: None, question: Some(question), offers }
    }

    pub(super) fn before_spoiling_the_daily(action: Action) -> Self {
        let words = "That makes this daily a practice game, for good. Your streak is safe.";
        Self::warning("Are you sure?", words, "Go ahead?", Offer::new("Go ahead", action), "Play on")
    }

    /// `Resign? (y/n)`
    pub fn prompt(&self) -> Option<String> {
        let initials = Vec::from_iter(self.offers.iter().filter_map(|offer| offer.word?.get(..1)));
        Some(format!("{} ({})", self.question?, initials.join("/")))
    }
}
