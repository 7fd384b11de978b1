use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::engine::chance::Seed;
use crate::engine::limits::CEILING;
use crate::engine::questions::Questions;
use crate::games::testing::{assert_builtins_pinned, assert_pinned, builtin, mean_score, seeded, variation};

fn solved(game: &Peasants) -> PeasantsSolver {
    PeasantsSolver::solve(game, &Progress::default()).unwrap()
}

fn worth_of(solver: &PeasantsSolver, game: &Peasants, state: &State, orders: Orders) -> f64 {
    solver.worth(game, state, &game.check(state, &orders).unwrap())
}

fn start(game: &Peasants) -> State {
    game.start_of(Seed::new("any"))
}

/// The best worth of all legal orders that feed at least `fewest`, through the rules alone.
fn brute_force(game: &Peasants, state: &State, fewest: i64, known: &mut HashMap<(i64, i64), f64>) -> Option<f64> {
    let orders = (0..=state.grain).flat_map(|feed| (0..=state.acres).map(move |plant| Orders { feed, plant }));
    let plans = orders.filter_map(|orders| game.check(state, &orders).ok()).filter(|plan| plan.people >= fewest);
    let mut value_after = |plan: &Plan, crop| {
        let step = game.resolve(state, plan, &Fortune { crop });
        let key = (step.state.year, step.state.grain);
        if let Some(outcome) = step.outcome {
            return outcome.score as f64;
        }
        let value = known.get(&key).copied().or_else(|| brute_force(game, &step.state, 0, known)).unwrap();
        *known.entry(key).or_insert(value)
    };
    plans.map(|plan| game.farming.crop.odds().map(|(crop, p)| p * value_after(&plan, crop)).sum()).reduce(f64::max)
}

const PINS: &str = include_str!("pins.txt");

#[test]
fn tables_change_only_with_the_version() {
    let samples = [
        ("exact", "years = 4\nstart.acres = 100"),
        ("strided", "years = 3\nration = 1\nstart.acres = 400\nfarming = { yield = [0, 400], seed_bushels = 1 }"),
        (
            "strided-by-hands",
            "years = 3\nration = 1\nstart.acres = 600\n\
             farming = { yield = [0, 400], seed_bushels = 0, acres_per_person = 2 }",
        ),
    ]
    .map(|(name, changes)| (name, solved(&variation("peasants", changes))));
    assert_eq!(samples.each_ref().map(|(_, solver)| solver.stride), [1, 2, 4]);
    assert_pinned::<Peasants, PeasantsSolver>(PINS, samples);
}

#[test]
#[ignore = "slow"]
fn built_in_tables_change_only_with_the_version() {
    assert_builtins_pinned::<Peasants, PeasantsSolver>(PINS);
}

#[test]
#[ignore = "slow"]
fn the_built_in_game_is_solved_exactly() {
    let game = builtin("peasants");
    let (solver, state) = (solved(&game), start(&game));
    let orders = solver.best(&game, &state);
    assert_eq!(orders, Orders { feed: 1_200, plant: 900 });
    assert!((worth_of(&solver, &game, &state, orders) - 266.9968).abs() < 1e-9);
}

#[test]
fn small_games_match_brute_force_within_the_tables_and_beyond() {
    for farming in ["yield = [0, 5], seed_bushels = 1", "yield = [2, 4], seed_bushels = 0", "yield = [0, 2]"] {
        let changes = "years = 4\nration = 3\nstart = { people = 4, acres = 7 }";
        let game = variation("peasants", &format!("{changes}\nfarming = {{ acres_per_person = 3, {farming} }}"));
        let (solver, mut known) = (solved(&game), HashMap::new());
        for (year, grain) in (1..=4).flat_map(|year| (0..120).map(move |grain| (year, grain))) {
            let state = State { year, grain, ..start(&game) };
            for (fewest, orders) in
                [(0, Some(solver.best(&game, &state))), (state.people, solver.best_feeding_all(&game, &state))]
            {
                let found = orders.map(|orders| worth_of(&solver, &game, &state, orders));
                let exact = brute_force(&game, &state, fewest, &mut known);
                assert_eq!(found.is_some(), exact.is_some(), "{state:?}");
                assert!((found.unwrap_or(0.0) - exact.unwrap_or(0.0)).abs() < 1e-9, "{state:?}: {found:?} {exact:?}");
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn other_scenarios_beat_the_default_player_and_score_what_was_promised() {
    for changes in ["years = 6", "ration = 10", "start = { acres = 1500, grain = 6000 }"] {
        let game = variation("peasants", changes);
        let (solver, state) = (solved(&game), start(&game));
        let promised = worth_of(&solver, &game, &state, solver.best(&game, &state));
        let scored = mean_score(&game, 400, |state| solver.best(&game, state));
        assert!(scored > mean_score(&game, 400, |state| game.completed(state, &[])), "{changes}");
        assert!((scored / promised - 1.0).abs() < 0.05, "{changes}: {scored} against {promised}");
    }
}

#[test]
#[ignore = "slow"]
fn a_doomed_people_are_fed_while_the_grain_lasts() {
    let game = variation("peasants", "farming.yield = [0, 0]");
    let state = State { grain: 70, ..start(&game) };
    assert_eq!(solved(&game).best(&game, &state), Orders { feed: 60, plant: 0 });
}

#[test]
fn a_scenario_too_large_to_list_is_sampled_and_scores_what_was_promised() {
    let game = variation("peasants", "years = 6\nstart.acres = 1000000\nfarming.yield = [4, 5]");
    let (solver, state) = (solved(&game), start(&game));
    let promised = worth_of(&solver, &game, &state, solver.best(&game, &state));
    let scored = mean_score(&game, 2_000, |state| solver.best(&game, state));
    assert!(solver.samples.is_some() && (scored / promised - 1.0).abs() < 0.02, "{scored} against {promised}");
}

#[test]
fn a_vast_scenario_is_refused_with_the_setting_to_shrink() {
    let game = variation("peasants", "years = 1000\nfarming.yield = [0, 1000]");
    let refusal = PeasantsSolver::solve(&game, &Progress::default()).err().unwrap().to_string();
    let years = refusal.split_once("shrink `years` to ").unwrap().1.parse().unwrap();
    assert!(Sizing::of(&Peasants { years, ..game }).is_ok());
}

#[test]
fn cancelling_stops_the_solver() {
    let progress = Progress::told_to(|_| std::ops::ControlFlow::Break(()));
    assert_eq!(PeasantsSolver::solve(&builtin("peasants"), &progress).err(), Some(Unsolved::Cancelled));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn extreme_settings_are_refused_or_give_legal_orders(
        years in select(&[1, 2, 3][..]),
        acres in select(&[0, 1, 1_000_000_000][..]),
        ration in select(&[1, 1_000][..]),
        crop in select(&["0, 0", "0, 1000", "1000, 1000"][..]),
        seed in select(&[0, 1, 1_000][..]),
        hands in select(&[0, 1, 1_000][..]),
    ) {
        let farming = format!("farming = {{ yield = [{crop}], seed_bushels = {seed}, acres_per_person = {hands} }}");
        let game = variation("peasants", &format!("years = {years}\nration = {ration}\nstart.acres = {acres}\n{farming}"));
        let Ok(solver) = PeasantsSolver::solve(&game, &Progress::default()) else { return Ok(()) };
        for year in 1..=years {
            for (people, grain) in [(1, 0), (CEILING, 999), (1, CEILING), (CEILING, CEILING)] {
                let state = State { year, people, acres, grain };
                for orders in solver.best_feeding_all(&game, &state).into_iter().chain([solver.best(&game, &state)]) {
                    prop_assert!(worth_of(&solver, &game, &state, orders) >= 0.0);
                }
            }
        }
    }
}
