//! All that the page knows.

use std::collections::BTreeSet;
use std::rc::Rc;

use jiff::civil::Date;

use super::address::{Address, Source, Task};
use super::advisor::Browser;
use super::classroom::Classroom;
use super::play::Play;
use super::storage::LocalStorage;
use crate::advisor::review::Review;
use crate::app::PastGame;
use crate::app::pages::ending::Ending;
use crate::app::pages::gallery::GameCard;
use crate::class::Assignment;
use crate::engine::page::{Block, Text};
use crate::engine::scene::Scene;
use crate::play::Session;
use crate::progress::Backlog;
use crate::progress::daily::Calendar;
use crate::progress::ladder::Ladder;
use crate::progress::puzzles::PuzzleRun;
use crate::store::host::NoAdvice;
use crate::store::storage::Place;
use crate::store::{Listed, Preferences, World};

pub struct Model {
    pub world: World,
    pub storage: Rc<LocalStorage>,
    pub preferences: Preferences,
    pub screen: Screen,
    /// The last game opened. It stays while other pages are shown, in case it could not be stored.
    pub play: Option<Play>,
    pub puzzles: Option<PuzzleRun>,
    pub classroom: Classroom,
    pub dialog: Option<Dialog>,
    /// What came of the last thing done, where the screen itself does not show it.
    pub message: Option<Text>,
    /// Counts the screens shown, so that a new one can be given the focus.
    pub arrivals: usize,
}

pub enum Screen {
    Home(Box<Home>),
    /// Of [`Model::play`].
    Turn,
    TutorialDone {
        next: Option<(&'static str, Address)>,
    },
    Ending(Box<Finish>),
    Review(Box<Study>),
    Replay {
        whole: Box<Session>,
        turn: usize,
    },
    /// With what stands in the way, if that is more than the search itself.
    PuzzleSearch(Option<NoAdvice>),
    Ladder(Box<Backlog>, Ladder),
    Scores(Box<Backlog>, Vec<Block>),
    Calendar(Box<Calendar>, Date),
    Games {
        places: Vec<Place>,
        shown: Vec<Listed>,
    },
    Settings,
    /// An assignment, before its student has given a name.
    Naming(Task, Box<Assignment>),
    /// The form for an assignment, with the scenarios to choose from. These three are of [`Model::classroom`].
    Teach(Vec<Source>),
    Assignment,
    Collect,
    Problem(String),
}

pub struct Home {
    pub scene: Scene,
    /// What it is, and where.
    pub unfinished: Option<(String, Address)>,
    pub calendar: Calendar,
    pub ladder: Ladder,
    pub games: Vec<GameCard>,
    pub own: Vec<(String, Source)>,
    pub problems: Vec<String>,
}

pub struct Finish {
    pub past: PastGame,
    pub page: Ending,
    /// Whether the page was written before the advisor was ready.
    pub is_provisional: bool,
    /// A link that starts a game on the same luck.
    pub challenge: Option<String>,
}

pub struct Study {
    pub past: PastGame,
    pub name: String,
    pub review: Result<Review, NoAdvice>,
    pub notices: Vec<Text>,
    pub selected: usize,
    /// The turns whose better orders have been asked for.
    pub revealed: BTreeSet<usize>,
}

pub enum Dialog {
    Reading(String, Vec<Block>),
    Deleting(Place, String),
}

impl Model {
    pub fn new() -> Self {
        let storage = Rc::new(LocalStorage::open());
        let world = World::new(storage.clone(), Rc::new(Browser::new(storage.clone())));
        let (preferences, screen) = (world.archive.preferences().0, Screen::Settings);
        Self {
            world,
            storage,
            preferences,
            screen,
            play: None,
            puzzles: None,
            classroom: Classroom::default(),
            dialog: None,
            message: None,
            arrivals: 0,
        }
    }

    /// The game that the screen is about.
    pub fn session(&self) -> Option<&Session> {
        match &self.screen {
            Screen::Ending(finish) => Some(finish.past.session()),
            Screen::Review(study) => Some(study.past.session()),
            Screen::Replay { whole, .. } => Some(whole),
            _ => self.play.as_ref().map(|play| play.game.session()),
        }
    }
}
