//! The end of a game.

use crate::engine::page::{Block, Tone, prose};
use crate::engine::words::number;
use crate::session::Session;

/// The verdict's headline with the score, and its explanation; nothing for an unfinished game.
pub fn page(session: &Session) -> Vec<Block> {
    let (Some(verdict), Some(outcome)) = (session.run.verdict(), session.run.outcome()) else { return Vec::new() };
    let tone = if outcome.won { Tone::Good } else { Tone::Bad };
    let headline =
        vec![tone.on(format!("{}.", verdict.headline)), Tone::Strong.on(format!("Score {}.", number(outcome.score)))];
    let practice = session.label.practice.first().map(|cause| {
        prose(Tone::Dim.on(format!("A practice game, since {}: it stays out of the hall of fame.", cause.cause())))
    });
    std::iter::once(Block::Prose(headline)).chain(verdict.blocks).chain(practice).collect()
}

/// Two lines to paste to a friend. They give none of the luck away.
pub fn share(session: &Session) -> Vec<String> {
    let (Some(verdict), Some(score)) = (session.run.verdict(), session.score()) else { return Vec::new() };
    let (name, practice) = (session.scenario.name(), if session.is_practice() { ", in practice" } else { "" });
    let scenario =
        if session.scenario.is_builtin() { name.into() } else { format!("{}.toml", name.trim_end_matches(".toml")) };
    let quoted = |word: &str| shlex::try_quote(word).unwrap_or_default().into_owned();
    vec![
        format!("Granary, {name}. {}. Score {}{practice}.", verdict.headline, number(score)),
        format!("Same luck: granary play {} --seed {}", quoted(&scenario), quoted(&session.label.seed)),
    ]
}
