//! How a game explains its solver's numbers, and teaches itself.

use super::advice::Solver;
use super::rules::Turn;
use super::view::View;

/// Legal orders, and what they come to.
#[derive(Clone)]
pub struct Choice<G: View> {
    pub orders: G::Orders,
    pub plan: G::Plan,
}

impl<G: View> Choice<G> {
    pub fn new(game: &G, state: &G::State, orders: G::Orders) -> Option<Self> {
        Some(Self { orders, plan: game.check(state, &orders).ok()? })
    }
}

/// One guided turn, which teaches one idea.
pub struct Lesson<G: View> {
    pub task: &'static str,
    /// Orders that do what the task asks.
    pub model: fn(&G, &G::State) -> G::Orders,
    /// Whether other orders (the first) are as good for the lesson as the model (the second).
    pub accepts: fn(&G, &G::Orders, &G::Orders) -> bool,
    pub moral: &'static str,
}

pub trait Coach: View {
    type Solver: Solver<Self>;

    /// Guided turns, played in the first built-in scenario on [`Coach::LESSON_SEED`].
    const LESSONS: &'static [Lesson<Self>] = &[];
    /// This one brings middling harvests, and a raid on the second day alone.
    const LESSON_SEED: &'static str = "tutorial-3";

    /// Whether a value is best read as a chance of winning, in percent.
    fn value_is_chance(&self) -> bool {
        false
    }

    /// The least loss worth a mark, in a game that best play begins with this value.
    fn inaccuracy(&self, start_value: f64) -> f64;

    /// Orders in a few words: `feed 720, plant 540`.
    fn describe(orders: &Self::Orders) -> String;

    /// Other ways to play that really differ from the `best`, each with a name.
    fn rivals(&self, state: &Self::State, best: &Self::Orders) -> Vec<(&'static str, Self::Orders)>;

    /// What the `better` orders achieve that the `worse` do not, in the game's own terms.
    fn contrast(&self, state: &Self::State, better: &Choice<Self>, worse: &Choice<Self>) -> String;

    /// What chance did in a turn, in a few words.
    fn luck(&self, turn: &Turn<Self>) -> String;

    /// The people whom these orders leave to starve.
    fn starved_by(&self, _state: &Self::State, _plan: &Self::Plan) -> i64 {
        0
    }

    /// Something about the scoring that a review should own up to.
    fn caveat(&self) -> Option<String> {
        None
    }
}
