//! The title screen, and the lists that it leads to.

use anyhow::Result;
use crossterm::event::KeyCode;

use super::calendar::CalendarScreen;
use super::figures::{Figures, Page};
use super::games::GamesScreen;
use super::keys::{BACK, Binding, HELP, Input, QUIT, first_shown, key, letter, moved};
use super::navigation::{Context, Next, Screen};
use super::parts;
use super::settings::SettingsScreen;
use super::surface::{Surface, Zone};
use crate::engine::page::{Block, Tone, paragraphs, prose};
use crate::engine::scene::Scene;
use crate::front::terminal::layout::lay_out;
use crate::play::pages::about;
use crate::play::pages::about::showpiece;
use crate::play::{Scenario, Session};
use crate::progress::puzzles::PuzzleRun;
use crate::store::storage::Place;

const LOGO: [&str; 3] = [
    "▄▀▀▀▀  █▀▀▀▄  ▄▀▀▀▄  █▄  █  ▄▀▀▀▄  █▀▀▀▄  █   █",
    "█  ▀█  █▄▄▄▀  █▄▄▄█  █ ▀▄█  █▄▄▄█  █▄▄▄▀   ▀▄▀ ",
    "▀▄▄▄▀  █  ▀▄  █   █  █   █  █   █  █  ▀▄    █  ",
];

enum Action {
    Open(Place),
    Begin(Scenario),
    Daily,
    Tutorial(Scenario),
    List(fn(&Context) -> Box<Menu>),
    Puzzles(Scenario),
    Figures(Page),
    Calendar,
    Games,
    Settings,
    None,
}

struct Item {
    label: String,
    about: Vec<Block>,
    /// What to draw while the item is selected.
    scene: Option<Scene>,
    action: Action,
}

impl Item {
    fn new(label: &str, about: &str, action: Action) -> Self {
        Self { label: label.into(), about: vec![prose(about)], scene: None, action }
    }

    fn problem(message: &str) -> Self {
        Self { about: vec![prose(Tone::Bad.on(message))], ..Self::new("(unreadable)", "", Action::None) }
    }

    fn saved(label: &str, place: Place, session: Session) -> Self {
        let (meta, view) = (session.meta(), session.view());
        let practice = if session.is_practice() { ", in practice" } else { "" };
        let details = format!("Seed {}, begun {:.10}{practice}.", meta.seed, meta.started);
        let about = vec![Block::Heading(about::summary(&session)), prose(view.status), prose(Tone::Dim.on(details))];
        Self { label: label.into(), about, scene: Some(view.scene), action: Action::Open(place) }
    }

    fn scenario(label: &str, scenario: &Scenario, action: Action) -> Self {
        let mut about =
            vec![Block::Heading(about::title(scenario)), prose(Tone::Grain.on(&*scenario.description)), Block::Gap];
        about.extend(paragraphs(scenario.rules.introduction().pop()));
        Self { label: label.into(), about, scene: showpiece(scenario), action }
    }
}

pub struct Menu {
    /// Empty on the title screen.
    title: &'static str,
    items: Vec<Item>,
    selected: usize,
    /// Whether the tutor is on, in the list that offers the choice.
    tutor: Option<bool>,
}

impl Menu {
    fn of(title: &'static str, items: Vec<Item>) -> Box<Self> {
        Box::new(Self { title, items, selected: 0, tutor: None })
    }
}

pub fn main(context: &Context) -> Box<Menu> {
    let (newest, problems) = context.env.world.archive.newest_unfinished();
    let scene = Some(newest.as_ref().map_or_else(about::emblem, |(_, session)| session.view().scene));
    let mut items: Vec<Item> =
        newest.into_iter().map(|(place, session)| Item::saved("Continue", place, session)).collect();
    let tutorial = match context.env.world.archive.is_new() {
        true => {
            "New here? Learn each game by playing a few guided turns, in about three minutes. Or go straight to a new game."
        }
        false => "A few guided turns of each game, in about three minutes a game.",
    };
    let daily = format!(
        "One try at Seasons, with the same luck for everyone on {}. Can you match the advisor?",
        context.env.world.today()
    );
    let puzzles = "One position after another: find the best orders. Your own blunders come back among them.";
    items.extend([
        Item::new("New game", "Choose a game, in any of its scenarios or in one of your own.", Action::List(new_games)),
        Item::new("Daily challenge", &daily, Action::Daily),
        Item::new("Puzzles", puzzles, Action::List(puzzle_runs)),
        Item::new("Tutorial", tutorial, Action::List(tutorials)),
        Item::new("Ladder", "Your medals and feats, and what to try next.", Action::Figures(Page::Ladder)),
        Item::new("Scores", "The hall of fame, and how your accuracy has grown.", Action::Figures(Page::Scores)),
        Item::new("Calendar", "Past dailies and your streak. Play a day that you missed.", Action::Calendar),
        Item::new("Saved games", "Every stored game, to open, review or delete.", Action::Games),
        Item::new("Settings", "Your name, the theme and animation.", Action::Settings),
    ]);
    items.iter_mut().for_each(|item| item.scene.clone_from(&scene));
    let problems = problems.into_iter().take(1).chain(context.env.world.archive.preferences().1);
    items[0].about.extend(problems.map(|problem| prose(Tone::Bad.on(problem))));
    let selected =
        items.iter().position(|item| context.env.world.archive.is_new() && item.label == "Tutorial").unwrap_or(0);
    Box::new(Menu { selected, ..*Menu::of("", items) })
}

fn each_scenario(context: &Context, action: fn(Scenario) -> Action) -> Vec<Item> {
    let (scenarios, problems) = context.env.disk.scenarios();
    let playable = scenarios.iter().map(|scenario| Item::scenario(scenario.name(), scenario, action(scenario.clone())));
    playable.chain(problems.iter().map(|problem| Item::problem(problem))).collect()
}

fn new_games(context: &Context) -> Box<Menu> {
    Box::new(Menu { tutor: Some(context.setup.tutor), ..*Menu::of("New game", each_scenario(context, Action::Begin)) })
}

fn puzzle_runs(context: &Context) -> Box<Menu> {
    Menu::of("Puzzles", each_scenario(context, Action::Puzzles))
}

fn tutorials(_: &Context) -> Box<Menu> {
    let scenarios = Scenario::tutorial_names().flat_map(Scenario::builtin);
    Menu::of(
        "Tutorial",
        scenarios.map(|game| Item::scenario(game.rules.title(), &game, Action::Tutorial(game.clone()))).collect(),
    )
}

impl Menu {
    fn act(&self, context: &mut Context) -> Result<Next> {
        let (world, setup) = (&context.env.world, context.setup.clone());
        let game = match &self.items[self.selected].action {
            Action::Open(place) => world.resume(place)?,
            Action::Begin(scenario) => world.begin(scenario, setup)?,
            Action::Daily => world.daily_or_its_ending(&Scenario::foremost()?, world.today(), setup)?,
            Action::Tutorial(scenario) => world.tutorial(scenario)?,
            Action::List(list) => return Ok(Next::Push(list(context))),
            Action::Puzzles(scenario) => {
                context.puzzles = Some(Box::new(PuzzleRun::new(world, scenario, None)));
                return Ok(Next::Puzzle);
            }
            Action::Figures(page) => return Ok(Next::Push(Figures::open(world, *page))),
            Action::Calendar => return Ok(Next::Push(CalendarScreen::open(world, &Scenario::foremost()?))),
            Action::Games => return Ok(Next::Push(GamesScreen::open(world))),
            Action::Settings => return Ok(Next::Push(SettingsScreen::open(world))),
            Action::None => return Ok(Next::Stay),
        };
        Ok(Next::Open(Box::new(game)))
    }

    fn draw_logo(surface: &mut Surface, zone: &mut Zone) {
        let logo: &[&str] = if surface.theme.ascii { &["G R A N A R Y"] } else { &LOGO };
        let margin = if zone.height > 30 { 3 } else { usize::from(zone.height > 18) };
        zone.take(margin);
        for row in logo {
            surface.line(zone.take(1).narrowed(row.chars().count()), &[Tone::Grain.on(*row)]);
        }
        zone.take(margin / 2);
        surface.line(zone.take(1).narrowed(about::TAGLINE.len()), &[Tone::Dim.on(about::TAGLINE)]);
        zone.take(margin);
    }
}

impl Screen for Menu {
    fn keys(&self) -> Vec<Binding> {
        let mut keys = vec![
            key(KeyCode::Down, "↑↓", "choose", "choose; so do j, k and a click"),
            key(KeyCode::Enter, "Enter", "open", "open"),
        ];
        keys.extend(
            self.tutor.map(|_| letter("t", "tutor", "turn on or off the tutor, who stops you before a mistake")),
        );
        keys.extend((!self.title.is_empty()).then_some(BACK));
        [keys, vec![HELP, QUIT]].concat()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let right = match self.tutor {
            Some(true) => Tone::Good.on("Tutor on: a practice game"),
            Some(false) => Tone::Dim.on("Tutor off"),
            None => Tone::Dim.on(concat!("version ", env!("CARGO_PKG_VERSION"))),
        };
        let place = if self.title.is_empty() { String::new() } else { format!(" · {}", self.title) };
        let mut zone = surface.frame(&[Tone::Strong.on("Granary"), place.into()], &[right]);
        if self.title.is_empty() {
            Self::draw_logo(surface, &mut zone);
        }
        let item = &self.items[self.selected];
        let picture =
            zone.take(parts::picture_height(zone.width, zone.height.saturating_sub(self.items.len().min(10) + 1)));
        if let Some(scene) = &item.scene {
            parts::picture(surface, picture, scene, None);
        }
        if zone.y > 2 {
            surface.divider(&mut zone, "");
        }
        let widest = self.items.iter().map(|item| item.label.chars().count()).max().unwrap_or(0);
        let (mut list, mut about) = zone.split((widest + 4).clamp(20, zone.width / 2));
        surface.partition(about, "");
        let margin = usize::from(zone.height > self.items.len() + 1);
        list.take(margin);
        about.take(margin);
        surface.lines(about, &lay_out(&item.about, about.width.min(70)));
        let first = first_shown(self.selected, self.items.len(), list.height);
        for (place, item) in self.items.iter().enumerate().skip(first).take(list.height) {
            let row = list.row(place - first);
            surface.line(
                row,
                &match place == self.selected {
                    true => [Tone::Grain.on("> "), Tone::Strong.on(&item.label)],
                    false => ["  ".into(), item.label.as_str().into()],
                },
            );
            surface.on_click(row, Input::Click(place));
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        let last = self.items.len() - 1;
        match input {
            Input::Key(KeyCode::Enter | KeyCode::Right | KeyCode::Char(' ')) => return self.act(context),
            // In the lists a first click shows what the item is, and a second opens it.
            Input::Click(place) if place == self.selected || self.title.is_empty() => {
                self.selected = place.min(last);
                return self.act(context);
            }
            Input::Click(place) => self.selected = place.min(last),
            Input::Key(KeyCode::Esc | KeyCode::Left) if !self.title.is_empty() => return Ok(Next::Back),
            Input::Key(KeyCode::Char('t')) if self.tutor.is_some() => {
                context.setup.tutor = !context.setup.tutor;
                self.tutor = Some(context.setup.tutor);
            }
            _ => self.selected = moved(self.selected, last, 10, &input).unwrap_or(self.selected),
        }
        Ok(Next::Stay)
    }
}
