//! The rules as the tables must put them, since a table knows a city's wealth but not its land, grain or year.
//! The tests hold each of these to `check` and `resolve`.

use crate::games::hammurabi::rules::State;
use crate::games::hammurabi::settings::Hammurabi;

/// The most people that a city of this wealth can feed, if it may not sell the acres `kept`.
#[inline]
pub fn most_rations(game: &Hammurabi, wealth: i64, kept: i64, price: i64) -> i64 {
    game.rations((wealth - kept * price).max(0))
}

#[inline]
pub fn wealth_after_food(game: &Hammurabi, wealth: i64, fed: i64) -> i64 {
    (wealth - game.need(fed)).max(0)
}

/// The acres planted and the grain left when a city, fed and with all its wealth in grain, buys `acres`.
#[inline]
pub fn spend(game: &Hammurabi, sold_out: &State, acres: i64, sows: bool) -> (i64, i64) {
    let store = sold_out.grain - acres * sold_out.price;
    let plant = if sows { game.most_to_plant(sold_out.people, sold_out.acres + acres, store).0 } else { 0 };
    (plant, store - game.seed_cost(plant))
}

/// What each death among these people adds to the reign's final average, in whichever year it comes.
#[inline]
pub fn average_of_one_death(game: &Hammurabi, people: i64) -> f64 {
    let first_year = State { year: 1, people, acres: 0, grain: 0, price: 1, avg_starved_pct: 0.0 };
    game.final_average(&first_year, people - 1)
}
