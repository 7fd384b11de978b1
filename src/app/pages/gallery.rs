//! What only a page has room for: a picture of each land and each classic, and a chart for each figure of a game.

use strum::VariantArray;

use crate::engine::page::{Block, Series, Trend};
use crate::engine::rules::family_of;
use crate::engine::scene::{Country, Scene};
use crate::engine::words::capitalised;
use crate::play::erased::{self, KINDS, land_title};
use crate::play::pages::about::{emblem, showpiece};
use crate::play::{Scenario, Session, Source};

/// A land with its levels, or a classic game with its variants.
pub struct Family {
    pub title: &'static str,
    pub scene: Scene,
    pub scenarios: Vec<Source>,
}

pub fn lands() -> Vec<Family> {
    let land = |levels: Vec<&'static str>| {
        // Reading a land would keep the front page waiting, so each is shown with the same village.
        let country = Country::VARIANTS.iter().find(|&&country| <&str>::from(country) == family_of(levels[0]));
        let scene = Scene { country: country.copied().unwrap_or_default(), ..emblem() };
        Family { title: land_title(levels[0]), scene, scenarios: levels.into_iter().map(Source::builtin).collect() }
    };
    erased::lands().into_iter().map(land).collect()
}

pub fn classics() -> Vec<Family> {
    let classics = KINDS.iter().filter(|kind| !kind.has_levels).map(|kind| {
        let scenarios = Vec::from_iter(kind.scenarios.iter().map(|(name, _)| Source::builtin(name)));
        let scene = Scenario::builtin(kind.name).ok().as_ref().and_then(showpiece).unwrap_or_default();
        Family { title: kind.title, scene, scenarios }
    });
    classics.collect()
}

/// A chart of each figure, over the table of every turn.
pub fn record(session: &Session) -> Vec<Block> {
    let charts = session.charts().into_iter().map(|series| Block::Trend(course(session, series)));
    charts.chain([Block::Table(session.history(usize::MAX))]).collect()
}

fn course(session: &Session, level: Series) -> Trend {
    let highest = level.points.iter().map(|point| point.y).fold(1.0, f64::max);
    Trend::of(capitalised(session.scenario.rules.turn_name().one()), level, highest)
}
