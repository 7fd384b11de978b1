//! The rules of a game, as pure functions of its settings.

use std::fmt::{Debug, Display};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::chance::{Dice, Seed, Stream};
use super::limits::{Fault, to_json};

/// Plain data that can cross threads and be written as JSON.
pub trait Data: Clone + Debug + PartialEq + Serialize + Send + Sync + 'static {}
impl<T: Clone + Debug + PartialEq + Serialize + Send + Sync + 'static> Data for T {}

/// Implemented by a game's settings.
pub trait Rules: Data + DeserializeOwned {
    /// What `game` says in scenario files and records.
    const NAME: &'static str;
    /// The built-in scenarios: a name and a scenario file each.
    const SCENARIOS: &'static [(&'static str, &'static str)];
    /// Files that built-in scenarios share as their `base`, and that are not played themselves.
    const BASES: &'static [(&'static str, &'static str)] = &[];
    /// Whether the built-in scenarios are levels, each of which leads to the next of its [`family_of`].
    const HAS_LEVELS: bool = false;
    /// The tables of a scenario file whose keys are its author's to choose.
    const OPEN_TABLES: &'static [&'static str] = &[];
    /// Settings that came after the first release, which a complete file need not give.
    const LATER_SETTINGS: &'static [&'static str] = &[];

    type State: Data + DeserializeOwned;
    type Orders: Data + DeserializeOwned;
    /// Orders that passed [`Rules::check`], for the state they were checked against.
    type Plan: Clone + Debug + Send + Sync;
    /// Why orders are illegal, and what would work.
    type Refusal: Display + Debug;
    /// All of one turn's chance.
    type Fortune: Data + DeserializeOwned;
    type Report: Data + Default;
    /// The ways in which a game can end. Each converts to its name in JSON.
    type Ending: Copy + Debug + PartialEq + Send + Sync + Into<&'static str>;

    /// The settings that bear on play, without those that are only words. Scores are grouped by them.
    fn settings_without_wording(&self) -> Value {
        to_json(self)
    }

    /// Checks what the limits on single settings cannot.
    fn vet(&self) -> Result<(), Fault> {
        Ok(())
    }
    /// What the settings may say, but their author can hardly have meant.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }
    /// Accepts a state with every field in range that has not ended.
    fn vet_state(&self, state: &Self::State) -> Result<(), Fault>;
    /// Accepts a fortune that [`Rules::draw`] could give.
    fn vet_fortune(&self, fortune: &Self::Fortune) -> Result<(), Fault>;

    /// The most turns that a game can last.
    fn length(&self) -> i64;
    /// The score of a game that is given up.
    fn forfeit_score(&self) -> i64 {
        0
    }
    /// The number of the turn about to be played, from 1.
    fn turn(state: &Self::State) -> i64;
    fn start(&self, dice: &mut Dice) -> Self::State;
    fn check(&self, state: &Self::State, orders: &Self::Orders) -> Result<Self::Plan, Self::Refusal>;
    /// Draws every part of a fortune, needed or not.
    fn draw(&self, dice: &mut Dice) -> Self::Fortune;
    fn resolve(&self, state: &Self::State, plan: &Self::Plan, fortune: &Self::Fortune) -> Step<Self>;

    #[inline]
    fn start_of(&self, seed: Seed) -> Self::State {
        self.start(&mut seed.dice(Stream::Luck, 0))
    }

    #[inline(always)]
    fn fortune_of(&self, seed: Seed, state: &Self::State) -> Self::Fortune {
        self.draw(&mut seed.dice(Stream::Luck, Self::turn(state)))
    }
}

/// A built-in name without its edition: `coast-2` for `coast-2@1`.
pub fn without_edition(name: &str) -> &str {
    name.split('@').next().unwrap_or(name)
}

/// What the levels of one ladder share: `coast` for `coast-2@1`.
pub fn family_of(name: &str) -> &str {
    name.split(['-', '@']).next().unwrap_or(name)
}

/// The built-in file that a name means, in any letter case. A name without an edition means the newest, which is listed last.
pub fn file_named(files: &[(&'static str, &'static str)], name: &str) -> Option<(&'static str, &'static str)> {
    let is_meant = |known: &str| [known, without_edition(known)].iter().any(|form| form.eq_ignore_ascii_case(name));
    files.iter().copied().rfind(|(known, _)| is_meant(known))
}

/// What one turn brings.
#[derive(Clone, Debug, PartialEq)]
pub struct Step<G: Rules> {
    pub state: G::State,
    pub report: G::Report,
    pub outcome: Option<Outcome<G::Ending>>,
}

/// A turn that was played.
#[derive(Clone, Debug)]
pub struct Turn<G: Rules> {
    pub before: G::State,
    pub orders: G::Orders,
    pub plan: G::Plan,
    pub fortune: G::Fortune,
    pub report: G::Report,
    pub after: G::State,
    pub outcome: Option<Outcome<G::Ending>>,
}

impl<G: Rules> Turn<G> {
    pub fn play(game: &G, before: G::State, orders: G::Orders, fortune: G::Fortune) -> Result<Self, G::Refusal> {
        let plan = game.check(&before, &orders)?;
        let Step { state: after, report, outcome } = game.resolve(&before, &plan, &fortune);
        Ok(Self { before, orders, plan, fortune, report, after, outcome })
    }
}

/// The ending that every game has.
pub const RESIGNED: &str = "resigned";

/// How a game ended. Where the game's type is not known, the ending is its name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Outcome<E = &'static str> {
    pub ending: E,
    pub score: i64,
    /// The goal was met, or the term served.
    #[serde(skip)]
    pub won: bool,
}

impl<E: Into<&'static str>> Outcome<E> {
    pub fn win(ending: E, score: i64) -> Self {
        Self { ending, score, won: true }
    }

    pub fn loss(ending: E, score: i64) -> Self {
        Self { ending, score, won: false }
    }

    pub fn named(self) -> Outcome {
        Outcome { ending: self.ending.into(), score: self.score, won: self.won }
    }
}
