//! How a game shows itself, in terms that no front end needs to know the game for.

use super::form::{Bounds, Form};
use super::page::{Block, Panel, Table, Text, Tone};
use super::picture::Canvas;
use super::rules::Turn;
use super::teller::Teller;
use super::words::Noun;

/// The wording of one of a turn's questions, given the answers before it.
#[derive(Clone, Debug)]
pub struct Question {
    /// One word: `Recruits`.
    pub label: &'static str,
    /// The whole question: `Recruits, 5 food each`.
    pub prompt: String,
    /// What to know before answering.
    pub note: String,
    pub unit: Noun,
    /// A word that may be typed before the number: `buy`.
    pub verb: &'static str,
    /// A word that negates the number: `sell`.
    pub opposite: Option<&'static str>,
    /// What else the answer may be given in; see [`View::paid_for`].
    pub payment: Option<Noun>,
    /// What an arrow key adds.
    pub step: i64,
    /// The natural value: a full guard, everyone fed.
    pub fit: i64,
    /// What `max` means, where that is less than the legal maximum.
    pub enough: Option<i64>,
    /// The present number, where the answer replaces one.
    pub now: Option<i64>,
}

impl Question {
    pub fn new(label: &'static str, verb: &'static str, unit: Noun, prompt: impl Into<String>, fit: i64) -> Self {
        let (prompt, note) = (prompt.into(), String::new());
        Self { label, prompt, note, unit, verb, opposite: None, payment: None, step: 1, fit, enough: None, now: None }
    }
}

/// A headline figure, which is also charted.
#[derive(Clone, Debug)]
pub struct Gauge {
    pub unit: Noun,
    pub value: i64,
    pub tone: Tone,
    pub goal: Option<i64>,
}

impl Gauge {
    pub fn new(unit: Noun, value: i64, tone: Tone) -> Self {
        Self { unit, value, tone, goal: None }
    }
}

/// How much a screen has room for.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Room {
    Small,
    Normal,
    Large,
}

/// What the orders as they stand will bring, from the rules alone.
#[derive(Clone, Debug, Default)]
pub struct Forecast {
    /// The gist, for plain mode.
    pub line: String,
    /// Figures that follow from the answers, shown under them: a label, the present number, the new one, a remark.
    pub derived: Vec<(&'static str, i64, i64, String)>,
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
pub struct Standing {
    pub question: Question,
    pub bounds: Bounds,
}

pub trait View: Form {
    const TITLE: &'static str;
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
    fn gauges(&self, state: &Self::State) -> Vec<Gauge>;
    fn question(&self, state: &Self::State, before: &[i64]) -> Question;
    fn forecast(&self, state: &Self::State, plan: &Self::Plan, room: Room) -> Forecast;
    /// The story of the last of these turns.
    fn story(&self, turn: &Turn<Self>, earlier: &[Turn<Self>], teller: &Teller) -> Vec<Text>;
    /// A row of headings, a row for the start, and a row for each turn.
    fn history(&self, start: &Self::State, turns: &[Turn<Self>]) -> Table;
    /// Explains the ending that `last` brought.
    fn verdict(&self, last: &Turn<Self>, turns: &[Turn<Self>]) -> Verdict;
    /// Draws the settlement. While `last` is being animated, `progress` runs from 0 to 1.
    fn picture(&self, state: &Self::State, last: Option<&Turn<Self>>, progress: Option<f64>, canvas: &mut Canvas);

    /// Why the last of these answers is out of bounds, and what would work.
    fn refusal(&self, state: &Self::State, answers: &[i64]) -> Option<String> {
        self.check(state, &Self::orders(state, answers)).err().map(|refusal| refusal.to_string())
    }

    /// The answer to a question that an amount of its [`Question::payment`] pays for.
    fn paid_for(&self, _state: &Self::State, _question: usize, amount: i64) -> i64 {
        amount
    }

    /// A disaster that these orders invite and others would avoid, which the player must confirm.
    fn danger(&self, _state: &Self::State, _plan: &Self::Plan) -> Option<String> {
        None
    }

    /// The numbers that standing orders take; none in a game without them.
    fn standing(&self, _state: &Self::State) -> Vec<Standing> {
        Vec::new()
    }

    /// This turn's orders under the `standing` ones, or why the player must take over.
    fn follow(&self, _state: &Self::State, _standing: &[i64]) -> Result<Self::Orders, String> {
        Err("This game has no standing orders.".into())
    }
}
