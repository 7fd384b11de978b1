mod against_rules;

use std::ops::ControlFlow;

use proptest::prelude::*;

use super::VillageSolver;
use crate::engine::chance::{Seed, dice_sums, either_way};
use crate::engine::limits::CEILING;
use crate::engine::questions::Questions;
use crate::engine::rules::Rules;
use crate::engine::solver::{Progress, Solver, Unsolved};
use crate::games::testing::{
    BruteForce, assert_builtins_pinned, assert_pinned, builtin, mean_score, seeded, variation,
};
use crate::games::village::rules::{Fortune, Orders, State};
use crate::games::village::settings::Village;

const TINY: &str = "days = 4\nfewest_people = 2\nstart = { people = 4, food = 3, products = 1 }\n\
    costs = { recruit = 3, soldier = 2 }\nscore = { won = 70, lost = 20 }\n\
    raids = { chance = 50, dice = 1, sides = 40, soldier_loss_pct = [49, 50], civilian_loss_pct = [58, 59] }\n";
/// Solved on a coarse grid like the built-in scenarios, but sooner.
const SHORT: &str = "days = 9\ngoal.amount = 45\n";
/// Too long for every day to have a table, or to be solved.
const LONG: &str = "days = 1000\nfewest_people = 2\nstart.people = 3\ngoal.amount = 8";

fn solved(game: &Village) -> VillageSolver {
    VillageSolver::solve(game, &Progress::default()).unwrap()
}

fn worth(solver: &VillageSolver, game: &Village, state: &State, orders: &Orders) -> f64 {
    solver.worth(game, state, &game.check(state, orders).unwrap())
}

fn start(game: &Village) -> State {
    game.start_of(Seed::new(""))
}

fn all_orders(game: &Village, state: &State) -> Vec<Orders> {
    let mut all = Vec::new();
    for recruit in 0..=game.bounds(state, &[]).max {
        for soldiers in 0..=game.bounds(state, &[recruit]).max {
            let workers = 0..=state.people() + recruit - soldiers;
            all.extend(workers.map(|workers| game.orders(state, &[recruit, soldiers, workers])));
        }
    }
    all
}

fn fortunes(game: &Village) -> Vec<(Fortune, f64)> {
    let raids = &game.raids;
    let mut fortunes = Vec::new();
    for (sunny, of_sun) in either_way(game.work.sun_chance) {
        for (raid, of_raid) in either_way(raids.chance) {
            for (raid_pct, of_size) in dice_sums(raids.dice, raids.sides) {
                for (soldier_loss_pct, of_held) in raids.soldier_loss_pct.odds() {
                    for (civilian_loss_pct, of_overrun) in raids.civilian_loss_pct.odds() {
                        let fortune = Fortune { sunny, raid, raid_pct, soldier_loss_pct, civilian_loss_pct };
                        fortunes.push((fortune, of_sun * of_raid * of_size * of_held * of_overrun));
                    }
                }
            }
        }
    }
    fortunes
}

const PINS: &str = include_str!("../pins.txt");

#[test]
fn tables_change_only_with_the_version() {
    let samples = [
        ("exact", "village", &*format!("{TINY}goal.amount = 8")),
        ("coarse-people", "village", "days = 4\ngoal.amount = 45"),
        ("coarse-food", "village-harvest", "days = 3\ngoal.amount = 200"),
        ("coarse-soldiers", "village-army", "days = 3\ngoal.amount = 15"),
        ("long", "village", LONG),
    ]
    .map(|(name, base, changes)| (name, solved(&variation(base, changes))));
    let exact = samples.iter().map(|(_, solver)| solver.values.tables.grid.coarseness == 0.0);
    assert!(exact.take(4).eq([true, false, false, false]), "the samples no longer reach both kinds of grid");
    assert_pinned::<Village, VillageSolver>(PINS, samples);
}

#[test]
#[ignore = "slow"]
fn built_in_tables_change_only_with_the_version() {
    assert_builtins_pinned::<Village, VillageSolver>(PINS);
}

#[test]
#[ignore = "slow"]
fn tiny_games_match_brute_force() {
    for (aim, amount) in [("people", 8), ("food", 18), ("soldiers", 2)] {
        let game: Village = variation("village", &format!("{TINY}goal = {{ of = \"{aim}\", amount = {amount} }}"));
        let anything = |state: &State| all_orders(&game, state);
        let mut brute = BruteForce::new(&game, fortunes(&game), &anything, |state| {
            vec![state.day, state.people(), state.soldiers, state.food, state.products]
        });
        let (solver, state) = (solved(&game), start(&game));
        let value = brute.value(&state);
        assert!((25.0..68.0).contains(&value), "{aim}: the game is too one-sided to show anything: {value}");
        for orders in all_orders(&game, &state) {
            let (ours, exact) = (worth(&solver, &game, &state, &orders), brute.worth(&state, orders));
            assert!((ours - exact).abs() < 0.01, "{aim}: {orders:?} is worth {exact}, not {ours}");
        }
        assert!(brute.worth(&state, solver.best(&game, &state)) > value - 0.02, "{aim}");
    }
}

#[test]
#[ignore = "slow"]
fn beats_the_simple_players_on_other_scenarios_and_scores_what_it_expects() {
    let variations = [
        ("village", "days = 18\ngoal.amount = 70\ncosts = { recruit = 4, soldier = 5 }\nraids.chance = 30"),
        ("village-harvest", "days = 20\ngoal.amount = 450\nwork.sun_chance = 70\nraids.sides = 10"),
        ("village-army", "days = 22\ngoal.amount = 30\ncosts.soldier = 3\nraids.soldier_loss_pct = [20, 60]"),
    ];
    for (base, changes) in variations {
        let game: Village = variation(base, changes);
        let (solver, state) = (solved(&game), start(&game));
        let advisor = mean_score(&game, 400, |state| solver.best(&game, state));
        let expected = worth(&solver, &game, &state, &solver.best(&game, &state));
        assert!((advisor - expected).abs() < 5.0, "{base}: scored {advisor}, expected {expected}");
        let default = mean_score(&game, 400, |state| game.completed(state, &[]));
        let full_guard = mean_score(&game, 400, |state| game.simple_play(state));
        assert!(advisor > default.max(full_guard) + 5.0, "{base}: {advisor} against {default} and {full_guard}");
    }
}

#[test]
#[ignore = "slow"]
fn a_coarse_grid_gives_sensible_advice_on_any_number_of_threads() {
    let game: Village = variation("village", SHORT);
    let on_threads = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        postcard::to_stdvec(&pool.install(|| solved(&game))).unwrap()
    };
    let cached = on_threads(1);
    assert!(cached == on_threads(3));
    let solver: VillageSolver = postcard::from_bytes(&cached).unwrap();

    for (day, soldiers, food, products) in [(1, 0, 50, 50), (3, 4, 9, 7), (5, 20, 70, 3), (8, 6, 60, 20)] {
        let state = State { day, workers: 0, farmers: 30 - soldiers, soldiers, food, products };
        let found = worth(&solver, &game, &state, &solver.best(&game, &state));
        let all = all_orders(&game, &state);
        let highest = all.iter().map(|orders| worth(&solver, &game, &state, orders)).fold(0.0, f64::max);
        assert!(found > highest - 0.05, "{state:?}: {found} against {highest}");
    }

    // Waiting would cost nothing here, but it wins today.
    let rich = State { day: 1, workers: 0, farmers: 30, soldiers: 0, food: 400, products: 400 };
    let orders = solver.best(&game, &rich);
    assert!(rich.people() + orders.recruit - orders.soldiers / 2 >= 45, "{orders:?}");
    assert!(worth(&solver, &game, &rich, &orders) > 99.999);

    // Nothing can win here, but it still guards and feeds the village.
    let late = State { day: 9, food: 20, products: 40, ..rich };
    let orders = solver.best(&game, &late);
    assert_eq!(worth(&solver, &game, &late, &orders), 0.0);
    assert!(orders.soldiers >= game.largest_raid(late.people() + orders.recruit), "{orders:?}");
    assert!(game.leaves_food(&late, [orders.recruit, orders.soldiers, orders.workers]), "{orders:?}");
}

#[test]
fn a_long_game_is_solved_once_more_days_make_no_difference() {
    let game: Village = variation("village", LONG);
    let solver = solved(&game);
    assert!(mean_score(&game, 100, |state| solver.best(&game, state)) > 95.0);
}

#[test]
fn a_vast_village_is_too_large() {
    let game: Village = variation("village", "days = 1000\ngoal.amount = 1000000000");
    let unsolved = VillageSolver::solve(&game, &Progress::default()).err();
    assert!(matches!(unsolved, Some(Unsolved::TooLarge(cause)) if cause.contains("shrink `goal.amount` to ")));
}

#[test]
#[ignore = "slow"]
fn a_village_on_too_coarse_a_grid_is_rough() {
    let rough = |changes| solved(&variation("village", changes)).is_rough();
    assert!(rough("days = 100\ngoal.amount = 1000\nraids.sides = 11") && !rough(SHORT));
}

#[test]
fn cancelling_stops_a_solve_under_way() {
    let progress =
        Progress::told_to(|percent| if percent > 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) });
    let result = VillageSolver::solve(&builtin("village-harvest"), &progress);
    assert_eq!(result.err(), Some(Unsolved::Cancelled));
}

fn one_of(values: &'static [i64]) -> impl Strategy<Value = i64> {
    prop::sample::select(values)
}

prop_compose! {
    fn extreme_game()(
        days in one_of(&[1, 2, 3]),
        aim in prop::sample::select(&["people", "food", "soldiers"][..]),
        [fewest, goal, people, food, products] in prop::array::uniform5(one_of(&[0, 1, 2, 7, 12, 1_000_000_000])),
        [recruit, soldier, sun, rain, made, farmer, worker, guard, sides] in prop::array::uniform9(one_of(&[0, 1, 3, 1_000])),
        [sunny, raided, held, overrun] in prop::array::uniform4(one_of(&[0, 50, 100])),
        dice in one_of(&[1, 10]),
    ) -> Village {
        let [people, recruit, sides] = [people, recruit, sides].map(|least_one| least_one.max(1));
        variation("village", &format!(
            "days = {days}\nfewest_people = {fewest}\ngoal = {{ of = \"{aim}\", amount = {goal} }}\n\
             start = {{ people = {people}, food = {food}, products = {products} }}\n\
             costs = {{ recruit = {recruit}, soldier = {soldier} }}\n\
             work = {{ sun_chance = {sunny}, food_in_sun = {sun}, food_in_rain = {rain}, products = {made} }}\n\
             meals = {{ farmer = {farmer}, worker = {worker}, soldier = {guard} }}\n\
             raids = {{ chance = {raided}, dice = {dice}, sides = {sides}, \
             soldier_loss_pct = [{held}, 100], civilian_loss_pct = [0, {overrun}] }}"
        ))
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    #[ignore = "slow"]
    fn extremes_are_refused_or_get_legal_orders(
        game in extreme_game(),
        amounts in prop::collection::vec(prop::array::uniform5(one_of(&[0, 1, 5, 1_000, CEILING])), 30),
    ) {
        let solver = match VillageSolver::solve(&game, &Progress::default()) {
            Ok(solver) => solver,
            Err(unsolved) => {
                prop_assert!(matches!(unsolved, Unsolved::TooLarge(_)));
                return Ok(());
            }
        };
        let states = amounts.into_iter().map(|[workers, farmers, soldiers, food, products]| {
            State { day: 1, workers, farmers, soldiers, food, products }
        });
        for state in states.filter(|state| game.vet_state(state).is_ok()).chain([start(&game)]) {
            let most = game.orders(&state, &game.fill(&state, |_, bounds| bounds.max));
            for orders in [solver.best(&game, &state), most] {
                prop_assert!((0.0..=100.0).contains(&worth(&solver, &game, &state, &orders)));
            }
        }
    }
}
