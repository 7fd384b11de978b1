//! What only a page has room for: a card for each game, and a chart for each of its figures.

use strum::VariantArray;

use crate::engine::page::{Block, Series, Trend};
use crate::engine::rules::family_of;
use crate::engine::scene::{Country, Scene};
use crate::engine::words::capitalised;
use crate::play::erased::{KINDS, newest_names, title_of};
use crate::play::pages::about::showpiece;
use crate::play::{Scenario, Session, Source};

pub struct GameCard {
    pub title: String,
    /// The title of the game, if this is the card with its tutorial.
    pub taught: Option<&'static str>,
    pub scene: Scene,
    pub scenarios: Vec<Source>,
}

/// One for each game, or for each of its lands.
pub fn games() -> Vec<GameCard> {
    let mut cards: Vec<GameCard> = Vec::new();
    for kind in KINDS.iter() {
        let names = Vec::from_iter(newest_names().filter(|name| kind.scenarios.iter().any(|(own, _)| own == name)));
        for levels in names.chunk_by(|a, b| !kind.has_levels || family_of(a) == family_of(b)) {
            let is_first = levels[0] == names[0];
            // Reading a land would keep the front page waiting, so it is shown with the first one's village.
            let country = Country::VARIANTS.iter().find(|&&country| <&str>::from(country) == family_of(levels[0]));
            let scene = match cards.last().zip(country).filter(|_| !is_first) {
                Some((last, &country)) => Scene { country, ..last.scene.clone() },
                None => Scenario::builtin(levels[0]).ok().as_ref().and_then(showpiece).unwrap_or_default(),
            };
            let land = title_of(levels[0]).split_once(',').filter(|_| kind.has_levels);
            cards.push(GameCard {
                title: land.map_or_else(|| kind.title.into(), |(land, _)| format!("{}: {land}", kind.title)),
                taught: is_first.then_some(kind.title),
                scene,
                scenarios: levels.iter().map(|name| Source::builtin(name)).collect(),
            });
        }
    }
    cards
}

/// A chart of each figure, over the table of every turn.
pub fn record(session: &Session) -> Vec<Block> {
    let charts = session.charts().into_iter().map(|series| Block::Trend(course(session, series)));
    charts.chain([Block::Table(session.history(usize::MAX))]).collect()
}

fn course(session: &Session, level: Series) -> Trend {
    Trend {
        x_axis: capitalised(session.scenario.rules.turn_name().one()),
        highest: level.points.iter().map(|point| point.y).fold(1.0, f64::max),
        level,
        gains: Vec::new(),
        losses: Vec::new(),
        marked: None,
    }
}
