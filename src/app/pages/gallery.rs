//! What only a page has room for: a card for each game, and a chart for each of its figures.

use crate::engine::page::{Block, Series, Trend};
use crate::engine::scene::Scene;
use crate::engine::words::capitalised;
use crate::play::erased::KINDS;
use crate::play::pages::about::showpiece;
use crate::play::{Scenario, Session, Source};

pub struct GameCard {
    pub title: &'static str,
    pub scene: Scene,
    pub scenarios: Vec<Source>,
}

pub fn games() -> Vec<GameCard> {
    let cards = KINDS.iter().map(|kind| GameCard {
        title: kind.title,
        scene: kind
            .scenarios
            .first()
            .and_then(|(name, _)| showpiece(&Scenario::builtin(name).ok()?))
            .unwrap_or_default(),
        scenarios: kind.scenarios.iter().map(|(name, _)| Source::builtin(name)).collect(),
    });
    cards.collect()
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
