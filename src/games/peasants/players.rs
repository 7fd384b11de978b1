//! The questions of Peasants, and their defaults.

use super::rules::{Orders, State};
use super::settings::Peasants;
use crate::engine::figure::Figure;
use crate::engine::limits::{divide_up, last_passing};
use crate::engine::questions::{Bounds, Questions};

impl Peasants {
    /// The fewest people who can till so many acres, if any number can.
    #[inline]
    pub fn hands_for(&self, acres: i64) -> i64 {
        divide_up(acres, self.tillable(1))
    }

    /// The most people, up to `limit`, who can be fed and still have seed for all that they can till.
    pub fn most_with_seed(&self, state: &State, limit: i64) -> i64 {
        last_passing(0, limit, |people| {
            people * self.ration + self.seed_cost(self.tillable(people).min(state.acres)) <= state.grain
        })
    }
}

impl Questions for Peasants {
    const QUESTIONS: &'static [&'static str] = &["feed", "plant"];

    #[inline]
    fn observe(&self, state: &State, mut tell: impl FnMut(Figure)) {
        tell(Figure::up_to(self.years + 1, "year", state.year));
        tell(Figure::quantity("people", state.people));
        tell(Figure::quantity("acres", state.acres));
        tell(Figure::quantity("grain", state.grain));
    }

    fn bounds(&self, state: &State, before: &[i64]) -> Bounds {
        let last_year = state.year == self.years;
        match *before {
            [] if last_year => Bounds::up_to(state.grain, self.supported(state.grain) * self.ration),
            [] => Bounds::up_to(state.grain, self.most_with_seed(state, state.people).max(1) * self.ration),
            [feed, ..] => {
                let (most, _) = self.most_to_plant(state, feed);
                Bounds::up_to(most, if last_year { 0 } else { most })
            }
        }
    }

    fn orders(&self, _: &State, answers: &[i64]) -> Orders {
        let [feed, plant] = [0, 1].map(|question| *answers.get(question).unwrap_or(&0));
        Orders { feed, plant }
    }

    fn answers(&self, _: &State, orders: &Orders) -> Vec<i64> {
        vec![orders.feed, orders.plant]
    }
}
