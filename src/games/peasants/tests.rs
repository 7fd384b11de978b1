use super::rules::{Fortune, Orders, State};
use super::settings::Peasants;
use crate::engine::advice::{Advice, LegalOrders};
use crate::engine::questions::Questions;
use crate::engine::rules::Turn;
use crate::engine::view::{Room, View};
use crate::engine::words::{PEOPLE, span};
use crate::games::harness::{Audited, assert_uniform, harness};
use crate::games::testing::builtin;

harness!(Peasants);

impl Audited for Peasants {
    fn audit(&self, Turn { before, orders, report, after, .. }: &Turn<Self>) {
        assert_eq!(after.people, before.people - report.starved + report.arrived);
        assert_eq!((after.people, after.acres), (orders.feed / self.ration, before.acres));
        assert_eq!(after.grain, before.grain - orders.feed - orders.plant * self.farming.seed_bushels + report.harvest);
    }

    fn audit_fortunes(&self, fortunes: &[Fortune]) {
        assert_uniform(fortunes, 1.0, (2, 6), |fortune| fortune.crop);
    }

    fn audit_forecast(&self, turns: &[Turn<Self>]) {
        let Turn { before, orders, .. } = turns[0];
        let [least, most] = [self.farming.crop.low, self.farming.crop.high]
            .map(|crop| Turn::play(self, before, orders, Fortune { crop }).unwrap().after.grain);
        assert!(
            turns.iter().all(|turn| (least..=most).contains(&turn.after.grain) && turn.outcome == turns[0].outcome)
        );
        let expected = match turns[0].outcome {
            Some(outcome) => format!("ends with {}", PEOPLE.count(outcome.score)),
            None => format!("hold {} bushels", span(least, most)),
        };
        assert!(self.forecast(&turns[0].before, &turns[0].plan, Room::Normal).line.contains(&expected));
    }
}

#[test]
fn the_defaults_leave_seed_for_all_whom_they_feed_and_feed_at_least_one() {
    let game: Peasants = builtin("peasants");
    let defaults = |grain| game.completed(&State { year: 1, people: 100, acres: 1_000, grain }, &[]);
    assert_eq!(defaults(3_000), Orders { feed: 1_200, plant: 900 });
    assert_eq!(defaults(9_000), Orders { feed: 2_000, plant: 1_000 });
    assert_eq!(defaults(25), Orders { feed: 20, plant: 2 });
}

#[test]
fn the_last_year_spends_the_store_on_food_and_a_smaller_people_is_no_win() {
    let game: Peasants = builtin("peasants");
    let last_year = |grain| {
        let state = State { year: 5, people: 29, acres: 1_000, grain };
        let turn = Turn::play(&game, state, game.completed(&state, &[]), Fortune { crop: 4 }).unwrap();
        (turn.orders, turn.outcome.unwrap().won, game.danger(&state, &turn.plan))
    };
    assert_eq!(last_year(2_195), (Orders { feed: 2_180, plant: 0 }, true, None));
    assert_eq!(last_year(1_999), (Orders { feed: 1_980, plant: 0 }, false, None));
}

#[test]
fn a_reason_says_what_is_done_otherwise_and_what_that_buys() {
    let game: Peasants = builtin("peasants");
    let state = State { year: 2, people: 60, acres: 1_000, grain: 5_400 };
    let legal = |feed, plant| LegalOrders::new(&game, &state, Orders { feed, plant }).unwrap();
    let reason = |feed, plant| game.contrast(&state, &legal(1_340, 1_000), &legal(feed, plant));
    assert_eq!(
        reason(2_000, 1_000),
        "Feeding 33 fewer people saves 660 bushels, and no less is planted. \
         Next year's store averages 6,060 bushels instead of 5,400: food for 33 more people."
    );
    assert!(reason(1_340, 500).starts_with("The same hands can plant 500 more acres"));
    assert!(reason(1_359, 1_000).starts_with("Only whole rations"));
}
