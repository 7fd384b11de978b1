//! What only a page has room for: a card for each game, and a chart for each of its figures.

use crate::engine::page::{Series, Trend};
use crate::engine::scene::Scene;
use crate::engine::words::capitalised;
use crate::play::erased::KINDS;
use crate::play::pages::about::showpiece;
use crate::play::{Scenario, Session};

pub struct GameCard {
    pub title: &'static str,
    pub scene: Scene,
    /// Names and descriptions.
    pub scenarios: Vec<(&'static str, String)>,
}

pub fn games() -> Vec<GameCard> {
    let mut described = Scenario::builtin_descriptions();
    let cards = KINDS.iter().map(|kind| GameCard {
        title: kind.title,
        scene: kind
            .scenarios
            .first()
            .and_then(|(name, _)| showpiece(&Scenario::builtin(name).ok()?))
            .unwrap_or_default(),
        scenarios: described.by_ref().take(kind.scenarios.len()).collect(),
    });
    cards.collect()
}

pub fn course(session: &Session, level: Series) -> Trend {
    Trend {
        x_axis: capitalised(session.scenario.rules.turn_name().one()),
        highest: level.points.iter().map(|point| point.y).fold(1.0, f64::max),
        level,
        gains: Vec::new(),
        losses: Vec::new(),
        marked: None,
    }
}
