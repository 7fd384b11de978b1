//! Holds what the solver works out in its own way to `check` and `resolve`, on random settings.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::{all_orders, fortunes, one_of, solved, start, worth};
use crate::engine::limits::{CEILING, Cap};
use crate::engine::questions::Questions;
use crate::engine::rules::Rules;
use crate::games::testing::{BruteForce, seeded, variation};
use crate::games::village::rules::State;
use crate::games::village::settings::Village;
use crate::games::village::solver::night::RaidOdds;

prop_compose! {
    /// Small enough for a grid of every whole number, and for brute force.
    fn tiny_game()(
        (aim, amount) in prop::sample::select(&[("people", 6), ("food", 12), ("soldiers", 2)][..]),
        [sunny, raided, held, overrun] in prop::array::uniform4(one_of(&[0, 30, 50, 100])),
        [fewest, soldier, rain, made] in prop::array::uniform4(0..3),
        (dice, sides) in prop::sample::select(&[(1, 1), (1, 40), (2, 15)][..]),
    ) -> Village {
        let [held, overrun] = [held, overrun].map(|high| format!("[{}, {high}]", (high - 1).max(0)));
        variation("village", &format!(
            "days = 2\nfewest_people = {fewest}\ngoal = {{ of = \"{aim}\", amount = {amount} }}\n\
             start = {{ people = 4, food = 4, products = 2 }}\ncosts = {{ recruit = 3, soldier = {soldier} }}\n\
             work = {{ sun_chance = {sunny}, food_in_rain = {rain}, products = {made} }}\n\
             raids = {{ chance = {raided}, dice = {dice}, sides = {sides}, \
             soldier_loss_pct = {held}, civilian_loss_pct = {overrun} }}"
        ))
    }
}

prop_compose! {
    fn village()(
        [workers, soldiers, food, products] in prop::array::uniform4(0..40_i64),
        farmers in 1..200_i64,
    ) -> State {
        State { day: 1, workers, farmers, soldiers, food, products }
    }
}

/// All that tells two dawns apart.
fn key(state: &State) -> Vec<i64> {
    vec![state.day, state.people(), state.soldiers, state.food, state.products]
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn dawns_have_the_odds_of_resolving_every_fortune(mut game in tiny_game(), state in village(), vast: bool) {
        game.work.sun_chance = 100;
        let state = if vast { State { farmers: CEILING, food: CEILING, ..state } } else { state };
        let orders = game.orders(&state, &[game.costs.most_recruits(&state), state.soldiers, state.workers]);
        let plan = game.check(&state, &orders).unwrap();
        let mut gaps = BTreeMap::<_, f64>::new();
        for (fortune, chance) in fortunes(&game) {
            *gaps.entry(key(&game.resolve(&state, &plan, &fortune).state)).or_default() += chance;
        }
        let evening = game.after_work(plan.noon(), true, &mut Cap::default());
        RaidOdds::new(&game).each_dawn(&game, &evening, |dawn, chance| *gaps.entry(key(dawn)).or_default() -= chance);
        prop_assert!(gaps.values().all(|gap| gap.abs() < 1e-9), "{gaps:?}");
    }

    #[test]
    fn arms_alone_limit_the_soldiers_and_training_keeps_them(game in tiny_game(), state in village()) {
        let arms = |state: &State| state.products + game.costs.training(0, state.soldiers);
        let unarmed = State { soldiers: 0, products: arms(&state), ..state };
        let limit = game.costs.soldier_limit(&state, 0);
        prop_assert_eq!(limit, game.costs.most_soldiers(&unarmed).min(state.people()));
        let with = |soldiers| game.check(&state, &game.orders(&state, &[0, soldiers, 0])).map(|plan| *plan.noon());
        prop_assert!(with(limit + 1).is_err());
        for soldiers in 0..=limit {
            let noon = with(soldiers).unwrap();
            if soldiers >= state.soldiers {
                prop_assert_eq!(arms(&noon), arms(&state));
            } else {
                prop_assert_eq!(noon.products, state.products);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    #[ignore = "slow"]
    fn two_days_match_brute_force(game in tiny_game()) {
        let anything = |state: &State| all_orders(&game, state);
        let mut brute = BruteForce::new(&game, fortunes(&game), &anything, key);
        let (solver, state) = (solved(&game), start(&game));
        for orders in all_orders(&game, &state) {
            let (ours, exact) = (worth(&solver, &game, &state, &orders), brute.worth(&state, orders));
            prop_assert!((ours - exact).abs() < 0.01, "{orders:?} is worth {exact}, not {ours}");
        }
    }
}
