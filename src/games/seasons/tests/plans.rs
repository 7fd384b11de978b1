use std::collections::HashMap;

use super::super::advisor::SeasonsAdvisor;
use super::super::game::Seasons;
use super::super::state::State;
use super::mornings;
use crate::advisor::judge::Advisor;
use crate::advisor::plans::every_plan;
use crate::advisor::simulator::play_game;
use crate::engine::chance::Seed;
use crate::engine::questions::Questions;
use crate::engine::rules::{Rules, Turn};
use crate::engine::solver::{Progress, Solver};
use crate::engine::view::View;
use crate::games::any_settings::scenarios;
use crate::games::testing::{builtin, mean_score, variation};

/// Workers feed this village, and in winter nobody else can.
const FISHING: &str = "hardships.sea = { name = 'Sea', effects = [{ add = -25, to = 'harvest' }, \
                       { add = 5, to = 'food', per = 'workers', each = 2 }, { add = -50, to = 'craft' }] }";

#[test]
fn plans_differ_are_never_plainly_worse_and_starve_only_if_all_orders_do() {
    let (mut lone, mut all) = (0, 0);
    for game in [
        builtin("seasons"),
        builtin("seasons-5"),
        builtin("coast"),
        builtin("marches"),
        variation::<Seasons>("seasons", FISHING),
    ] {
        for state in mornings(&game, 25) {
            let card =
                &game.answers(&state, &game.completed(&state, &[]))[..usize::from(game.begins_with_choice(&state))];
            let plans = game.plans(&state, card);
            assert!((1..=4).contains(&plans.len()) && plans.iter().filter(|plan| plan.is_usual).count() == 1);
            let checked = Vec::from_iter(
                plans.iter().map(|plan| game.check(&state, &game.orders(&state, &plan.answers)).unwrap()),
            );
            // In a famine, any other plan would risk starving.
            let is_fed = checked[0].odds().in_rain.food > state.people() / 4;
            // Where workers both feed the village and hold its walls, any other is plainly worse.
            let is_free = checked[0].noon.soldiers == 0 && checked[0].odds().overrun == 0.0;
            (lone, all) = (lone + usize::from(plans.len() == 1 && is_fed && !is_free), all + 1);
            let figures = Vec::from_iter(checked.iter().map(|plan| {
                let (odds, noon) = (plan.odds(), plan.noon);
                let [people, sun, rain, products, guard] = [
                    noon.people(),
                    odds.in_sun.food,
                    odds.in_rain.food,
                    odds.in_rain.products,
                    noon.soldiers.min(state.soldiers),
                ]
                .map(|n| n as f64);
                [people, sun, rain, products, guard, -odds.overrun, -odds.starved]
            }));
            for (one, other) in (0..plans.len()).flat_map(|one| (0..plans.len()).map(move |other| (one, other))) {
                let is_no_worse = figures[one].iter().zip(figures[other]).all(|(own, others)| *own >= others);
                assert!(one == other || plans[one].name != plans[other].name, "{plans:?}");
                assert!(one == other || state.day == game.days || !is_no_worse, "{state:?} {plans:?}");
            }
            let risks = || plans.iter().zip(&checked).map(|(named, plan)| (named.is_usual, plan.odds().overrun));
            let least_risk = risks().map(|(_, risk)| risk).fold(1.0, f64::min);
            assert!(risks().all(|(is_usual, risk)| !is_usual || risk <= least_risk + 0.1), "{plans:?}");
            if let Some(starving) = checked.iter().find(|plan| plan.odds().starved > 0.0) {
                let chosen = &starving.chosen;
                for (recruit, soldiers) in
                    (0..=chosen.most_recruits()).flat_map(|r| (0..=chosen.soldier_limit(r)).map(move |s| (r, s)))
                {
                    assert!(
                        !(0..=chosen.people() + recruit - soldiers)
                            .any(|workers| chosen.leaves_food([recruit, soldiers, workers])),
                        "{state:?}"
                    );
                }
            }
        }
    }
    assert!(lone * 100 < all, "{lone} of {all} mornings have only one plan");
}

#[test]
fn the_defaults_and_the_suggested_plans_live_where_workers_feed_the_village() {
    for game in [builtin("seasons"), builtin("coast"), variation::<Seasons>("seasons", FISHING)] {
        let lives = |player: &dyn Fn(&State) -> Vec<i64>| {
            let play = |number: i64| {
                play_game(&game, Seed::new(&number.to_string()), |state| Ok(game.orders(state, &player(state))))
            };
            (0..200).filter(|&number| play(number).unwrap().outcome.score > 0).count()
        };
        let defaults = |state: &State| game.answers(state, &game.completed(state, &[]));
        let suggested = |state: &State| {
            let plans = game.plans(state, &defaults(state)[..usize::from(game.begins_with_choice(state))]);
            plans.into_iter().find(|plan| plan.is_usual).unwrap().answers
        };
        let lived = [lives(&defaults), lives(&suggested)];
        assert!(lived[0] > 170 && lived[1] > 140, "{lived:?}");
    }
}

#[test]
fn a_buildings_share_is_what_the_day_would_have_lacked() {
    let game: Seasons = builtin("seasons");
    let state =
        super::position(&game, serde_json::json!({"built": ["fishery", "palisade", "cellar"], "raid_chance": 100}));
    let fortune = super::Fortune { raid_roll: 1, raid_pct: 10, ..game.fortune_of(Seed::new(""), &state) };
    let turn = Turn::play(&game, state.clone(), game.completed(&state, &[]), fortune).unwrap();
    let shares = Vec::from_iter(
        game.shares(&turn).into_iter().map(|share| format!("{}: {}", share.name, share.gave.join(", "))),
    );
    // One of the fishery's 13 spoils.
    assert_eq!(shares, ["Fishery: +12 food", "Palisade: 3 raiders stopped"]);
    let given =
        Vec::from_iter(game.holdings(&turn.after, &[turn.clone(), turn.clone()]).into_iter().map(|own| own.given));
    assert_eq!(given, ["So far: +24 food.", "So far: 6 raiders stopped.", "It has given nothing yet."]);
}

#[test]
#[ignore = "slow"]
fn the_best_plans_keep_the_depth_of_free_numbers_and_no_one_plan_does() {
    let games = std::env::var("GRANARY_GAMES").map_or(200, |games| games.parse().unwrap());
    // The lands have their own test of balance.
    for game in scenarios::<Seasons>().into_iter().take(5).step_by(if games < 2_000 { 4 } else { 1 }) {
        let advisor = Advisor { game: &game, solver: &SeasonsAdvisor::solve(&game, &Progress::default()).unwrap() };
        let best_counts = std::sync::Mutex::new(HashMap::<&str, usize>::new());
        let free = mean_score(&game, games, |state| advisor.solver.best(&game, state));
        let planned = mean_score(&game, games, |state| {
            let orders = advisor.best_plan(state).unwrap().legal.orders;
            let best = every_plan(&game, state).into_iter().find(|plan| plan.answers == game.answers(state, &orders));
            *best_counts.lock().unwrap().entry(best.unwrap().id).or_default() += 1;
            orders
        });
        let first = mean_score(&game, games, |state| {
            let plans = every_plan(&game, state);
            let firsts = plans
                .chunk_by(|a, b| a.answers.len() == 3 || a.answers[0] == b.answers[0])
                .map(|plans| plans[0].clone());
            advisor.ranked(state, firsts.collect()).remove(0).legal.orders
        });
        let counts = best_counts.into_inner().unwrap();
        let commonest = *counts.values().max().unwrap() as f64 / counts.values().sum::<usize>() as f64;
        println!(
            "advisor {free:.1}, best plans {:.3}, first plans {:.3}, commonest {commonest:.2}",
            planned / free,
            first / free
        );
        // Fewer games than 2,000 need room for their luck.
        assert!(planned / free > if games < 2_000 { 0.92 } else { 0.95 } && first / free < 0.8 && commonest < 0.5);
    }
}
