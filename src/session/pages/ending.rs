//! The end of a game.

use crate::engine::page::{Block, Tone, prose};
use crate::engine::words::number;
use crate::session::game::Session;

/// The verdict's headline with the score, and its explanation; nothing for an unfinished game.
pub fn page(session: &Session) -> Vec<Block> {
    let (Some(verdict), Some(outcome)) = (session.view().verdict, session.outcome()) else { return Vec::new() };
    let tone = match outcome.score {
        _ if outcome.won => Tone::Good,
        0 => Tone::Bad,
        _ => Tone::Warn,
    };
    let next_level = session.scenario.next_level().map(|level| {
        let lead = if outcome.won { "Next" } else { "After this level" };
        prose(Tone::Grain.on(format!("{lead}: {}. {}", level.name(), level.description)))
    });
    let headline =
        vec![tone.on(format!("{}.", verdict.headline)), Tone::Strong.on(format!("Score {}.", number(outcome.score)))];
    let practice = session.meta.practice.first().map(|cause| {
        prose(Tone::Dim.on(format!("A practice game, since {}: it stays out of the hall of fame.", cause.cause())))
    });
    std::iter::once(Block::Prose(headline)).chain(verdict.blocks).chain(next_level).chain(practice).collect()
}

/// A line to paste to a friend, which gives none of the luck away; `None` for an unfinished game.
pub fn result_line(session: &Session) -> Option<String> {
    let (headline, score) = (session.view().verdict?.headline, number(session.score()?));
    let practice = if session.is_practice() { ", in practice" } else { "" };
    Some(format!("Granary, {}. {headline}. Score {score}{practice}.", session.scenario.name()))
}
