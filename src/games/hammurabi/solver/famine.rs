//! How many people can be left unfed.

use crate::engine::limits::last_passing;
use crate::games::hammurabi::Hammurabi;
use crate::games::hammurabi::players::store_after;
use crate::games::hammurabi::rules::State;

impl Hammurabi {
    /// Those who go without even if all the land that may be sold is sold for food.
    pub(super) fn fewest_starved(&self, state: &State) -> i64 {
        (state.people - store_after(state, -self.most_to_sell(state)) / self.food.ration).max(0)
    }

    /// The most who can starve in a year that the ruler and somebody else survive.
    pub(super) fn most_tolerated(&self, people: i64) -> i64 {
        last_passing(0, people - 1, |starved| !self.overthrows(people, starved))
    }
}
