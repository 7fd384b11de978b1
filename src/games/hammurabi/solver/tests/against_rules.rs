//! Holds what the solver works out in its own way to `check` and `resolve`, on random settings.

use proptest::prelude::*;
use proptest::sample::select;

use super::{Advised, HAMLET, brute_force};
use crate::engine::chance::{Seed, Stream};
use crate::engine::questions::Questions;
use crate::engine::rules::Rules;
use crate::games::hammurabi::rules::{Orders, State};
use crate::games::hammurabi::settings::Hammurabi;
use crate::games::hammurabi::solver::shortcuts::{average_of_one_death, most_rations, spend, wealth_after_food};
use crate::games::testing::{seeded, variation};

prop_compose! {
    /// A base and its changes, with few enough outcomes that none are thinned away.
    fn settings()(
        base in select(&["hammurabi", "hammurabi-just", "hammurabi-1978"][..]),
        [overthrow, plague, deaths, rats, eaten, migrants] in prop::array::uniform6(select(&[0, 10, 45, 100][..])),
        [keep, crop, seed, hands, extra] in prop::array::uniform5(0..4),
        [ration, per_acres, roll] in prop::array::uniform3(1..6),
        score in select(&[0, 50][..]),
    ) -> (&'static str, String) {
        let events = if base == "hammurabi-1978" {
            format!("events.original = {{ rats_roll = [{roll}, {}], migrants_extra = {extra} }}", roll + 1)
        } else {
            format!(
                "[events.standard]\nrats_chance = {rats}\nrats_pct = [{eaten}, {eaten}]\nmigrants_chance = {migrants}"
            )
        };
        let changes = format!(
            "land = {{ price = [2, 3], keep = {keep} }}\nplague = {{ chance = {plague}, deaths_pct = {deaths} }}\n\
             farming = {{ yield = [{crop}, 4], seed_bushels = {seed}, \
             seed_acres = {per_acres}, acres_per_person = {hands} }}\n\
             food = {{ ration = {ration}, overthrow_pct = {overthrow}, overthrow_score = {score} }}\n\
             start.people = 9\n{events}"
        );
        (base, changes)
    }
}

prop_compose! {
    fn city()(
        people in 1..20_i64,
        [acres, grain] in prop::array::uniform2(0..200_i64),
        price in 2..=3_i64,
        starved in 0..5,
    ) -> State {
        State { year: 1, people, acres, grain, price, avg_starved_pct: f64::from(starved) }
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn the_last_years_worth_is_the_mean_score_of_its_fortunes((base, changes) in settings(), state in city()) {
        let advised = Advised::new(base, &format!("years = 1\n{changes}"));
        let (game, mut dice) = (&advised.game, Seed::new(&changes).dice(Stream::Player, 0));
        let mut exact = brute_force(game, &|_| Vec::new());
        for orders in [advised.best(&state), game.completed(&state, &[]), game.random_orders(&state, &mut dice)] {
            prop_assert!((advised.worth(&state, orders) - exact.worth(&state, orders)).abs() < 1e-9, "{orders:?}");
        }
    }

    #[test]
    fn wealth_pays_for_what_land_and_grain_do(
        (base, changes) in settings(),
        state in city(),
        pct in 0..=100_i64,
        sows: bool,
    ) {
        let game: Hammurabi = variation(base, &changes);
        let (wealth, kept) = (state.acres * state.price + state.grain, game.land.keep.min(state.acres));
        let most = most_rations(&game, wealth, kept, state.price);
        let feeding = |fed| Orders { buy: kept - state.acres, feed: game.need(fed), plant: 0 };
        prop_assert!(game.check(&state, &feeding(most)).is_ok() && game.check(&state, &feeding(most + 1)).is_err());

        let fed = most.min(state.people);
        let landless = State { acres: 0, grain: wealth_after_food(&game, wealth, fed), ..state };
        let acres = kept + (landless.grain / state.price - kept) * pct / 100;
        let (plant, left) = spend(&game, &landless, acres, sows);
        let planting = |plant| game.check(&state, &Orders { buy: acres - state.acres, plant, ..feeding(fed) });
        prop_assert_eq!(planting(plant).map(|plan| (plan.acres, plan.left)), Ok((acres, left)));
        prop_assert!(!sows || planting(plant + 1).is_err());
    }

    #[test]
    fn each_death_adds_the_same_to_the_final_average(
        (base, changes) in settings(),
        city in city(),
        years in 1..12_i64,
    ) {
        let game = Hammurabi { years, ..variation(base, &changes) };
        let (seed, mut sum) = (Seed::new(&changes), 0.0);
        let (mut state, mut dice) = (State { avg_starved_pct: 0.0, ..city }, seed.dice(Stream::Player, 0));
        for _ in 0..years {
            let starved = dice.roll(0, game.most_tolerated(state.people));
            let orders = Orders { buy: 0, feed: game.need(state.people - starved), plant: 0 };
            let plan = game.check(&State { grain: orders.feed, ..state }, &orders).unwrap();
            sum += starved as f64 * average_of_one_death(&game, state.people);
            prop_assert!((game.final_average(&state, plan.rations) - sum).abs() < 1e-9);
            let next = game.resolve(&state, &plan, &game.fortune_of(seed, &state)).state;
            state = State { people: next.people.max(1), ..next };
        }
        prop_assert!((state.avg_starved_pct - sum).abs() < 1e-9);
    }
}

#[test]
#[ignore = "slow"]
fn a_plague_that_kills_everyone_is_an_overthrow_in_any_year() {
    // With a chance below 100 the tables are read too, so they must count it as well.
    for (base, chance) in [("hammurabi", 100), ("hammurabi-1978", 100), ("hammurabi", 50), ("hammurabi-1978", 50)] {
        let changes = HAMLET.replace("food.ration = 2", "food = { ration = 2, overthrow_score = 5 }");
        let plague = format!("plague = {{ chance = {chance}, deaths_pct = 100 }}");
        let advised = Advised::new(base, &format!("{changes}{plague}"));
        for year in 1..=3 {
            // So rich that only the plague can keep it from the top rank.
            let state = State { year, acres: 600, grain: 600, ..advised.start() };
            let spared = (1.0 - f64::from(chance) / 100.0).powi(4 - year as i32);
            let (value, exact) = (advised.value(&state), 5.0 + 95.0 * spared);
            assert!((value - exact).abs() < 0.1, "{base} in year {year}: {value}, not {exact}");
        }
    }
}
