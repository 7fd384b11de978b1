//! Hammurabi's questions, and the steady player that their defaults come from.

use super::rules::{Orders, State};
use super::settings::Hammurabi;
use crate::engine::form::{Bounds, Form, NamedPlayer};
use crate::engine::limits::CEILING;

impl Hammurabi {
    /// The bushels that feed everyone.
    #[inline]
    pub fn need(&self, people: i64) -> i64 {
        people * self.food.ration
    }

    /// The fewest acres to sell that pay for `feed` and for planting all that may then be planted.
    /// It is negative when the store has enough to buy land, and may be more than can be sold.
    #[inline]
    pub fn balancing_sale(&self, state: &State, feed: i64) -> i64 {
        let (bushels, per_acres) = (self.farming.seed_bushels, self.farming.seed_acres);
        let short = feed - state.grain;
        let to_seed_all_land =
            (state.acres * bushels + per_acres * (short - 1)).div_euclid(per_acres * state.price + bushels) + 1;
        let to_busy_all_hands =
            (short + self.seed_cost(self.tillable(state.people)) + state.price - 1).div_euclid(state.price);
        to_seed_all_land.min(to_busy_all_hands)
    }

    #[inline]
    fn steady_trade(&self, state: &State) -> i64 {
        -self.balancing_sale(state, self.need(state.people)).max(0).min(self.most_to_sell(state))
    }

    #[inline]
    fn steady_food(&self, people: i64, store: i64) -> i64 {
        let need = self.need(people);
        if store >= need { need } else { store - store % self.food.ration }
    }

    #[inline]
    fn plantable(&self, state: &State, buy: i64, feed: i64) -> i64 {
        self.most_to_plant(state.people, (state.acres + buy).min(CEILING), store_after(state, buy) - feed).0
    }

    fn steady(&self, state: &State) -> Orders {
        let buy = self.steady_trade(state);
        let feed = self.steady_food(state.people, store_after(state, buy));
        Orders { buy, feed, plant: self.plantable(state, buy, feed) }
    }
}

#[inline]
pub fn store_after(state: &State, buy: i64) -> i64 {
    state.grain - buy * state.price
}

impl Form for Hammurabi {
    const QUESTIONS: usize = 3;
    const PLAYERS: &'static [NamedPlayer<Self>] = &[("steady", Self::steady)];

    fn bounds(&self, state: &State, before: &[i64]) -> Bounds {
        match *before {
            [] => Bounds {
                min: -self.most_to_sell(state),
                max: state.grain / state.price,
                default: self.steady_trade(state),
            },
            [buy] => Bounds::up_to(store_after(state, buy), self.steady_food(state.people, store_after(state, buy))),
            [buy, feed, ..] => {
                let most = self.plantable(state, buy, feed);
                Bounds::up_to(most, most)
            }
        }
    }

    fn orders(_: &State, answers: &[i64]) -> Orders {
        let [buy, feed, plant] = [0, 1, 2].map(|question| *answers.get(question).unwrap_or(&0));
        Orders { buy, feed, plant }
    }

    fn answers(orders: &Orders) -> Vec<i64> {
        vec![orders.buy, orders.feed, orders.plant]
    }
}
