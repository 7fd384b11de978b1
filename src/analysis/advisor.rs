//! A solver's values, with the orders that they belong to.

use serde::Serialize;

use crate::engine::Game;
use crate::engine::advice::Solver;
use crate::engine::chance::{Seed, Stream};
use crate::engine::coach::Choice;

/// How bad a decision was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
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

    pub fn name(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    pub fn with_article(self) -> String {
        format!("{} {}", if self == Self::Inaccuracy { "an" } else { "a" }, self.name())
    }
}

#[derive(Clone)]
pub struct Valued<G: Game> {
    pub choice: Choice<G>,
    pub value: f64,
}

pub struct Advisor<'a, G: Game> {
    pub game: &'a G,
    pub solver: &'a G::Solver,
}

impl<G: Game> Advisor<'_, G> {
    /// `None` if the orders are illegal.
    pub fn value(&self, state: &G::State, orders: G::Orders) -> Option<Valued<G>> {
        let choice = Choice::new(self.game, state, orders)?;
        Some(Valued { value: self.solver.worth(self.game, state, &choice.plan), choice })
    }

    pub fn best(&self, state: &G::State) -> Option<Valued<G>> {
        self.value(state, self.solver.best(self.game, state))
    }

    /// The least loss worth a mark. It is the same for every seed, so that a class is judged alike.
    pub fn inaccuracy(&self) -> f64 {
        let start = self.game.start(&mut Seed::new("").dice(Stream::Player, 0));
        self.game.inaccuracy(self.best(&start).map_or(0.0, |best| best.value))
    }

    /// `94.8%`, or `79.4`
    pub fn show(&self, value: f64) -> String {
        show_value(value, self.game.value_is_chance())
    }
}

/// A chance is shown as certain only if it is so to within the precision of the solver's tables.
pub fn show_value(value: f64, is_chance: bool) -> String {
    match value {
        _ if !is_chance => format!("{value:.1}"),
        0.001..0.05 => "<0.1%".into(),
        99.95..99.999 => ">99.9%".into(),
        _ => format!("{value:.1}%"),
    }
}

pub fn value_name(is_chance: bool) -> &'static str {
    if is_chance { "chance of winning" } else { "expected score" }
}

#[cfg(test)]
mod tests {
    use super::show_value;

    #[test]
    fn a_chance_is_never_rounded_to_a_certainty() {
        let shown = [0.0, 0.02, 60.0, 99.99, 99.999_99].map(|value| show_value(value, true));
        assert_eq!(shown, ["0.0%", "<0.1%", "60.0%", ">99.9%", "100.0%"]);
    }
}
