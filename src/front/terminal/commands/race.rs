//! `granary play --race`

use std::path::Path;

use anyhow::{Result, bail};

use crate::app::address::{Address, Race};
use crate::app::{LiveGame, Medium, Setup};
use crate::front::terminal::environment::Environment;
use crate::front::terminal::errors::WrongCall;
use crate::progress::race::ADVISOR;

/// `rival` is a code, a link, the word for the advisor, or a game of the player's own.
pub fn begin(
    env: &Environment,
    rival: &str,
    scenario: Option<&str>,
    setup: Setup,
    medium: &Medium,
) -> Result<LiveGame> {
    if setup.seed.is_some() && rival != ADVISOR {
        bail!(WrongCall("a race against a game is played on that game's seed, so leave out --seed".into()));
    }
    if rival == "last" || rival.to_lowercase().ends_with(".json") || (rival != ADVISOR && Path::new(rival).is_file()) {
        return Ok(env.world.race_own(&env.load(Path::new(rival))?, setup)?);
    }
    let race = match rival.split_once('#').map(|(_, fragment)| Address::parse(fragment.trim())).transpose()? {
        Some(Address::Race(race)) => race,
        Some(_) => bail!("that link has no race in it; a race's link has #race= in it"),
        None => Race { rival: rival.into(), source: None, seed: setup.seed.clone() },
    };
    Ok(env.world.race(&race, scenario.map(|name| env.disk.scenario(name)).transpose()?, setup, medium)?)
}
