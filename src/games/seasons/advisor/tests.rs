use proptest::prelude::*;
use serde_json::json;

use super::{SHIPPED, SeasonsAdvisor};
use crate::advisor::learner::training::train;
use crate::engine::questions::Questions;
use crate::engine::rules::Rules;
use crate::engine::solver::{Progress, Solver};
use crate::games::any_settings::{extreme_settings, scenarios};
use crate::games::seasons::game::Seasons;
use crate::games::seasons::settings::Settings;
use crate::games::seasons::tests::position;
use crate::games::testing::{assert_builtins_pinned, builtin, from_toml, mean_score, seeded, variation};

fn small_year() -> Seasons {
    from_toml(include_str!("../tests/small-year.toml"))
}

#[test]
fn the_shipped_weights_match_the_levels() {
    for game in scenarios::<Seasons>() {
        assert!(SeasonsAdvisor::shipped(&game).is_some(), "train the weights again, as docs/solvers.md says");
    }
    assert!(SeasonsAdvisor::shipped(&variation("seasons", "buildings.mill.cost.products = 1")).is_none());
    assert!(SHIPPED.iter().map(|weights| weights.len()).sum::<usize>() < 200_000);
    assert_builtins_pinned::<Seasons, SeasonsAdvisor>(include_str!("pins.txt"));
}

#[test]
fn the_last_night_is_valued_exactly() {
    let game: Seasons = builtin("seasons");
    let advisor = SeasonsAdvisor::shipped(&game).unwrap();
    let state =
        position(&game, json!({"day": 24, "season": "winter", "travellers": 0, "raid_chance": 100, "food": 400}));
    let plan = game.check(&state, &game.completed(&state, &[0, 16, 0])).unwrap();
    let deaths = (30..=50).map(|pct| (16 * pct + 50) / 100).sum::<i64>() as f64 / 21.0;
    assert!((advisor.worth(&game, &state, &plan) - (70.0 - deaths)).abs() < 1e-3);
}

#[test]
fn training_beats_the_defaults_and_is_the_same_on_any_number_of_threads() {
    let game = small_year();
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        SeasonsAdvisor {
            trained_on: 0,
            is_rough: false,
            network: pool.install(|| train(&game, 8_000, &Progress::default())).unwrap(),
        }
    });
    assert!(postcard::to_stdvec(&one) == postcard::to_stdvec(&three));
    let usual = mean_score(&game, 200, |state| game.completed(state, &[]));
    assert!(mean_score(&game, 200, |state| one.best(&game, state)) > 1.2 * usual);
}

#[test]
fn any_settings_can_be_trained_on_and_advised() {
    proptest!(seeded(12), |(game in extreme_settings::<Seasons>())| {
        let game: Seasons = Settings { days: game.days.min(12), ..(*game).clone() }.into();
        let advisor = SeasonsAdvisor { trained_on: 0, is_rough: false, network: train(&game, 300, &Progress::default()).unwrap() };
        mean_score(&game, 2, |state| {
            let orders = advisor.best(&game, state);
            assert!(advisor.worth(&game, state, &game.check(state, &orders).unwrap()).is_finite());
            orders
        });
    });
}

#[test]
fn a_year_too_long_to_learn_names_the_setting() {
    let refusal = SeasonsAdvisor::solve(&variation("seasons", "days = 121"), &Progress::default()).err().unwrap();
    assert!(refusal.to_string().contains("`days`"));
}
