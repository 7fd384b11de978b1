//! How a game ended, as far as the game itself can say.

use crate::engine::page::{Block, Text, Tone, prose};
use crate::engine::words::number;
use crate::play::erased::title_of;
use crate::play::game::Session;

/// The verdict alone, which needs neither the advisor nor the scores.
pub fn page(session: &Session) -> Vec<Block> {
    let blocks = session.view().verdict.map(|verdict| verdict.blocks).unwrap_or_default();
    std::iter::once(Block::Prose(headline(session))).chain(blocks).chain(footnotes(session)).collect()
}

pub fn headline(session: &Session) -> Vec<Text> {
    let (Some(verdict), Some(outcome)) = (session.view().verdict, session.outcome()) else { return Vec::new() };
    let tone = match outcome.score {
        _ if outcome.won => Tone::Good,
        0 => Tone::Bad,
        _ => Tone::Warn,
    };
    vec![tone.on(format!("{}.", verdict.headline)), Tone::Strong.on(format!("Score {}.", number(outcome.score)))]
}

pub fn footnotes(session: &Session) -> impl Iterator<Item = Block> {
    let is_won = session.outcome().is_some_and(|outcome| outcome.won);
    let next_level = is_won.then(|| session.scenario.next_level()).flatten();
    let next_level = next_level
        .map(|level| prose(Tone::Grain.on(format!("Next: {}. {}", title_of(level.name()), level.description))));
    let practice = session.meta.practice.first().map(|cause| {
        prose(Tone::Dim.on(format!("A practice game, since {}: it stays out of the hall of fame.", cause.cause())))
    });
    next_level.into_iter().chain(practice)
}
