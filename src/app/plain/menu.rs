//! Plain mode's menu.

use anyhow::Result;

use super::Console;
use crate::app::cli::Options;
use crate::app::sitting::{Setup, Sitting};
use crate::app::store::Store;
use crate::app::{pages, warn};
use crate::engine::page::{Block, Table, prose, row};
use crate::engine::words::nearest;
use crate::session::Scenario;

const WORDS: [&str; 7] = ["continue", "daily", "tutorial", "tutor", "scores", "help", "quit"];

/// The game to play, or `None` to quit.
pub fn choose(console: &mut Console, store: &Store, options: &Options) -> Result<Option<Sitting>> {
    let ((scenarios, mut problems), (newest, damaged)) = (store.scenarios(), store.newest_unfinished());
    problems.extend(damaged);
    warn(&problems);
    let menu = page(store, &scenarios, newest.as_ref().map(|(_, session)| pages::summary(session)));
    console.show(&menu)?;

    let mut setup = Setup::from(options);
    let default = if newest.is_some() { "continue" } else { "1" };
    while let Some(answer) = console.ask(&format!("Choose a number or a word [{default}]: "))? {
        let answer = if answer.is_empty() { default } else { &answer };
        let numbered = answer.parse::<usize>().ok().and_then(|number| scenarios.get(number.checked_sub(1)?));
        let named = || scenarios.iter().find(|scenario| scenario.name().to_lowercase() == answer);
        let opened = match (numbered.or_else(named), answer, &newest) {
            (Some(scenario), ..) => Sitting::begin(store, scenario, setup.clone(), None),
            (_, "continue" | "c", Some((path, _))) => Sitting::open(store, path),
            (_, "daily" | "d", _) => Sitting::daily(store, &scenarios[0], setup.clone()),
            (_, "tutorial" | "t", _) => Sitting::tutorial(store, 0),
            _ => {
                console.show(&aside(store, answer, &mut setup, &scenarios).unwrap_or_else(|| menu.clone()))?;
                continue;
            }
        };
        match opened {
            Ok(sitting) => return Ok(Some(sitting)),
            Err(error) => warn(&[format!("{error:#}")]),
        }
    }
    Ok(None)
}

/// The reply to an answer that starts no game; `None` asks for the menu again.
fn aside(store: &Store, answer: &str, setup: &mut Setup, scenarios: &[Scenario]) -> Option<Vec<Block>> {
    Some(vec![prose(match answer {
        "help" | "?" => return None,
        "scores" | "s" => {
            let (scores, problems) = store.scores();
            warn(&problems);
            return Some(pages::scores::page(&scores));
        }
        "tutor" => {
            setup.tutor = !setup.tutor;
            format!("The tutor is {}. Now choose a game.", if setup.tutor { "on" } else { "off" })
        }
        "continue" | "c" => "There is no unfinished game.".into(),
        _ => match nearest(answer, scenarios.iter().map(Scenario::name).chain(WORDS)) {
            Some(name) => format!("That is not on the menu; did you mean {name}?"),
            None => format!("That is not on the menu. Type a number from 1 to {}, or help.", scenarios.len()),
        },
    })])
}

fn page(store: &Store, scenarios: &[Scenario], unfinished: Option<String>) -> Vec<Block> {
    let games = (1..)
        .zip(scenarios)
        .map(|(number, scenario): (usize, _)| row![number.to_string(), scenario.name(), &*scenario.description]);
    let resume = unfinished.map(|summary| row!["continue", summary]);
    let others = resume.into_iter().chain([
        row!["daily", "Today's challenge, with the same luck for everyone."],
        row!["tutorial", "A few guided turns of each game."],
        row!["tutor", "Be stopped before each mistake in the next game."],
        row!["scores", "The hall of fame."],
        row!["quit", ""],
    ]);
    let mut blocks = vec![prose(format!("Granary: {}", pages::TAGLINE.to_lowercase())), Block::Gap];
    blocks.extend([Block::Table(Table { columns: "rll", rows: games.collect() }), Block::Gap]);
    blocks.extend([Block::Table(Table { columns: "ll", rows: others.collect() }), Block::Gap]);
    blocks.extend(store.is_new().then(|| prose("New here? Type tutorial: it takes about three minutes a game.")));
    blocks
}
