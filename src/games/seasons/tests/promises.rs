//! A card's sentence is held to what the card then does.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::subsequence;
use serde_json::{Value, json};

use super::position;
use crate::engine::chance::{Seed, Stream};
use crate::engine::limits::to_json;
use crate::engine::questions::Questions;
use crate::engine::rules::{Rules, Turn};
use crate::engine::scenario_file::settings_from_json;
use crate::engine::view::{QuestionKind, View};
use crate::games::seasons::game::Seasons;
use crate::games::seasons::numbers::Number::{self, *};
use crate::games::seasons::state::State;
use crate::games::testing::{builtin, from_toml, seeded, variation};

/// Each with its value when nothing is in force.
const NUMBERS: [(Number, i64); 19] = [
    (Travellers, 5),
    (RaidChance, 10),
    (SunChance, 60),
    (RecruitCost, 5),
    (SoldierCost, 4),
    (WorkerMeal, 2),
    (SoldierMeal, 2),
    (Harvest, 100),
    (Craft, 100),
    (Food, 0),
    (Products, 0),
    (Spoilage, 0),
    (Newcomers, 0),
    (RaidSize, 0),
    (Wall, 0),
    (Strength, 100),
    (Losses, 0),
    (Shelter, 0),
    (Loot, 0),
];

/// No two effects of a card are of one size, so that its size tells which a clause is about.
fn effects() -> impl Strategy<Value = Value> {
    let number = prop_oneof![Just(0), Just(1), 0..NUMBERS.len()];
    let sizes = subsequence(Vec::from_iter(1..=30_i64), 0..=3);
    (sizes, prop::array::uniform3((number, any::<bool>()))).prop_map(|(sizes, kinds)| {
        let effect = |(size, (number, up)): (i64, (usize, bool))| {
            json!({"add": if up { size } else { -size }, "to": NUMBERS[number].0})
        };
        sizes.into_iter().zip(kinds).map(effect).collect()
    })
}

fn random_year() -> impl Strategy<Value = Seasons> {
    let small = to_json(&from_toml::<Seasons>(include_str!("small-year.toml")));
    let event = (effects(), effects(), -90..40_i64, subsequence(vec!["warm", "cold"], 0..=1));
    let cards = (prop::collection::vec(event, 1..5), prop::collection::vec(effects(), 0..6));
    let year = (prop::collection::vec(0..4_u8, 4..14), prop::collection::vec(any::<bool>(), 1..7));
    (cards, year, 1..8_i64, 0..2_i64).prop_map(move |((events, buildings), (days, seasons), lasts, warband)| {
        let dates =
            |kinds: &[u8]| Vec::from_iter((1..).zip(&days).filter(|day| kinds.contains(day.1)).map(|day| day.0));
        let mut settings = small.clone();
        settings["days"] = days.len().into();
        settings["fewest_people"] = 1.into();
        settings["travellers"] = json!([5, 5]);
        settings["omens"] = json!([{"weight": 1, "raid_chance": 10, "text": "Calm"}]);
        settings["start"] = json!({"people": 100, "food": 1_000_000, "products": 50});
        settings["raids"]["warband"] = warband.into();
        settings["hardships"] = json!({});
        settings["seasons"] = json!({"warm": {"name": "warm"}, "cold": {"name": "cold", "no_travellers": true}});
        settings["calendar"] = json!({
            "seasons": Vec::from_iter(seasons.iter().map(|&warm| if warm { "warm" } else { "cold" })),
            "offer_days": dates(&[0]), "event_days": dates(&[1, 2]), "answers_last": lasts,
        });
        let building = |(place, effects)| (format!("b{place}"), json!({"name": "B", "cost": {}, "effects": effects}));
        settings["buildings"] = buildings.into_iter().enumerate().map(building).collect();
        let event = |(place, (yes, no, products, seasons))| {
            let yes = json!({"name": "Y", "effects": yes, "gives": {"products": products}});
            (
                format!("e{place}"),
                json!({"name": "E", "seasons": seasons, "yes": yes, "no": {"name": "N", "effects": no}}),
            )
        };
        settings["events"] = events.into_iter().enumerate().map(event).collect();
        settings_from_json(&settings).unwrap()
    })
}

fn descriptions(game: &Seasons, state: &State) -> Vec<String> {
    let QuestionKind::Choice(options) = game.question(state, &[]).kind else { return Vec::new() };
    options.into_iter().map(|option| option.description).collect()
}

fn figures(text: &str) -> Vec<i64> {
    text.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect()
}

/// The days that a player would read out of a clause's ending.
fn days_read(game: &Seasons, today: i64, clause: &str, bracket: Option<&str>) -> Vec<i64> {
    let (first, last) = match (bracket, &figures(bracket.unwrap_or_default())[..]) {
        (Some(_), []) => (today + 1, today + 1),
        (Some(words), [days]) if words.starts_with("next") => (today + 1, today + days),
        (Some(_), [days]) => (today, today + days - 1),
        (Some(_), &[open, days, ..]) => {
            let days = Vec::from_iter((today + 1..=today + days).filter(|&day| !game.season(day).no_travellers));
            assert_eq!(days.len() as i64, open);
            return days;
        }
        (None, _) if clause.ends_with("from tomorrow") => (today + 1, game.days),
        (None, _) if clause.contains("from day") => (*figures(clause).last().unwrap(), game.days),
        (None, _) => (today, game.days),
    };
    assert!(last <= game.days);
    (first..=last).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    /// Each day's numbers are worked out from the sentences alone, and must be those that the rules use.
    #[test]
    fn a_year_goes_as_its_cards_said(game in random_year(), seed in 0..1_000_u32) {
        let seed = Seed::new(&seed.to_string());
        let (mut state, mut promised) = (game.start_of(seed), BTreeMap::<(i64, usize), i64>::new());
        loop {
            let (day, options) = (state.day, descriptions(&game, &state));
            let pick = seed.dice(Stream::Player, day).roll(0, options.len().max(1) as i64 - 1);
            let orders = game.completed(&state, &[pick][..options.len().min(1)]);
            let turn = Turn::play(&game, state.clone(), orders, game.fortune_of(seed, &state)).unwrap();
            let (chosen, told) = (&turn.plan.chosen, options.get(pick as usize).map_or("", String::as_str));
            let is_void = |number, day| match number {
                Travellers => game.season(day).no_travellers,
                RaidChance => game.is_warband_night(day, &chosen.dawn),
                _ => false,
            };
            let (mut bracket, mut products) = (None, 0);
            let own = told.split('.').next().filter(|own| !figures(own).is_empty());
            for clause in own.into_iter().flat_map(|own| own.rsplit("; ")) {
                if let Some(amount) = clause.strip_suffix(" goods") {
                    products = amount.parse().unwrap();
                    continue;
                }
                bracket = clause.split_once('(').map(|parts| parts.1).or(bracket);
                let effects = &game.deck[chosen.card.unwrap()].modifiers;
                let effect = effects.iter().find(|effect| effect.add.abs() == figures(clause)[0]).unwrap();
                let days = days_read(&game, day, clause, bracket);
                prop_assert!(!is_void(effect.number, days[0]), "{told}");
                for day in days {
                    prop_assert!(bracket.is_none() || !is_void(effect.number, day), "{told}");
                    *promised.entry((day, effect.number as usize)).or_default() += effect.add;
                }
            }
            prop_assert_eq!(chosen.dawn.village.products - state.products, products, "{}", told);
            let unchosen = game.today(&game.morning(&state).dawn, state.raid_chance);
            for (number, plain) in NUMBERS.into_iter().filter(|&(number, _)| !is_void(number, day)) {
                let plain = if number == RaidSize && day == game.days { game.raids.warband } else { plain };
                let expected = number.clamped(plain + promised.get(&(day, number as usize)).unwrap_or(&0));
                let (before, actual) = match number {
                    Travellers => (state.travellers, state.travellers),
                    RaidChance => (state.raid_chance, chosen.today.raids.chance),
                    _ => (unchosen.base(number, true), chosen.today.base(number, true)),
                };
                prop_assert!(!told.contains("othing") || before == actual, "{told}");
                match told.split_once("chance becomes").filter(|_| number == RaidChance) {
                    Some((_, stated)) => prop_assert_eq!(figures(stated), [actual]),
                    // A card moves the chance that the morning showed, which a limit may have held.
                    None if number == RaidChance && chosen.card.is_some() && [0, 100].contains(&before) => {
                        prop_assert!(before == actual || told.to_lowercase().contains("raid chance"), "{told}");
                    }
                    None => prop_assert_eq!(actual, expected, "{} on day {}", number, day),
                }
            }
            if turn.outcome.is_some() {
                break;
            }
            state = turn.after;
        }
    }
}

fn event(id: &str, more: Value) -> Value {
    let mut fields = json!({"event": id, "choices": [format!("{id}.yes"), format!("{id}.no")]});
    fields.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    fields
}

#[test]
fn travellers_come_from_the_next_morning_and_nothing_stops_the_warband() {
    let game: Seasons = builtin("seasons");
    let first = |fields| descriptions(&game, &position(&game, fields)).remove(0);
    assert_eq!(
        first(event("wedding", json!({"day": 8}))),
        "+3 travellers a day (next 2 days); recruits cost 2 less (3 days)."
    );
    assert!(
        first(event("wedding", json!({"day": 17, "season": "autumn"}))).starts_with("+3 travellers a day (tomorrow);")
    );
    assert_eq!(first(json!({"choices": ["road"]})), "+3 travellers a day from tomorrow; raid chance +5%.");
    let late = json!({"day": 23, "season": "winter", "travellers": 0});
    assert_eq!(first(event("tribute", late)), "Raid chance -50% (1 day).");
}

#[test]
fn an_answer_says_that_it_ends_the_last_and_what_that_does_to_tonight() {
    let changes = "calendar.answers_last = 6\nevents.tribute.yes.effects = [{ add = -100, to = 'raid_chance' }]";
    let game: Seasons = variation("seasons", changes);
    assert_eq!(
        descriptions(&game, &position(&game, event("tribute", json!({"day": 5, "season": "spring"}))))[0],
        "Raid chance -100% (3 days)."
    );
    assert!(game.card_in_words(game.deck.find("tribute.yes").unwrap()).ends_with("(6 days, or until the next event)."));

    let state =
        position(&game, event("barge", json!({"day": 8, "raid_chance": 0, "answer": "tribute.yes", "answer_days": 3})));
    assert_eq!(descriptions(&game, &state)[1], "The effects of \"The envoy\" end. Tonight's raid chance becomes 100%.");
    let plan = game.check(&state, &game.completed(&state, &[])).unwrap();
    let signs = [None, Some(&plan)].map(|plan| game.briefing(&state, plan).unwrap().signs.remove(0).words);
    assert_eq!(signs, ["Raid chance 0% until you answer", "Raid certain with \"Wish him luck\""]);
}

#[test]
fn a_card_says_where_a_limit_stops_it() {
    let game: Seasons = variation("seasons", "buildings.inn.effects = [{ add = -9, to = 'recruit_cost' }]");
    let told = descriptions(&game, &position(&game, json!({"choices": ["inn"]})));
    assert_eq!(told[0], "Recruits cost 9 less, which leaves it at 1.");
}
