//! The menu. It opens at once: whatever needs a scenario or the scores is worked out when it is first shown.

use std::cell::OnceCell;

use strum::VariantArray;

use crate::app::action::Action;
use crate::app::address::{Address, Look, Page};
use crate::app::live_game::LiveGame;
use crate::app::offer::{Group, Key, Offer};
use crate::engine::scene::Scene;
use crate::engine::words::{Noun, number};
use crate::play::erased::{KINDS, Kind, land_title, lands, title_of};
use crate::play::pages::about;
use crate::play::{Scenario, Session, Source};
use crate::progress::daily::{Dailies, land_on};
use crate::progress::ladder::Ladder;
use crate::progress::pages::ladder;
use crate::store::storage::Place;
use crate::store::{Score, World};

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum MenuItem {
    Continue,
    Daily,
    Puzzles,
    Lands,
    Classics,
    Tutorial,
    Almanac,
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
    scores: OnceCell<(Vec<Score>, Vec<String>)>,
    ladder: OnceCell<Ladder>,
    daily: OnceCell<String>,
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
        let (own, scores, ladder, daily) = Default::default();
        Self {
            world: world.clone(),
            unfinished,
            problems,
            is_newcomer: world.archive.is_new(),
            own,
            scores,
            ladder,
            daily,
        }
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
            None => MenuItem::Lands,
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
            MenuItem::Lands => {
                first("The five lands").about("Bring your people through a year. Each land lives in its own way.")
            }
            MenuItem::Classics => {
                first("The classics").about("Three older games with their variants, and any scenarios of your own.")
            }
            MenuItem::Almanac => page("Almanac", Page::Almanac, "almanac")
                .letter('a')
                .about("The charters, winters, buildings and events that you have met."),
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

    /// The game to continue, or else the next on the ladder, under a label that says which.
    pub fn headline(&self) -> Offer {
        if let Some(summary) = self.news(MenuItem::Continue) {
            return Offer { label: format!("Continue {summary}"), ..self.offer(MenuItem::Continue).primary() };
        }
        match self.ladder().next().map(|rung| rung.scenario) {
            Some(next) => {
                Offer::new(format!("Play {}", title_of(next)), Address::new_game(Source::builtin(next))).primary()
            }
            None => self.offer(MenuItem::Daily).primary(),
        }
    }

    pub fn has_learned(&self, game: &str) -> bool {
        self.world.archive.finished_tutorials().iter().any(|finished| finished == game)
    }

    /// What this player should know about an item.
    pub fn news(&self, item: MenuItem) -> Option<String> {
        match item {
            MenuItem::Continue => self.unfinished.as_ref().map(|(_, session)| about::summary(session)),
            MenuItem::Daily => Some(self.daily.get_or_init(|| self.daily_news()).clone()),
            MenuItem::Tutorial => self.is_newcomer.then(|| "New here? This is the place to start.".into()),
            MenuItem::Ladder => Some(ladder::suggestion(self.ladder())),
            _ => None,
        }
    }

    fn daily_news(&self) -> String {
        let (world, scores, today) = (&self.world, &self.stored().0, self.world.today());
        let news = match world.results_of(&Dailies::Travelling, scores).get(&today) {
            Some(done) => {
                format!("Done for today: you scored {} in {}.", number(done.score), land_title(&done.scenario))
            }
            None => match world.half_played(&Dailies::Travelling, today) {
                Some((_, game)) => {
                    format!("Half played: {}, {}.", land_title(game.scenario().name()), game.view().date.to_lowercase())
                }
                None => format!("Today everyone has the same luck in {}.", land_title(land_on(today))),
            },
        };
        match world.streak(scores) {
            0 => news,
            streak => format!("{news} Your streak is {}.", Noun::new("day", "days").count(streak as i64)),
        }
    }

    /// The scenarios that an item leads to, each with its offer; none if it leads straight on.
    pub fn choices(&self, item: MenuItem) -> Vec<(Source, Offer)> {
        let choice =
            |label: String, source: Source| (source.clone(), Offer::new(label, Self::address_for(item, source)));
        match item {
            MenuItem::Puzzles => self.scenarios().map(|source| choice(source.title().into(), source)).collect(),
            MenuItem::Lands | MenuItem::Classics => {
                let (levels, wants_levels) = (lands().concat(), item == MenuItem::Lands);
                let sources = self.scenarios().filter(|source| levels.contains(&&*source.name) == wants_levels);
                let medal = |source: &Source| self.ladder().medal_of(&source.name).map(|medal| format!(" ({medal})"));
                sources
                    .map(|source| choice(format!("{}{}", source.title(), medal(&source).unwrap_or_default()), source))
                    .collect()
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

    /// The built-in ones, and then the user's own.
    pub fn scenarios(&self) -> impl Iterator<Item = Source> {
        Scenario::builtin_names().map(Source::builtin).chain(self.own_scenarios().0.clone())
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
        self.ladder.get_or_init(|| Ladder::new(&self.world, &self.stored().0))
    }

    /// What is wrong with the scores and the settings.
    pub fn damage(&self) -> &[String] {
        &self.stored().1
    }

    fn stored(&self) -> &(Vec<Score>, Vec<String>) {
        self.scores.get_or_init(|| {
            let (scores, mut problems) = self.world.archive.scores();
            problems.extend(self.world.archive.preferences().1);
            (scores, problems)
        })
    }

    pub fn scene(&self) -> Scene {
        self.unfinished.as_ref().map_or_else(about::emblem, |(_, session)| session.view().scene)
    }

    /// What can be done beside an item's choices.
    pub fn offers_with(&self, item: MenuItem) -> Vec<Offer> {
        let tutor = Offer::new("Tutor", Action::ToggleTutor).letter('t').word("tutor");
        let tutor = tutor.about("turn on or off the tutor, who stops you before a mistake");
        Vec::from_iter(matches!(item, MenuItem::Lands | MenuItem::Classics).then_some(tutor))
    }
}
