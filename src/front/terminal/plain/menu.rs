//! Plain mode's menu.

use anyhow::Result;

use super::console::Console;
use super::settings;
use super::waiting::completed_scores;
use crate::app::Setup;
use crate::engine::page::{Block, Column, Table, prose, row};
use crate::engine::words::nearest;
use crate::front::terminal::environment::{Environment, Start};
use crate::front::terminal::errors::warn;
use crate::play::Scenario;
use crate::play::pages::about;
use crate::progress;
use crate::progress::ladder::Ladder;
use crate::progress::puzzles::PuzzleRun;
use crate::store::storage::Place;

const WORDS: [(&str, &str); 10] = [
    ("daily", "Today's challenge, with the same luck for everyone."),
    ("puzzles", "Find the best orders. A number or a name after it picks the scenario."),
    ("tutorial", "A few guided turns of each game."),
    ("tutor", "Be stopped before each mistake in the next game."),
    ("ladder", "Your medals and feats, and what to try next."),
    ("scores", "The hall of fame."),
    ("calendar", "Past dailies, and your streak."),
    ("games", "Saved and finished games, to open, review or delete."),
    ("settings", "Your name, the theme and animation."),
    ("quit", ""),
];

struct Menu<'a> {
    env: &'a Environment,
    /// Names and descriptions, of the built-in scenarios and then of the user's `own`.
    names: Vec<(String, String)>,
    own: Vec<Scenario>,
    unfinished: Option<(Place, String)>,
    tutor: bool,
}

/// Where to go, or `None` to quit.
pub fn choose(console: &mut Console, env: &Environment) -> Result<Option<Start>> {
    let ((own, problems), (newest, damaged)) = (env.disk.own_scenarios(), env.world.archive.newest_unfinished());
    warn(&[problems, damaged].concat());
    let builtin = Scenario::builtin_descriptions().map(|(name, description)| (name.into(), description));
    let names = builtin.chain(own.iter().map(|own| (own.name().into(), own.description.to_string()))).collect();
    let unfinished = newest.map(|(place, session)| (place, about::summary(&session)));
    let default = if unfinished.is_some() { "continue" } else { "1" };
    let mut menu = Menu { env, names, own, unfinished, tutor: false };
    console.show(&menu.page())?;
    while let Some(answer) = console.ask(&format!("Choose a number or a word [{default}]: "))? {
        let answer = if answer.is_empty() { default } else { &answer };
        match menu.destination(answer) {
            Ok(Some(start)) => return Ok(Some(start)),
            Ok(None) => menu.aside(console, answer)?,
            Err(error) => warn(&[format!("{error:#}")]),
        }
    }
    Ok(None)
}

impl Menu<'_> {
    /// By its number or its name.
    fn scenario(&self, typed: &str) -> Option<Scenario> {
        let numbered = typed.parse::<usize>().ok().and_then(|number| self.names.get(number.checked_sub(1)?));
        let (name, _) = numbered.or_else(|| self.names.iter().find(|(name, _)| name.to_lowercase() == typed))?;
        Scenario::builtin(name).ok().or_else(|| self.own.iter().find(|own| own.name() == name).cloned())
    }

    fn destination(&self, answer: &str) -> Result<Option<Start>> {
        let (world, setup) = (&self.env.world, Setup { tutor: self.tutor, ..self.env.setup() });
        let puzzles = |scenario| Start::Puzzles(Box::new(PuzzleRun::new(world, &scenario, None)));
        let game = match (self.scenario(answer), answer, &self.unfinished) {
            (Some(scenario), ..) => world.begin(&scenario, setup)?,
            (_, "continue" | "c", Some((place, _))) => world.resume(place)?,
            (_, "daily" | "d", _) => world.daily_or_its_ending(&Scenario::foremost()?, world.today(), setup)?,
            (_, "tutorial" | "t", _) => world.tutorial(&Scenario::foremost()?)?,
            (_, "calendar", _) => return Ok(Some(Start::Calendar(Scenario::foremost()?))),
            (_, "games" | "g", _) => return Ok(Some(Start::Games)),
            (_, "puzzles" | "p", _) => return Ok(Some(puzzles(Scenario::foremost()?))),
            _ => return Ok(answer.strip_prefix("puzzles ").and_then(|typed| self.scenario(typed)).map(puzzles)),
        };
        Ok(Some(Start::Game(Box::new(game))))
    }

    /// Replies to an answer that leads nowhere else.
    fn aside(&mut self, console: &mut Console, answer: &str) -> std::io::Result<()> {
        let world = &self.env.world;
        match answer {
            "help" | "?" => console.show(&self.page()),
            "scores" | "s" => console.show(&progress::pages::scores::page(&completed_scores(world, None))),
            "ladder" | "l" => {
                console.show(&progress::pages::ladder::page(&Ladder::new(world, &completed_scores(world, None))))
            }
            "settings" => settings::change(console, &world.archive),
            "tutor" => {
                self.tutor = !self.tutor;
                console.say(format!("The tutor is {}. Now choose a game.", if self.tutor { "on" } else { "off" }))
            }
            "continue" | "c" => console.say("There is no unfinished game."),
            _ => {
                let words = WORDS.iter().map(|(word, _)| *word).chain(["continue", "help"]);
                console.say(match nearest(answer, self.names.iter().map(|(name, _)| &**name).chain(words)) {
                    Some(name) => format!("That is not on the menu; did you mean {name}?"),
                    None => format!("That is not on the menu. Type a number from 1 to {}, or help.", self.names.len()),
                })
            }
        }
    }

    fn page(&self) -> Vec<Block> {
        let games = (1..).zip(&self.names).map(|(number, (name, about)): (i64, _)| row![number, &**name, &**about]);
        let columns = [Column::right("Number"), Column::left("Scenario"), Column::left("About")];
        let resume = self.unfinished.iter().map(|(_, summary)| row!["continue", &**summary]);
        let others = resume.chain(WORDS.map(|(word, does)| row![word, does]));
        let mut blocks = vec![
            prose(format!("Granary: {}", about::TAGLINE.to_lowercase())),
            Block::Gap,
            Block::Table(Table::new(columns, games).without_headings()),
            Block::Gap,
            Block::Table(Table::new(["Word", "Does"].map(Column::left), others).without_headings()),
            Block::Gap,
        ];
        let is_new = self.env.world.archive.is_new();
        blocks.extend(is_new.then(|| prose("New here? Type tutorial: it takes about three minutes a game.")));
        blocks
    }
}
