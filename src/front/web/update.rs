//! What each action does to the model.

use super::action::{Action, Aside, Move, Teaching};
use super::address::{Address, Look, Page};
use super::browser;
use super::classroom::Stage;
use super::model::{Dialog, Model, Screen};
use super::navigation::GAMES_AT_A_TIME;
use super::play::{Pause, Play};
use crate::app;
use crate::app::LiveGame;
use crate::app::pages::games;
use crate::engine::page::{Block, Tone, paragraphs};
use crate::engine::words::{capitalised, with_full_stop};
use crate::play::pages::about;
use crate::progress;
use crate::progress::ladder::Ladder;
use crate::store::Failure;
use crate::store::host::NoAdvice;
use crate::store::storage::Place;

const LOOK_AGAIN_MILLISECONDS: u32 = 100;
const DOUBLE_TAP_MILLISECONDS: f64 = 300.0;
const STANDING_PACE_MILLISECONDS: u32 = 500;

impl Model {
    pub fn update(&mut self, action: Action) {
        if let Err(failure) = self.act(action) {
            self.message = Some(Tone::Bad.on(with_full_stop(&failure.to_string())));
        }
    }

    fn act(&mut self, action: Action) -> Result<(), Failure> {
        let sentence = |failure: Failure| Failure(capitalised(&failure.to_string()));
        match (action, &mut self.screen) {
            (Action::Arrived, _) => self.arrive(),
            (Action::Go(address), _) => self.go(&address),
            (Action::Tick, _) => self.tick(),
            (Action::StorageChanged, _) => drop(self.follow_other_tab()),
            (Action::Turn(step), _) => self.make(step),
            (Action::Show(aside), _) => self.dialog = self.aside(aside),
            (Action::CloseDialog, _) => {
                self.dialog = None;
                self.play.iter_mut().for_each(|play| play.pause = None);
            }
            (Action::Dismiss, _) => self.message = None,
            (Action::Refuse(cause), _) => return Err(sentence(Failure(cause))),

            (Action::Again { same_seed }, Screen::Ending(finish)) => {
                let game = finish.past.again(same_seed).map_err(sentence)?;
                self.step_to(game);
            }
            (Action::NextLevel, Screen::Ending(finish)) => {
                finish.past.go_on().transpose().map_err(sentence)?.into_iter().for_each(|game| self.step_to(game));
            }
            (Action::NextPuzzle, _) => self.show(Screen::PuzzleSearch(None)),
            (Action::Copied(true), _) => self.message = Some(Tone::Good.on("Copied.")),
            (Action::Copied(false), _) => {
                return Err(Failure("The browser did not allow that; select the lines, and copy them".into()));
            }
            (Action::Select(turn), Screen::Review(study)) => study.selected = turn,
            (Action::Select(wanted), Screen::Replay { whole, turn }) => *turn = wanted.min(whole.turns_played()),
            (Action::Reveal, Screen::Review(study)) => study.revealed.extend([study.selected]),
            (Action::Retry, Screen::Review(study)) if let Ok(review) = &study.review => {
                let game = study.past.retry(review, study.selected).map_err(sentence)?;
                // It is not stored before its turn is played, so until then a reload returns to the review.
                let address = Address::Game(study.name.clone(), Look::Review);
                browser::set_fragment(&format!("{address}&retry"), true);
                self.play = Some(Play::new(game, Address::Front));
                self.show(Screen::Turn);
            }
            (Action::DownloadRecord(place), _) => self.download_record(place.as_ref()).map_err(sentence)?,
            (Action::DownloadTable, _) => self.download_table().map_err(sentence)?,

            (Action::ShowMonth(day), Screen::Calendar(_, shown)) => *shown = day,
            (Action::OpenDay(day), _) => self.step_to(self.daily(day).map_err(sentence)?),
            (Action::ListMore, Screen::Games { places, shown }) => {
                let more = places.iter().skip(shown.len()).take(GAMES_AT_A_TIME);
                shown.extend(Vec::from_iter(more.map(|place| self.world.archive.listed(place))));
            }
            (Action::AskToDelete(place), _) => {
                let warning = games::deletion_warning(&self.world.archive.listed(&place));
                self.dialog = Some(Dialog::Deleting(place, warning));
            }
            (Action::Delete(place), Screen::Games { shown, .. }) => {
                let count = shown.len();
                self.play.take_if(|play| matches!(&place, Place::Stored(_, name) if *name == play.game.record_name()));
                self.dialog = None;
                self.world.archive.delete(&place).map_err(sentence)?;
                self.show(self.games(count));
            }
            (Action::RemoveScenario(key), _) => {
                self.storage.remove(&key);
                self.screen = self.home()?;
            }
            (Action::Prefer(preferences), _) => {
                self.preferences = preferences.clone();
                self.world.archive.prefer(|stored| *stored = preferences).map_err(sentence)?;
            }
            (Action::BackUp, _) => self.back_up(),
            (Action::Read(name, text), screen) => {
                let take = if matches!(screen, Screen::Teach(_)) { Self::take_teachers_file } else { Self::take_file };
                let taken = text.map_err(Failure).and_then(|text| take(self, &name, &text));
                taken.map_err(|failure| Failure(format!("{name:.80}: {failure}")))?;
            }
            (Action::Class(step), _) => {
                let assigns = matches!(step, Teaching::Assign);
                self.message = None;
                self.classroom.act(step, &self.world, &self.storage).map_err(sentence)?;
                if assigns {
                    self.go(&Address::Page(Page::Assignment));
                }
            }
            // The rest come from a screen that has since been left, or wait for the browser, as `App` does.
            _ => {}
        }
        Ok(())
    }

    fn step_to(&mut self, game: LiveGame) {
        let screen = self.open(game, true);
        self.message = None;
        self.show(screen);
    }

    /// Says whether another tab had played on in the game on the screen.
    fn follow_other_tab(&mut self) -> bool {
        let name = self.play.as_ref().map(|play| play.game.record_name()).unwrap_or_default();
        let is_overtaken = self.catch_up_with_other_tabs() && matches!(self.screen, Screen::Turn);
        if is_overtaken {
            browser::set_fragment(&Address::Game(name, Look::Play).to_string(), false);
            self.arrive();
            self.message =
                Some(Tone::Warn.on("This game was played on in another tab. It now stands as it does there."));
        }
        is_overtaken
    }

    fn make(&mut self, step: Move) {
        if self.follow_other_tab() {
            return;
        }
        let Some(mut play) = self.play.take() else { return };
        let (turns, was_stored) = (play.game.session().turns_played(), matches!(play.address, Address::Game(..)));
        play.make(step);
        if play.game.is_real_game()
            && !was_stored
            && (play.game.is_unsaved() || self.world.archive.find(&play.game.record_name()).is_some())
        {
            play.address = self.address_of(&play.game);
            browser::set_fragment(&play.address.to_string(), false);
        }
        play.remember();
        let (has_moved, goes_on) = (play.game.session().turns_played() != turns, play.has_turn_to_play());
        if play.game.session().is_over() {
            browser::ask_to_keep_storage();
        }
        if has_moved && play.running.is_none() {
            play.settles_at = Some(js_sys::Date::now() + DOUBLE_TAP_MILLISECONDS);
        }
        self.play = Some(play);
        if !goes_on {
            self.show(self.screen_of_play());
        } else if has_moved {
            self.message = None;
            browser::scroll_to_top();
        }
    }

    fn aside(&self, aside: Aside) -> Option<Dialog> {
        let session = self.session()?;
        let scenario = session.scenario();
        Some(match aside {
            Aside::Rules => {
                let blocks =
                    [paragraphs(scenario.rules.introduction()), scenario.rules.in_words(), about::help(scenario)];
                Dialog::Reading(format!("The rules of {}", about::title(scenario)), blocks.concat())
            }
            Aside::Record => {
                let charts = session.charts().into_iter().map(|series| app::pages::gallery::course(session, series));
                let table = Block::Table(session.history(usize::MAX));
                Dialog::Reading("The record".into(), charts.map(Block::Trend).chain([table]).collect())
            }
        })
    }

    /// How soon there should be an [`Action::Tick`], in milliseconds.
    pub fn pace(&self) -> Option<u32> {
        let unless_working = |is_working: bool| if is_working { LOOK_AGAIN_MILLISECONDS } else { 0 };
        match (&self.screen, &self.play) {
            (_, Some(Play { settles_at: Some(time), .. })) => Some((time - js_sys::Date::now()) as u32),
            (Screen::Turn, Some(Play { running: Some(_), .. })) => Some(STANDING_PACE_MILLISECONDS),
            (Screen::Turn, Some(play)) if matches!(play.pause, Some(Pause::Waiting(_))) => {
                Some(LOOK_AGAIN_MILLISECONDS)
            }
            (Screen::Turn, Some(play)) => play.game.advisor().is_working().then_some(2 * LOOK_AGAIN_MILLISECONDS),
            (Screen::Ending(finish), _) => finish.is_provisional.then_some(LOOK_AGAIN_MILLISECONDS),
            (Screen::Review(study), _) => {
                matches!(study.review, Err(NoAdvice::NotYet { .. })).then_some(LOOK_AGAIN_MILLISECONDS)
            }
            (Screen::PuzzleSearch(Some(NoAdvice::Unavailable(_))), _) => None,
            (Screen::PuzzleSearch(obstacle), _) => Some(unless_working(obstacle.is_some())),
            (Screen::Ladder(backlog, _) | Screen::Scores(backlog, _), _) => {
                (backlog.left() > 0).then(|| unless_working(backlog.waits_for().is_some()))
            }
            (Screen::Collect, _) if let Stage::Reviewing(_, percent) = self.classroom.stage => {
                Some(unless_working(percent.is_some()))
            }
            _ => None,
        }
    }

    fn tick(&mut self) {
        // A clock that has been set back ends the wait too.
        let is_over = |time: &mut f64| !(0.0..=DOUBLE_TAP_MILLISECONDS).contains(&(*time - js_sys::Date::now()));
        self.play.iter_mut().for_each(|play| _ = play.settles_at.take_if(is_over));
        match (&mut self.screen, &self.play) {
            (Screen::Turn, Some(Play { running: Some(_), .. })) => self.make(Move::Run),
            (Screen::Turn, Some(Play { pause: Some(Pause::Waiting(step)), .. })) => {
                let step = step.clone();
                self.make(step);
            }
            (Screen::Ending(finish), _) if finish.is_provisional && !finish.past.advisor().is_working() => {
                (finish.page, finish.is_provisional) = (finish.past.ending(), false);
            }
            (Screen::Review(study), _) if study.review.is_err() => {
                let (past, name) = (study.past.clone(), study.name.clone());
                self.screen = Screen::Review(self.study(past, name).into());
            }
            (Screen::PuzzleSearch(_), _) => self.search(),
            (Screen::Collect, _) => self.classroom.advance(&self.world),
            (Screen::Ladder(backlog, ladder), _) => {
                backlog.advance();
                *ladder = Ladder::new(&self.world, &backlog.scores);
            }
            (Screen::Scores(backlog, page), _) => {
                backlog.advance();
                *page = progress::pages::scores::page(&backlog.scores);
            }
            _ => {}
        }
    }

    fn search(&mut self) {
        let Some(run) = &mut self.puzzles else { return };
        match self.world.puzzle(run) {
            Ok(game) => {
                self.play = Some(Play::new(game, Address::parse(&browser::fragment()).unwrap_or(Address::Front)));
                self.play.as_ref().and_then(Play::remember);
                self.show(Screen::Turn);
            }
            Err(NoAdvice::NotYet { .. }) => self.screen = Screen::PuzzleSearch(run.advisor().solution().err()),
            Err(cause) => self.screen = Screen::PuzzleSearch(Some(cause)),
        }
    }
}
