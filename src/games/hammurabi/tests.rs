use super::events::Fortune;
use super::rules::{Ending, Orders, State};
use super::settings::Hammurabi;
use crate::engine::advice::Advice;
use crate::engine::chance::Seed;
use crate::engine::limits::CEILING;
use crate::engine::narrator::{CAPPED, Narrator};
use crate::engine::page::Block;
use crate::engine::questions::Questions;
use crate::engine::rules::{Rules, Turn};
use crate::engine::view::{Room, View};
use crate::engine::words::chance;
use crate::games::harness::{Audited, assert_frequency, assert_uniform, harness};
use crate::games::testing::{builtin, variation};

harness!(Hammurabi);

impl Audited for Hammurabi {
    fn audit(&self, Turn { before, orders, report, after, .. }: &Turn<Self>) {
        assert_eq!(after.people, before.people - report.starved - report.plague_deaths + report.arrived);
        assert_eq!(after.acres, before.acres + orders.buy);
        let seed = orders.plant * self.farming.seed_bushels / self.farming.seed_acres;
        let spent = orders.buy * before.price + orders.feed + seed;
        assert_eq!(after.grain, before.grain - spent + report.harvest - report.rats_ate);
        assert_eq!(report.starved, (before.people - orders.feed / self.food.ration).max(0));
    }

    fn audit_fortunes(&self, fortunes: &[Fortune]) {
        assert_uniform(fortunes, 1.0, (17, 26), |fortune| fortune.next_price);
        if self.is_original() {
            assert_frequency(fortunes, 0.2, |fortune| fortune.plague);
            assert_uniform(fortunes, 1.0, (1, 5), |fortune| fortune.crop);
            assert_uniform(fortunes, 1.0, (1, 5), |fortune| fortune.rats);
            assert_uniform(fortunes, 1.0, (1, 5), |fortune| fortune.migrants);
        } else {
            assert_frequency(fortunes, 0.15, |fortune| fortune.plague);
            assert_uniform(fortunes, 1.0, (1, 6), |fortune| fortune.crop);
            assert_uniform(fortunes, 0.4, (10, 30), |fortune| fortune.rats);
            assert_uniform(fortunes, 0.6, (1, 10), |fortune| fortune.migrants);
            assert_frequency(fortunes, 0.24, |fortune| fortune.rats == 0 && fortune.migrants == 0);
        }
    }

    fn audit_forecast(&self, turns: &[Turn<Self>]) {
        let Turn { before, plan, .. } = &turns[0];
        let (odds, line) = (self.odds(before, plan), self.forecast(before, plan, Room::Normal).line);
        let told = |p: f64| format!("{}{}", odds.about(), chance(p));
        let overthrown = |turn: &Turn<Self>| turn.outcome.is_some_and(|outcome| outcome.ending == Ending::Overthrown);
        if line.contains("You will be overthrown") {
            return assert!(turns.iter().all(overthrown), "{line}");
        }
        assert_eq!(line.contains(&format!("nobody left alive: {}", told(odds.overthrown))), odds.overthrown > 0.0);
        assert_eq!(line.contains(&format!("food and seed: {}", told(odds.short))), before.year < self.years);
        for (rank, &p) in self.ranking.ranks.iter().zip(&odds.ranks) {
            assert_eq!(line.contains(&format!("{} {}", rank.ruler, told(p))), p > 0.0);
        }
        if !odds.exact {
            return;
        }
        assert_frequency(turns, odds.overthrown, overthrown);
        // The steady player sells land just when the store does not cover food and seed.
        assert_frequency(turns, odds.short, |Turn { after, outcome, .. }| {
            outcome.is_none() && self.balancing_sale(after, self.need(after.people)) > 0
        });
        // Ranks may share a score.
        for score in self.ranking.ranks.iter().map(|rank| rank.score) {
            let alike = self.ranking.ranks.iter().zip(&odds.ranks).filter(|(rank, _)| rank.score == score);
            assert_frequency(turns, alike.map(|(_, p)| p).sum(), |turn| {
                turn.outcome.is_some_and(|outcome| outcome.ending == Ending::Served && outcome.score == score)
            });
        }
    }
}

const SPRING: State = State { year: 4, people: 112, acres: 1_273, grain: 883, price: 19, avg_starved_pct: 0.0 };
const CALM: Fortune = Fortune { crop: 3, rats: 0, migrants: 0, plague: false, next_price: 20, rolls: false };

#[test]
fn the_defaults_sell_the_fewest_acres_that_pay_for_food_and_seed() {
    let game: Hammurabi = builtin("hammurabi");
    assert_eq!(game.completed(&SPRING, &[]), Orders { buy: -131, feed: 2_240, plant: 1_120 });
}

#[test]
fn a_refusal_names_the_limit_that_binds() {
    let game: Hammurabi = builtin("hammurabi");
    let reason = |answers: &[i64]| game.refusal(&SPRING, answers).unwrap();
    assert_eq!(reason(&[47]), "47 acres cost 893 bushels; you have 883, enough for 46.");
    assert_eq!(reason(&[-300, 0, 1_000]), "You cannot plant 1,000 acres: your land ends at 973 acres.");
    assert_eq!(reason(&[-100, 0, 1_150]), "You cannot plant 1,150 acres: 112 people can till only 1,120 acres.");
    assert_eq!(reason(&[0, 800, 100]), "You cannot plant 100 acres: the 83 bushels left will seed only 83 acres.");
}

#[test]
fn the_ladder_spreads_an_early_famine_over_the_whole_reign() {
    let game: Hammurabi = builtin("hammurabi");
    let state = State { year: 1, people: 100, acres: 2_000, grain: 2_800, ..SPRING };
    let plan = game.check(&state, &Orders { buy: 0, feed: 1_800, plant: 0 }).unwrap();
    let below = game.forecast(&state, &plan, Room::Normal).below;
    let Block::Table(ladder) = &below[1].blocks[0] else { unreachable!() };
    let own = &ladder.rows[ladder.marked.unwrap()];
    assert_eq!([&own[0], &own[4]].map(|cell| cell.datum.to_string()), ["Ashoka", "22.2 acres, 1.0% starved"]);
    assert!(ladder.shows_headings && (0..5).all(|column| !ladder.heading(column).is_empty()));
}

#[test]
fn the_forecast_promises_no_rank_that_a_plague_would_leave_nobody_to_give() {
    let line = |plague_chance, year| {
        let game: Hammurabi =
            variation("hammurabi", &format!("plague = {{ chance = {plague_chance}, deaths_pct = 100 }}"));
        let state = State { year, ..SPRING };
        let turn = Turn::play(&game, state, game.completed(&state, &[]), Fortune { plague: true, ..CALM }).unwrap();
        assert_eq!(turn.outcome, Some(game.overthrown()));
        game.forecast(&state, &turn.plan, Room::Normal).line
    };
    for year in [4, 10] {
        assert!(line(100, year).ends_with("You will be overthrown: nobody will be left alive."));
        assert!(line(30, year).contains("nobody left alive: 30%") && !line(30, year).contains("Hammurabi"));
    }
}

#[test]
fn half_starving_overthrows_and_in_1978_more_than_45_percent() {
    for (name, most) in [("hammurabi", 49), ("hammurabi-1978", 45)] {
        let game: Hammurabi = builtin(name);
        assert!(!game.overthrows(100, most) && game.overthrows(100, most + 1));
    }
}

#[test]
fn an_exact_tie_meets_a_rank() {
    let game: Hammurabi = builtin("hammurabi");
    let ruler = |average, acres| &game.ranking.ranks[game.rank(average, acres, 100)].ruler;
    assert_eq!(
        [ruler(0.1 * 30.0, 1_000), ruler(3.01, 1_000), ruler(3.0, 999)],
        ["Augustus", "Henry VIII", "Henry VIII"]
    );
}

#[test]
fn a_quantity_is_held_at_the_ceiling_and_the_story_says_so() {
    let game: Hammurabi = builtin("hammurabi");
    let rich = State { grain: CEILING, ..SPRING };
    let turn = Turn::play(&game, rich, game.completed(&rich, &[]), Fortune { crop: 6, ..CALM }).unwrap();
    assert_eq!((turn.after.grain, turn.report.capped), (CEILING, true));
    assert!(game.story(&turn, &[], &Narrator::new(Seed::new(""), 0)).contains(&CAPPED.into()));
    assert!(game.vet_state(&turn.after).is_ok());
}

#[test]
fn the_last_year_plants_nothing_and_ends_in_land_but_steady_stays_steady() {
    let game: Hammurabi = builtin("hammurabi");
    for (grain, buy) in [(883, -72), (5_000, 145)] {
        let state = State { year: 10, grain, ..SPRING };
        let defaults = game.completed(&state, &[]);
        assert_eq!(defaults, Orders { buy, feed: 2_240, plant: 0 });
        assert!(game.rivals(&state, &defaults).iter().all(|(_, orders)| orders.plant == 0));
        assert_eq!(game.simple_play(&state), game.completed(&State { year: 9, ..state }, &[]));
    }
}

#[test]
fn nobody_rises_when_nobody_is_alive() {
    let game: Hammurabi = builtin("hammurabi");
    let told = |feed| {
        let turn = Turn::play(&game, SPRING, Orders { buy: 0, feed, plant: 0 }, CALM).unwrap();
        format!("{:?}{:?}", game.story(&turn, &[], &Narrator::new(Seed::new(""), 0)), game.verdict(&turn, &[]))
    };
    assert!(told(40).contains("survivors stormed") && told(40).contains("the city rose"));
    assert!(told(20).contains("The one survivor"));
    assert!(!told(0).contains("survivor") && !told(0).contains("city rose"), "{}", told(0));
}

#[test]
fn the_lowest_rank_is_no_win() {
    let game: Hammurabi = builtin("hammurabi");
    assert_eq!([699, 700].map(|acres| game.served(0.0, acres, 100).won), [false, true]);
}

#[test]
fn one_person_starves_and_two_starve() {
    let game: Hammurabi = builtin("hammurabi");
    let state = game.start_of(Seed::new(""));
    for (short, words) in [(1, "; 1 starves\""), (2, "; 2 starve\"")] {
        let orders = Orders { buy: 0, feed: game.need(state.people - short), plant: 0 };
        let forecast = game.forecast(&state, &game.check(&state, &orders).unwrap(), Room::Normal);
        assert!(format!("{:?}", forecast.beside).contains(words), "{:?}", forecast.beside);
    }
}
