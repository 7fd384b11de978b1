//! From an address to its screen, and from a game to its address.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::address::{Address, Look, Page, Source, Task};
use super::browser;
use super::model::{Finish, Home, Model, Screen, Study};
use super::play::{Play, open_puzzle};
use crate::app;
use crate::app::{LiveGame, PastGame, Setup};
use crate::engine::record::{Conditions, RecordMeta};
use crate::play;
use crate::play::pages::about;
use crate::play::{Scenario, Session};
use crate::progress;
use crate::progress::Backlog;
use crate::progress::ladder::Ladder;
use crate::progress::puzzles::PuzzleRun;
use crate::store::Failure;
use crate::store::storage::Place;

/// Opening a stored game means replaying it.
pub const GAMES_AT_A_TIME: usize = 12;
const VISITED: &str = "visited";

impl Model {
    /// Shows what the page's address now says.
    pub fn arrive(&mut self) {
        (self.dialog, self.message) = (None, None);
        self.play.iter_mut().for_each(|play| (play.pause, play.running) = (None, None));
        let screen = Address::parse(&browser::fragment()).and_then(|address| self.screen_at(address));
        self.show(screen.unwrap_or_else(|failure| Screen::Problem(failure.to_string())));
    }

    pub fn go(&mut self, address: &Address) {
        browser::set_fragment(&address.to_string(), true);
        self.arrive();
    }

    pub fn show(&mut self, screen: Screen) {
        (self.screen, self.arrivals) = (screen, self.arrivals + 1);
    }

    pub fn setup(&self) -> Setup {
        Setup { name: self.preferences.name.clone(), ..Setup::default() }
    }

    fn screen_at(&mut self, address: Address) -> Result<Screen, Failure> {
        self.catch_up_with_other_tabs();
        let is_open = |play: &Play| play.address == address && (play.game.is_real_game() || play.has_turn_to_play());
        if address != Address::Front && self.play.as_ref().is_some_and(is_open) {
            return Ok(self.screen_of_play());
        }
        let world = self.world.clone();
        Ok(match address {
            Address::Front if world.archive.is_new() => {
                self.screen_at(Address::Tutorial(Scenario::foremost()?.name().into()))?
            }
            Address::Front | Address::Page(Page::Home) => self.home()?,
            Address::Page(Page::Daily) => self.open(self.daily(world.today())?, false),
            Address::Page(Page::Calendar) => {
                Screen::Calendar(world.calendar(&Scenario::foremost()?).into(), world.today())
            }
            Address::Page(Page::Ladder) => {
                let backlog = Backlog::new(&world, None);
                let ladder = Ladder::new(&world, &backlog.scores);
                Screen::Ladder(backlog.into(), ladder)
            }
            Address::Page(Page::Scores) => {
                let backlog = Backlog::new(&world, None);
                let page = progress::pages::scores::page(&backlog.scores);
                Screen::Scores(backlog.into(), page)
            }
            Address::Page(Page::Games) => self.games(GAMES_AT_A_TIME),
            Address::Page(Page::Settings) => Screen::Settings,
            Address::Page(page @ (Page::Teach | Page::Assignment | Page::Collect)) => {
                self.classroom.recall(&self.storage);
                match page {
                    Page::Collect => Screen::Collect,
                    Page::Assignment if self.classroom.assignment.is_some() => Screen::Assignment,
                    _ => Screen::Teach(self.sources()),
                }
            }
            Address::Assigned(task, None) => {
                let assignment = task.load()?;
                Screen::Naming(task, assignment.into())
            }
            Address::Assigned(task, Some(name)) => {
                self.open(world.assigned(&task.load()?, Setup { name, ..Setup::default() })?, false)
            }
            Address::Start { source, seed, tutor } => {
                let (scenario, seed) = (source.load()?, seed.unwrap_or_else(|| world.fresh_seed()));
                let game = match world.archive.unfinished_on(&Session::new(&scenario, &seed)?) {
                    Some(place) => world.resume(&place)?,
                    None => world.begin(&scenario, Setup { seed: Some(seed), tutor, ..self.setup() })?,
                };
                // If this fails, the game's own record still has the settings.
                let _ = source.toml.map(|toml| self.storage.keep_scenario(&scenario, &toml));
                self.open(game, false)
            }
            Address::Tutorial(name) => {
                let game = world.tutorial(&Scenario::with_tutorial(Some(&name))?)?;
                browser::set_fragment(&Address::Tutorial(name.clone()).to_string(), false);
                self.play = Some(Play::new(game, Address::Tutorial(name)));
                self.screen_of_play()
            }
            Address::Puzzles(source) => {
                let (scenario, address) = (source.load()?, Address::Puzzles(source));
                let run = self.puzzles.insert(PuzzleRun::new(&world, &scenario, None));
                match open_puzzle(&address).and_then(|posed| world.set_puzzle(run, posed).ok()) {
                    Some(game) => {
                        self.play = Some(Play::new(game, address));
                        Screen::Turn
                    }
                    None => Screen::PuzzleSearch(None),
                }
            }
            Address::Game(name, Look::Play) => {
                self.play = Some(Play::new(world.resume(&self.place_of(&name)?)?, Address::Game(name, Look::Play)));
                self.screen_of_play()
            }
            Address::Game(name, Look::Review) => {
                let past = self.past_game(&name)?;
                Screen::Review(self.study(past, name).into())
            }
            Address::Game(name, Look::Replay) => {
                Screen::Replay { whole: self.past_game(&name)?.session().clone().into(), turn: 0 }
            }
        })
    }

    /// Every scenario that there is to choose.
    pub fn sources(&self) -> Vec<Source> {
        let own = self.storage.own_scenarios().into_iter().map(|(_, source)| source);
        Scenario::builtin_names().map(Source::builtin).chain(own).collect()
    }

    pub fn daily(&self, day: Date) -> Result<LiveGame, Failure> {
        self.world.daily_or_its_ending(&Scenario::foremost()?, day, self.setup())
    }

    fn place_of(&self, name: &str) -> Result<Place, Failure> {
        let missing = "that game is not stored in this browser; to move a game here, open its record from Saved games";
        self.world.archive.find(name).ok_or_else(|| Failure(missing.into()))
    }

    fn past_game(&self, name: &str) -> Result<PastGame, Failure> {
        match self.play.as_ref().filter(|play| play.game.record_name() == name && play.game.is_unsaved()) {
            Some(play) => Ok(PastGame::of(&self.world, &play.game)),
            None => PastGame::open(&self.world, &self.place_of(name)?),
        }
    }

    pub fn study(&mut self, mut past: PastGame, name: String) -> Study {
        let review = past.review();
        // The review has marked the stored game as practice, so the one in memory is out of date.
        self.play.take_if(|play| play.game.record_name() == name && !play.game.is_unsaved());
        let selected = review.as_ref().ok().and_then(play::pages::review::costliest).unwrap_or(0);
        Study { notices: past.take_notices(), past, name, review, selected, revealed: BTreeSet::new() }
    }

    /// Makes a game the open one, and gives the page its address.
    pub fn open(&mut self, game: LiveGame, is_a_step: bool) -> Screen {
        let address = self.address_of(&game);
        browser::set_fragment(&address.to_string(), is_a_step);
        self.play = Some(Play::new(game, address));
        self.screen_of_play()
    }

    /// A game is not stored before its first turn, so until then its address is the link that starts it.
    pub fn address_of(&self, game: &LiveGame) -> Address {
        let (session, stored) = (game.session(), Address::Game(game.record_name(), Look::Play));
        let is_unplayed =
            session.turns_played() == 0 && !session.is_over() && self.world.archive.find(&game.record_name()).is_none();
        let RecordMeta { seed, name, assignment, .. } = session.meta().clone();
        let start = |source| match assignment {
            Some(Conditions { hints }) => Address::Assigned(Task { source, seed, hints }, Some(name)),
            None => Address::Start { source, seed: Some(seed), tutor: game.has_tutor() },
        };
        is_unplayed.then(|| self.storage.source_of(session.scenario())).flatten().map_or(stored, start)
    }

    pub fn screen_of_play(&self) -> Screen {
        let Some(play) = self.play.as_ref().filter(|play| !play.has_turn_to_play()) else { return Screen::Turn };
        if play.game.guidance().is_some() {
            let next = Scenario::tutorial_after(play.game.session().scenario());
            return Screen::TutorialDone {
                next: next.map(|next| (next.rules.title(), Address::Tutorial(next.name().into()))),
            };
        }
        Screen::Ending(self.finish(PastGame::of(&self.world, &play.game)).into())
    }

    pub fn finish(&self, mut past: PastGame) -> Finish {
        let seed = Some(past.session().meta().seed.clone());
        let start = self.storage.source_of(past.session().scenario()).map(|source| Address::Start {
            source,
            seed,
            tutor: false,
        });
        let challenge = start.map(|start| browser::link_to(&start.to_string()));
        Finish { is_provisional: past.advisor().is_working(), page: past.ending(), past, challenge }
    }

    /// Takes up the open game as another tab has left it, and says whether one has.
    pub fn catch_up_with_other_tabs(&mut self) -> bool {
        let is_stale = |play: &mut Play| self.storage.was_changed_elsewhere(&play.game.record_name());
        self.play.take_if(is_stale).is_some()
    }

    pub fn games(&self, count: usize) -> Screen {
        let (archive, places) = (&self.world.archive, self.world.archive.places());
        Screen::Games { shown: places.iter().take(count).map(|place| archive.listed(place)).collect(), places }
    }

    pub fn home(&self) -> Result<Screen, Failure> {
        // Whoever has found the way here is not sent to the tutorial again.
        let _ = self.storage.set(VISITED, "");
        let (world, (newest, mut problems)) = (&self.world, self.world.archive.newest_unfinished());
        let unsaved = self.play.as_ref().filter(|play| play.game.is_unsaved() && play.has_turn_to_play());
        let unfinished = match (unsaved, &newest) {
            (Some(play), _) => Some((play.game.session(), play.address.clone())),
            (_, Some((Place::Stored(_, name), session))) => Some((session, Address::Game(name.clone(), Look::Play))),
            _ => None,
        };
        let (scores, damaged) = world.archive.scores();
        problems.extend(damaged.into_iter().chain(world.archive.preferences().1));
        Ok(Screen::Home(Box::new(Home {
            scene: unfinished.as_ref().map_or_else(about::emblem, |(session, _)| session.view().scene),
            unfinished: unfinished.map(|(session, address)| (about::summary(session), address)),
            calendar: world.calendar(&Scenario::foremost()?),
            ladder: Ladder::new(world, &scores),
            games: app::pages::gallery::games(),
            own: self.storage.own_scenarios(),
            problems,
        })))
    }
}
