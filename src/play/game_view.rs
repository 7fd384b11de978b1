//! What there is to show of a game as it stands.

use crate::engine::page::Text;
use crate::engine::scene::Scene;
use crate::engine::view::{Gauge, Share, Verdict};

pub struct GameView {
    /// `Day 8 of 30`: the turn to play, or the last one of an ended game.
    pub date: String,
    /// The state in a sentence.
    pub status: String,
    pub gauges: Vec<Gauge>,
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the browser shows it"))]
    pub guard: Option<Gauge>,
    pub scene: Scene,
    /// What each building did in the last turn.
    pub shares: Vec<Share>,
    /// The story of the last turn; empty before the first.
    pub story: Vec<Text>,
    /// The orders of the last turn in words.
    pub last_orders: Option<String>,
    /// `None` until the game has ended.
    pub verdict: Option<Verdict>,
}

/// Where a tutorial stands.
pub struct Guidance {
    /// The point of the turn just played.
    pub moral: Option<&'static str>,
    /// What to do now, with its number and the number of tasks; `None` once all are done.
    pub task: Option<(&'static str, usize, usize)>,
    /// What to do once the card is taken, where that is another thing.
    pub then: Option<&'static str>,
    /// How many of the day's signs have been brought in so far.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the browser shows it"))]
    pub signs: usize,
}
