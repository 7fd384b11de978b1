//! From an address to its screen, and from one screen to the next.

use std::mem;

use super::address::{Address, Look, Page, Race, Task};
use super::assignment_form::Offered;
use super::classroom::Classroom;
use super::effect::Effect;
use super::error::AppError;
use super::live_game::LiveGame;
use super::medium::Medium;
use super::past_game::PastGame;
use super::screens::{EndingScreen, GameList, Memo, Menu, Replay, ReviewScreen, Screen, Standings, Turn, TutorialDone};
use super::start::Setup;
use super::state::{App, Options, Visit};
use crate::engine::page::Tone;
use crate::engine::record::{Conditions, RecordMeta};
use crate::play::{Scenario, Session, Source};
use crate::progress::almanac::Almanac;
use crate::progress::daily::Dailies;
use crate::progress::puzzles::PuzzleRun;
use crate::store::storage::Place;
use crate::store::{Failure, World, record_name};

/// Where the program begins. Beside the menu and links, these are what a command has already opened.
pub enum Start {
    Menu,
    /// What follows the `#` of the page's address.
    Link(String),
    Game(Box<LiveGame>),
    Review(Box<PastGame>),
    Replay(Session),
    Puzzles(Box<PuzzleRun>),
    Calendar(Dailies),
    Games,
}

impl App {
    pub fn new(world: World, options: Options, start: Start) -> Self {
        let mut app = Self {
            preferences: world.archive.preferences().0,
            world,
            options,
            has_tutor: false,
            current: Visit { number: 0, address: None, screen: Screen::Settings },
            trail: Vec::new(),
            visits: 0,
            aside: None,
            message: None,
            unsaved: Vec::new(),
            puzzles: None,
            classroom: Classroom::default(),
            button_changed: None,
            effects: Vec::new(),
        };
        for record in mem::take(&mut app.options.unsaved) {
            Session::from_record(&record).into_iter().for_each(|session| app.rescue(session));
        }
        match start {
            Start::Menu => app.show_menu(Address::Page(Page::Home)),
            Start::Link(fragment) => {
                // A name is never in an address, which may be passed on. The tab alone remembers it.
                let memo = app.options.memo.as_ref().filter(|memo| memo.address == fragment);
                let student = memo.and_then(|memo| memo.student.clone());
                app.arrive(&fragment);
                if let (Some(Address::Assigned(task, _)), Some(_)) = (app.current.address.clone(), &student) {
                    // If this fails, the name is asked for again.
                    let _ = app.go(Address::Assigned(task, student));
                }
            }
            Start::Game(game) => app.play(*game, None),
            Start::Review(past) => app.show_review(record_name(past.session()), *past),
            Start::Replay(session) => app.push(None, Screen::Replay(Replay::new(session).into())),
            Start::Puzzles(run) => {
                app.puzzles = Some(*run);
                app.push(None, Screen::PuzzleSearch(None));
            }
            Start::Calendar(dailies) => app.push(None, app.calendar(&dailies)),
            Start::Games => app.push(None, Screen::Games(GameList::new(&app.world.archive, Vec::new()))),
        }
        app.trail.clear();
        app
    }

    /// Shows a screen over the present one, to which [`App::back`] returns.
    pub(super) fn push(&mut self, address: Option<Address>, screen: Screen) {
        self.visits += 1;
        let covered = mem::replace(&mut self.current, Visit { number: self.visits, address, screen });
        (self.aside, self.message) = (None, None);
        self.trail.push(covered);
    }

    /// Shows a screen from which there is no way back.
    fn start_over(&mut self, address: Option<Address>, screen: Screen) {
        self.push(address, screen);
        mem::take(&mut self.trail).into_iter().for_each(|visit| self.close(visit));
    }

    /// Takes the present screen away, and leaves a blank in its place.
    pub(super) fn take_current(&mut self) -> Visit {
        mem::replace(&mut self.current, Visit { number: 0, address: None, screen: Screen::Problem(String::new()) })
    }

    /// A game that cannot be stored is kept, so that it can be opened again.
    fn close(&mut self, visit: Visit) {
        self.options.memo = visit.memo().or(self.options.memo.take());
        let Some(mut game) = visit.screen.into_game() else { return };
        if !self.world.archive.was_changed_elsewhere(game.record_name()) {
            game.save_if_due();
        }
        self.unsaved.extend(game.is_unsaved().then_some(game));
    }

    /// Closes all screens but the lists, so that no game is locked or out of date when it is opened again.
    pub(super) fn close_games(&mut self) {
        let is_list = |visit: &Visit| matches!(visit.screen, Screen::Menu(_) | Screen::Games(_) | Screen::Calendar(..));
        let all = mem::take(&mut self.trail).into_iter().chain([self.take_current()]);
        let (mut lists, others): (Vec<_>, Vec<_>) = all.partition(is_list);
        others.into_iter().for_each(|visit| self.close(visit));
        if let Some(last) = lists.pop() {
            self.current = last;
        }
        self.trail = lists;
        self.save_the_unsaved();
    }

    pub(super) fn back(&mut self) {
        let Some(under) = self.trail.pop().filter(|under| under.number > 0) else {
            self.close_games();
            return self.show_menu(Address::Page(Page::Home));
        };
        let left = mem::replace(&mut self.current, under);
        self.close(left);
        (self.aside, self.message) = (None, None);
        self.refresh();
    }

    /// Brings a list up to date with what is stored.
    pub(super) fn refresh(&mut self) {
        self.save_the_unsaved();
        let unsaved = self.unsaved_games();
        match &mut self.current.screen {
            Screen::Menu(menu) => **menu = Menu::new(&self.world, &self.unsaved),
            Screen::Games(games) => games.refresh(unsaved),
            // A failure was told when the page was opened.
            Screen::Teach(_) | Screen::Assignment | Screen::Collect => drop(self.classroom.recall(&self.world)),
            _ => {}
        }
    }

    /// Unlike an action, a link that leads nowhere gets a screen to say so.
    pub(super) fn arrive(&mut self, fragment: &str) {
        let arrived = Address::parse(fragment).map_err(AppError::from).and_then(|address| {
            if let Address::Start { source, .. } | Address::Race(Race { source: Some(source), .. }) = &address
                && let Source { name, toml: Some(text) } = source
            {
                // If this fails, the game's own record still has the settings.
                let _ = self.world.archive.add_scenario(name, text);
            }
            self.go(address)
        });
        if let Err(error) = arrived {
            self.start_over(None, Screen::Problem(error.sentence()));
        }
    }

    pub(super) fn go(&mut self, address: Address) -> Result<(), AppError> {
        // A retry is not stored before its turn is played, so until then its address leads to its review.
        let address = match address {
            Address::Game(name, Look::Retry) => Address::Game(name, Look::Review),
            other => other,
        };
        if self.return_to(&address) {
            return Ok(());
        }
        self.close_games();
        let opened = self.open(address);
        if let Err(error) = &opened
            && self.current.number == 0
        {
            self.start_over(None, Screen::Problem(error.sentence()));
            return Ok(());
        }
        opened
    }

    /// Goes back to a game or a review that is still open at this address, and says whether there is one.
    fn return_to(&mut self, address: &Address) -> bool {
        let is_wanted = |visit: &Visit| {
            let is_stale = |game: &LiveGame| self.world.archive.was_changed_elsewhere(game.record_name());
            let is_kept = visit.screen.game().map_or(matches!(visit.screen, Screen::Review(_)), |game| !is_stale(game));
            is_kept && visit.address.as_ref() == Some(address)
        };
        let Some(depth) = self.trail.iter().chain([&self.current]).rev().position(is_wanted) else { return false };
        (0..depth).for_each(|_| self.back());
        self.close_dialog();
        true
    }

    /// Says whether there was one.
    pub(super) fn close_dialog(&mut self) -> bool {
        let had_pause = if let Screen::Turn(turn) = &mut self.current.screen { turn.close_dialog() } else { false };
        self.aside.take().is_some() || had_pause
    }

    fn open(&mut self, address: Address) -> Result<(), AppError> {
        let world = self.world.clone();
        match address.clone() {
            Address::Front if world.archive.is_new() => return self.open(Address::Tutorial(Source::foremost().name)),
            Address::Front => self.show_menu(address),
            Address::Page(page) => return self.open_page(page),
            Address::Start { source, seed, tutor } => {
                let setup = Setup { seed, tutor: tutor || self.has_tutor, ..self.setup() };
                self.play(world.begin_or_resume(&source.load()?, setup, &self.options.medium)?, None);
            }
            Address::Race(race) => {
                let game = world.race(&race, None, self.setup(), &self.options.medium)?;
                // A finished game's own address would lose the rival.
                let address = game.session().is_over().then_some(address);
                self.play(game, address);
            }
            Address::Assigned(task, None) => self.start_over(Some(address), Screen::Naming(task.load()?.into())),
            Address::Assigned(task, Some(name)) => {
                self.play(world.assigned(&task.load()?, Setup { name, ..Setup::default() })?, None);
            }
            Address::Tutorial(name) => {
                self.play(world.tutorial(&Scenario::with_tutorial(Some(&name))?)?, Some(address))
            }
            Address::Puzzles(source) => {
                let run = self.puzzles.insert(PuzzleRun::new(&world, &source.load()?, None));
                let memo = self.options.memo.as_ref().filter(|memo| memo.address == address.to_string());
                let posed = memo.and_then(|memo| memo.puzzle.clone()).filter(|posed| !posed.is_judged());
                match posed.and_then(|posed| world.set_puzzle(run, posed).ok()) {
                    Some(game) => self.play(game, Some(address)),
                    None => self.start_over(Some(address), Screen::PuzzleSearch(None)),
                }
            }
            Address::Game(name, Look::Play) => {
                let game = match self.unsaved.iter().position(|game| game.record_name() == name) {
                    Some(place) if !world.archive.was_changed_elsewhere(&name) => self.unsaved.remove(place),
                    _ => world.resume(&self.place_of(&name)?)?,
                };
                self.play(game, Some(address));
            }
            Address::Game(name, Look::Review | Look::Retry) => self.show_review(name.clone(), self.past_game(&name)?),
            Address::Game(name, Look::Replay) => {
                let whole = self.past_game(&name)?.session().clone();
                self.push(Some(address), Screen::Replay(Replay::new(whole).into()));
            }
        }
        Ok(())
    }

    fn open_page(&mut self, page: Page) -> Result<(), AppError> {
        let (world, address) = (self.world.clone(), Address::Page(page));
        let is_teachers = matches!(page, Page::Teach | Page::Assignment | Page::Collect);
        let unread = is_teachers.then(|| self.classroom.recall(&world).err()).flatten();
        let screen = match page {
            Page::Home => {
                self.show_menu(address);
                return Ok(());
            }
            Page::Daily => {
                self.play(world.daily_or_its_ending(&Dailies::Travelling, world.today(), self.setup())?, None);
                return Ok(());
            }
            Page::Calendar => self.calendar(&Dailies::Travelling),
            Page::Almanac => Screen::Almanac(Almanac::new(&world).into()),
            Page::Ladder | Page::Scores => Screen::Standings(Standings::new(&world, page == Page::Ladder).into()),
            Page::Games => Screen::Games(GameList::new(&world.archive, self.unsaved_games())),
            Page::Settings => Screen::Settings,
            Page::Collect => Screen::Collect,
            Page::Assignment if self.classroom.assignment.is_some() => Screen::Assignment,
            Page::Teach | Page::Assignment => Screen::Teach(self.every_scenario()),
        };
        self.preferences = world.archive.preferences().0;
        self.push(Some(address), screen);
        self.trail.retain(|visit| matches!(visit.screen, Screen::Menu(_)));
        self.message = unread.map(|cause| Tone::Bad.on(format!("Your assignments cannot be read: {cause}.")));
        Ok(())
    }

    pub(super) fn every_scenario(&self) -> Vec<Offered> {
        let all = Scenario::builtin_names().map(Source::builtin).chain(self.world.archive.own_scenarios().0);
        all.filter_map(Offered::new).collect()
    }

    fn show_menu(&mut self, address: Address) {
        self.puzzles = None;
        self.world.archive.note_visit();
        self.start_over(Some(address), Screen::Menu(Menu::new(&self.world, &self.unsaved).into()));
    }

    fn calendar(&self, dailies: &Dailies) -> Screen {
        Screen::Calendar(self.world.calendar(dailies).into(), self.world.today())
    }

    pub(super) fn show_review(&mut self, name: String, past: PastGame) {
        let address = Address::Game(name.clone(), Look::Review);
        self.push(Some(address), Screen::Review(ReviewScreen::new(past, name).into()));
    }

    fn place_of(&self, name: &str) -> Result<Place, AppError> {
        self.world.archive.find(name).ok_or(if self.options.medium.is_page() {
            AppError::NotStoredHere
        } else {
            Failure::Missing.into()
        })
    }

    fn past_game(&self, name: &str) -> Result<PastGame, AppError> {
        match self.unsaved.iter().find(|game| game.record_name() == name) {
            Some(game) => Ok(PastGame::of(&self.world, game)),
            None => PastGame::open(&self.world, &self.place_of(name)?),
        }
    }

    /// Leaves every screen for a game, at this address or else at its own.
    pub(super) fn play(&mut self, game: LiveGame, address: Option<Address>) {
        let game = self.with_unsaved_turns(game);
        let address = address.or_else(|| self.address_of(&game));
        let turn = self.turn_at(address.as_ref(), game);
        let is_new = turn.game().session().turns_played() == 0 && turn.game().has_turn_to_play();
        let has_opening = is_new && turn.game().puzzle().is_none() && self.options.medium == Medium::FullScreen;
        self.start_over(address, if has_opening { Screen::Opening(turn) } else { Screen::Turn(turn) });
        self.follow_the_game();
    }

    /// With whatever was left unsent at that address.
    pub(super) fn turn_at(&mut self, address: Option<&Address>, game: LiveGame) -> Box<Turn> {
        let mut turn = Box::new(Turn::new(game, &self.options.medium));
        let is_its_own = |memo: &mut Memo| address.is_some_and(|own| own.to_string() == memo.address);
        if let Some(memo) = self.options.memo.take_if(is_its_own) {
            turn.recall(memo);
        }
        turn
    }

    /// A game is not stored before its first turn, so until then its address is the link that starts it.
    fn address_of(&self, game: &LiveGame) -> Option<Address> {
        if !game.is_real_game() {
            return None;
        }
        if !game.is_unplayed() {
            return Some(Address::Game(game.record_name().into(), Look::Play));
        }
        let source = self.world.archive.source_of(game.session().scenario())?;
        let RecordMeta { seed, name, assignment, rival, .. } = game.session().meta().clone();
        Some(match assignment {
            Some(Conditions { hints }) => Address::Assigned(Task { source, seed, hints }, Some(name)),
            None if let Some(rival) = rival => Address::Race(Race { rival, source: Some(source), seed: Some(seed) }),
            None => Address::Start { source, seed: Some(seed), tutor: game.session().has_tutor() },
        })
    }

    /// After a change to the game: takes its address and its effects, and goes on to its end once it has one.
    pub(super) fn follow_the_game(&mut self) {
        let Screen::Turn(turn) = &mut self.current.screen else { return };
        self.effects.append(&mut turn.effects);
        let is_shown_beside =
            turn.game().was_over_when_opened() && matches!(self.current.address, Some(Address::Race(_)));
        if turn.game().is_real_game() && !turn.game().is_unplayed() && !is_shown_beside {
            self.current.address = Some(Address::Game(turn.game().record_name().into(), Look::Play));
        }
        if turn.game().has_turn_to_play() {
            return;
        }
        let Visit { address, screen: Screen::Turn(mut turn), .. } = self.take_current() else { return };
        let (notices, game) = (mem::take(&mut turn.notices), turn.into_game());
        let (address, screen) = match game.guidance() {
            Some(guidance) => {
                // If this fails, the tutorial is only offered once more.
                let _ = self.world.archive.finish_tutorial(game.session().scenario().rules.game_name());
                // At its own address a reload would start it again.
                let done = TutorialDone::new(game.session().clone(), guidance.moral);
                (Some(Address::Front), Screen::TutorialDone(done.into()))
            }
            None => {
                self.effects.push(Effect::GameEnded);
                (address, Screen::Ending(EndingScreen::new(&self.world, &self.options.medium, game, notices).into()))
            }
        };
        self.replace(address, screen);
    }

    /// Shows a screen in place of the present one, with the same way back.
    pub(super) fn replace(&mut self, address: Option<Address>, screen: Screen) {
        self.push(address, screen);
        self.trail.pop();
    }
}
