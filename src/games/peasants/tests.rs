use super::rules::{Fortune, Orders, State};
use super::settings::Peasants;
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
