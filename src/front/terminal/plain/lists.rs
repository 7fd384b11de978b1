//! Past dailies and stored games, in plain mode.

use anyhow::Result;

use super::console::Console;
use crate::app::pages::games;
use crate::app::{LiveGame, PastGame};
use crate::engine::page::{Block, prose};
use crate::front::terminal::environment::{Environment, Start};
use crate::front::terminal::errors::warn;
use crate::play::Scenario;
use crate::progress::pages::calendar;
use crate::store::World;

const GAMES_A_PAGE: usize = 20;

pub fn calendar(console: &mut Console, env: &Environment, scenario: &Scenario) -> Result<Option<LiveGame>> {
    let days = env.world.calendar(scenario);
    warn(&days.problems);
    console.show(&calendar::list(&days))?;
    while let Some(answer) = console.ask("A day to open, such as yesterday or its date [none]: ")? {
        if matches!(&*answer, "" | "none" | "n" | "no") {
            break;
        }
        match env
            .world
            .read_day(&answer)
            .map_err(anyhow::Error::from)
            .and_then(|day| Ok(env.world.daily_or_its_ending(scenario, day, env.setup())?))
        {
            Ok(game) => return Ok(Some(game)),
            Err(failure) => console.say(format!("Sorry, {failure}."))?,
        }
    }
    Ok(None)
}

pub fn games(console: &mut Console, world: &World) -> Result<Option<Start>> {
    let (archive, mut first) = (&world.archive, 0);
    loop {
        let places = archive.places();
        if places.is_empty() {
            return Ok(console.say(games::NONE_YET).map(|()| None)?);
        }
        first = if first < places.len() { first } else { 0 };
        let page = Vec::from_iter(places[first..].iter().take(GAMES_A_PAGE).map(|place| archive.listed(place)));
        let more = if places.len() > GAMES_A_PAGE {
            format!(" more lists others, of {}.", places.len())
        } else {
            String::new()
        };
        let help = prose(format!("Type open, review or delete, and a game's number, as in review 1.{more}"));
        console.show(&[Block::Table(games::table(&page, first + 1)), help.clone()])?;
        loop {
            let Some(answer) = console.ask("Which game? [none]: ")? else { return Ok(None) };
            let (verb, number) = answer.split_at(answer.find(|c: char| c.is_ascii_digit()).unwrap_or(answer.len()));
            let place = number.parse::<usize>().ok().and_then(|number| places.get(number.checked_sub(1)?));
            let opened = match (verb.trim(), place) {
                ("" | "none", None) if number.is_empty() => return Ok(None),
                ("more" | "m", _) => {
                    first += GAMES_A_PAGE;
                    break;
                }
                ("" | "open" | "o", Some(place)) => world.resume(place).map(|game| Start::Game(Box::new(game))),
                ("review" | "r", Some(place)) => PastGame::open(world, place).map(Start::Review),
                ("delete" | "d", Some(place)) => {
                    console.say(games::deletion_warning(&archive.listed(place)))?;
                    match console.choose("Delete it? (y/n) [n]: ", &["yes", "no"])? {
                        Some("yes") => warn(archive.delete(place).err().map(|failure| failure.to_string()).as_slice()),
                        Some(_) => continue,
                        None => return Ok(None),
                    }
                    break;
                }
                _ => {
                    console.show(std::slice::from_ref(&help))?;
                    continue;
                }
            };
            match opened {
                Ok(start) => return Ok(Some(start)),
                Err(failure) => warn(&[failure.to_string()]),
            }
        }
    }
}
