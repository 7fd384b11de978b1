//! Saved and finished games, to open, review or delete.

use std::cell::{Ref, RefCell};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::app::action::Action;
use crate::app::address::{Address, Look};
use crate::app::offer::{Group, Key, Offer};
use crate::class::code_of;
use crate::engine::words::number;
use crate::play::Session;
use crate::progress::daily::date_of;
use crate::store::storage::{Place, Shelf};
use crate::store::{Archive, Failure, Listed};

const GAMES_AT_A_TIME: usize = 12;
/// How many games stay unselected by the offer that clears out old ones.
const RECENT: usize = 100;

pub struct GameList {
    archive: Archive,
    places: Vec<Place>,
    /// These stand first, each in place of any earlier save of it.
    unsaved: HashMap<Place, Session>,
    marked: HashSet<Place>,
    /// Opening a game means replaying it, so only those in view are open.
    in_view: RefCell<Vec<Listed>>,
    /// How many to show, for a front end that shows them all at once.
    pub length: usize,
}

impl GameList {
    pub(in crate::app) fn new(archive: &Archive, unsaved: Vec<(String, Session)>) -> Self {
        let first = Vec::from_iter(unsaved.iter().map(|(name, _)| Place::Stored(Shelf::Playing, name.clone())));
        let others = archive.places().into_iter().filter(|place| !first.contains(place));
        Self {
            archive: archive.clone(),
            places: first.iter().rev().cloned().chain(others).collect(),
            unsaved: first.into_iter().zip(unsaved.into_iter().map(|(_, session)| session)).collect(),
            marked: HashSet::new(),
            in_view: RefCell::default(),
            length: GAMES_AT_A_TIME,
        }
    }

    pub(in crate::app) fn refresh(&mut self, unsaved: Vec<(String, Session)>) {
        let fresh = Self::new(&self.archive, unsaved);
        let marked = fresh.places.iter().filter(|place| self.marked.contains(place)).cloned().collect();
        *self = Self { length: self.length, marked, ..fresh };
    }

    pub(in crate::app) fn mark(&mut self, rows: Range<usize>, is_marked: bool) {
        for place in self.places.iter().take(rows.end).skip(rows.start) {
            _ = if is_marked { self.marked.insert(place.clone()) } else { self.marked.remove(place) };
        }
    }

    pub fn is_marked(&self, place: &Place) -> bool {
        self.marked.contains(place)
    }

    pub(in crate::app) fn marked(&self) -> Vec<Place> {
        self.places.iter().filter(|place| self.is_marked(place)).cloned().collect()
    }

    pub(in crate::app) fn record(&self, place: &Place) -> Result<Session, Failure> {
        self.unsaved.get(place).cloned().map_or_else(|| self.archive.load(place), Ok)
    }

    pub(in crate::app) fn listed(&self, place: &Place) -> Listed {
        match self.unsaved.get(place) {
            Some(session) => Listed { place: place.clone(), session: Ok(session.clone()), is_stored: false },
            None => self.archive.listed(place),
        }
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
        self.in_view.replace(places.map(|place| open.remove(place).unwrap_or_else(|| self.listed(place))).collect());
        self.in_view.borrow()
    }

    /// What can be done with the game at this place in the list.
    pub fn offers_for(&self, row: usize) -> Vec<Offer> {
        let Some(place @ Place::Stored(_, name)) = self.places.get(row) else { return Vec::new() };
        let open = self.in_view.borrow().iter().find(|game| game.place == *place).map(|game| game.session.clone());
        let session = open.unwrap_or_else(|| self.record(place)).ok();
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
        let delete = Offer::new("Delete", Action::AskToDelete(Some(place.clone()))).word("delete");
        let mut offers = vec![
            open.about("play on, or see the ending").only_if(session.is_some()),
            review.about("review it; that makes an unfinished game a practice game").only_if(has_review),
        ];
        // Every row has the same offers, so that each keeps its place.
        offers.push(match code {
            Some(code) => Offer::new("Copy code", Action::Copy(code)),
            None => {
                let race = Offer::new("Race", Action::RaceOwn(Some(place.clone()))).letter('r').word("race");
                race.about("meet its luck again beside it, as practice").only_if(is_over)
            }
        });
        offers.push(Offer::new("Download", Action::SaveRecord(Some(place.clone()))).only_if(session.is_some()));
        offers.push(
            if self.marked.is_empty() { delete.letter('d') } else { delete }.about("delete it, after a question"),
        );
        let mark = Offer::new("Select", Action::Mark(row..row + 1, !self.is_marked(place))).letter('x');
        offers.push(mark.about("select it or let it go, to delete many at once").group(Group::Shortcut));
        offers
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        let more = Offer::new(format!("Show more, of {}", self.count()), Action::ListMore);
        let (count, marked) = (self.count(), self.marked.len());
        let all = match marked {
            0 => Offer::new("Select all", Action::Mark(0..count, true)),
            _ => Offer::new("Select none", Action::Mark(0..count, false)),
        };
        let old = Offer::new(format!("Select all but the newest {RECENT}"), Action::Mark(RECENT..count, true));
        let delete = Offer::new(format!("Delete the {} selected", number(marked as i64)), Action::AskToDelete(None));
        let mut offers = vec![
            more.only_if(count > self.length),
            all.letter('a').group(Group::Extra).only_if(count > 1 || marked > 0),
            old.letter('o').brief("old ones").group(Group::Extra).only_if(count > RECENT && marked == 0),
        ];
        offers.extend((marked > 0).then(|| delete.letter('d').group(Group::Commit)));
        offers.push(Offer::back());
        offers
    }
}
