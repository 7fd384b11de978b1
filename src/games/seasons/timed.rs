//! The cards whose effects last some days.

use super::ids::CardId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimedEffect {
    pub card: CardId,
    /// Today included.
    pub days_left: i64,
}

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TimedEffects(Vec<TimedEffect>);

impl TimedEffects {
    pub fn start(&mut self, card: CardId, days: i64) {
        self.0.push(TimedEffect { card, days_left: days });
    }

    pub fn end_early(&mut self, ends: impl Fn(CardId) -> bool) {
        self.0.retain(|effect| !ends(effect.card));
    }

    pub fn a_day_later(&self) -> Self {
        let lasting = self.iter().filter(|effect| effect.days_left > 1);
        Self(lasting.map(|effect| TimedEffect { days_left: effect.days_left - 1, ..effect }).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = TimedEffect> {
        self.0.iter().copied()
    }
}
