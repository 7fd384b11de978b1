//! The menu. It opens at once: whatever needs a scenario or the scores is worked out when it is first shown.

use std::cell::OnceCell;

use strum::VariantArray;

use crate::app::action::Action;
use crate::app::address::{Address, Look, Page};
use crate::app::live_game::LiveGame;
use crate::app::offer::{Group, Key, Offer};
use crate::engine::scene::Scene;
use crate::play::erased::{KINDS, Kind, kind_named};
use crate::play::pages::about;
use crate::play::{Scenario, Session, Source};
use crate::progress::ladder::Ladder;
use crate::progress::pages::{calendar, ladder};
use crate::store::World;
use crate::store::storage::Place;

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum MenuItem {
    Continue,
    NewGame,
    Daily,
    Puzzles,
    Tutorial,
    Ladder,
    Scores,
    Calendar,
    Games,
    Settings,
}

pub struct Menu {
    world: World,
    /// The game to continue, with the name of its record.
    pub unfinished: Option<(String, Session)>,
    pub problems: Vec<String>,
    pub is_newcomer: bool,
    own: OnceCell<(Vec<Source>, Vec<String>)>,
    ladder: OnceCell<(Ladder, Vec<String>)>,
    daily: OnceCell<Option<String>>,
}

pub(in crate::app) fn way_home(label: &str) -> Offer {
    Offer::new(label, Address::Page(Page::Home)).key(Key::Escape).brief("menu").about("the menu").group(Group::Shortcut)
}

impl Menu {
    /// A game that could not be stored is continued first, since it is nowhere else.
    pub(in crate::app) fn new(world: &World, unsaved: &[LiveGame]) -> Self {
        let (stored, problems) = world.archive.game_to_continue();
        let unsaved = unsaved.iter().rfind(|game| game.has_turn_to_play() && !game.session().is_retry());
        let unfinished = match (unsaved, stored) {
            (Some(game), _) => Some((game.record_name().into(), game.session().clone())),
            (None, Some((Place::Stored(_, name), session))) => Some((name, session)),
            _ => None,
        };
        let (own, ladder, daily) = Default::default();
        Self { world: world.clone(), unfinished, problems, is_newcomer: world.archive.is_new(), own, ladder, daily }
    }

    pub fn items(&self) -> Vec<MenuItem> {
        MenuItem::VARIANTS
            .iter()
            .copied()
            .filter(|&item| item != MenuItem::Continue || self.unfinished.is_some())
            .collect()
    }

    /// The obvious thing to do.
    pub fn suggested(&self) -> MenuItem {
        match self.unfinished {
            Some(_) => MenuItem::Continue,
            None if self.is_newcomer => MenuItem::Tutorial,
            None => MenuItem::NewGame,
        }
    }

    /// For an item that has [`Menu::choices`], this takes the first.
    pub fn offer(&self, item: MenuItem) -> Offer {
        let page = |label, page, word| Offer::new(label, Address::Page(page)).word(word);
        let first = |label| Offer::new(label, Self::address_for(item, Source::foremost()));
        match item {
            MenuItem::Continue => {
                let name = self.unfinished.as_ref().map(|(name, _)| name.clone()).unwrap_or_default();
                Offer::new("Continue", Address::Game(name, Look::Play)).word("continue").letter('c')
            }
            MenuItem::NewGame => {
                first("New game").about("Choose a game, in any of its scenarios or in one of your own.")
            }
            MenuItem::Daily => page("Daily challenge", Page::Daily, "daily")
                .letter('d')
                .about("One try, with the same luck for everyone today. Can you match the advisor?"),
            MenuItem::Puzzles => first("Puzzles")
                .word("puzzles")
                .letter('p')
                .about("Find the best orders, in one position after another."),
            MenuItem::Tutorial => first("Tutorial")
                .word("tutorial")
                .letter('t')
                .about("A few guided turns of each game, in about three minutes a game."),
            MenuItem::Ladder => {
                page("Ladder", Page::Ladder, "ladder").letter('l').about("Your medals and feats, and what to try next.")
            }
            MenuItem::Scores => page("Scores", Page::Scores, "scores")
                .letter('s')
                .about("Your best games, and your accuracy over time."),
            MenuItem::Calendar => page("Calendar", Page::Calendar, "calendar")
                .about("Past dailies and your streak. Play a day that you missed."),
            MenuItem::Games => page("Saved games", Page::Games, "games")
                .letter('g')
                .about("Every stored game, to open, review or delete."),
            MenuItem::Settings => {
                page("Settings", Page::Settings, "settings").about("Your name, the theme and animation.")
            }
        }
    }

    /// The game to continue, or else a new one, under a label that says which.
    pub fn headline(&self) -> Offer {
        let (item, label) = match self.news(MenuItem::Continue) {
            Some(summary) => (MenuItem::Continue, format!("Continue {summary}")),
            None => (
                MenuItem::NewGame,
                format!("Play {}", kind_named(&Source::foremost().name).map_or("", |kind| kind.title)),
            ),
        };
        Offer { label, ..self.offer(item).primary() }
    }

    pub fn has_learned(&self, game: &str) -> bool {
        self.world.archive.finished_tutorials().iter().any(|finished| finished == game)
    }

    /// What this player should know about an item.
    pub fn news(&self, item: MenuItem) -> Option<String> {
        match item {
            MenuItem::Continue => self.unfinished.as_ref().map(|(_, session)| about::summary(session)),
            MenuItem::Daily => self.daily.get_or_init(|| self.daily_news()).clone(),
            MenuItem::Tutorial => self.is_newcomer.then(|| "New here? This is the place to start.".into()),
            MenuItem::Ladder => Some(ladder::suggestion(self.ladder())),
            _ => None,
        }
    }

    fn daily_news(&self) -> Option<String> {
        let days = self.world.calendar(&Scenario::foremost().ok()?);
        match days.results.contains_key(&days.today) {
            true => Some(calendar::day(&days, days.today)),
            false => (days.streak > 0).then(|| format!("Your streak is {}. Keep it going.", days.streak)),
        }
    }

    /// The scenarios that an item leads to, each with its offer; none if it leads straight on.
    pub fn choices(&self, item: MenuItem) -> Vec<(Source, Offer)> {
        let choice =
            |label: String, source: Source| (source.clone(), Offer::new(label, Self::address_for(item, source)));
        match item {
            MenuItem::NewGame | MenuItem::Puzzles => {
                let sources = Scenario::builtin_names().map(Source::builtin).chain(self.own_scenarios().0.clone());
                sources.map(|source| choice(source.title().into(), source)).collect()
            }
            MenuItem::Tutorial => {
                let kinds = KINDS.iter().filter(|kind| kind.has_lessons);
                let lesson = |kind: &Kind| {
                    let mark = if self.has_learned(kind.name) { " (done)" } else { "" };
                    Some(choice(format!("{}{mark}", kind.title), Source::builtin(kind.scenarios.first()?.0)))
                };
                kinds.filter_map(lesson).collect()
            }
            _ => Vec::new(),
        }
    }

    fn address_for(item: MenuItem, source: Source) -> Address {
        match item {
            MenuItem::Puzzles => Address::Puzzles(source),
            MenuItem::Tutorial => Address::Tutorial(source.name),
            _ => Address::new_game(source),
        }
    }

    /// With what is wrong with the user's files that cannot be played.
    pub fn own_scenarios(&self) -> &(Vec<Source>, Vec<String>) {
        self.own.get_or_init(|| self.world.archive.own_scenarios())
    }

    /// What can be done with one of those.
    pub fn offers_for(&self, own: &Source) -> Vec<Offer> {
        vec![
            Offer::new("Play", Address::new_game(own.clone())),
            Offer::new("Puzzles", Address::Puzzles(own.clone())),
            Offer::new("Copy its link", Action::CopyLink(own.clone())),
            Offer::new("Forget", Action::AskToForget(own.clone())),
        ]
    }

    pub fn ladder(&self) -> &Ladder {
        &self.progress().0
    }

    /// What is wrong with the scores and the settings.
    pub fn damage(&self) -> &[String] {
        &self.progress().1
    }

    fn progress(&self) -> &(Ladder, Vec<String>) {
        self.ladder.get_or_init(|| {
            let (scores, mut problems) = self.world.archive.scores();
            problems.extend(self.world.archive.preferences().1);
            (Ladder::new(&self.world, &scores), problems)
        })
    }

    pub fn scene(&self) -> Scene {
        self.unfinished.as_ref().map_or_else(about::emblem, |(_, session)| session.view().scene)
    }

    /// What can be done beside an item's choices.
    pub fn offers_with(&self, item: MenuItem) -> Vec<Offer> {
        let tutor = Offer::new("Tutor", Action::ToggleTutor).letter('t').word("tutor");
        let tutor = tutor.about("turn on or off the tutor, who stops you before a mistake");
        Vec::from_iter((item == MenuItem::NewGame).then_some(tutor))
    }
}
