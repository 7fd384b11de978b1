//! All that the program knows, and what a front end may ask of it.

use std::mem;

use jiff::Timestamp;

use super::action::Action;
use super::address::Address;
use super::classroom::{Classroom, Stage};
use super::dialog::{Body, Dialog};
use super::effect::Effect;
use super::live_game::LiveGame;
use super::medium::Medium;
use super::offer::{Group, Offer};
use super::screens::{Memo, Screen, replay_offer};
use super::start::Setup;
use crate::class::Assignment;
use crate::engine::page::{Block, Text, Tone, paragraphs, prose};
use crate::engine::view::Holding;
use crate::play::Source;
use crate::play::pages::about;
use crate::progress::puzzles::PuzzleRun;
use crate::store::host::NoAdvice;
use crate::store::storage::Place;
use crate::store::{Preferences, Restore, Theme, World};

/// How often the advisor is asked whether it is ready.
const LOOK_AGAIN_MILLISECONDS: u32 = 100;

/// What a front end is started with, beside its world.
pub struct Options {
    pub medium: Medium,
    /// In place of the remembered one.
    pub name: Option<String>,
    pub no_animation: bool,
    /// What [`App::memo`] gave before a reload.
    pub memo: Option<Memo>,
    /// The records of the [`App::unsaved_games`] before a reload.
    pub unsaved: Vec<String>,
}

/// One showing of a screen.
pub(super) struct Visit {
    pub number: usize,
    /// Where a reload finds it.
    pub address: Option<Address>,
    pub screen: Screen,
}

/// A dialog that belongs to no turn.
pub(super) enum Aside {
    Rules,
    Record,
    More,
    Holding(usize),
    /// With the warning.
    Deleting(Vec<Place>, String),
    Restoring(Box<Restore>),
    Forgetting(Source),
    ForgettingClass(Box<Assignment>),
    /// The review at this address would make the daily a practice game.
    Spoiling(Address),
}

pub struct App {
    pub(super) world: World,
    pub(super) options: Options,
    pub(super) preferences: Preferences,
    pub(super) has_tutor: bool,
    pub(super) current: Visit,
    /// The screens that [`Action::Back`] returns to, the nearest last.
    pub(super) trail: Vec<Visit>,
    pub(super) visits: usize,
    pub(super) aside: Option<Aside>,
    pub(super) message: Option<Text>,
    /// Games that were left while they could not be stored.
    pub(super) unsaved: Vec<LiveGame>,
    pub(super) puzzles: Option<PuzzleRun>,
    pub(super) classroom: Classroom,
    /// When the button that ends a turn last changed its meaning, if that is less than a double tap ago.
    pub(super) button_changed: Option<Timestamp>,
    pub(super) effects: Vec<Effect>,
}

impl App {
    pub fn screen(&self) -> &Screen {
        &self.current.screen
    }

    /// Another number for each showing of a screen, so that a front end knows when to start it afresh.
    pub fn visit(&self) -> usize {
        self.current.number
    }

    /// Whether a showing may yet be returned to.
    pub fn remembers(&self, visit: usize) -> bool {
        self.trail.iter().chain([&self.current]).any(|known| known.number == visit)
    }

    pub fn address(&self) -> Option<&Address> {
        self.current.address.as_ref()
    }

    /// What can be done on the screen, under any dialog.
    pub fn offers(&self) -> Vec<Offer> {
        match self.screen() {
            Screen::Collect => self.classroom.offers(),
            screen => screen.offers(self.trail.last().is_some_and(|under| matches!(under.screen, Screen::Review(_)))),
        }
    }

    pub fn dialog(&self) -> Option<Dialog<'_>> {
        let Some(aside) = &self.aside else {
            return if let Screen::Turn(turn) = self.screen() { turn.dialog() } else { None };
        };
        Some(match aside {
            Aside::Rules => {
                let scenario = self.screen().session()?.scenario();
                let mut blocks = about::rules(scenario);
                // A page has no key for help, and shows the introduction only on the first turn.
                if self.options.medium.is_page() {
                    blocks = [paragraphs(scenario.rules.introduction()), blocks, self.help()].concat();
                }
                Dialog::new(
                    &format!("The rules of {}", about::title(scenario)),
                    Tone::Plain,
                    Body::Reading(blocks),
                    "Close",
                )
            }
            Aside::Record => {
                let mut dialog =
                    Dialog::new("The record", Tone::Plain, Body::Record(self.screen().session()?), "Close");
                dialog.offers[0] = dialog.offers[0].clone().letter('l');
                dialog.offers.insert(0, replay_offer().group(Group::Extra));
                dialog
            }
            Aside::More => return if let Screen::Turn(turn) = self.screen() { Some(turn.more()) } else { None },
            Aside::Holding(place) => {
                let Holding { name, does, given } = self.screen().session()?.play.holdings().into_iter().nth(*place)?;
                Dialog::new(&name, Tone::Plain, Body::Words(vec![prose(does), prose(Tone::Strong.on(given))]), "Close")
            }
            Aside::Spoiling(review) => Dialog::before_spoiling_the_daily(review.clone().into()),
            Aside::Forgetting(source) => {
                let warning =
                    format!("Forget {}? Its games stay, but a new one will need the file again.", source.name);
                Dialog::warning(
                    "Are you sure?",
                    &warning,
                    "Forget it?",
                    Offer::new("Forget it", Action::Delete),
                    "Keep it",
                )
            }
            Aside::ForgettingClass(assignment) => {
                let warning = format!(
                    "Forget {}, and its roster? To read its codes after that, you will need its file or its link.",
                    assignment.title()
                );
                let forget = Offer::new("Forget it", Action::Delete);
                Dialog::warning("Are you sure?", &warning, "Forget it?", forget, "Keep it")
            }
            Aside::Deleting(places, warning) => {
                let [question, yes, no] = match places.len() {
                    1 => ["Delete it?", "Delete it", "Keep it"],
                    _ => ["Delete them?", "Delete them", "Keep them"],
                };
                Dialog::warning("Are you sure?", warning, question, Offer::new(yes, Action::Delete), no)
            }
            Aside::Restoring(restore) => {
                let work = Body::Waiting("Adding the backup's games, the newest first", restore.percent());
                Dialog::new("Restoring", Tone::Plain, work, "Stop")
            }
        })
    }

    /// What there is to know on this screen, beside its offers.
    pub fn help(&self) -> Vec<Block> {
        match self.screen() {
            Screen::Review(review) => super::pages::help::review(review.review.as_ref().ok()),
            Screen::Ending(_) | Screen::Replay(_) => Vec::new(),
            screen => screen.session().map(|session| about::help(session.scenario())).unwrap_or_default(),
        }
    }

    /// What came of the last action, where the screen itself does not show it.
    pub fn message(&self) -> Option<&Text> {
        self.message.as_ref()
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub fn themes(&self) -> &'static [Theme] {
        let all = <Theme as strum::VariantArray>::VARIANTS;
        if self.options.medium.is_page() { &[Theme::Auto, Theme::Dark, Theme::Light] } else { all }
    }

    pub fn is_animated(&self) -> bool {
        self.preferences.animation && !self.options.no_animation
    }

    /// Whether new games get the tutor.
    pub fn has_tutor(&self) -> bool {
        self.has_tutor
    }

    pub fn classroom(&self) -> &Classroom {
        &self.classroom
    }

    /// Whether ending the turn is ignored for now, as the second half of a double tap.
    pub fn is_settling(&self) -> bool {
        self.settling_milliseconds().is_some()
    }

    /// A clock that has been set back ends the wait too.
    fn settling_milliseconds(&self) -> Option<u32> {
        let passed = u32::try_from(self.world.host.now().duration_since(self.button_changed?).as_millis()).ok()?;
        self.options.medium.double_tap_milliseconds().checked_sub(passed).filter(|&left| left > 0)
    }

    /// In how many milliseconds there should be an [`Action::Tick`]; `None` if nothing changes by itself.
    pub fn pace(&self) -> Option<u32> {
        let unless_waiting = |is_waiting: bool| if is_waiting { LOOK_AGAIN_MILLISECONDS } else { 0 };
        match self.screen() {
            _ if let Some(Aside::Restoring(restore)) = &self.aside => Some(unless_waiting(restore.is_waiting())),
            Screen::Turn(turn) if turn.is_waiting() => Some(LOOK_AGAIN_MILLISECONDS),
            Screen::Turn(turn) if turn.is_running() => {
                Some(self.options.medium.standing_milliseconds(self.is_animated()))
            }
            Screen::Turn(_) => self.settling_milliseconds(),
            Screen::Ending(ending) => {
                ending.page.is_provisional.then(|| unless_waiting(ending.past.advisor().is_working()))
            }
            Screen::Review(review) => review.is_waiting().then(|| unless_waiting(review.past.advisor().is_working())),
            Screen::PuzzleSearch(Some(NoAdvice::Unavailable(_))) => None,
            Screen::PuzzleSearch(obstacle) => Some(unless_waiting(obstacle.is_some())),
            Screen::Standings(standings) => {
                (standings.backlog.left() > 0).then(|| unless_waiting(standings.backlog.waits_for().is_some()))
            }
            Screen::Almanac(almanac) => (almanac.left() > 0).then_some(0),
            Screen::Collect if let Stage::Reviewing(_, percent) = self.classroom.stage => {
                Some(unless_waiting(percent.is_some()))
            }
            _ => None,
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    /// What a reload would lose: orders half given, and the place in a tutorial or in a run of puzzles.
    pub fn memo(&self) -> Option<Memo> {
        self.current.memo().or_else(|| self.options.memo.clone())
    }

    pub(super) fn setup(&self) -> Setup {
        // Another tab may have changed the name.
        let name = self.options.name.clone().unwrap_or_else(|| self.world.archive.preferences().0.name);
        Setup { name, tutor: self.has_tutor, ..Setup::default() }
    }
}

impl Visit {
    pub fn memo(&self) -> Option<Memo> {
        let Screen::Turn(turn) = &self.screen else { return None };
        Some(turn.memo(self.address.as_ref()?.to_string()))
    }
}
