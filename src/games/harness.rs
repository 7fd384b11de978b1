//! The properties that every game must have, in every scenario and under any settings. A game's tests take them all
//! on with [`harness!`].

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;
use serde_json::Value;

use super::testing::{builtin, seeded};
use crate::engine::Game;
use crate::engine::chance::{Dice, Seed, Stream};
use crate::engine::coach::Choice;
use crate::engine::limits::{CEILING, MOST_ORDER, from_json, to_json};
use crate::engine::picture::Canvas;
use crate::engine::rules::Turn;
use crate::engine::scenario_file::settings_from_json;
use crate::engine::teller::Teller;
use crate::engine::view::Room;

/// What only a game's own tests can say about it.
pub trait Audited: Game {
    /// Asserts that people and stores are accounted for, in a turn where nothing reached the ceiling.
    fn audit(&self, turn: &Turn<Self>);
    /// Asserts that many drawn fortunes match the odds in the settings.
    fn audit_fortunes(&self, fortunes: &[Self::Fortune]);
    /// Asserts that the forecast agrees with one turn played under many drawn fortunes.
    fn audit_forecast(&self, turns: &[Turn<Self>]);
}

macro_rules! harness {
    ($game:ty) => {
        $crate::games::harness::harness!($game:
            play_keeps_the_books_and_ends
            any_settings_keep_the_books_and_never_overflow
            answers_are_legal_just_within_their_bounds
            drawn_fortunes_match_their_odds
            forecasts_agree_with_the_rules
            no_wording_comes_twice_running
        );
    };
    ($game:ty: $($property:ident)*) => {$(
        #[test]
        fn $property() {
            $crate::games::harness::$property::<$game>();
        }
    )*};
}
pub(crate) use harness;

/// Asserts that something happens as often as it should, within five standard deviations.
#[track_caller]
pub fn assert_frequency<T>(sample: &[T], probability: f64, happens: impl Fn(&T) -> bool) {
    let seen = sample.iter().filter(|one| happens(one)).count() as f64;
    let expected = probability * sample.len() as f64;
    let allowed = 5.0 * (expected * (1.0 - probability)).max(0.0).sqrt() + if probability > 0.0 { 1.0 } else { 0.0 };
    assert!((seen - expected).abs() <= allowed, "seen {seen} times in {}, expected {expected}", sample.len());
}

/// Asserts that each whole number from `low` to `high` comes up as often as the others, `share` of the time in all.
#[track_caller]
pub fn assert_uniform<T>(sample: &[T], share: f64, (low, high): (i64, i64), figure: impl Fn(&T) -> i64) {
    for value in low..=high {
        assert_frequency(sample, share / (high - low + 1) as f64, |one| figure(one) == value);
    }
}

fn scenarios<G: Game>() -> Vec<G> {
    G::SCENARIOS.iter().map(|(name, _)| builtin(name)).collect()
}

/// Runs a property on a game and a seed for each case.
fn for_cases<G: Game>(cases: u32, games: impl Strategy<Value = G>, property: impl Fn(&G, Seed)) {
    let run = |(game, seed): (G, u32)| {
        property(&game, Seed::new(&seed.to_string()));
        Ok(())
    };
    TestRunner::new(seeded(cases)).run(&(games, any::<u32>()), run).unwrap();
}

fn for_every_scenario<G: Game>(cases: u32, property: impl Fn(&G, Seed)) {
    scenarios().into_iter().for_each(|game| for_cases(cases, Just(game), &property));
}

/// Built-in scenarios with numbers moved to the limits, wherever the limits allow.
fn any_settings<G: Game>() -> impl Strategy<Value = G> {
    fn pointers(value: &Value, at: String) -> Vec<String> {
        match value {
            Value::Object(fields) => {
                fields.iter().flat_map(|(key, field)| pointers(field, format!("{at}/{key}"))).collect()
            }
            Value::Array(items) => {
                items.iter().enumerate().rev().flat_map(|(key, item)| pointers(item, format!("{at}/{key}"))).collect()
            }
            _ => value.is_number().then_some(at).into_iter().collect(),
        }
    }
    let wishes = select(vec![vec![], vec![0, 1], vec![1], vec![7], vec![1_000_000_000, 1_000, 100, 10]]);
    (select(scenarios::<G>()), prop::collection::vec(wishes, 60)).prop_map(|(game, wishes)| {
        let change = |game: G, (pointer, wish): (String, Vec<i64>)| {
            let changed = |number: i64| {
                let mut settings = to_json(&game);
                *settings.pointer_mut(&pointer)? = number.into();
                settings_from_json(&settings).ok()
            };
            wish.into_iter().find_map(changed).unwrap_or(game)
        };
        pointers(&to_json(&game), String::new()).into_iter().zip(wishes).fold(game, change)
    })
}

/// Mostly sensible orders, so that games last, with limits and random numbers among them.
fn wayward_orders<G: Game>(game: &G, state: &G::State, dice: &mut Dice, wildness: i64) -> G::Orders {
    let answers = game.fill(state, |_, bounds| match dice.happens(wildness) {
        true => [bounds.min, bounds.max, dice.roll(bounds.min, bounds.max)][dice.roll(0, 2) as usize],
        false => bounds.default,
    });
    G::orders(state, &answers)
}

fn play<G: Game>(game: &G, seed: Seed) -> Vec<Turn<G>> {
    let (mut state, mut dice, mut turns) = (game.start_of(seed), seed.dice(Stream::Player, 0), Vec::new());
    let wildness = dice.roll(0, 6).pow(2);
    while turns.last().is_none_or(|last: &Turn<G>| last.outcome.is_none()) {
        assert!((turns.len() as i64) < game.length(), "the game outlasts its length");
        let orders = wayward_orders(game, &state, &mut dice, wildness);
        state = turns.push_mut(Turn::play(game, state, orders, game.fortune_of(seed, &state)).unwrap()).after;
    }
    turns
}

fn keeps_the_books<G: Audited>(game: &G, seed: Seed) {
    let turns = play(game, seed);
    for (number, turn) in (1..).zip(&turns) {
        assert_eq!(turn.fortune, game.draw(&mut seed.dice(Stream::Luck, number)), "luck depends on the orders");
        game.vet_fortune(&turn.fortune).unwrap();
        game.check(&turn.before, &game.completed(&turn.before, &[])).unwrap();
        // Reading a state back checks that every quantity lies from 0 to the ceiling.
        assert_eq!(from_json(&to_json(&turn.after)), Ok(turn.after));
        assert_eq!(from_json(&to_json(&turn.orders)), Ok(turn.orders));
        if turn.outcome.is_none() {
            game.vet_state(&turn.after).unwrap();
        }
        if to_json(&turn.report)["capped"] != true {
            game.audit(turn);
        }
    }
    assert!(!game.opening().is_empty() && !game.rules_text().is_empty());
    assert_eq!(game.history(&turns[0].before, &turns).rows.len(), turns.len() + 2);
    assert!(!game.verdict(&turns[turns.len() - 1], &turns).headline.is_empty());
    for index in [0, turns.len() / 2, turns.len() - 1] {
        can_be_shown(game, &turns[index], &turns[..index], seed);
    }
}

fn can_be_shown<G: Game>(game: &G, turn: &Turn<G>, earlier: &[Turn<G>], seed: Seed) {
    let (state, answers) = (&turn.before, G::answers(&turn.orders));
    let mut words: Vec<String> =
        game.story(turn, earlier, &Teller::new(seed, earlier.len())).into_iter().map(|text| text.words).collect();
    words.extend([game.status(state), game.luck(turn), G::describe(&turn.orders)]);
    words.extend([Room::Small, Room::Normal, Room::Large].map(|room| game.forecast(state, &turn.plan, room).line));
    words.extend((0..G::QUESTIONS).map(|asked| game.question(state, &answers[..asked]).prompt));
    words.extend(game.danger(state, &turn.plan));
    let played = Choice { orders: turn.orders, plan: turn.plan };
    for (_, rival) in game.rivals(state, &turn.orders) {
        let rival = Choice::new(game, state, rival).unwrap();
        words.extend([game.contrast(state, &played, &rival), game.contrast(state, &rival, &played)]);
    }
    let standing: Vec<i64> = game.standing(state).iter().map(|standing| standing.bounds.default).collect();
    match game.follow(state, &standing) {
        Ok(orders) => assert!(game.check(state, &orders).is_ok()),
        Err(reason) => words.push(reason),
    }
    assert!(words.iter().all(|text| !text.is_empty() && !text.contains('{') && !text.contains("NaN")), "{words:?}");
    for (width, height, progress) in [(56, 3, None), (146, 7, Some(0.5))] {
        let mut canvas = Canvas::new(width, height);
        game.picture(&turn.after, Some(turn), progress, &mut canvas);
    }
}

pub fn play_keeps_the_books_and_ends<G: Audited>() {
    for_every_scenario::<G>(60, keeps_the_books);
}

pub fn any_settings_keep_the_books_and_never_overflow<G: Audited>() {
    for_cases(300, any_settings::<G>(), keeps_the_books);
}

pub fn answers_are_legal_just_within_their_bounds<G: Audited>() {
    for_cases(200, prop_oneof![select(scenarios::<G>()), any_settings()], |game, seed| {
        for Turn { before, orders, .. } in play(game, seed).into_iter().rev().take(4) {
            let answers = G::answers(&orders);
            for asked in 0..G::QUESTIONS {
                let bounds = game.bounds(&before, &answers[..asked]);
                let with = |answer| [&answers[..asked], &[answer]].concat();
                for illegal in [bounds.min - 1, bounds.max + 1, -MOST_ORDER, MOST_ORDER] {
                    assert!(game.check(&before, &G::orders(&before, &with(illegal))).is_err(), "{illegal} passed");
                    assert!(game.refusal(&before, &with(illegal)).is_some_and(|reason| reason.ends_with('.')));
                }
                for legal in [bounds.min, bounds.default, bounds.max] {
                    assert_eq!(G::answers(&game.completed(&before, &with(legal)))[asked], legal);
                    game.check(&before, &game.completed(&before, &with(legal))).unwrap();
                }
                assert!(game.paid_for(&before, asked, MOST_ORDER) >= game.paid_for(&before, asked, CEILING));
            }
        }
    });
}

fn fortunes<G: Game>(game: &G, count: i64) -> Vec<G::Fortune> {
    // Seeds as alike as the simulator's are the hardest to keep apart.
    let draw =
        |number: i64| game.draw(&mut Seed::new(&format!("odds/{}", number / 10)).dice(Stream::Luck, 1 + number % 10));
    (0..count).map(draw).collect()
}

pub fn drawn_fortunes_match_their_odds<G: Audited>() {
    scenarios::<G>().iter().for_each(|game| game.audit_fortunes(&fortunes(game, 200_000)));
}

pub fn forecasts_agree_with_the_rules<G: Audited>() {
    for game in scenarios::<G>() {
        let fortunes = fortunes(&game, 10_000);
        for_cases(20, Just(game), |game, seed| {
            for Turn { before, orders, .. } in play(game, seed).into_iter().rev().step_by(3).take(3) {
                let under = |&fortune| Turn::play(game, before, orders, fortune).unwrap();
                game.audit_forecast(&fortunes.iter().map(under).collect::<Vec<_>>());
            }
        });
    }
}

pub fn no_wording_comes_twice_running<G: Audited>() {
    for_every_scenario::<G>(20, |game, seed| {
        let turns = play(game, seed);
        // The same turn told twice would be the same words, were they not varied.
        let turn = turns.iter().find(|turn| turn.outcome.is_none() && G::answers(&turn.orders).last() > Some(&0));
        let Some(turn) = turn else { return };
        let tellings: Vec<_> = (0..6).map(|number| game.story(turn, &[], &Teller::new(seed, number))).collect();
        for (place, telling) in tellings.iter().enumerate() {
            assert!(tellings[..place].iter().flatten().all(|earlier| !telling.contains(earlier)), "{tellings:?}");
        }
    });
}
