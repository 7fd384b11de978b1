//! A solver's values, with the orders that they belong to.

use serde::Serialize;

use crate::engine::Game;
use crate::engine::advice::LegalOrders;
use crate::engine::chance::{Seed, Stream};
use crate::engine::page::Datum;
use crate::engine::solver::Solver;

/// Smaller differences in value round to nothing.
pub const VISIBLE: f64 = 0.05;

/// How bad a decision was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Mark {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Mark {
    /// A mistake loses twice what an `inaccuracy` does, and a blunder twice that.
    pub fn of(loss: f64, inaccuracy: f64) -> Option<Self> {
        match loss / inaccuracy {
            4.0.. => Some(Self::Blunder),
            2.0.. => Some(Self::Mistake),
            1.0.. => Some(Self::Inaccuracy),
            _ => None,
        }
    }

    pub fn with_article(self) -> String {
        format!("{} {self}", if self == Self::Inaccuracy { "an" } else { "a" })
    }
}

/// How a game's values are best read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    WinChance,
    /// With the unit of a difference in it.
    Score(Unit),
}

/// A scenario's own word for what its score counts, held in place so that a [`Measure`] can be copied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit([char; Self::MOST_LETTERS], usize);

impl Unit {
    const MOST_LETTERS: usize = 24;

    fn new(word: &str) -> Self {
        let mut letters = word.chars();
        Self(std::array::from_fn(|_| letters.next().unwrap_or(' ')), word.chars().count())
    }

    fn word(self) -> String {
        self.0.iter().take(self.1).collect()
    }
}

impl Measure {
    pub fn name(self) -> &'static str {
        match self {
            Self::WinChance => "chance of winning",
            Self::Score(_) => "expected score",
        }
    }

    pub fn datum(self, value: f64) -> Datum {
        match self {
            Self::WinChance => Datum::Percent(value),
            Self::Score(_) => Datum::Decimal(value),
        }
    }

    /// The size of a gain or a loss, with its unit: `3.5 points of win chance`.
    pub fn amount(self, difference: f64) -> String {
        let unit = match self {
            Self::WinChance => "points of win chance".into(),
            Self::Score(unit) => unit.word(),
        };
        format!("{} {unit}", Datum::Decimal(difference.abs()))
    }
}

#[derive(Clone)]
pub struct Valued<G: Game> {
    pub legal: LegalOrders<G>,
    pub value: f64,
}

/// Some orders against the best.
pub struct Judgement {
    pub measure: Measure,
    pub best: f64,
    pub own: f64,
    pub mark: Option<Mark>,
    /// What the best orders buy, if these are marked.
    pub reason: Option<String>,
    /// The kind of mistake, if they are marked.
    pub theme: Option<&'static str>,
    /// The least loss that is marked.
    pub inaccuracy: f64,
    /// The best orders in words.
    pub best_orders: String,
    pub is_rough: bool,
}

impl Judgement {
    pub fn loss(&self) -> f64 {
        (self.best - self.own).max(0.0)
    }
}

/// Some orders beside the best, and beside those that the player is told.
pub struct Weighed<G: Game> {
    pub best: Valued<G>,
    pub own: Valued<G>,
    pub advised: Valued<G>,
    /// From a second opinion, if there was one.
    reason: Option<String>,
}

impl<G: Game> Weighed<G> {
    pub fn loss(&self) -> f64 {
        self.best.value - self.own.value
    }

    /// What the advised orders buy.
    pub fn reason(&self, game: &G, state: &G::State) -> String {
        self.reason.clone().unwrap_or_else(|| game.contrast(state, &self.advised.legal, &self.own.legal))
    }
}

pub struct Advisor<'a, G: Game> {
    pub game: &'a G,
    pub solver: &'a G::Solver,
}

impl<G: Game> Advisor<'_, G> {
    /// `None` if the orders are illegal.
    pub fn value(&self, state: &G::State, orders: G::Orders) -> Option<Valued<G>> {
        let legal = LegalOrders::new(self.game, state, orders)?;
        Some(Valued { value: self.solver.worth(self.game, state, &legal.plan), legal })
    }

    pub fn best(&self, state: &G::State) -> Option<Valued<G>> {
        self.value(state, self.solver.best(self.game, state))
    }

    /// An approximate solver can be beaten; then the player's orders are the best.
    pub fn best_and_played(&self, state: &G::State, orders: G::Orders) -> Option<(Valued<G>, Valued<G>)> {
        let (best, own) = (self.best(state)?, self.value(state, orders)?);
        Some((if best.value > own.value { best } else { own.clone() }, own))
    }

    /// As [`Advisor::best_and_played`], with a second opinion on a loss that could be marked.
    pub fn weigh(&self, state: &G::State, orders: G::Orders, inaccuracy: f64) -> Option<Weighed<G>> {
        let (best, mut own) = self.best_and_played(state, orders)?;
        let (advised, loss) = (self.to_advise(state, &best, own.value, inaccuracy), best.value - own.value);
        let plans = [&advised.legal.plan, &own.legal.plan];
        let opinion = (loss >= inaccuracy)
            .then(|| self.game.second_opinion(self.solver, state, plans, loss, inaccuracy))
            .flatten();
        own.value = opinion.as_ref().map_or(own.value, |opinion| best.value - opinion.gap.min(best.value));
        Some(Weighed { best, own, advised, reason: opinion.map(|opinion| opinion.reason) })
    }

    pub fn judge(&self, state: &G::State, orders: G::Orders) -> Option<Judgement> {
        let inaccuracy = self.inaccuracy();
        let weighed @ Weighed { best, own, advised, .. } = &self.weigh(state, orders, inaccuracy)?;
        let mark = Mark::of(weighed.loss(), inaccuracy);
        Some(Judgement {
            measure: self.measure(),
            best: best.value,
            own: own.value,
            mark,
            reason: mark.map(|_| weighed.reason(self.game, state)),
            theme: mark.map(|_| self.theme(state, &best.legal.orders, &own.legal.orders)),
            inaccuracy,
            best_orders: self.game.describe(state, &advised.legal.orders),
            is_rough: self.solver.is_rough(),
        })
    }

    /// The least loss worth a mark. It is the same for every seed, so that a class is judged alike.
    pub fn inaccuracy(&self) -> f64 {
        let start = self.game.start(&mut Seed::new("").dice(Stream::Player, 0));
        self.game.inaccuracy(self.best(&start).map_or(0.0, |best| best.value))
    }

    pub fn measure(&self) -> Measure {
        if self.game.value_is_chance() { Measure::WinChance } else { Measure::Score(Unit::new(self.game.score_unit())) }
    }
}
