use super::rules::{Fortune, Orders, State};
use super::settings::Village;
use crate::engine::advice::{Advice, LegalOrders};
use crate::engine::chance::{Seed, Stream};
use crate::engine::questions::Questions;
use crate::engine::rules::{Rules, Turn};
use crate::engine::view::{Room, View};
use crate::engine::words::{chance, number};
use crate::games::harness::{Audited, assert_frequency, assert_uniform, harness};
use crate::games::testing::builtin;

harness!(Village);

fn ending(turn: &Turn<Village>) -> &'static str {
    turn.outcome.map_or("", |outcome| outcome.ending.into())
}

impl Audited for Village {
    fn audit(&self, Turn { before, orders, report, after, .. }: &Turn<Self>) {
        assert_eq!(after.people(), before.people() + orders.recruit - report.soldiers_lost - report.civilians_lost);
        assert_eq!(after.soldiers, orders.soldiers - report.soldiers_lost);
        assert_eq!(
            after.food,
            (before.food - orders.recruit * self.costs.recruit + report.grown - report.eaten).max(0)
        );
        let trained = (orders.soldiers - before.soldiers).max(0);
        assert_eq!(
            after.products,
            before.products - trained * self.costs.soldier + orders.workers * self.work.products
        );
    }

    fn audit_fortunes(&self, fortunes: &[Fortune]) {
        assert_frequency(fortunes, 0.6, |fortune| fortune.sunny);
        assert_frequency(fortunes, 0.4, |fortune| fortune.raid);
        assert_frequency(fortunes, 0.24, |fortune| fortune.raid && fortune.sunny);
        assert_uniform(fortunes, 1.0, (30, 50), |fortune| fortune.soldier_loss_pct);
        assert_uniform(fortunes, 1.0, (70, 90), |fortune| fortune.civilian_loss_pct);
        let sides = self.raids.sides;
        for sum in 1..=2 * sides + 1 {
            let ways = sides - (sum - sides - 1).abs();
            assert_frequency(fortunes, ways as f64 / (sides * sides) as f64, |fortune| fortune.raid_pct == sum);
        }
    }

    fn audit_forecast(&self, turns: &[Turn<Self>]) {
        let Turn { before, plan, orders, .. } = &turns[0];
        let (odds, line) = (self.odds(plan), self.forecast(before, plan, Room::Normal).line);
        let overrun = |turn: &Turn<Self>| turn.report.raiders > orders.soldiers;
        assert_frequency(turns, odds.overrun, overrun);
        assert_frequency(turns, odds.held, |turn| turn.fortune.raid && !overrun(turn));
        assert_frequency(turns, odds.starved, |turn| ending(turn) == "starved");
        assert_frequency(turns, odds.won, |turn| ending(turn) == "won");
        assert_eq!(
            line.contains(&format!("winning tonight {}", chance(odds.won))),
            odds.won > 0.0 || before.day == self.days
        );
        let within = |(low, high), figure| (low..=high).contains(&figure);
        for turn @ Turn { fortune, report, after, .. } in turns {
            assert!(line.contains(&format!(
                "{} in {}",
                number(after.food),
                if fortune.sunny { "sun" } else { "rain" }
            )));
            assert!(line.contains(&format!("products {}.", number(after.products))));
            if overrun(turn) {
                assert!(within(odds.left_if_overrun, after.people()));
            } else if fortune.raid {
                assert!(within(odds.soldiers_lost, report.soldiers_lost));
                assert!(within(odds.next_guard, self.bounds(after, &[0]).max));
            }
        }
    }
}

const MORNING: State = State { day: 8, workers: 12, farmers: 56, soldiers: 8, food: 61, products: 36 };

#[test]
fn a_tied_raid_holds_and_one_more_raider_overruns() {
    let game: Village = builtin("village");
    let orders = Orders { recruit: 12, workers: 10, farmers: 63, soldiers: 15 };
    let raid = |raid_pct| {
        let fortune = Fortune { sunny: true, raid: true, raid_pct, soldier_loss_pct: 30, civilian_loss_pct: 90 };
        let turn = Turn::play(&game, MORNING, orders, fortune).unwrap();
        (turn.report.raiders, turn.report.soldiers_lost, turn.after.people(), ending(&turn))
    };
    assert_eq!(raid(17), (15, 5, 83, ""));
    assert_eq!(raid(18), (16, 15, 7, "wiped_out"));
}

#[test]
fn refusals_give_the_numbers_and_what_would_work() {
    let game: Village = builtin("village");
    let reason = |answers: &[i64]| game.refusal(&State { food: 37, ..MORNING }, answers).unwrap();
    assert_eq!(reason(&[10]), "10 recruits need 50 food; you have 37, enough for 7.");
    assert_eq!(reason(&[0, 18]), "10 new soldiers need 40 products; you have 36, enough for 9 more, 17 in all.");
    assert_eq!(reason(&[0, 10, 70]), "With 10 soldiers among 76 people, at most 66 can be workers.");
}

#[test]
fn the_defaults_guard_against_any_raid_and_survive_rain() {
    let game: Village = builtin("village");
    for state in [game.start_of(Seed::new("")), MORNING] {
        let orders = game.completed(&state, &[]);
        let odds = game.odds(&game.check(&state, &orders).unwrap());
        assert_eq!((orders.recruit, odds.overrun, odds.starved), (0, 0.0, 0.0));
    }
}

#[test]
fn standing_orders_stop_at_danger_and_near_the_goal() {
    let game: Village = builtin("village");
    let follow = |state| game.follow(&state, &[100, 40, 100]);
    assert_eq!(follow(MORNING).map(|orders| (orders.recruit, orders.soldiers)), Ok((12, 16)));
    assert!(follow(State { products: 3, ..MORNING }).unwrap_err().starts_with("The guard falls short"));
    assert!(follow(State { food: 120, ..MORNING }).unwrap_err().starts_with("The goal is in reach"));
}

#[test]
#[ignore = "slow"]
fn the_last_days_defaults_take_the_best_chance_of_a_win() {
    let mut dice = Seed::new("last day").dice(Stream::Player, 0);
    for (name, people, food, products) in [
        ("village", (70, 99), (20, 200), (0, 60)),
        ("village-harvest", (60, 99), (850, 950), (0, 60)),
        ("village-army", (60, 90), (100, 250), (230, 400)),
    ] {
        let (game, mut in_reach): (Village, _) = (builtin(name), 0);
        for _ in 0..8 {
            let [farmers, food, products] = [people, food, products].map(|(low, high)| dice.roll(low, high));
            let state = State { day: game.days, workers: 0, farmers, soldiers: 0, food, products };
            let won = |first: &[i64]| game.odds(&game.check(&state, &game.completed(&state, first)).unwrap()).won;
            let guards =
                |recruit| (0..=game.costs.soldier_limit(&state, recruit)).map(move |guard| [recruit, guard, 0]);
            let best = (0..=game.costs.most_recruits(&state)).flat_map(guards).map(|all| won(&all)).fold(0.0, f64::max);
            assert!(won(&[]) > best - 1e-9, "{state:?}: {} against {best}", won(&[]));
            assert_eq!(game.completed(&state, &[]).workers, 0);
            in_reach += i32::from(best > 0.0);
        }
        assert!(in_reach > 2, "{name}");
    }
}

fn forecast_of(game: &Village, state: State, first: &[i64], room: Room) -> String {
    format!("{:?}", game.forecast(&state, &game.check(&state, &game.completed(&state, first)).unwrap(), room))
}

#[test]
fn the_last_day_shows_that_there_is_no_chance() {
    let (game, state) = (builtin("village"), State { day: 30, ..MORNING });
    assert!(forecast_of(&game, state, &[], Room::Small).contains("Won 0%"));
    assert!(forecast_of(&game, state, &[], Room::Normal).contains("\"Won\""));
    assert!(!forecast_of(&game, MORNING, &[], Room::Normal).contains("Won"));
}

#[test]
fn the_forecast_says_whether_tomorrows_guard_will_be_full() {
    let game: Village = builtin("village");
    assert!(forecast_of(&game, MORNING, &[], Room::Normal).contains("you can still field a full guard"));
    // 14 guard 76 people; 7 are left of 69, who need 13, and the products arm 1 more.
    let lapse = forecast_of(&game, State { products: 28, ..MORNING }, &[0, 14, 0], Room::Normal);
    assert!(lapse.contains("If 7 soldiers die, you will be 5 short of a full guard"), "{lapse}");
}

#[test]
fn a_reason_says_what_the_better_orders_buy() {
    let (game, state): (Village, _) = (builtin("village"), State { products: 90, ..MORNING });
    let legal = |answers: [i64; 3]| LegalOrders::new(&game, &state, game.orders(&state, &answers)).unwrap();
    let reason = |better, worse| game.contrast(&state, &legal(better), &legal(worse));
    assert_eq!(
        reason([0, 14, 9], [0, 14, 0]),
        "With 9 more workers, you have 75 products to arm new soldiers, not 66."
    );
    assert_eq!(
        reason([0, 14, 0], [0, 14, 5]),
        "With 5 fewer workers, at least 95 food is left, not 80: enough for 3 more recruits later."
    );
    assert_eq!(reason([4, 15, 0], [0, 15, 0]), "With 4 more recruits, 80 people work for the 22 days left, not 76.");
}
