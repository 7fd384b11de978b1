//! What both front ends and the printing commands say, as blocks to lay out.

pub mod ending;
pub mod review;
pub mod scores;

use crate::engine::page::{Block, Table, Tone, prose, row};
use crate::session::{Scenario, Session};

pub const TAGLINE: &str = "Three classic games of ruling a settlement";

pub fn scenario_list(scenarios: &[Scenario]) -> Block {
    let rows = scenarios.iter().map(|scenario| row![scenario.name(), &*scenario.description]);
    Block::Table(Table { columns: "ll", rows: rows.collect() })
}

/// `Hammurabi`, or `Hammurabi (hammurabi-just)`
pub fn title(scenario: &Scenario) -> String {
    match scenario.rules.title() {
        title if scenario.name() == scenario.rules.game_name() => title.into(),
        title => format!("{title} ({})", scenario.name()),
    }
}

/// `village, Day 8 of 30`
pub fn summary(session: &Session) -> String {
    let progress = session.run.verdict().map_or_else(|| session.run.date(), |verdict| verdict.headline);
    format!("{}, {progress}", session.scenario.name())
}

/// How to type numbers, and the game's own advice.
pub fn help(scenario: &Scenario) -> Vec<Block> {
    let mut blocks = vec![
        Block::Heading("Numbers".into()),
        prose("Type them as you like: 2000, 2,000, 2k or 100*20. So much of the most allowed: max, half, none, 25%."),
        Block::Heading("Advice".into()),
    ];
    blocks.extend(scenario.rules.advice().into_iter().map(|tip| prose(format!("- {tip}"))));
    blocks.push(Block::Gap);
    blocks.push(prose(
        Tone::Dim.on("Every turn is saved. Undo or a hint makes a practice game, which stays out of the hall of fame."),
    ));
    blocks
}
