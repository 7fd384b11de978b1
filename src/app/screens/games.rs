//! Saved and finished games, to open, review or delete.

use std::cell::{Ref, RefCell};
use std::collections::HashMap;

use crate::app::action::Action;
use crate::app::address::{Address, Look};
use crate::app::offer::{Key, Offer};
use crate::class::code_of;
use crate::progress::daily::date_of;
use crate::store::storage::Place;
use crate::store::{Archive, Listed};

const GAMES_AT_A_TIME: usize = 12;

pub struct GameList {
    archive: Archive,
    places: Vec<Place>,
    /// Opening a game means replaying it, so only those in view are open.
    in_view: RefCell<Vec<Listed>>,
    /// How many to show, for a front end that shows them all at once.
    pub length: usize,
}

impl GameList {
    pub(in crate::app) fn new(archive: &Archive) -> Self {
        Self {
            archive: archive.clone(),
            places: archive.places(),
            in_view: RefCell::default(),
            length: GAMES_AT_A_TIME,
        }
    }

    pub(in crate::app) fn refresh(&mut self) {
        *self = Self { length: self.length, ..Self::new(&self.archive) };
    }

    pub(in crate::app) fn lengthen(&mut self) {
        self.length += GAMES_AT_A_TIME;
    }

    pub fn count(&self) -> usize {
        self.places.len()
    }

    /// Up to `count` games, from the one at `first`.
    pub fn window(&self, first: usize, count: usize) -> Ref<'_, Vec<Listed>> {
        let mut open =
            HashMap::<_, _>::from_iter(self.in_view.take().into_iter().map(|game| (game.place.clone(), game)));
        let places = self.places.iter().skip(first).take(count);
        self.in_view
            .replace(places.map(|place| open.remove(place).unwrap_or_else(|| self.archive.listed(place))).collect());
        self.in_view.borrow()
    }

    /// What can be done with the game at this place in the list.
    pub fn offers_for(&self, row: usize) -> Vec<Offer> {
        let Some(place @ Place::Stored(_, name)) = self.places.get(row) else { return Vec::new() };
        let open = self.in_view.borrow().iter().find(|game| game.place == *place).map(|game| game.session.clone());
        let session = open.unwrap_or_else(|| self.archive.load(place)).ok();
        let is_over = session.as_ref().is_some_and(|session| session.is_over());
        let has_review = is_over || session.as_ref().is_some_and(|session| session.allows_help());
        let is_spoilt = !is_over && session.as_ref().is_some_and(|session| !session.is_practice());
        let look = |label, look| Offer::new(label, Address::Game(name.clone(), look));
        let open =
            look(if is_over { "Open" } else { "Continue" }, Look::Play).key(Key::Enter).brief("open").word("open");
        let review = look(if is_spoilt { "Review, as practice" } else { "Review" }, Look::Review);
        let is_daily = session.as_ref().is_some_and(|session| date_of(&session.meta().seed).is_some());
        let review =
            if is_spoilt && is_daily { Offer { action: Action::AskToReview(name.clone()), ..review } } else { review };
        let review = review.letter('v').brief("review").word("review");
        let code = session.as_ref().filter(|session| session.is_assigned()).and_then(|session| code_of(session).ok());
        let delete = Offer::new("Delete", Action::AskToDelete(place.clone())).letter('d').word("delete");
        let mut offers = vec![
            open.about("play on, or see the ending").only_if(session.is_some()),
            review.about("review it; that makes an unfinished game a practice game").only_if(has_review),
        ];
        offers.extend(code.map(|code| Offer::new("Copy the code", Action::Copy(code))));
        offers.push(Offer::new("Download", Action::SaveRecord(Some(place.clone()))).only_if(session.is_some()));
        offers.push(delete.about("delete it, after a question"));
        offers
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        let more = Offer::new(format!("Show more, of {}", self.count()), Action::ListMore);
        vec![more.only_if(self.count() > self.length), Offer::back()]
    }
}
