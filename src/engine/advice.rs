//! How a game explains its solver's numbers, and teaches itself.

use super::rules::Turn;
use super::solver::Solver;
use super::view::View;

/// Legal orders, and what they come to.
#[derive(Clone)]
pub struct LegalOrders<G: View> {
    pub orders: G::Orders,
    pub plan: G::Plan,
}

impl<G: View> LegalOrders<G> {
    pub fn new(game: &G, state: &G::State, orders: G::Orders) -> Option<Self> {
        Some(Self { plan: game.check(state, &orders).ok()?, orders })
    }
}

/// A harm that the best orders do and the score does not count, which a player may not want to cause.
pub struct Drawback<G: View> {
    /// Owns up to it, in a sentence.
    pub admission: String,
    /// The best orders that avoid it, under a name that starts with `Best`.
    pub avoided_by: Option<(&'static str, G::Orders)>,
}

/// A closer look at two orders.
pub struct SecondOpinion {
    /// By how much the better are better.
    pub gap: f64,
    /// In place of [`Advice::contrast`].
    pub reason: String,
}

/// One guided turn, which teaches one idea.
pub struct Lesson<G: View> {
    pub task: &'static str,
    /// What to do once the card is taken, where that is another thing.
    pub then: Option<&'static str>,
    /// How many of the day's signs, and then the horizon, are shown with it.
    pub signs: usize,
    /// Orders that do what the task asks.
    pub model: fn(&G, &G::State) -> G::Orders,
    /// Whether other orders (the first) are as good for the lesson as the model (the second).
    pub accepts: fn(&G, &G::State, &G::Orders, &G::Orders) -> bool,
    pub moral: &'static str,
}

impl<G: View> Lesson<G> {
    /// For the fields that most lessons leave as they are.
    pub const PLAIN: Self = Self {
        task: "",
        then: None,
        signs: usize::MAX,
        model: |game, state| game.completed(state, &[]),
        accepts: |_, _, _, _| true,
        moral: "",
    };
}

/// Something worth telling a friend about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feat {
    /// Stored with scores, so it never changes.
    pub id: &'static str,
    pub name: &'static str,
    pub task: &'static str,
}

/// A feat of one game, with whether the turns of a won game have done it.
pub type GameFeat<G> = (Feat, fn(&G, &[Turn<G>]) -> bool);

/// Where orders went wrong.
#[derive(Clone, Copy)]
pub struct Slip {
    /// Counted from 0.
    pub question: usize,
    pub too_high: bool,
}

/// A game without a solver names [`super::solver::NoSolver`], and needs nothing else here.
pub trait Advice: View {
    type Solver: Solver<Self>;

    /// Guided turns, played in the first built-in scenario on [`Advice::LESSON_SEED`].
    const LESSONS: &'static [Lesson<Self>] = &[];
    /// This one brings middling harvests, and a raid on the second day alone.
    const LESSON_SEED: &'static str = "tutorial-3";

    const FEATS: &'static [GameFeat<Self>] = &[];

    /// What a difference in score is counted in, after a figure: `3.5 people`.
    fn score_unit(&self) -> &str {
        "points of score"
    }

    /// Whether a value is best read as a chance of winning, in percent.
    fn value_is_chance(&self) -> bool {
        false
    }

    /// The least loss worth a mark, in a game that best play begins with this value.
    fn inaccuracy(&self, start_value: f64) -> f64 {
        (0.015 * start_value).max(1.0)
    }

    /// Whether there is next to no chance of winning from a position that best play gives this value.
    fn is_hopeless(&self, _state: &Self::State, _value: f64) -> bool {
        false
    }

    /// The kind of mistake that `orders` make, in a few words that can be counted: `growing too slowly`.
    /// Scores and puzzles store them, so they keep their spelling.
    fn theme(&self, _state: &Self::State, _orders: &Self::Orders, slip: Slip) -> &'static str {
        if slip.too_high { "ordering too much" } else { "ordering too little" }
    }

    /// Other ways to play that really differ from the `best`, each with a name.
    fn rivals(&self, _state: &Self::State, _best: &Self::Orders) -> Vec<(String, Self::Orders)> {
        Vec::new()
    }

    /// What the `better` orders buy that the `worse` do not, in the game's own terms. A hint, the tutor and the review
    /// all show it, so it must read on its own.
    fn contrast(&self, state: &Self::State, better: &LegalOrders<Self>, _worse: &LegalOrders<Self>) -> String {
        format!("These do better: {}.", self.describe(state, &better.orders))
    }

    /// Checks a `gap` that is large enough to be marked, for a solver whose values are only estimates.
    fn second_opinion(
        &self,
        _solver: &Self::Solver,
        _state: &Self::State,
        _better_and_worse: [&Self::Plan; 2],
        _gap: f64,
        _inaccuracy: f64,
    ) -> Option<SecondOpinion> {
        None
    }

    /// What to do another time about a kind of mistake, in a sentence.
    fn remedy(&self, _theme: &str) -> Option<String> {
        None
    }

    /// What chance did in a turn, in a few words.
    fn luck(&self, _turn: &Turn<Self>) -> String {
        "the dice".into()
    }

    /// Splits a turn's `luck` among the things that chance did, each in a few words and with its part. The review
    /// names those that mattered.
    fn luck_by_cause(&self, _solver: &Self::Solver, turn: &Turn<Self>, luck: f64) -> Vec<(String, f64)> {
        vec![(self.luck(turn), luck)]
    }

    fn drawback(&self, _solver: &Self::Solver, _state: &Self::State, _best: &Self::Plan) -> Option<Drawback<Self>> {
        None
    }

    /// Something about the scoring that a review should own up to.
    fn caveat(&self) -> Option<String> {
        None
    }
}
