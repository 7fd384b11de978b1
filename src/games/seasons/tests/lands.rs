//! Charters, winters, kinds and sequels, and the four lands that are made of them.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{play, position};
use crate::engine::chance::Seed;
use crate::engine::limits::{from_json, to_json};
use crate::engine::rules::{Rules, Turn};
use crate::engine::scenario_file::ScenarioFile;
use crate::engine::view::{NamedOption, QuestionKind, View};
use crate::games::any_settings::small_land;
use crate::games::seasons::day::{Fortune, Report};
use crate::games::seasons::game::Seasons;
use crate::games::seasons::rules::Orders;
use crate::games::seasons::settings::{Building, Effect};
use crate::games::seasons::state::State;
use crate::games::testing::{builtin, from_toml};

const LANDS: [&str; 4] = ["coast", "marches", "highlands", "crossroads"];

fn small_position(game: &Seasons, changes: Value) -> State {
    let mut fields = json!({"day": 3, "season": "warm", "winter": "plague"});
    fields.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    position(game, fields)
}

/// A sunny day of 70 people, on which 8 raiders come and half of those who fight them die.
fn report(changes: Value, soldiers: i64, choice: Option<&str>) -> Report {
    let game: Seasons = from_toml(&small_land());
    let state = small_position(&game, changes);
    let orders = Orders { recruit: 0, workers: 0, farmers: 70 - soldiers, soldiers, choice: choice.map(String::from) };
    let drawn = game.fortune_of(Seed::new(""), &state);
    let fortune = Fortune { sun_roll: 1, raid_roll: 1, raid_pct: 10, soldier_loss_pct: 50, ..drawn };
    Turn::play(&game, state, orders, fortune).unwrap().report
}

fn options(game: &Seasons, state: &State) -> Vec<NamedOption> {
    let QuestionKind::Choice(options) = game.question(state, &[]).kind else { return Vec::new() };
    options
}

#[test]
fn kinds_count_wake_and_double() {
    let with = |built: &[&str]| report(json!({"built": built}), 8, None);
    let plain = with(&[]).grown;
    assert_eq!((with(&["chapel"]).grown - plain, with(&["chapel"]).plunder), (3, 0));
    // Two of the kind, and all of it twice.
    let both = with(&["chapel", "minster"]);
    assert_eq!((both.grown - plain, both.plunder, both.newcomers), (2 * 2 * 3, 2 * 2 * 8, 3));
}

#[test]
fn the_dead_follow_from_the_raiders_beyond_the_walls() {
    assert_eq!([8, 20].map(|soldiers| report(json!({}), soldiers, None).soldiers_lost), [4, 4]);
    assert_eq!(report(json!({"built": ["minster"], "day": 4}), 8, None).soldiers_lost, 3);
}

#[test]
fn a_charter_holds_all_year_and_fires_when_a_building_goes_up() {
    let fields = json!({"charter": "grant", "choices": ["shop"]});
    let [idle, building] = [None, Some("shop")].map(|choice| report(fields.clone(), 8, choice));
    assert_eq!((idle.captives, idle.newcomers, building.newcomers), (2, 2, 4));
}

#[test]
fn an_answer_is_open_only_to_the_right_building() {
    let game: Seasons = from_toml(&small_land());
    let meeting = |built: &[&str]| {
        small_position(
            &game,
            json!({"built": built, "event": "envoy_paid", "choices": ["envoy_paid.yes", "envoy_paid.no"]}),
        )
    };
    let orders = Orders { recruit: 0, workers: 0, farmers: 70, soldiers: 0, choice: Some("envoy_paid.yes".into()) };
    let refusal = game.check(&meeting(&["shop"]), &orders).unwrap_err().to_string();
    assert_eq!(refusal, "\"Bless\" needs a faith building or Inn.");
    for (building, name) in [("chapel", "Chapel"), ("inn", "Inn")] {
        assert!(game.check(&meeting(&[building]), &orders).is_ok());
        assert_eq!(options(&game, &meeting(&[building]))[0].fits, format!("Open to you, thanks to {name}."));
    }
}

#[test]
fn a_card_says_what_it_does_and_what_it_fits() {
    let words = [
        ("folk", "['person', 'people']"),
        ("raiders", "['raider', 'raiders']"),
        ("travellers", "['traveller', 'travellers']"),
    ];
    let land = words
        .iter()
        .fold(small_land(), |land, (word, forms)| land.replace(&format!("= \"{word}\"\n"), &format!("= {forms}\n")));
    let game: Seasons = from_toml(&land);
    let offer = options(&game, &small_position(&game, json!({"built": ["chapel"], "choices": ["minster", "shop"]})));
    assert_eq!(Vec::from_iter(offer.iter().map(|option| &*option.fits)), ["Fits Chapel.", "", ""]);
    assert_eq!(
        offer[0].description,
        "Your other faith buildings work twice; +1 person a day per 9 goods in store (up to 3); stops 1 raider per 2 days of \
         the year so far; +1 traveller a day per kind of building from tomorrow."
    );
    assert_eq!(offer[2].description, "+3 goods.");
}

#[test]
fn friends_meet_the_same_cards_and_winter_and_a_sequel_follows_each_ones_answer() {
    for name in LANDS {
        let (game, mut winters, mut sequels) = (builtin::<Seasons>(name), BTreeSet::new(), 0);
        for seed in (0..40).map(|number| number.to_string()) {
            let (idle, keen) = (play(&game, &seed, &[]), play(&game, &seed, &[0]));
            for (day, (a, b)) in idle.iter().zip(&keen).enumerate() {
                let follows = |state: &State| game.events.get(state.event.as_ref()?)?.follows.clone();
                assert!(a.before.choices.len() >= 2 && a.before.winter() == b.before.winter());
                assert_eq!(a.before.winter().is_some(), a.before.day >= 7);
                match follows(&b.before) {
                    None => assert_eq!(a.before.choices, b.before.choices),
                    Some(answer) => {
                        sequels += 1;
                        assert!(keen[..day].iter().any(|turn| turn.orders.choice.as_ref() == Some(&answer)));
                        assert_eq!(follows(&a.before).unwrap().split('.').next(), answer.split('.').next());
                    }
                }
                let winter = a.before.event.as_ref().and_then(|id| game.events[id].winter.as_ref());
                assert!(winter.is_none() || winter == a.before.winter());
                winters.extend(winter.cloned());
            }
        }
        assert!(winters.len() == 6 && sequels > 40, "{name}: {winters:?}, {sequels} sequels");
    }
}

#[test]
fn only_a_scenario_with_charters_and_winters_has_them_in_its_states() {
    let [valley, coast] = ["seasons", "coast"].map(|name| to_json(&builtin::<Seasons>(name).start_of(Seed::new(""))));
    assert_eq!([valley.get("charter"), valley.get("winter")], [None, None]);
    assert_eq!([coast.get("charter"), coast.get("winter")], [Some(&Value::Null); 2]);
}

#[test]
fn impossible_years_are_refused_by_key() {
    let game: Seasons = from_toml(&small_land());
    for (key, value) in [
        ("charter", json!("shop")),
        ("winter", json!(null)),
        ("winter", json!("plage")),
        ("choices", json!(["grant"])),
        ("earlier_answers", json!([["shop", 1]])),
        ("sequels", json!([["envoy", 5]])),
        ("sequels", json!([["envoy_paid", 2]])),
    ] {
        let mut state = to_json(&small_position(&game, json!({})));
        state[key] = value;
        assert_eq!(game.vet_state(&from_json(&state).unwrap()).unwrap_err().key, key);
    }
}

#[test]
fn a_mistake_in_a_land_gets_its_line_its_key_and_what_would_work() {
    let files = [
        "[buildings.mill]\nkind = 'farming'",
        "[buildings.mill]\neffects = [{ add = 1, to = 'food', when = '3 farms' }]",
        "[buildings.mill]\neffects = [{ add = 1, to = 'travellers', when = 'building_day' }]",
        "[buildings.mill]\neffects = [{ add = 1, to = 'wall', per = 'products' }]",
        "[buildings.mill]\neffects = [{ add = 1, to = 'food', most = 2 }]",
        "[charters.mill]\nname = 'Mill'\neffects = []",
        "[winters.dark]\nname = 'the dark'",
        "[calendar]\nwinter_known = 20",
        "[winters]\nsiege = false",
        "[events]\nbarge = false",
        "[events]\nbarge_rats = false",
        "[events.barge_rats]\nfollows = 'barge.yes'",
        "[events.barge_rats]\nseasons = ['spring']",
        "[events.ice]\nday = 2",
        "[events.ice]\nday = 24",
        "[events.ice]\nyes.needs = ['fath']",
        "[events.ice]\nno.needs = ['faith']",
    ];
    let explain = |file: &str| {
        let mistake = ScenarioFile::parse(&format!("base = 'coast'\n{file}")).unwrap().load::<Seasons>().err().unwrap();
        format!("{file:?}\n    {mistake}\n")
    };
    insta::assert_snapshot!(files.map(explain).concat());
}

#[test]
fn the_lands_have_many_cards_of_their_own_that_need_each_other() {
    let (lands, shared) = (LANDS.map(builtin::<Seasons>), builtin::<Seasons>("lands@1"));
    let buildings = BTreeMap::from_iter(lands.iter().flat_map(|land| &land.buildings));
    let events = BTreeMap::from_iter(lands.iter().flat_map(|land| &land.events));
    for land in &lands {
        let own_buildings = land.buildings.keys().filter(|id| !shared.buildings.contains_key(*id)).count();
        let own_events =
            land.events.iter().filter(|(id, own)| !shared.events.contains_key(*id) && own.follows.is_none());
        assert!(
            own_buildings >= 8 && own_events.count() >= 8 && land.charters.len() >= 12 && land.warnings().is_empty()
        );
    }
    let needs_others = |effect: &Effect| {
        let waits = effect.when.as_ref().is_some_and(|when| when.contains(' ') || buildings.contains_key(when));
        waits || effect.per.is_some_and(|per| !per.waits_for_orders() && to_json(&per) != "days")
    };
    let is_part = |own: &&&Building| own.doubles.is_some() || own.effects.iter().any(needs_others);
    assert!(buildings.len() >= 70 && buildings.values().all(|own| own.kind.is_some()));
    assert!(3 * buildings.values().filter(is_part).count() >= buildings.len());
    let sequels = events.values().filter(|event| event.follows.is_some()).count();
    let drawn = events.values().filter(|event| event.follows.is_none() && event.day.is_none()).count();
    assert!(drawn >= 60 && 4 * (sequels / 2) >= drawn, "{drawn} and {sequels}");
}
