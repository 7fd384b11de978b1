//! The deck, and the cards in force.

use serde_json::json;

use super::position;
use crate::engine::questions::Questions;
use crate::engine::rules::Rules;
use crate::games::seasons::game::Seasons;
use crate::games::seasons::goods::Goods;
use crate::games::seasons::ids::{CardId, Id, MOST_CARDS, Set};
use crate::games::seasons::numbers::Number;
use crate::games::seasons::refusal::Reason;
use crate::games::seasons::rules::Orders;
use crate::games::testing::{builtin, mean_score, variation};

/// Events `a`, `b` and `c`, whose `yes` adds 1, 10 and 100 food a day.
fn with_gifts() -> Seasons {
    let event = |(id, add)| {
        format!(
            "events.{id} = {{ name = 'E', no.name = 'N', yes = {{ name = 'Y', effects = [{{ add = {add}, to = 'food' }}] }} }}\n"
        )
    };
    variation("seasons", &[("a", 1), ("b", 10), ("c", 100)].map(event).concat())
}

#[test]
fn timed_effects_add_up_and_each_ends_on_its_own_day() {
    let game = with_gifts();
    let mut dawn = game.first_dawn();
    for (id, days) in [("a.yes", 3), ("b.yes", 1), ("c.yes", 2)] {
        dawn.timed.start(game.deck.find(id).unwrap(), days);
    }
    for food in [111, 101, 1, 0] {
        assert_eq!(game.today(&dawn, 0).base(Number::Food, true), food);
        dawn = dawn.followed_by(dawn.village);
    }
}

#[test]
fn an_answer_ends_the_last_answer_and_no_other_timed_effect() {
    let game = with_gifts();
    let card = |id| game.deck.find(id).unwrap();
    let fields = json!({"event": "b", "choices": ["b.yes", "b.no"], "answer": "a.yes", "answer_days": 2});
    let mut morning = game.morning(&position(&game, fields));
    morning.dawn.timed.start(card("mill"), 5);
    for id in ["b.yes", "b.no"] {
        morning.dawn = game.choose(&morning, Some(card(id))).unwrap().dawn;
        assert_eq!(Vec::from_iter(morning.dawn.cards_in_force()), [card("mill"), card(id)]);
        let state = game.state(&morning, Vec::new());
        assert_eq!((state.answer.as_deref(), state.answer_days), (Some(id), 3));
    }
}

#[test]
fn the_largest_deck_is_played_and_fits_a_set() {
    let base: Seasons = builtin("seasons");
    let more = MOST_CARDS - base.buildings.len() - base.events.len();
    let event = |number| format!("events.z{number} = {{ name = 'E', yes.name = 'Y', no.name = 'N' }}\n");
    let game: Seasons = variation("seasons", &String::from_iter((0..more).map(event)));
    let all = Vec::from_iter((0..game.deck.cards().len()).map(CardId::at));
    assert_eq!(Vec::from_iter(Set::from_iter(all.clone()).iter()), all);
    assert!(all.iter().all(|&card| game.deck.find(&game.deck[card].id) == Some(card)));
    mean_score(&game, 50, |state| {
        game.vet_state(state).unwrap();
        assert_eq!(game.state(&game.morning(state), state.built.clone()), *state);
        game.completed(state, &[])
    });
}

#[test]
fn a_refusal_carries_its_numbers() {
    let game: Seasons = variation("seasons", "buildings.mill.cost.products = 70");
    let orders = Orders { recruit: 0, workers: 0, farmers: 70, soldiers: 0, choice: Some("mill".into()) };
    let refusal = game.check(&position(&game, json!({"choices": ["mill"]})), &orders).unwrap_err();
    let (cost, stock) = (Goods { products: 70, ..Goods::NONE }, Goods { food: 90, products: 60, people: 70 });
    assert_eq!(refusal.reason, Reason::TooDear { card: game.deck.find("mill").unwrap(), cost, stock });
}
