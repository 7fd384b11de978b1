//! How many people can be left unfed.

use super::players::store_after;
use super::rules::{State, unfed};
use super::settings::Hammurabi;
use crate::engine::limits::last_passing;

impl Hammurabi {
    /// Those who go without even if all the land that may be sold is sold for food.
    pub fn fewest_starved(&self, state: &State) -> i64 {
        unfed(state.people, self.rations(store_after(state, -self.most_to_sell(state))))
    }

    /// The most who can starve in a year that the ruler and somebody else survive.
    pub fn most_tolerated(&self, people: i64) -> i64 {
        last_passing(0, people - 1, |starved| !self.overthrows(people, starved))
    }

    /// The least food that avoids an overthrow.
    pub fn food_to_keep_throne(&self, people: i64) -> i64 {
        self.need(people - last_passing(0, people, |starved| !self.overthrows(people, starved)))
    }
}
