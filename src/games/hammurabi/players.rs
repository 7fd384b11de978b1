//! Hammurabi's questions, and the steady player that their defaults come from until the last year.

use super::rules::{Orders, State};
use super::settings::Hammurabi;
use crate::engine::figure::Figure;
use crate::engine::limits::CEILING;
use crate::engine::questions::{Bounds, Questions};
use crate::games::farming::Limit;

impl Hammurabi {
    /// The bushels that feed everyone.
    #[inline]
    pub fn need(&self, people: i64) -> i64 {
        people * self.food.ration
    }

    /// The sales that pay for `feed` and for seeding all the land left, or all that hands can till: each a quotient.
    #[inline]
    fn sales(&self, state: &State, feed: i64) -> [(i64, i64); 2] {
        let (bushels, per_acres) = (self.farming.seed_bushels, self.farming.seed_acres);
        let (short, relief) = (feed - state.grain, per_acres * state.price + bushels);
        [
            (state.acres * bushels + per_acres * (short - 1) + relief, relief),
            (short + self.seed_cost(self.tillable(state.people)) + state.price - 1, state.price),
        ]
    }

    /// The fewest acres to sell that pay for `feed` and for planting all that may then be planted.
    /// It is negative when the store has enough to buy land, and may be more than can be sold.
    #[inline]
    pub fn balancing_sale(&self, state: &State, feed: i64) -> i64 {
        let [(land, land_by), (hands, hands_by)] = self.sales(state, feed);
        land.div_euclid(land_by).min(hands.div_euclid(hands_by))
    }

    /// The balancing sale, if there is one. Dividing no negative number spares the simulator unpredictable branches.
    #[inline]
    fn steady_trade(&self, state: &State) -> i64 {
        let [(land, land_by), (hands, hands_by)] = self.sales(state, self.need(state.people));
        -(land.max(0) / land_by).min(hands.max(0) / hands_by).min(self.most_to_sell(state))
    }

    /// The trade that leaves just the food in store, which may be more than can be sold.
    pub fn trade_leaving_food(&self, state: &State) -> i64 {
        (state.grain - self.need(state.people)).div_euclid(state.price)
    }

    #[inline]
    fn steady_food(&self, people: i64, store: i64) -> i64 {
        let need = self.need(people);
        if store >= need { need } else { store - store % self.food.ration }
    }

    /// The most that can be planted after this trade and this food, and the limit that binds.
    #[inline]
    pub fn plantable(&self, state: &State, buy: i64, feed: i64) -> (i64, Limit) {
        self.most_to_plant(state.people, (state.acres + buy).min(CEILING), store_after(state, buy) - feed)
    }
}

#[inline]
pub fn store_after(state: &State, buy: i64) -> i64 {
    state.grain - buy * state.price
}

impl Questions for Hammurabi {
    const QUESTIONS: &'static [&'static str] = &["buy", "feed", "plant"];
    const SIMPLE_PLAYER: Option<&'static str> = Some("steady");

    #[inline(always)]
    fn simple_play(&self, state: &State) -> Orders {
        let buy = self.steady_trade(state);
        let feed = self.steady_food(state.people, store_after(state, buy));
        Orders { buy, feed, plant: self.plantable(state, buy, feed).0 }
    }

    #[inline]
    fn observe(&self, state: &State, mut tell: impl FnMut(Figure)) {
        tell(Figure::up_to(self.years + 1, "year", state.year));
        tell(Figure::quantity("people", state.people));
        tell(Figure::quantity("acres", state.acres));
        tell(Figure::quantity("grain", state.grain));
        tell(Figure::quantity("price", state.price));
        tell(Figure { name: "avg_starved_pct", card: None, value: state.avg_starved_pct, most: 100 });
    }

    #[inline(always)]
    fn bounds(&self, state: &State, before: &[i64]) -> Bounds {
        // After the last year only land counts.
        let last_year = state.year == self.years;
        match *before {
            [] => {
                let usual = if last_year { self.trade_leaving_food(state) } else { self.steady_trade(state) };
                Bounds::between(-self.most_to_sell(state), state.grain / state.price, usual)
            }
            [buy] => Bounds::up_to(store_after(state, buy), self.steady_food(state.people, store_after(state, buy))),
            [buy, feed, ..] => {
                let most = self.plantable(state, buy, feed).0;
                Bounds::up_to(most, if last_year { 0 } else { most })
            }
        }
    }

    #[inline]
    fn orders(&self, _: &State, answers: &[i64]) -> Orders {
        let [buy, feed, plant] = [0, 1, 2].map(|question| *answers.get(question).unwrap_or(&0));
        Orders { buy, feed, plant }
    }

    fn answers(&self, _: &State, orders: &Orders) -> Vec<i64> {
        vec![orders.buy, orders.feed, orders.plant]
    }
}
