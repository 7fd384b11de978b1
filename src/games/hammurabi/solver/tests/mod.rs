mod against_rules;

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::select;

use super::grid::Grid;
use super::values::top_score;
use super::*;
use crate::engine::chance::{Seed, Stream, either_way};
use crate::engine::limits::CEILING;
use crate::engine::questions::Questions;
use crate::engine::rules::Rules;
use crate::games::hammurabi::events::Fortune;
use crate::games::testing::{BruteForce, assert_builtins_pinned, assert_pinned, mean_score, seeded, variation};

struct Advised {
    game: Hammurabi,
    solver: HammurabiSolver,
}

static STANDARD: LazyLock<Advised> = LazyLock::new(|| Advised::new("hammurabi", ""));

impl Advised {
    fn new(base: &str, changes: &str) -> Self {
        let game = variation(base, changes);
        Self { solver: HammurabiSolver::solve(&game, &Progress::default()).unwrap(), game }
    }

    fn best(&self, state: &State) -> Orders {
        self.solver.best(&self.game, state)
    }

    fn worth(&self, state: &State, orders: Orders) -> f64 {
        self.solver.worth(&self.game, state, &self.game.check(state, &orders).unwrap())
    }

    fn value(&self, state: &State) -> f64 {
        self.worth(state, self.best(state))
    }

    fn start(&self) -> State {
        self.game.start_of(Seed::new("any"))
    }

    fn over_first_prices(&self, mut value: impl FnMut(&State) -> f64) -> f64 {
        self.game.land.price.odds().map(|(price, p)| p * value(&State { price, ..self.start() })).sum()
    }
}

fn fortunes(game: &Hammurabi) -> Vec<(Fortune, f64)> {
    let mut fortunes = Vec::new();
    for ((crop, a), (rats, b)) in pairs(game.farming.crop.odds(), game.rats_odds()) {
        for ((migrants, c), (plague, d)) in pairs(game.migrants_odds(), either_way(game.plague.chance).collect()) {
            for (next_price, e) in game.land.price.odds() {
                let fortune = Fortune { crop, rats, migrants, plague, next_price, rolls: game.is_original() };
                fortunes.push((fortune, a * b * c * d * e));
            }
        }
    }
    fortunes
}

fn pairs<A: Copy, B: Copy>(firsts: impl IntoIterator<Item = A>, seconds: Vec<B>) -> Vec<(A, B)> {
    firsts.into_iter().flat_map(|first| seconds.iter().map(move |&second| (first, second))).collect()
}

fn legal_orders(game: &Hammurabi, state: &State) -> Vec<Orders> {
    let answers = |before: &[i64]| game.bounds(state, before).min..=game.bounds(state, before).max;
    let trades = answers(&[]).flat_map(|buy| answers(&[buy]).map(move |feed| (buy, feed)));
    trades.flat_map(|(buy, feed)| answers(&[buy, feed]).map(move |plant| Orders { buy, feed, plant })).collect()
}

fn brute_force<'a>(game: &'a Hammurabi, offered: &'a dyn Fn(&State) -> Vec<Orders>) -> BruteForce<'a, Hammurabi> {
    BruteForce::new(game, fortunes(game), offered, |state| {
        vec![state.year, state.people, state.acres, state.grain, state.price, state.avg_starved_pct.to_bits() as i64]
    })
}

const HAMLET: &str = r#"
    years = 3
    start = { people = 4, acres = 6, grain = 9 }
    land.price = [2, 3]
    farming = { yield = [1, 3], acres_per_person = 2 }
    food.ration = 2
    ranking.ranks = [
        { score = 100, starved_pct = 0, acres = 3, ruler = "A" },
        { score = 60, starved_pct = 10, acres = 2, ruler = "B" },
        { score = 30, starved_pct = 20, acres = 1, ruler = "C" },
        { score = 10, ruler = "D" },
    ]
"#;

static HAMLETS: LazyLock<[(&str, Advised); 3]> = LazyLock::new(|| {
    [
        ("hammurabi", "events.standard = { rats_pct = [25, 25], migrants_pct = [10, 10] }"),
        ("hammurabi-just", "events.standard = { rats_chance = 0, migrants_pct = [10, 10] }"),
        ("hammurabi-1978", "events.original = { rats_roll = [1, 2], migrants_roll = [1, 2], migrants_extra = 0 }"),
    ]
    .map(|(base, events)| (base, Advised::new(base, &format!("{HAMLET}{events}"))))
});

fn long_ladder() -> String {
    let ranks = (1..=12).rev().map(|step| {
        format!("{{ score = {}, starved_pct = {}, acres = {}, ruler = \"A\" }}", 8 * step, 24 - 2 * step, 4 + step)
    });
    format!("ranking.ranks = [{}, {{ score = 1, ruler = \"B\" }}]", ranks.collect::<Vec<_>>().join(","))
}

const PINS: &str = include_str!("../pins.txt");

#[test]
fn tables_change_only_with_the_version() {
    let hamlets = ["hamlet", "hamlet-just", "hamlet-1978"].into_iter().zip(HAMLETS.iter().map(|(_, hamlet)| hamlet));
    // More outcomes than are summed over, and more limits than one layer holds.
    let wide =
        Advised::new("hammurabi", &format!("years = 3\nland = {{ price = [8, 40], keep = 100 }}\n{}", long_ladder()));
    assert!(wide.solver.values.grid.layers() > 1);
    // More years than tables are kept for, with next to no chance so that each is quick.
    let long = Advised::new(
        "hammurabi",
        "years = 15\nland.price = [20, 20]\nfarming.yield = [3, 3]\n\
         events.standard = { rats_chance = 0, migrants_chance = 0 }",
    );
    let samples = hamlets.chain([("wide", &wide), ("long", &long)]);
    assert_pinned::<Hammurabi, HammurabiSolver>(PINS, samples.map(|(name, advised)| (name, &advised.solver)));
}

#[test]
#[ignore = "slow"]
fn built_in_tables_change_only_with_the_version() {
    assert_builtins_pinned::<Hammurabi, HammurabiSolver>(PINS);
}

#[test]
#[ignore = "slow"]
fn three_years_in_a_hamlet_match_brute_force() {
    for (base, advised) in &*HAMLETS {
        let (anything, advice) =
            (|state: &State| legal_orders(&advised.game, state), |state: &State| vec![advised.best(state)]);
        let [perfect, played] = [brute_force(&advised.game, &anything), brute_force(&advised.game, &advice)]
            .map(|mut exact| advised.over_first_prices(|state| exact.value(state)));
        let promised = advised.over_first_prices(|state| advised.value(state));
        assert!(perfect - played < 0.5, "{base}: the advice scores {played}, and perfect play {perfect}");
        assert!((promised - perfect).abs() < 1.5, "{base}: {promised} was promised, and perfect play scores {perfect}");
    }
}

#[test]
#[ignore = "slow"]
fn the_last_year_is_exact_and_starves_no_more_than_it_gains_by() {
    for (base, advised) in &*HAMLETS {
        let anything = |state: &State| legal_orders(&advised.game, state);
        let mut exact = brute_force(&advised.game, &anything);
        let mut dice = Seed::new("last year").dice(Stream::Player, 0);
        for _ in 0..200 {
            let [people, acres, grain, price, starved] =
                [(1, 9), (0, 20), (0, 20), (2, 3), (0, 2)].map(|(low, high)| dice.roll(low, high));
            let state = State { year: 3, people, acres, grain, price, avg_starved_pct: 8.0 * starved as f64 };
            let any = advised.game.random_orders(&state, &mut dice);
            assert!((advised.worth(&state, any) - exact.worth(&state, any)).abs() < 1e-9, "{base}: {state:?} {any:?}");
            let (value, advice) = (exact.value(&state), advised.best(&state));
            assert!((advised.worth(&state, advice) - value).abs() < 1e-9, "{base}: {state:?}");
            let starved = |orders| advised.game.check(&state, &orders).unwrap().starved;
            let kinder = anything(&state).into_iter().filter(|&orders| starved(orders) < starved(advice));
            assert!(kinder.map(|orders| exact.worth(&state, orders)).all(|worth| worth < value - 1e-9), "{state:?}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_standard_game_scores_what_was_promised() {
    let promised = STANDARD.over_first_prices(|state| STANDARD.value(state));
    let scored = mean_score(&STANDARD.game, 300, |state| STANDARD.best(state));
    assert!(promised > 78.5 && (scored - promised).abs() < 3.5, "{scored} against {promised}");
}

#[test]
#[ignore = "slow"]
fn a_century_scores_what_was_promised() {
    let century = Advised::new("hammurabi", "years = 100");
    let (promised, scored) =
        (century.value(&century.start()), mean_score(&century.game, 100, |state| century.best(state)));
    assert!(promised > 95.0 && (scored - promised).abs() < 2.5, "{scored} against {promised}");
}

#[test]
#[ignore = "slow"]
fn worth_is_the_mean_of_the_next_values_whatever_the_orders() {
    let game = &STANDARD.game;
    // Fortunes at even steps of probability are a far steadier sample than random ones.
    let (mut sample, mut passed) = (Vec::new(), 0.0);
    for (fortune, chance) in fortunes(game) {
        passed += 307.0 * chance;
        sample.resize(passed.round() as usize, fortune);
    }
    let state = State { year: 5, people: 93, acres: 1_150, grain: 3_100, price: 20, avg_starved_pct: 0.0 };
    for first in [&[][..], &[-700], &[0, 1_700], &[30, 1_860, 0]] {
        let orders = game.completed(&state, first);
        let plan = game.check(&state, &orders).unwrap();
        let next = sample.iter().map(|fortune| STANDARD.value(&game.resolve(&state, &plan, fortune).state));
        let mean = next.sum::<f64>() / sample.len() as f64;
        assert!((mean - STANDARD.worth(&state, orders)).abs() < 1.0, "{orders:?}: {mean}");
    }
}

#[test]
#[ignore = "slow"]
fn other_scenarios_beat_the_steady_player() {
    let ladder = format!("years = 3\n{}", long_ladder());
    for (base, changes) in [
        ("hammurabi", ladder.as_str()),
        ("hammurabi-just", "years = 3\nland.price = [8, 40]\nfood.ration = 12"),
        ("hammurabi-1978", "years = 4\nplague.chance = 5\nfarming.yield = [0, 6]"),
    ] {
        let advised = Advised::new(base, changes);
        let steady = mean_score(&advised.game, 200, |state| advised.game.simple_play(state));
        let scored = mean_score(&advised.game, 200, |state| advised.best(state));
        assert!(scored > steady + 5.0, "{base}: {scored} against {steady}");
    }
}

#[test]
#[ignore = "slow"]
fn a_rank_that_is_safe_or_out_of_reach_gets_steady_orders_and_ends_in_land() {
    let safe = State { year: 8, people: 100, acres: 9_000, grain: 9_000, price: 20, avg_starved_pct: 0.0 };
    let lost = State { year: 9, acres: 1_000, grain: 3_000, avg_starved_pct: 45.0, ..safe };
    for state in [safe, lost] {
        assert_eq!(STANDARD.best(&state), STANDARD.game.completed(&state, &[]));
    }
    assert_eq!(STANDARD.best(&State { year: 10, ..safe }), Orders { buy: 350, feed: 2_000, plant: 0 });
}

#[test]
fn no_more_starve_than_the_rank_needs_and_feeding_all_is_offered() {
    let Advised { game, solver } =
        &Advised::new("hammurabi", "years = 1\nplague.chance = 0\nevents.standard.migrants_chance = 0");
    let state = State { year: 1, people: 100, acres: 1_290, grain: 1_980, price: 20, avg_starved_pct: 0.0 };
    assert_eq!(solver.best(game, &state).feed, 1_980);
    assert_eq!(solver.best_feeding_all(game, &state).map(|orders| orders.feed), Some(2_000));
    assert_eq!(solver.best_feeding_all(game, &State { acres: 0, ..state }), None);
}

#[test]
#[ignore = "slow"]
fn tables_are_the_same_on_any_number_of_threads() {
    let Advised { game, solver } = &HAMLETS[2].1;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads() + 3).build().unwrap();
    let again = pool.install(|| HammurabiSolver::solve(game, &Progress::default()).unwrap());
    assert!(postcard::to_stdvec(&again).unwrap() == postcard::to_stdvec(solver).unwrap());
}

#[test]
fn every_year_of_every_reign_lies_among_the_tables_kept() {
    for years in 2..=120 {
        let grid = Grid::new(&Hammurabi { years, ..variation("hammurabi", "") }).unwrap();
        assert!(grid.horizons.len() <= 13);
        for left in 1..years {
            let placed = grid.place_horizon(left).blend(|index| grid.horizons[index] as f32);
            assert!((placed - left as f32).abs() < 1e-3, "{left} of {years} years");
        }
    }
}

#[test]
fn the_longest_reign_is_refused() {
    let unsolved = HammurabiSolver::solve(&variation("hammurabi", "years = 1000"), &Progress::default()).err();
    assert!(matches!(unsolved, Some(Unsolved::TooLarge(cause)) if cause.ends_with("shrink `years` to 120")));
}

#[test]
#[ignore = "slow"]
fn land_that_cannot_be_sold_scores_what_was_promised() {
    let advised = Advised::new("hammurabi", "land.keep = 1000");
    let promised = advised.over_first_prices(|state| advised.value(state));
    let scored = mean_score(&advised.game, 4_000, |state| advised.best(state));
    assert!(!advised.solver.is_rough() && (scored - promised).abs() < 2.0, "{scored} against {promised}");
}

#[test]
fn cancelling_stops_the_solver() {
    let progress = Progress::told_to(|_| std::ops::ControlFlow::Break(()));
    assert_eq!(HammurabiSolver::solve(&variation("hammurabi", ""), &progress).err(), Some(Unsolved::Cancelled));
}

fn extreme_changes() -> impl Strategy<Value = (&'static str, String)> {
    let line =
        |key: &'static str, values: &'static [&str]| select(values).prop_map(move |value| format!("{key} = {value}\n"));
    let (amounts, rates, percents) = (&["0", "1", "1000000000"], &["0", "1", "1000"], &["0", "50", "100"]);
    let (positive, ranges) = (&["1", "1000"], &["[1, 1]", "[1, 1000]", "[1000, 1000]"]);
    let shares = &["[0, 0]", "[0, 100]", "[100, 100]"];
    let common = vec![
        line("start.people", &["1", "1000000000"]),
        line("start.acres", amounts),
        line("land.price", ranges),
        line("land.keep", amounts),
        line("farming.yield", &["[0, 0]", "[0, 1000]", "[1000, 1000]"]),
        line("farming.seed_bushels", rates),
        line("farming.seed_acres", positive),
        line("farming.acres_per_person", rates),
        line("food.ration", positive),
        line("food.overthrow_pct", percents),
        line("food.overthrow_score", amounts),
        line("plague.chance", percents),
        line("plague.deaths_pct", percents),
        line("ranking.land_per", &["'living'", "'founders'"]),
        line(
            "ranking.ranks",
            &[
                "[{ score = 0, ruler = 'A' }]",
                "[{ score = 1000000000, starved_pct = 0, acres = 1000, ruler = 'A' }, { score = 0, ruler = 'B' }]",
                "[{ score = 0, starved_pct = 99, acres = 1, ruler = 'A' }, { score = 9, ruler = 'B' }]",
            ],
        ),
    ];
    let standard = vec![
        line("events.standard.rats_chance", percents),
        line("events.standard.rats_pct", shares),
        line("events.standard.migrants_chance", percents),
        line("events.standard.migrants_pct", shares),
    ];
    let original = vec![
        line("events.original.rats_roll", ranges),
        line("events.original.rats_multiple", positive),
        line("events.original.migrants_roll", ranges),
        line("events.original.acre_worth", rates),
        line("events.original.migrants_divisor", positive),
        line("events.original.migrants_extra", rates),
    ];
    let events = prop_oneof![(Just("hammurabi"), standard), (Just("hammurabi-1978"), original)];
    (common, events)
        .prop_map(|(common, (base, events))| (base, format!("years = 3\n{}{}", common.concat(), events.concat())))
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    #[ignore = "slow"]
    fn extreme_settings_and_states_give_legal_orders((base, changes) in extreme_changes()) {
        let advised = Advised::new(base, &changes);
        let Advised { game, solver } = &advised;
        let mut dice = Seed::new(&changes).dice(Stream::Player, 0);
        for _ in 0..40 {
            let [people, acres, grain] = [1, 0, 0].map(|least| [least, 999, CEILING][dice.roll(0, 2) as usize]);
            let (year, price) = (dice.roll(1, game.years), dice.within(game.land.price));
            let state = State { year, people, acres, grain, price, avg_starved_pct: 50.0 * dice.roll(0, 2) as f64 };
            let others = [advised.best(&state), game.random_orders(&state, &mut dice)];
            for orders in solver.best_feeding_all(game, &state).into_iter().chain(others) {
                prop_assert!((0.0..=top_score(game)).contains(&advised.worth(&state, orders)));
            }
        }
    }
}
