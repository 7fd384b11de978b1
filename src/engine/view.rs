//! How a game shows itself, in terms that no front end needs to know the game for.

use super::briefing::Briefing;
use super::catalogue::{CatalogueEntry, Encounter};
use super::narrator::Narrator;
use super::page::{Block, Panel, Table, Text, Tone};
use super::questions::{Bounds, Questions};
use super::rules::Turn;
use super::scene::{Scene, Shape};
use super::words::Noun;

/// The wording of one of a turn's questions, given the answers before it.
#[derive(Clone, Debug)]
pub struct Question {
    /// One word: `Recruits`.
    pub label: String,
    /// The whole question: `Recruits, 5 food each`.
    pub prompt: String,
    /// What to know before answering.
    pub note: String,
    /// The natural answer, such as a full guard.
    pub fit: i64,
    pub kind: QuestionKind,
}

impl Question {
    pub fn number(label: impl Into<String>, prompt: impl Into<String>, fit: i64, number: NumberQuestion) -> Self {
        Self {
            label: label.into(),
            prompt: prompt.into(),
            note: String::new(),
            fit,
            kind: QuestionKind::Number(number),
        }
    }

    pub fn choice(label: impl Into<String>, prompt: impl Into<String>, fit: i64, options: Vec<NamedOption>) -> Self {
        Self {
            label: label.into(),
            prompt: prompt.into(),
            note: String::new(),
            fit,
            kind: QuestionKind::Choice(options),
        }
    }

    pub fn with_note(self, note: String) -> Self {
        Self { note, ..self }
    }
}

#[derive(Clone, Debug)]
pub enum QuestionKind {
    Number(NumberQuestion),
    /// The answer is an option's place in the list. The question's [`Bounds`] say which can be taken.
    Choice(Vec<NamedOption>),
}

#[derive(Clone, Debug)]
pub struct NumberQuestion {
    pub unit: Noun,
    /// A word that may be typed before the number: `buy`.
    pub verb: &'static str,
    /// A word that negates the number: `sell`.
    pub opposite: Option<&'static str>,
    /// What else the answer may be given in; see [`View::paid_for`].
    pub payment: Option<Noun>,
    /// What an arrow key adds.
    pub step: i64,
    /// What `max` means, where that is less than the legal maximum.
    pub enough: Option<i64>,
    /// The present number, where the answer replaces one.
    pub now: Option<i64>,
}

impl NumberQuestion {
    pub fn new(verb: &'static str, unit: Noun) -> Self {
        Self { unit, verb, opposite: None, payment: None, step: 1, enough: None, now: None }
    }
}

/// The id of an option that takes none of the others.
pub const PASS: &str = "none";

#[derive(Clone, Debug, Default)]
pub struct NamedOption {
    /// What orders call it in JSON.
    pub id: String,
    pub name: String,
    pub description: String,
    /// What it would give the settlement as that now stands; may be empty.
    pub worth_today: String,
    /// What kind of thing it is, in a word; may be empty.
    pub kind: &'static str,
    /// How it works together with what stands, in a sentence; empty if it does not.
    pub fits: String,
    /// A sentence of colour, which may be left out.
    pub flavour: String,
    /// What it would build.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the browser shows it"))]
    pub look: Option<Shape>,
    /// Empty if it is free.
    pub cost: Vec<(i64, Noun)>,
    /// Whether it is closed for want of something else than its cost, which its description names.
    pub is_barred: bool,
}

impl NamedOption {
    pub fn new(id: &str, name: &str) -> Self {
        Self { id: id.into(), name: name.into(), ..Self::default() }
    }
}

/// A name for all of a turn's numbers, worked out from the rules alone.
#[derive(Clone, Debug)]
pub struct NamedPlan {
    pub id: &'static str,
    pub name: String,
    /// To every question of the turn.
    pub answers: Vec<i64>,
    /// Its numbers in words.
    pub numbers: String,
    /// What it leads to tonight.
    pub outlook: String,
    /// The same as headings and figures, for a table of the day's plans.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only the terminal shows it"))]
    pub figures: Vec<(String, String)>,
    pub risk: Text,
    /// Whether it is the one to suggest.
    pub is_usual: bool,
}

/// A building that stands, or something else that the settlement has for good.
#[derive(Clone, Debug)]
pub struct Holding {
    pub name: String,
    pub does: String,
    /// What it has given so far, in a sentence.
    pub given: String,
}

/// What one of the [`View::holdings`] did in a turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    pub holding: usize,
    pub name: String,
    /// `+12 food`, the largest first.
    pub gave: Vec<String>,
}

/// A way in which games of one scenario differ, by which its balance is measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Facet {
    /// Chosen at the start.
    Charter,
    /// Drawn by the seed.
    Winter,
    /// What most of the cards taken have in common.
    Engine,
}

/// A headline figure, which is also charted.
#[derive(Clone, Debug)]
pub struct Gauge {
    pub unit: Noun,
    pub value: i64,
    pub tone: Tone,
    pub goal: Option<i64>,
    /// Since the turn before.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the browser shows it"))]
    pub change: i64,
}

impl Gauge {
    pub fn new(unit: Noun, value: i64, tone: Tone) -> Self {
        Self { unit, value, tone, goal: None, change: 0 }
    }
}

/// How much a screen has room for.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Room {
    Small,
    Normal,
    Large,
}

/// A figure that follows from the answers.
#[derive(Clone, Debug, PartialEq)]
pub struct Derived {
    pub label: String,
    pub now: i64,
    pub new: i64,
    pub remark: String,
}

/// What the present orders will bring, from the rules alone.
#[derive(Clone, Debug, Default)]
pub struct Forecast {
    /// The gist, for plain mode.
    pub line: String,
    /// What most needs knowing where there is little room: what will be left, and the main risk.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the browser shows it"))]
    pub brief: [Text; 2],
    /// Shown under the answers.
    pub derived: Vec<Derived>,
    /// Shown beside the orders.
    pub beside: Panel,
    /// Shown across the screen, most important first.
    pub below: Vec<Panel>,
}

/// How a game ended, and why.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub headline: String,
    pub blocks: Vec<Block>,
}

/// One number of a game's standing orders.
#[derive(Clone, Debug)]
pub struct StandingOrder {
    pub question: Question,
    pub bounds: Bounds,
}

pub trait View: Questions {
    const TITLE: &'static str;
    /// What the built-in scenarios are called on screen, in their order. One that has no title here has the game's.
    const SCENARIO_TITLES: &'static [&'static str] = &[];
    /// What a turn is called.
    const TURN: Noun;

    /// A few paragraphs that set the scene and the goal.
    fn opening(&self) -> Vec<String>;
    /// The rules in words, made from the settings.
    fn rules_text(&self) -> Vec<Block>;
    /// A few lines of advice for a newcomer.
    fn tips(&self) -> Vec<String>;

    /// The state in a sentence.
    fn status(&self, state: &Self::State) -> String;
    /// Orders in a few words: `buy 20, plant 540`.
    fn describe(&self, state: &Self::State, orders: &Self::Orders) -> String;
    fn gauges(&self, state: &Self::State) -> Vec<Gauge>;
    fn question(&self, state: &Self::State, before: &[i64]) -> Question;
    fn forecast(&self, state: &Self::State, plan: &Self::Plan, room: Room) -> Forecast;
    /// The story of the last of these turns.
    fn story(&self, turn: &Turn<Self>, earlier: &[Turn<Self>], narrator: &Narrator) -> Vec<Text>;
    /// A row for the start, and a row for each turn.
    fn history(&self, start: &Self::State, turns: &[Turn<Self>]) -> Table;
    /// Explains the ending that `last` brought.
    fn verdict(&self, last: &Turn<Self>, turns: &[Turn<Self>]) -> Verdict;
    /// The settlement in this state, which `last` led to.
    fn scene(&self, state: &Self::State, last: Option<&Turn<Self>>) -> Scene;

    /// The signs of the day and what lies ahead, under the `plan` if there is one yet.
    fn briefing(&self, _state: &Self::State, _plan: Option<&Self::Plan>) -> Option<Briefing> {
        None
    }

    fn begins_with_choice(&self, state: &Self::State) -> bool {
        matches!(self.question(state, &[]).kind, QuestionKind::Choice(_))
    }

    /// Those who stand guard, where that is not among the gauges.
    fn guard(&self, _state: &Self::State) -> Option<Gauge> {
        None
    }

    /// Ways to answer the numbers that follow the `card`, which is the answer to the turn's choice if it has one.
    fn plans(&self, _state: &Self::State, _card: &[i64]) -> Vec<NamedPlan> {
        Vec::new()
    }

    /// What stands after these turns, in the order of the scene's buildings.
    fn holdings(&self, _state: &Self::State, _turns: &[Turn<Self>]) -> Vec<Holding> {
        Vec::new()
    }

    fn shares(&self, _turn: &Turn<Self>) -> Vec<Share> {
        Vec::new()
    }

    /// What sets this game apart from others of its scenario, so far: each a sort of thing, and which of that sort.
    fn facets(&self, _state: &Self::State) -> Vec<(Facet, String)> {
        Vec::new()
    }

    fn catalogue(&self) -> Vec<CatalogueEntry> {
        Vec::new()
    }

    /// What of the catalogue these turns met.
    fn encounters(&self, _turns: &[Turn<Self>]) -> Vec<Encounter> {
        Vec::new()
    }

    /// Whether the game ends with this turn at the latest.
    fn is_last_turn(&self, state: &Self::State) -> bool {
        Self::turn(state) >= self.length()
    }

    /// Why the last of these answers is out of bounds, and what would work.
    fn refusal(&self, state: &Self::State, answers: &[i64]) -> Option<String> {
        self.check(state, &self.orders(state, answers)).err().map(|refusal| refusal.to_string())
    }

    /// The answer to a question that an amount of its [`NumberQuestion::payment`] pays for.
    fn paid_for(&self, _state: &Self::State, _question: usize, amount: i64) -> i64 {
        amount
    }

    /// A disaster that these orders invite and others would avoid, which the player must confirm.
    fn danger(&self, _state: &Self::State, _plan: &Self::Plan) -> Option<String> {
        None
    }

    /// The numbers that standing orders take; none in a game without them.
    fn standing_orders(&self, _state: &Self::State) -> Vec<StandingOrder> {
        Vec::new()
    }

    /// This turn's orders under the `standing` ones, or why the player must take over.
    fn follow(&self, _state: &Self::State, _standing: &[i64]) -> Result<Self::Orders, String> {
        Err("This game has no standing orders.".into())
    }
}
