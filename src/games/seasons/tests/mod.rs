mod cards;
mod files;
mod lands;
mod plans;
mod promises;
mod words;

use serde_json::json;

use super::day::Fortune;
use super::game::Seasons;
use super::goods::Goods;
use super::rules::Orders;
use super::state::State;
use crate::advisor::plans::every_plan;
use crate::advisor::simulator::play_game;
use crate::engine::advice::{Advice, LegalOrders};
use crate::engine::chance::{Seed, Stream};
use crate::engine::limits::{from_json, to_json};
use crate::engine::narrator::Narrator;
use crate::engine::questions::Questions;
use crate::engine::rules::{Rules, Turn};
use crate::engine::view::{Room, View};
use crate::engine::words::{chance, number};
use crate::games::harness::{Audited, assert_frequency, assert_uniform, harness};
use crate::games::settlement::state::Settlement;
use crate::games::testing::{builtin, from_toml, variation};
use crate::games::village::{Village, rules as classic};

harness!(Seasons);

impl Audited for Seasons {
    fn audit(&self, Turn { before, orders, plan, report, after, .. }: &Turn<Self>) {
        let killed = report.soldiers_lost + report.civilians_lost;
        assert_eq!(after.people(), before.people() + orders.recruit - killed + report.newcomers);
        assert!(orders.recruit <= before.travellers && after.built.starts_with(&before.built));

        let card = plan.chosen.card.map(|card| &self.deck[card]);
        let passing = [Goods::NONE, self.gift_for_passing(&self.morning(before))];
        let [cost, gives] =
            card.map_or(passing, |card| [card.cost, card.gives].map(|part| part.among(before.people())));
        let food = (before.food - cost.food + gives.food).max(0);
        let products = (before.products - cost.products + gives.products).max(0);
        let costs = plan.chosen.today.costs;
        let fed = (food - orders.recruit * costs.recruit + report.grown - report.eaten).max(0);
        assert_eq!(after.food, fed - report.spoiled + report.plunder);
        let trained = (orders.soldiers - before.soldiers).max(0);
        assert_eq!(after.products, products - trained * costs.soldier + report.made + report.loot);

        let (today, noon) = (&plan.chosen.today, &plan.noon);
        let with_guard = |soldiers| Settlement { soldiers, farmers: noon.farmers + noon.soldiers - soldiers, ..*noon };
        let stops_all = |soldiers| today.repels(&with_guard(soldiers), self.raids.dice * self.raids.sides);
        let guard = today.full_guard(noon.people(), noon.workers);
        assert!((stops_all(guard) || guard == noon.people()) && (guard == 0 || !stops_all(guard - 1)));
    }

    fn audit_fortunes(&self, fortunes: &[Fortune]) {
        assert_uniform(fortunes, 1.0, (1, 100), |fortune| fortune.sun_roll);
        assert_uniform(fortunes, 1.0, (1, 100), |fortune| fortune.raid_roll);
        assert_uniform(fortunes, 1.0, (self.travellers.low, self.travellers.high), |fortune| fortune.travellers_roll);
        let mornings = Vec::from_iter(fortunes.iter().map(|fortune| self.with_signs(self.first_dawn(), fortune)));
        for omen in &self.omens {
            assert_frequency(&mornings, omen.weight as f64 / 100.0, |morning| morning.raid_chance == omen.raid_chance);
        }
        let pile = if self.charters.is_empty() { self.deck.buildings } else { self.deck.charters };
        for card in pile.iter() {
            assert_frequency(&mornings, 3.0 / pile.count() as f64, |own| self.options(own.deal).contains(&Some(card)));
        }
    }

    fn audit_forecast(&self, turns: &[Turn<Self>]) {
        let Turn { before, plan, .. } = &turns[0];
        let (odds, line) = (plan.odds(), self.forecast(before, plan, Room::Normal).line);
        assert_frequency(turns, odds.overrun, |turn| turn.report.overrun);
        assert_frequency(turns, odds.held, |turn| turn.report.raid && !turn.report.overrun);
        assert_frequency(turns, odds.starved, |turn| turn.after.food == 0);
        assert!(line.contains(&format!("overrun {}.", chance(odds.overrun))));
        let within = |(low, high), figure| assert!((low..=high).contains(&figure), "{figure} is not {low} to {high}");
        for Turn { report, after, .. } in turns {
            let evening = if report.sunny { odds.in_sun } else { odds.in_rain };
            assert_eq!((after.food - report.plunder, after.products - report.loot), (evening.food, evening.products));
            assert!(line.contains(&number(evening.food)));
            match (report.raid, report.overrun) {
                (false, _) => within(odds.people, after.people()),
                (true, false) => within(odds.soldiers_lost, report.soldiers_lost),
                (true, true) => within(odds.left_if_overrun, after.people()),
            }
        }
    }
}

/// A morning of the first level, with these fields changed.
pub fn position(game: &Seasons, changes: serde_json::Value) -> State {
    let mut state = json!({
        "day": 9, "workers": 8, "farmers": 54, "soldiers": 8, "food": 90, "products": 60, "season": "summer",
        "raid_chance": 50, "travellers": 6, "built": [], "event": null, "choices": [],
    });
    state.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let state = from_json(&state).unwrap();
    game.vet_state(&state).unwrap();
    state
}

/// From games of plans taken at random, with a lapse now and then.
pub fn mornings(game: &Seasons, games: usize) -> Vec<State> {
    let mut states = Vec::new();
    for seed in (0..games).map(|number| Seed::new(&number.to_string())) {
        let mut dice = seed.dice(Stream::Player, 0);
        let _ = play_game(game, seed, |state| {
            states.push(state.clone());
            let plans = every_plan(game, state);
            let plan = &plans[dice.roll(1, plans.len() as i64) as usize - 1];
            Ok(if dice.happens(4) { game.random_orders(state, &mut dice) } else { game.orders(state, &plan.answers) })
        });
    }
    states
}

fn play(game: &Seasons, seed: &str, first: &[i64]) -> Vec<Turn<Seasons>> {
    let (seed, mut turns) = (Seed::new(seed), Vec::<Turn<Seasons>>::new());
    while turns.last().is_none_or(|turn| turn.outcome.is_none()) {
        let state = turns.last().map_or_else(|| game.start_of(seed), |turn| turn.after.clone());
        let orders = game.completed(&state, if state.choices.is_empty() { &[] } else { first });
        turns.push(Turn::play(game, state.clone(), orders, game.fortune_of(seed, &state)).unwrap());
    }
    turns
}

#[test]
fn a_day_with_nothing_in_force_is_the_classic_villages_day() {
    let game: Seasons = variation("seasons", "seasons.summer.effects = []");
    let village: Village = variation("village-easy", "raids.civilian_loss_pct = [50, 70]");
    let state = position(&game, json!({}));
    for number in 0..500 {
        let mut dice = Seed::new("classic").dice(Stream::Player, number);
        let (orders, fortune) = (game.random_orders(&state, &mut dice), game.draw(&mut dice));
        let Orders { recruit, workers, farmers, soldiers, .. } = orders;
        let Fortune { raid_pct, soldier_loss_pct, civilian_loss_pct, .. } = fortune;
        let (sunny, raid) = (fortune.sun_roll <= 60, fortune.raid_roll <= 50);
        let same_fortune = classic::Fortune { sunny, raid, raid_pct, soldier_loss_pct, civilian_loss_pct };
        let same = Turn::play(
            &village,
            state.village(),
            classic::Orders { recruit, workers, farmers, soldiers },
            same_fortune,
        );
        assert_eq!(Turn::play(&game, state.clone(), orders, fortune).unwrap().after.village(), same.unwrap().after);
    }
}

#[test]
fn one_seed_shows_the_same_cards_whatever_is_chosen_and_none_twice() {
    let game: Seasons = builtin("seasons");
    for seed in (0..40).map(|number| number.to_string()) {
        let (idle, keen) = (play(&game, &seed, &[]), play(&game, &seed, &[0]));
        assert!(idle.iter().zip(&keen).all(|(a, b)| a.before.choices == b.before.choices));
        let mut shown = Vec::new();
        for Turn { before, .. } in &idle {
            let expected = match before.day % 3 {
                1 if before.day <= 16 => 3,
                2 => 2,
                _ => 0,
            };
            assert_eq!((before.choices.len(), before.event.is_some()), (expected, expected == 2));
            assert_eq!(before.travellers == 0, before.season == "winter");
            assert!(
                before.choices.iter().all(|id| !shown.contains(id)) && (before.day < 24 || before.raid_chance == 100)
            );
            shown.extend(before.choices.clone());
            // Nothing that is still to come is in a state.
            assert!(before.shown.iter().all(|id| shown.contains(id) || shown.contains(&format!("{id}.no"))));
        }
    }
}

#[test]
fn effects_hold_when_they_say_and_count_what_they_say() {
    let game: Seasons = from_toml(include_str!("small-year.toml"));
    let day = |changes: serde_json::Value, sun_roll| {
        let mut fields = json!({"day": 3, "season": "warm"});
        fields.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        let state = position(&game, fields);
        let orders = Orders { recruit: 0, workers: 12, farmers: 50, soldiers: 8, choice: None };
        let fortune = Fortune {
            sun_roll,
            raid_roll: 1,
            raid_pct: 2,
            soldier_loss_pct: 50,
            ..game.fortune_of(Seed::new(""), &state)
        };
        let Turn { plan, report, .. } = Turn::play(&game, state, orders, fortune).unwrap();
        [report.grown, report.made, report.newcomers, plan.chosen.today.defence(&plan.noon), report.soldiers_lost]
    };
    assert_eq!(day(json!({}), 1), [150, 12, 0, 8, 4]);
    assert_eq!(day(json!({"built": ["farm"]}), 1), [150 + 16, 12 + 6, 2, 8, 4]);
    assert_eq!(day(json!({"built": ["farm"]}), 100), [120 + 16, 12, 2, 8, 4]);
    assert_eq!(day(json!({"built": ["fort"]}), 1)[3..], [8 + 4, 4]);
    assert_eq!(day(json!({"built": ["fort", "farm"], "raid_chance": 100}), 1)[3..], [10 + 4, 3]);
}

#[test]
fn an_answer_works_at_once_lasts_three_days_and_is_recalled_later() {
    let game: Seasons = builtin("seasons");
    let mut state = position(
        &game,
        json!({"day": 8, "raid_chance": 100, "event": "tribute", "choices": ["tribute.yes", "tribute.no"]}),
    );
    let mut turns = Vec::new();
    for first in [&[0][..], &[], &[], &[]] {
        let fortune = Fortune { omen_roll: 100, ..game.fortune_of(Seed::new("1"), &state) };
        let turn = Turn::play(&game, state.clone(), game.completed(&state, first), fortune).unwrap();
        state = turns.push_mut(turn).after.clone();
    }
    assert_eq!(Vec::from_iter(turns.iter().map(|turn| turn.plan.chosen.today.raids.chance)), [50, 50, 50, 100]);
    let story = game.story(&turns[3], &turns[..3], &Narrator::new(Seed::new(""), 3));
    assert_eq!(story.last().unwrap().words, game.events["tribute"].yes.recall);
}

#[test]
fn refusals_say_what_would_work() {
    let game: Seasons = builtin("seasons");
    let refusal = |changes, choice: Option<&str>, recruit| {
        let orders =
            Orders { recruit, workers: 0, farmers: 70 + recruit, soldiers: 0, choice: choice.map(String::from) };
        game.check(&position(&game, changes), &orders).unwrap_err().to_string()
    };
    assert_eq!(refusal(json!({}), None, 7), "Only 6 travellers came today, so that is the most who can join.");
    assert_eq!(refusal(json!({"food": 12}), None, 3), "3 recruits need 15 food; you have 12, enough for 2.");
    assert!(refusal(json!({}), Some("mill"), 0).contains("`choice` must be null"));
    assert!(refusal(json!({"choices": ["mill"], "products": 1}), Some("mill"), 0).ends_with("products; you have 1."));
    assert!(
        refusal(json!({"event": "ice", "choices": ["ice.yes", "ice.no"]}), None, 0).contains("one of ice.yes, ice.no")
    );
}

#[test]
fn impossible_positions_are_refused_by_key() {
    let game: Seasons = builtin("seasons");
    for (key, value) in [
        ("season", json!("winter")),
        ("built", json!(["mil"])),
        ("built", json!(["mill", "mill"])),
        ("choices", json!(["mill", "inn", "keep", "mine"])),
        ("event", json!("dragon")),
        ("answer", json!("mill")),
        ("answer_days", json!(2)),
        ("shown", json!(["dragon"])),
    ] {
        let mut state = to_json(&position(&game, json!({})));
        state[key] = value;
        assert_eq!(game.vet_state(&from_json(&state).unwrap()).unwrap_err().key, key);
    }
}

#[test]
fn a_reason_says_what_a_card_adds_and_how_short_winter_is() {
    let game: Seasons = builtin("seasons");
    let state = position(&game, json!({"day": 16, "season": "autumn", "food": 20, "choices": ["cellar"]}));
    let [cellar, nothing] =
        [0, 1].map(|place| LegalOrders::new(&game, &state, game.completed(&state, &[place])).unwrap());
    let reason = game.contrast(&state, &cellar, &nothing);
    assert!(
        reason.starts_with("Build the root cellar: harvest +25% in winter. By the end of the year it adds about ")
            && reason.contains(" food in winter. You are "),
        "{reason}"
    );
}

#[test]
fn the_first_level_has_enough_cards_that_need_each_other() {
    let game: Seasons = builtin("seasons");
    let depends = |effect: &super::settings::Effect| effect.when.is_some() || effect.per.is_some();
    let buildings = game.buildings.values().filter(|building| building.effects.iter().any(depends)).count();
    let events =
        game.events.values().filter(|event| event.yes.effects.iter().chain(&event.no.effects).any(depends)).count();
    assert!(game.buildings.len() >= 24 && game.events.len() >= 16);
    assert!(3 * (buildings + events) >= game.buildings.len() + game.events.len(), "{buildings} and {events}");
}
