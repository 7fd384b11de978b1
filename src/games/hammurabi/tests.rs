use super::events::Fortune;
use super::rules::{Orders, State};
use super::settings::Hammurabi;
use crate::engine::chance::Seed;
use crate::engine::form::Form;
use crate::engine::limits::CEILING;
use crate::engine::rules::{Rules, Turn};
use crate::engine::teller::{CAPPED, Teller};
use crate::engine::view::{Room, View};
use crate::engine::words::chance;
use crate::games::harness::{Audited, assert_frequency, assert_uniform, harness};
use crate::games::testing::builtin;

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
        let Turn { before, plan, outcome, .. } = &turns[0];
        let (odds, line) = (self.odds(before, plan), self.forecast(before, plan, Room::Normal).line);
        let overthrown = outcome.is_some_and(|outcome| !outcome.won);
        assert_eq!(line.contains("overthrown"), overthrown);
        if outcome.is_none() {
            assert!(line.contains(&chance(odds.short)));
            // The steady player sells land just when the store does not cover food and seed.
            assert_frequency(turns, odds.short, |turn| self.balancing_sale(&turn.after, 20 * turn.after.people) > 0);
        } else if !overthrown {
            for (rank, &p) in self.ranking.ranks.iter().zip(&odds.ranks) {
                assert_frequency(turns, p, |turn| turn.outcome.unwrap().score == rank.score);
                assert_eq!(line.contains(&format!("{} {}", rank.ruler, chance(p))), p > 0.0);
            }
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
    let shown = format!("{:?}", game.forecast(&state, &plan, Room::Normal).below);
    assert!(shown.contains("* Ashoka") && shown.contains("and 1.0%"), "{shown}");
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
    assert!(game.story(&turn, &[], &Teller::new(Seed::new(""), 0)).contains(&CAPPED.into()));
    assert!(game.vet_state(&turn.after).is_ok());
}
