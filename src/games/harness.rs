//! The properties that every game must have, in every scenario and under any settings. A game's tests take them all
//! on with [`harness!`].

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use super::any_settings::{extreme_settings, moderate_settings, scenarios};
use super::testing::seeded;
use crate::engine::Game;
use crate::engine::advice::LegalOrders;
use crate::engine::chance::{Dice, Seed, Stream};
use crate::engine::limits::{CEILING, MOST_ORDER, from_json, to_json};
use crate::engine::narrator::Narrator;
use crate::engine::page::{Block, Table, Tone};
use crate::engine::rules::Turn;
use crate::engine::view::{QuestionKind, Room};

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
            forecasts_agree_under_any_settings
            no_wording_comes_twice_running
        );
    };
    ($game:ty: $($property:ident)*) => {
        $(
            #[test]
            fn $property() {
                $crate::games::harness::$property::<$game>($crate::games::harness::Effort::Quick);
            }
        )*

        #[test]
        #[ignore = "slow"]
        fn every_property_holds_at_length() {
            $($crate::games::harness::$property::<$game>($crate::games::harness::Effort::Full);)*
        }
    };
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

/// Each property runs twice: briefly with every `cargo test`, and at length among the ignored tests.
#[derive(Clone, Copy)]
pub enum Effort {
    Quick,
    Full,
}

impl Effort {
    fn of(self, full: u32) -> u32 {
        match self {
            Self::Quick => full.div_ceil(5),
            Self::Full => full,
        }
    }
}

/// Runs a property on a game and a seed for each case.
fn for_cases<G: Game>(cases: u32, games: impl Strategy<Value = G>, property: impl Fn(&G, Seed)) {
    let run = |(game, seed): (G, u32)| {
        property(&game, Seed::new(&seed.to_string()));
        Ok(())
    };
    TestRunner::new(seeded(cases)).run(&(games, any::<u32>()), run).unwrap();
}

/// A game with many scenarios has fewer cases in each.
fn share_of<G: Game>(cases: u32) -> u32 {
    (5 * cases).div_ceil(G::SCENARIOS.len().max(5) as u32)
}

fn for_every_scenario<G: Game>(cases: u32, property: impl Fn(&G, Seed)) {
    scenarios().into_iter().for_each(|game| for_cases(share_of::<G>(cases), Just(game), &property));
}

/// Mostly sensible orders, so that games last, with limits and random numbers among them.
fn wayward_orders<G: Game>(game: &G, state: &G::State, dice: &mut Dice, wildness: i64) -> G::Orders {
    let answers = game.fill(state, |_, bounds| match dice.happens(wildness) {
        true => [bounds.min, bounds.max, dice.roll(bounds.min, bounds.max)][dice.roll(0, 2) as usize],
        false => bounds.default,
    });
    game.orders(state, &answers)
}

fn play<G: Game>(game: &G, seed: Seed) -> Vec<Turn<G>> {
    let (mut state, mut dice, mut turns) = (game.start_of(seed), seed.dice(Stream::Player, 0), Vec::new());
    let wildness = dice.roll(0, 6).pow(2);
    while turns.last().is_none_or(|last: &Turn<G>| last.outcome.is_none()) {
        assert!((turns.len() as i64) < game.length(), "the game outlasts its length");
        let orders = wayward_orders(game, &state, &mut dice, wildness);
        state = turns
            .push_mut(Turn::play(game, state.clone(), orders, game.fortune_of(seed, &state)).unwrap())
            .after
            .clone();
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
        assert_eq!(from_json(&to_json(&turn.after)), Ok(turn.after.clone()));
        assert_eq!(from_json(&to_json(&turn.orders)), Ok(turn.orders.clone()));
        if turn.outcome.is_none() {
            game.vet_state(&turn.after).unwrap();
        }
        if to_json(&turn.report)["capped"] != true {
            game.audit(turn);
        }
    }
    assert!(!game.opening().is_empty() && !game.rules_text().is_empty());
    let history = game.history(&turns[0].before, &turns);
    assert_eq!(history.rows.len(), turns.len() + 1);
    assert_well_formed(&history);
    assert!(!game.verdict(&turns[turns.len() - 1], &turns).headline.is_empty());
    for index in [0, turns.len() / 2, turns.len() - 1] {
        can_be_shown(game, &turns[index], &turns[..index], seed);
    }
}

fn assert_well_formed(table: &Table) {
    assert!(table.columns.iter().all(|column| !column.name.is_empty()), "{table:?}");
    assert!(table.rows.iter().all(|row| row.len() == table.columns.len()), "{table:?}");
    assert!(table.marked.is_none_or(|marked| marked < table.rows.len()), "{table:?}");
}

fn can_be_shown<G: Game>(game: &G, turn: &Turn<G>, earlier: &[Turn<G>], seed: Seed) {
    let (state, answers) = (&turn.before, game.answers(&turn.before, &turn.orders));
    let mut words: Vec<String> =
        game.story(turn, earlier, &Narrator::new(seed, earlier.len())).into_iter().map(|text| text.words).collect();
    words.extend([game.status(state), game.luck(turn), game.describe(state, &turn.orders)]);
    for room in [Room::Small, Room::Normal, Room::Large] {
        let forecast = game.forecast(state, &turn.plan, room);
        for block in forecast.below.iter().chain([&forecast.beside]).flat_map(|panel| &panel.blocks) {
            if let Block::Table(table) = block {
                assert_well_formed(table);
            }
        }
        words.push(forecast.line);
    }
    words.extend((0..game.question_count(state)).map(|asked| game.question(state, &answers[..asked]).prompt));
    words.extend(game.danger(state, &turn.plan));
    let played = LegalOrders { orders: turn.orders.clone(), plan: turn.plan.clone() };
    for (_, rival) in game.rivals(state, &turn.orders) {
        let rival = LegalOrders::new(game, state, rival).unwrap();
        words.extend([game.contrast(state, &played, &rival), game.contrast(state, &rival, &played)]);
    }
    let standing: Vec<i64> = game.standing_orders(state).iter().map(|order| order.bounds.default).collect();
    match game.follow(state, &standing) {
        Ok(orders) => assert!(game.check(state, &orders).is_ok()),
        Err(reason) => words.push(reason),
    }
    assert!(words.iter().all(|text| !text.is_empty() && !text.contains('{') && !text.contains("NaN")), "{words:?}");
    let scene = game.scene(&turn.after, Some(turn));
    let mut fractions =
        scene.fields.iter().flat_map(|fields| [fields.extent, fields.sown, fields.richness]).chain([scene.store]);
    assert!(fractions.all(|fraction| (0.0..=1.0).contains(&fraction)), "{scene:?}");
}

pub fn play_keeps_the_books_and_ends<G: Audited>(effort: Effort) {
    for_every_scenario::<G>(effort.of(60), keeps_the_books);
}

pub fn any_settings_keep_the_books_and_never_overflow<G: Audited>(effort: Effort) {
    for_cases(effort.of(300), extreme_settings::<G>(), keeps_the_books);
    for_cases(effort.of(100), moderate_settings::<G>(), keeps_the_books);
}

pub fn answers_are_legal_just_within_their_bounds<G: Audited>(effort: Effort) {
    for_cases(effort.of(200), prop_oneof![select(scenarios::<G>()), extreme_settings()], |game, seed| {
        for Turn { before, orders, .. } in play(game, seed).into_iter().rev().take(4) {
            let answers = game.answers(&before, &orders);
            assert_eq!(answers.len(), game.question_count(&before));
            (0..answers.len()).for_each(|asked| bounds_are_exact(game, &before, &answers[..asked]));
        }
    });
}

/// Tries the question that follows the answers `before`.
fn bounds_are_exact<G: Game>(game: &G, state: &G::State, before: &[i64]) {
    let (asked, bounds) = (before.len(), game.bounds(state, before));
    let (legal, illegal): (Vec<i64>, Vec<i64>) = match game.question(state, before).kind {
        QuestionKind::Number(_) => {
            assert!(game.paid_for(state, asked, MOST_ORDER) >= game.paid_for(state, asked, CEILING));
            (vec![bounds.min, bounds.max], vec![bounds.min - 1, bounds.max + 1, -MOST_ORDER, MOST_ORDER])
        }
        // Orders cannot name an option that is not in the list, so only the closed ones can be refused.
        QuestionKind::Choice(options) => {
            assert_eq!((bounds.min, bounds.max + 1), (0, options.len() as i64));
            assert_eq!(HashSet::<_>::from_iter(options.iter().map(|option| &option.id)).len(), options.len());
            (0..=bounds.max).partition(|&place| bounds.contains(place))
        }
    };
    let with = |answer| [before, &[answer]].concat();
    for answer in illegal {
        assert!(game.check(state, &game.orders(state, &with(answer))).is_err(), "{answer} passed");
        assert!(game.refusal(state, &with(answer)).is_some_and(|reason| reason.ends_with('.')));
    }
    for answer in legal.into_iter().chain([bounds.default]) {
        let orders = game.completed(state, &with(answer));
        assert_eq!(game.answers(state, &orders)[asked], answer);
        game.check(state, &orders).unwrap();
    }
}

fn fortunes<G: Game>(game: &G, count: u32) -> Vec<G::Fortune> {
    // Seeds as alike as the simulator's are the hardest to keep apart.
    let draw =
        |number: i64| game.draw(&mut Seed::new(&format!("odds/{}", number / 10)).dice(Stream::Luck, 1 + number % 10));
    (0..count.into()).map(draw).collect()
}

pub fn drawn_fortunes_match_their_odds<G: Audited>(effort: Effort) {
    scenarios::<G>().iter().for_each(|game| game.audit_fortunes(&fortunes(game, effort.of(200_000))));
}

/// Plays the last turn of a game, and two before it, under each of the `fortunes`.
fn forecasts_agree<G: Audited>(game: &G, seed: Seed, fortunes: &[G::Fortune]) {
    for Turn { before, orders, .. } in play(game, seed).into_iter().rev().step_by(3).take(3) {
        let under = |fortune: &G::Fortune| Turn::play(game, before.clone(), orders.clone(), fortune.clone()).unwrap();
        game.audit_forecast(&fortunes.iter().map(under).collect::<Vec<_>>());
    }
}

pub fn forecasts_agree_with_the_rules<G: Audited>(effort: Effort) {
    for game in scenarios::<G>() {
        let fortunes = fortunes(&game, effort.of(10_000));
        for_cases(share_of::<G>(effort.of(20)), Just(game), |game, seed| forecasts_agree(game, seed, &fortunes));
    }
}

pub fn forecasts_agree_under_any_settings<G: Audited>(effort: Effort) {
    for_cases(effort.of(400), prop_oneof![extreme_settings::<G>(), moderate_settings()], |game, seed| {
        forecasts_agree(game, seed, &fortunes(game, effort.of(2_000)));
    });
}

pub fn no_wording_comes_twice_running<G: Audited>(effort: Effort) {
    for_every_scenario::<G>(effort.of(20), |game, seed| {
        let turns = play(game, seed);
        // The same turn told twice would be the same words, were they not varied.
        let turn = turns
            .iter()
            .find(|turn| turn.outcome.is_none() && game.answers(&turn.before, &turn.orders).last() > Some(&0));
        let Some(turn) = turn else { return };
        let mut tellings: Vec<_> = (0..6).map(|number| game.story(turn, &[], &Narrator::new(seed, number))).collect();
        // A card's own line comes only once in a game.
        tellings.iter_mut().for_each(|telling| telling.retain(|text| text.tone != Tone::Strong));
        for (place, telling) in tellings.iter().enumerate() {
            assert!(tellings[..place].iter().flatten().all(|earlier| !telling.contains(earlier)), "{tellings:?}");
        }
    });
}
