//! Varies the wording of the story, from dice apart from the game's luck.

use super::chance::{Seed, Stream};

pub struct Narrator {
    seed: Seed,
    turn: usize,
}

impl Narrator {
    pub fn new(seed: Seed, turn: usize) -> Self {
        Self { seed, turn }
    }

    /// One of the wordings, with each `{name}` filled in. A game steps through them in its own shuffled order, so
    /// none comes twice running.
    pub fn tell(&self, wordings: &[&str], facts: &[(&str, &str)]) -> String {
        let mut order = wordings.to_vec();
        let mut dice = self.seed.followed_by(wordings.first().unwrap_or(&"")).dice(Stream::Story, 0);
        for last in 1..order.len() {
            order.swap(last, dice.roll(0, last as i64) as usize);
        }
        let wording = order.into_iter().cycle().nth(self.turn).unwrap_or_default();
        facts.iter().fold(wording.to_owned(), |text, (name, fact)| text.replace(&format!("{{{name}}}"), fact))
    }
}

/// What a story adds when a report says that a quantity reached the ceiling.
pub const CAPPED: &str = "The scribes can count no higher than 1,000,000,000,000, and anything beyond it is lost.";
