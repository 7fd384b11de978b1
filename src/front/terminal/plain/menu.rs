//! Plain mode's menu.

use anyhow::Result;

use super::console::Console;
use crate::engine::page::{Block, Column, Table, prose, row};
use crate::engine::words::nearest;
use crate::front::terminal::environment::Environment;
use crate::front::terminal::errors::warn;
use crate::session::pages::{self, about};
use crate::session::{Archive, LiveGame, Scenario, Setup};

const WORDS: [&str; 7] = ["continue", "daily", "tutorial", "tutor", "scores", "help", "quit"];

/// The game to play, or `None` to quit.
pub fn choose(console: &mut Console, env: &Environment) -> Result<Option<LiveGame>> {
    let (world, archive) = (&env.world, &env.world.archive);
    let ((scenarios, mut problems), (newest, damaged)) = (env.disk.scenarios(), archive.newest_unfinished());
    problems.extend(damaged);
    warn(&problems);
    let menu = page(archive, &scenarios, newest.as_ref().map(|(_, session)| about::summary(session)));
    console.show(&menu)?;

    let mut setup = env.setup();
    let default = if newest.is_some() { "continue" } else { "1" };
    while let Some(answer) = console.ask(&format!("Choose a number or a word [{default}]: "))? {
        let answer = if answer.is_empty() { default } else { &answer };
        let numbered = answer.parse::<usize>().ok().and_then(|number| scenarios.get(number.checked_sub(1)?));
        let named = || scenarios.iter().find(|scenario| scenario.name().to_lowercase() == answer);
        let opened = match (numbered.or_else(named), answer, &newest) {
            (Some(scenario), ..) => world.begin(scenario, setup.clone()),
            (_, "continue" | "c", Some((place, _))) => world.resume(place),
            (_, "daily" | "d", _) => world.daily(&scenarios[0], setup.clone()),
            (_, "tutorial" | "t", _) => world.tutorial(&scenarios[0]),
            _ => {
                console.show(&aside(archive, answer, &mut setup, &scenarios).unwrap_or_else(|| menu.clone()))?;
                continue;
            }
        };
        match opened {
            Ok(game) => return Ok(Some(game)),
            Err(error) => warn(&[format!("{error:#}")]),
        }
    }
    Ok(None)
}

/// The reply to an answer that starts no game; `None` asks for the menu again.
fn aside(archive: &Archive, answer: &str, setup: &mut Setup, scenarios: &[Scenario]) -> Option<Vec<Block>> {
    Some(vec![prose(match answer {
        "help" | "?" => return None,
        "scores" | "s" => {
            let (scores, problems) = archive.scores();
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

fn page(archive: &Archive, scenarios: &[Scenario], unfinished: Option<String>) -> Vec<Block> {
    let games =
        (1..).zip(scenarios).map(|(number, scenario): (i64, _)| row![number, scenario.name(), &*scenario.description]);
    let resume = unfinished.map(|summary| row!["continue", summary]);
    let others = resume.into_iter().chain([
        row!["daily", "Today's challenge, with the same luck for everyone."],
        row!["tutorial", "A few guided turns of each game."],
        row!["tutor", "Be stopped before each mistake in the next game."],
        row!["scores", "The hall of fame."],
        row!["quit", ""],
    ]);
    let mut blocks = vec![prose(format!("Granary: {}", about::TAGLINE.to_lowercase())), Block::Gap];
    blocks.extend([
        Block::Table(
            Table::new([Column::right("Number"), Column::left("Scenario"), Column::left("About")], games)
                .without_headings(),
        ),
        Block::Gap,
    ]);
    blocks
        .extend([Block::Table(Table::new(["Word", "Does"].map(Column::left), others).without_headings()), Block::Gap]);
    blocks.extend(archive.is_new().then(|| prose("New here? Type tutorial: it takes about three minutes a game.")));
    blocks
}
