//! Where the user is.

use jiff::civil::Date;

use super::ending::EndingScreen;
use super::games::GameList;
use super::menu::{Menu, way_home};
use super::review::{Replay, ReviewScreen};
use super::standings::Standings;
use super::turn::Turn;
use super::turn_offers::rules;
use super::tutorial::TutorialDone;
use crate::app::action::Action;
use crate::app::address::{Address, Look};
use crate::app::assignment_form::Offered;
use crate::app::live_game::LiveGame;
use crate::app::offer::{Group, Key, Offer};
use crate::app::past_game::PastGame;
use crate::class::Assignment;
use crate::play::Session;
use crate::progress::almanac::Almanac;
use crate::progress::daily::Calendar;
use crate::store::host::NoAdvice;

pub enum Screen {
    Menu(Box<Menu>),
    /// A game's introduction, where the first turn has no room for it.
    Opening(Box<Turn>),
    Turn(Box<Turn>),
    TutorialDone(Box<TutorialDone>),
    Ending(Box<EndingScreen>),
    Review(Box<ReviewScreen>),
    Replay(Box<Replay>),
    /// With what stands in the way, if that is more than the search itself.
    PuzzleSearch(Option<NoAdvice>),
    Standings(Box<Standings>),
    Almanac(Box<Almanac>),
    /// With the selected day.
    Calendar(Box<Calendar>, Date),
    Games(GameList),
    Settings,
    /// An assignment, before its student has given a name.
    Naming(Box<Assignment>),
    /// A teacher's three steps: the form with the scenarios to choose from, the link, and the collecting.
    Teach(Vec<Offered>),
    Assignment,
    Collect,
    /// A sentence on why an address leads nowhere.
    Problem(String),
}

impl Screen {
    /// The game that it is about.
    pub fn session(&self) -> Option<&Session> {
        match self {
            Self::TutorialDone(done) => Some(&done.session),
            Self::Review(review) => Some(review.past.session()),
            Self::Replay(replay) => Some(&replay.whole),
            _ => self.game().map(LiveGame::session),
        }
    }

    pub fn game(&self) -> Option<&LiveGame> {
        match self {
            Self::Opening(turn) | Self::Turn(turn) => Some(turn.game()),
            Self::Ending(ending) => Some(&ending.game),
            _ => None,
        }
    }

    pub(in crate::app) fn game_mut(&mut self) -> Option<&mut LiveGame> {
        match self {
            Self::Opening(turn) | Self::Turn(turn) => Some(&mut turn.game),
            Self::Ending(ending) => Some(&mut ending.game),
            _ => None,
        }
    }

    pub(in crate::app) fn into_game(self) -> Option<LiveGame> {
        match self {
            Self::Opening(turn) | Self::Turn(turn) => Some(turn.into_game()),
            Self::Ending(ending) => Some(ending.game),
            _ => None,
        }
    }

    pub(in crate::app) fn past_game(&self) -> Option<&PastGame> {
        match self {
            Self::Ending(ending) => Some(&ending.past),
            Self::Review(review) => Some(&review.past),
            _ => None,
        }
    }

    /// The most useful first. A retry `has_review` to go back to.
    pub(in crate::app) fn offers(&self, has_review: bool) -> Vec<Offer> {
        let mut offers = match self {
            Self::Menu(_) => Vec::new(),
            Self::Opening(_) => vec![Offer::new("Begin", Action::Begin).key(Key::Enter), rules(), way_home("Menu")],
            Self::Turn(turn) => {
                let leave = match turn.game().guidance() {
                    Some(_) => way_home("Skip the tutorial").group(Group::Reply),
                    None => way_home("Menu").about("the menu; the game stays saved"),
                };
                [turn.offers(), vec![leave]].concat()
            }
            Self::TutorialDone(done) => done.offers(),
            Self::Ending(ending) => ending.offers(),
            Self::Review(review) => review.offers(),
            Self::Standings(standings) => standings.offers(),
            Self::Calendar(_, day) => {
                let open = Offer::new("Open", Action::OpenDay(*day)).key(Key::Enter);
                vec![open.about("play that day, or see how it ended"), Offer::back()]
            }
            Self::Games(games) => games.offers(),
            Self::Problem(_) | Self::PuzzleSearch(Some(NoAdvice::Unavailable(_))) => {
                vec![way_home("All the games").group(Group::Main).primary()]
            }
            _ => vec![Offer::back()],
        };
        let review = |game: &LiveGame| match has_review {
            true => Some(Action::Back),
            false => game.original.clone().map(|name| Address::Game(name, Look::Review).into()),
        };
        if let Some(review) = self.game().and_then(review) {
            offers.retain(|offer| !offer.keys.contains(&Key::Escape));
            let back = Offer::new("Back to the review", review).key(Key::Escape).brief("the review");
            let back = if matches!(self, Self::Turn(_)) { back.word("review") } else { back };
            offers.insert(1, back.about("go back to the review that this retry came from").group(Group::Reply));
        }
        offers
    }
}
