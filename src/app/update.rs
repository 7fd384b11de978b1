//! What each action does.

use super::action::{Action, Move, Setting};
use super::address::{Address, Look, Task};
use super::effect::{Effect, PlayedBy};
use super::error::AppError;
use super::live_game::LiveGame;
use super::medium::Medium;
use super::screens::{Replay, Screen, Turn, TutorialDone};
use super::sharing::hand_in;
use super::start::Setup;
use super::state::{App, Aside, Visit};
use crate::class::student_name;
use crate::engine::page::Tone;
use crate::progress::puzzles::PuzzleRun;
use crate::progress::race::ADVISOR;
use crate::store::host::NoAdvice;
use crate::store::{Preferences, record_name};

impl App {
    pub fn act(&mut self, action: Action) {
        let (visit, was_running) = (self.visit(), self.turn().is_some_and(|turn| turn.is_running()));
        let is_from_user = !matches!(action, Action::Tick | Action::StorageChanged | Action::Tell(_));
        let may_be_a_step = is_from_user && !matches!(action, Action::Arrive(_) | Action::Turn(_) | Action::Skip);
        // Standing orders never play on behind anything else.
        if is_from_user && !matches!(action, Action::Turn(_) | Action::DismissMessage) {
            self.change_turn(|turn| _ = turn.stop());
        }
        if is_from_user {
            // Several backups may be dropped at once. Anything else stops a restore.
            while matches!(action, Action::OpenFile(..)) && self.restore_some() {}
            if self.end_restore() && matches!(action, Action::Back) {
                return;
            }
            self.save_the_unsaved();
            self.aside.take_if(|aside| matches!(aside, Aside::More) && !matches!(action, Action::Back));
        }
        if let Err(error) = self.perform(action) {
            self.message = Some(Tone::Bad.on(error.sentence()));
        }
        if was_running && !self.turn().is_some_and(|turn| turn.is_running()) {
            self.button_changed = Some(self.world.host.now());
        }
        if may_be_a_step && self.visit() != visit {
            self.effects.push(Effect::Step);
        }
    }

    fn turn(&self) -> Option<&Turn> {
        if let Screen::Turn(turn) = self.screen() { Some(turn) } else { None }
    }

    fn change_turn(&mut self, change: impl FnOnce(&mut Turn)) {
        let Screen::Turn(turn) = &mut self.current.screen else { return };
        change(turn);
        if turn.effects.iter().any(|effect| matches!(effect, Effect::Played(PlayedBy::Player | PlayedBy::Redo))) {
            (self.button_changed, self.message) = (Some(self.world.host.now()), None);
        }
        self.follow_the_game();
    }

    fn perform(&mut self, action: Action) -> Result<(), AppError> {
        match (action, &mut self.current.screen) {
            (Action::Go(address), _) => self.go(address)?,
            (Action::Arrive(fragment), _) => self.arrive(&fragment),
            (Action::Back, _) => self.close_dialog_or_screen(),
            (Action::Quit, _) => self.quit(),
            (Action::Tick, _) => self.tick(),
            (Action::StorageChanged, _) => {
                self.follow_other_tab();
                self.refresh();
            }
            (Action::Tell(message), _) => self.message = Some(message),
            (Action::DismissMessage, _) => self.message = None,

            (Action::Begin, Screen::Opening(_)) => {
                let visit = self.take_current();
                if let Screen::Opening(turn) = visit.screen {
                    self.replace(visit.address, Screen::Turn(turn));
                }
            }
            (Action::Turn(step), _) => self.make(step),
            (Action::Skip, Screen::Turn(turn)) if !turn.game().is_real_game() => {
                let done = turn.game().guidance().map(|_| TutorialDone::new(turn.game().session().clone(), None));
                let screen = done.map_or(Screen::PuzzleSearch(None), |done| Screen::TutorialDone(done.into()));
                self.replace(self.current.address.clone(), screen);
            }
            (Action::ShowRules, screen) if screen.session().is_some() => self.set_aside(Aside::Rules),
            (Action::ShowRecord, screen) if screen.session().is_some() => self.set_aside(Aside::Record),

            (Action::ShowMore, Screen::Turn(_)) => self.set_aside(Aside::More),
            (Action::ShowHolding(place), Screen::Turn(turn)) if place < turn.game().session().play.holdings().len() => {
                self.set_aside(Aside::Holding(place));
            }

            (Action::Review, Screen::Ending(ending)) => {
                let (name, past) = (ending.game.record_name().into(), ending.past.clone());
                self.show_review(name, past);
            }
            (Action::Replay, _) => self.replay(),
            (Action::RaceAdvisor, Screen::Ending(ending)) => {
                let (scenario, rival) = (ending.past.session().scenario().clone(), Some(ADVISOR.into()));
                self.play(self.world.begin(&scenario, Setup { rival, ..self.setup() })?, None);
            }
            (Action::RaceOwn(Some(place)), Screen::Games(games)) => {
                let earlier = games.record(&place)?;
                self.play(self.world.race_own(&earlier, self.setup())?, None);
            }
            (Action::RaceOwn(None), Screen::Ending(ending)) => {
                let earlier = ending.past.session().clone();
                self.play(self.world.race_own(&earlier, self.setup())?, None);
            }
            (Action::Again { same_seed }, screen) => {
                if let Some(game) = screen.past_game().map(|past| past.again(same_seed)) {
                    self.play(game?, None);
                }
            }
            (Action::NextLevel, Screen::Ending(ending)) => {
                if let Some(game) = ending.past.go_on() {
                    self.play(game?, None);
                }
            }
            (Action::Select(turn), Screen::Review(review)) => review.select(turn),
            (Action::Select(turns), Screen::Replay(replay)) => replay.select(turns),
            (Action::Reveal, Screen::Review(review)) => review.reveal(),
            (Action::Retry, Screen::Review(screen))
                if let Ok(review) = &screen.review
                    && !review.turns.is_empty() =>
            {
                let game = screen.past.retry(review, screen.selected)?;
                let address = Address::Game(screen.name.clone(), Look::Retry);
                let turn = self.turn_at(Some(&address), game);
                self.push(Some(address), Screen::Turn(turn));
                self.follow_the_game();
            }
            (Action::PractiseHabit, Screen::Review(screen)) if let Some(theme) = screen.habit() => {
                let scenario = screen.past.session().scenario().clone();
                self.puzzles = Some(PuzzleRun::new(&self.world, &scenario, None).beginning_with(theme));
                self.push(self.world.archive.source_of(&scenario).map(Address::Puzzles), Screen::PuzzleSearch(None));
            }
            (Action::Copy(text), _) => self.effects.push(Effect::Copy(text)),
            (Action::SaveRecord(place), _) => self.save_record(place.as_ref())?,
            (Action::SaveTable, _) => self.save_table()?,

            (Action::ToggleTutor, _) => self.has_tutor ^= true,
            (Action::SelectDay(day), Screen::Calendar(calendar, selected)) => *selected = day.min(calendar.today),
            (Action::OpenDay(day), Screen::Calendar(calendar, _)) if day <= calendar.today => {
                let dailies = calendar.dailies.clone();
                self.play(self.world.daily_or_its_ending(&dailies, day, self.setup())?, None);
            }
            (Action::ListMore, Screen::Games(games)) => games.lengthen(),
            (Action::AskToReview(name), _) => match Address::Game(name, Look::Review) {
                review if self.options.medium == Medium::Pipe => self.go(review)?,
                review => self.aside = Some(Aside::Spoiling(review)),
            },
            (Action::Mark(rows, is_marked), Screen::Games(games)) => games.mark(rows, is_marked),
            (Action::AskToDelete(Some(place)), _) => self.ask_to_delete(vec![place]),
            (Action::AskToDelete(None), Screen::Games(games)) => {
                let marked = games.marked();
                self.ask_to_delete(marked);
            }
            (Action::Delete, _) => self.delete()?,
            (Action::AskToForget(source), Screen::Menu(_)) => self.aside = Some(Aside::Forgetting(source)),
            (Action::CopyLink(source), _) if let Medium::Page(page) = &self.options.medium => {
                self.effects.push(Effect::Copy(format!("{page}#{}", Address::new_game(source))));
            }
            (Action::Prefer(setting), screen) => {
                if let (Setting::Name(name), Screen::Ending(ending)) = (&setting, screen) {
                    ending.sign(&self.world, &self.options.medium, name);
                }
                self.prefer(setting)?;
            }
            (Action::BackUp, _) => self.back_up(),
            (Action::OpenFile(name, text), _) => {
                let opened = text
                    .map_err(|failure| self.unreadable(&name, failure))
                    .and_then(|text| self.open_file(&name, &text));
                opened.map_err(|error| AppError::InFile(name, error.into()))?;
            }
            (Action::GiveName(typed), Screen::Naming(assignment)) => {
                let address = Address::Assigned(Task::of(assignment), Some(student_name(&typed)?));
                self.go(address)?;
            }
            (Action::Teach(step), _) => self.teach(step)?,
            // The rest come from a screen that has since been left.
            _ => {}
        }
        Ok(())
    }

    fn close_dialog_or_screen(&mut self) {
        if !self.close_dialog() {
            self.back();
        }
    }

    fn make(&mut self, step: Move) {
        let takes_a_card = matches!(step, Move::TakeCard(_));
        let is_second_tap = (takes_a_card || matches!(step, Move::Submit | Move::TakePlan(_))) && self.is_settling();
        if !self.follow_other_tab() && self.aside.is_none() && !is_second_tap {
            // The plans and their button come up where the cards were.
            self.button_changed = takes_a_card.then(|| self.world.host.now()).or(self.button_changed);
            self.change_turn(|turn| turn.make(step));
        }
    }

    fn set_aside(&mut self, aside: Aside) {
        self.close_dialog();
        self.aside = Some(aside);
    }

    fn replay(&mut self) {
        let Some(session) = self.screen().session().filter(|_| !matches!(self.screen(), Screen::Replay(_))) else {
            return;
        };
        let name = match self.address() {
            Some(Address::Game(name, _)) => name.clone(),
            _ => record_name(session),
        };
        let replay = Replay::new(session.clone());
        self.close_dialog();
        self.push(Some(Address::Game(name, Look::Replay)), Screen::Replay(replay.into()));
    }

    /// Only the one setting is stored, so that the others stay as another tab has left them.
    fn prefer(&mut self, setting: Setting) -> Result<(), AppError> {
        let change = |preferences: &mut Preferences| match setting.clone() {
            Setting::Name(name) => preferences.name = name,
            Setting::Theme(theme) => preferences.theme = theme,
            Setting::Animation(animation) => preferences.animation = animation,
        };
        // It holds for this visit even if it cannot be stored.
        change(&mut self.preferences);
        match &setting {
            Setting::Name(_) => self.options.name = None,
            Setting::Animation(_) => self.options.no_animation = false,
            Setting::Theme(_) => {}
        }
        self.preferences = self.world.archive.prefer(change)?;
        Ok(())
    }

    /// Takes up the game on the screen as another tab has left it, and says whether one has.
    fn follow_other_tab(&mut self) -> bool {
        let (Some(game), archive) = (self.turn().map(Turn::game), &self.world.archive) else { return false };
        // Before its first turn a game has no record, so the other tab's has another name.
        let may_have_twin = game.is_unplayed() && !game.session().is_practice() && self.options.medium.is_page();
        let changed = Some(game.record_name().to_owned()).filter(|name| archive.was_changed_elsewhere(name));
        let Some(name) = changed.or_else(|| may_have_twin.then(|| archive.twin_of(game.session()))?) else {
            return false;
        };
        if self.go(Address::Game(name, Look::Play)).is_ok() {
            self.message =
                Some(Tone::Warn.on("This game was played on in another tab. It now stands as it does there."));
        }
        true
    }

    fn tick(&mut self) {
        self.restore_some();
        if self.follow_other_tab() {
            return;
        }
        match &mut self.current.screen {
            Screen::Turn(_) => self.change_turn(Turn::tick),
            Screen::Ending(ending) => ending.tick(),
            Screen::Review(review) => review.tick(),
            Screen::PuzzleSearch(_) => self.search(),
            Screen::Standings(standings) => standings.tick(&self.world),
            Screen::Almanac(almanac) => almanac.advance(&self.world),
            Screen::Collect => self.classroom.advance(&self.world),
            _ => {}
        }
    }

    fn search(&mut self) {
        let Some(run) = self.puzzles.as_mut().filter(|run| !run.is_over()) else { return self.back() };
        self.current.screen = Screen::PuzzleSearch(match self.world.puzzle(run) {
            Ok(game) => return self.play(game, self.current.address.clone()),
            Err(NoAdvice::NotYet { .. }) => run.advisor().solution().err(),
            Err(cause) => Some(cause),
        });
    }

    fn quit(&mut self) {
        let (current, mut lines, mut games) = (self.take_current(), Vec::new(), Vec::new());
        for Visit { screen, .. } in self.trail.drain(..).chain([current]) {
            // The full screen takes what it showed away with it.
            if let (Screen::Ending(ending), Medium::FullScreen) = (&screen, &self.options.medium) {
                lines.extend(ending.page.code.as_ref().map(|_| hand_in(ending.past.session())));
                lines.extend(ending.shared());
            }
            games.extend(screen.into_game());
        }
        games.append(&mut self.unsaved);
        games.iter_mut().for_each(LiveGame::save_if_due);
        let most_urgent = games.iter().max_by_key(|game| (game.is_unsaved(), game.has_turn_to_play()));
        lines.extend(most_urgent.and_then(LiveGame::parting_words).map(String::from));
        self.effects.push(Effect::Quit(lines));
    }
}
