use proptest::prelude::*;
use serde_json::json;

use super::{Levels, SHIPPED, SeasonsAdvisor, Setting};
use crate::advisor::judge::Advisor;
use crate::advisor::learner::training::train;
use crate::advisor::plans::every_plan;
use crate::engine::chance::{Seed, Stream};
use crate::engine::limits::from_json;
use crate::engine::parallel;
use crate::engine::questions::Questions;
use crate::engine::rules::{Rules, family_of};
use crate::engine::solver::{Progress, Solver};
use crate::games::any_settings::{extreme_settings, scenarios};
use crate::games::seasons::account::parts;
use crate::games::seasons::advisor::search::each_card;
use crate::games::seasons::game::Seasons;
use crate::games::seasons::settings::Settings;
use crate::games::seasons::state::State;
use crate::games::seasons::tests::{mornings, position};
use crate::games::settlement::lookahead::{Day, Detail};
use crate::games::testing::{assert_pinned, builtin, from_toml, mean_score, seeded, variation};

fn small_year() -> Seasons {
    from_toml(include_str!("../tests/small-year.toml"))
}

#[test]
fn the_shipped_weights_match_the_levels() {
    for game in scenarios::<Seasons>() {
        assert!(SeasonsAdvisor::shipped(&game).is_some(), "train the weights again, as docs/solvers.md says");
    }
    assert!(SeasonsAdvisor::shipped(&variation("seasons", "buildings.mill.cost.products = 1")).is_none());
    assert!(SHIPPED.iter().map(|weights| weights.len()).sum::<usize>() < 500_000);
    let firsts = Seasons::SCENARIOS.chunk_by(|a, b| family_of(a.0) == family_of(b.0)).map(|levels| levels[0].0);
    let solved = firsts.map(|name| (name, SeasonsAdvisor::shipped(&builtin(name)).unwrap()));
    assert_pinned::<Seasons, SeasonsAdvisor>(include_str!("pins.txt"), solved);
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
        pool.install(|| SeasonsAdvisor::trained(std::slice::from_ref(&game), None, 8_000, &Progress::default()))
            .unwrap()
    });
    assert!(postcard::to_stdvec(&one) == postcard::to_stdvec(&three));
    let usual = mean_score(&game, 200, |state| game.completed(state, &[]));
    assert!(mean_score(&game, 200, |state| one.best(&game, state)) > 1.2 * usual);
}

#[test]
fn any_settings_can_be_trained_on_and_advised() {
    proptest!(seeded(12), |(game in extreme_settings::<Seasons>())| {
        let game: Seasons = Settings { days: game.days.min(12), ..(*game).clone() }.into();
        let network = train(&Levels(vec![Setting::new(&game)]), None, 300, &Progress::default()).unwrap();
        let advisor = SeasonsAdvisor { trained_on: Vec::new(), is_rough: false, network, setting: Default::default() };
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

/// The first level of each land and the last of two, or else those that `GRANARY_LEVELS` lists.
fn levels() -> Vec<(String, Seasons, SeasonsAdvisor)> {
    let usual = "seasons seasons-5 coast marches highlands crossroads crossroads-3";
    let names = std::env::var("GRANARY_LEVELS").unwrap_or(usual.into());
    let level = |name: &str| (name.into(), builtin(name), SeasonsAdvisor::shipped(&builtin(name)).unwrap());
    names.split(' ').map(level).collect()
}

fn positions_wanted(usual: usize) -> usize {
    std::env::var("GRANARY_POSITIONS").map_or(usual, |count| count.parse().unwrap())
}

/// From strong and weak play, by turns.
fn positions(game: &Seasons, advisor: &SeasonsAdvisor, count: usize) -> Vec<State> {
    let strong = std::sync::Mutex::new(Vec::new());
    mean_score(game, count.div_ceil(8) as i64, |state| {
        strong.lock().unwrap().push(state.clone());
        advisor.best(game, state)
    });
    let mut strong = strong.into_inner().unwrap();
    strong.sort_by_key(|state| crate::engine::chance::fingerprint(format!("{state:?}").as_bytes()));
    let weak = mornings(game, count.div_ceil(4)).into_iter().step_by(5);
    strong.into_iter().zip(weak).flat_map(<[State; 2]>::from).take(count).collect()
}

/// By how much the best of all legal orders beats the advisor's.
fn shortfall(game: &Seasons, advisor: &SeasonsAdvisor, state: &State) -> f64 {
    let own = advisor.worth(game, state, &game.check(state, &advisor.best(game, state)).unwrap()) as f32;
    let (morning, mut most) = (game.morning(state), own);
    for chosen in game.options(morning.deal).into_iter().filter_map(|card| game.choose(&morning, card)) {
        let day = advisor.day(game, &chosen);
        for recruit in 0..=chosen.most_recruits() {
            for soldiers in 0..=chosen.soldier_limit(recruit) {
                let noons = (0..=chosen.people() + recruit - soldiers)
                    .map(|workers| chosen.noon(&chosen.roles([recruit, soldiers, workers])).unwrap());
                // A rough value is never off by so much.
                let contenders = noons.filter(|noon| day.worth(noon, Detail(2.0)) > own - 3.0);
                most = contenders.map(|noon| day.worth(&noon, day.detail())).fold(most, f32::max);
            }
        }
    }
    f64::from(most - own)
}

#[test]
fn the_best_is_never_below_the_defaults_or_a_plan() {
    for (_, game, solver) in levels() {
        let advisor = Advisor { game: &game, solver: &solver };
        for state in positions(&game, &solver, 40) {
            let plans = every_plan(&game, &state).into_iter().map(|plan| game.orders(&state, &plan.answers));
            let best = advisor.best(&state).unwrap().value;
            for orders in plans.chain([game.completed(&state, &[])]) {
                assert!(advisor.value(&state, orders.clone()).unwrap().value <= best, "{state:?} {orders:?}");
            }
        }
    }
}

#[test]
fn no_orders_beat_the_advisors_on_a_last_day() {
    let game: Seasons = builtin("seasons");
    let state = json!({
        "day": 24, "workers": 80, "farmers": 103, "soldiers": 3, "food": 88, "products": 390, "season": "winter",
        "raid_chance": 100, "travellers": 0, "built": ["workshop", "road", "guildhall", "almshouse", "fishery", "cellar"],
        "event": null, "choices": [], "answer": "wolves.yes", "answer_days": 2,
    });
    assert!(shortfall(&game, &SeasonsAdvisor::shipped(&game).unwrap(), &from_json(&state).unwrap()) < 1e-3);
    for (name, game, advisor) in levels() {
        for state in mornings(&game, 8).into_iter().filter(|state| state.day == game.days) {
            assert!(shortfall(&game, &advisor, &state) < 0.01, "{name}: {state:?}");
        }
    }
}

#[test]
fn the_search_follows_the_edge_of_starvation() {
    let game: Seasons = builtin("coast");
    let state = json!({
        "day": 6, "season": "spring", "workers": 0, "farmers": 15, "soldiers": 0,
        "food": 42, "products": 3, "raid_chance": 18, "travellers": 15, "built": ["road"],
        "choices": ["palisade", "fair", "salt_pans"], "answer": "foundling.yes", "answer_days": 2,
    });
    let gap = shortfall(&game, &SeasonsAdvisor::shipped(&game).unwrap(), &position(&game, state));
    // A search that stalls at the edge falls short by 7.
    assert!(gap < 2.0, "{gap}");
}

#[test]
#[ignore = "slow"]
fn trying_all_orders_hardly_beats_the_search() {
    for (name, game, advisor) in levels() {
        let states = positions(&game, &advisor, positions_wanted(16));
        let gaps = parallel::map(states.len(), |place| shortfall(&game, &advisor, &states[place]));
        let (beaten, worst) = (gaps.iter().filter(|&&gap| gap > 1.0).count(), gaps.iter().copied().fold(0.0, f64::max));
        println!("{name}: beaten by over one in {beaten} of {}, at worst by {worst:.2}", gaps.len());
        assert!(beaten <= 1 + gaps.len() / 200 && worst <= 3.0);
    }
}

/// Mornings, each with orders from a plan that is taken at random.
fn decisions(game: &Seasons, advisor: &SeasonsAdvisor, count: usize) -> Vec<(State, super::Orders)> {
    let mut dice = Seed::new("decisions").dice(Stream::Player, 0);
    let decide = |state: State| {
        let plans = every_plan(game, &state);
        let orders = game.orders(&state, &plans[dice.roll(1, plans.len() as i64) as usize - 1].answers);
        (state, orders)
    };
    positions(game, advisor, count).into_iter().map(decide).collect()
}

#[test]
fn the_parts_of_a_reason_add_up_to_its_verdict_and_lead_with_a_gain() {
    let mut explained = 0;
    for (_, game, solver) in levels().into_iter().step_by(2) {
        let advisor = Advisor { game: &game, solver: &solver };
        for (state, orders) in decisions(&game, &solver, 16) {
            let (best, own) = advisor.best_and_played(&state, orders).unwrap();
            let (gap, account) =
                solver.play_out(&game, [&best.legal.plan, &own.legal.plan], best.value - own.value, 3.0);
            let parts = parts(&account, gap);
            if gap > 3.0 && !parts.is_empty() {
                explained += 1;
                assert!(parts[0].1 > 0 && parts.iter().map(|part| part.1).sum::<i64>() == (10.0 * gap).round() as i64);
                assert!(parts.iter().all(|&(cause, tenths)| tenths as f64 * account.people[cause as usize] > 0.0));
            }
        }
    }
    assert!(explained > 20, "{explained}");
}

/// What some orders really score, by one game on plain luck from which the luck of each night and morning is taken out.
fn played_out(game: &Seasons, advisor: &SeasonsAdvisor, state: &State, plan: &super::Plan, number: i64) -> f64 {
    let mut dice = Seed::new(&format!("{state:?}")).dice(Stream::Luck, number);
    let (mut chosen, mut noon, mut score) = (plan.chosen.clone(), plan.noon, advisor.worth(game, state, plan));
    loop {
        let fortune = game.roll_fortune(&mut dice);
        let dawn = chosen.play(&noon, &fortune).0;
        if game.outcome(&dawn.village).is_some() {
            return score;
        }
        score -= advisor.at_dawn(game, &dawn);
        let (day, found) =
            each_card(advisor.setting(game), &advisor.network, &game.with_signs(dawn, &fortune)).remove(0);
        score += f64::from(found.value);
        (noon, chosen) = (day.chosen.noon(&found.orders).unwrap(), day.chosen);
    }
}

#[test]
#[ignore = "slow"]
fn figure_marked_orders_lose_what_is_stated_when_played_out() {
    let (mut stated, mut lost) = (0.0, 0.0);
    for (name, game, solver) in levels() {
        let advisor = Advisor { game: &game, solver: &solver };
        let (inaccuracy, decisions) = (advisor.inaccuracy(), decisions(&game, &solver, positions_wanted(20)));
        let marks = parallel::map(decisions.len(), |place| {
            let (state, orders) = &decisions[place];
            let weighed = advisor.weigh(state, orders.clone(), inaccuracy).filter(|own| own.loss() >= inaccuracy)?;
            let score = |orders: &crate::advisor::judge::Valued<Seasons>, number| {
                played_out(&game, &solver, state, &orders.legal.plan, number)
            };
            let gaps = (0..150).map(|number| score(&weighed.best, number) - score(&weighed.own, number));
            // A certain disaster is easy to judge, and would drown the rest.
            (weighed.loss() < 10.0 * inaccuracy).then(|| (weighed.loss(), gaps.sum::<f64>() / 150.0))
        });
        let marks = Vec::from_iter(marks.into_iter().flatten());
        let sums = marks.iter().fold((0.0, 0.0), |sums, mark| (sums.0 + mark.0, sums.1 + mark.1));
        let false_marks = marks.iter().filter(|mark| mark.1 < mark.0 / 2.0).count();
        println!(
            "{name}: {} marks lost {:.3} of what was stated; {false_marks} lost under half",
            marks.len(),
            sums.1 / sums.0
        );
        (stated, lost) = (stated + sums.0, lost + sums.1);
    }
    assert!((0.9..1.1).contains(&(lost / stated)), "{lost} of {stated}");
}
