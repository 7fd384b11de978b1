//! The tutorial: four mornings, each of which brings in one idea.

use super::game::Seasons;
use super::rules::Orders;
use super::state::State;
use crate::engine::advice::Lesson;
use crate::engine::questions::Questions;
use crate::engine::rules::Rules;
use crate::engine::view::View;

/// This one offers a mill, then a pedlar, and brings a certain raid on the fourth day.
pub const SEED: &str = "tutorial-1557";
const PRODUCTS_WANTED: i64 = 30;

fn has_products(game: &Seasons, state: &State, orders: &Orders) -> bool {
    game.check(state, orders).is_ok_and(|plan| plan.odds().in_rain.products >= PRODUCTS_WANTED)
}

fn is_safe(game: &Seasons, state: &State, orders: &Orders) -> bool {
    game.check(state, orders).is_ok_and(|plan| plan.odds().overrun == 0.0)
}

/// The first plan under the `card` that does the task, or else the defaults.
fn plan_that(does: fn(&Seasons, &State, &Orders) -> bool, game: &Seasons, state: &State, card: &[i64]) -> Orders {
    let mut planned = game.plans(state, card).into_iter().map(|plan| game.orders(state, &plan.answers));
    planned.find(|orders| does(game, state, orders)).unwrap_or_else(|| game.completed(state, card))
}

pub const LESSONS: &[Lesson<Seasons>] = &[
    Lesson {
        task: "Choose your village's first building.",
        then: Some("Now choose the day's work, and end the day."),
        signs: 0,
        model: |game, state| game.completed(state, &[0]),
        accepts: |_, _, orders, _| orders.choice.is_some(),
        moral: "Your building works every day from now on.",
    },
    Lesson {
        task: "Most days bring a visitor or a piece of news. Give either answer.",
        then: Some("Travellers join if you can feed them. Your score is how many people see next spring."),
        signs: 0,
        moral: "",
        ..Lesson::PLAIN
    },
    Lesson {
        task: "Buildings and soldiers cost products, which workers make. Choose a plan that leaves 30 or more.",
        signs: 0,
        model: |game, state| plan_that(has_products, game, state, &[]),
        // Earlier days may have left no plan that does it.
        accepts: |game, state, orders, model| has_products(game, state, orders) || !has_products(game, state, model),
        moral: "",
        ..Lesson::PLAIN
    },
    Lesson {
        task: "Raiders are coming tonight. Build if you like, but keep products to train soldiers.",
        then: Some("Choose a plan that is safe tonight. If none is, go back and build nothing."),
        signs: 1,
        model: |game, state| plan_that(is_safe, game, state, &[state.choices.len() as i64]),
        accepts: |game, state, orders, model| is_safe(game, state, orders) || !is_safe(game, state, model),
        moral: "A safe night is one on which the village holds, though soldiers may fall. That is the game. Grow while travellers come, and store food for the winter that begins on day 19.",
    },
];
