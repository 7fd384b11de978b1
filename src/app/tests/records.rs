use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use super::{begin, damaged, played, scenarios};
use crate::games::testing::seeded;
use crate::play::{ErrorKind, Scenario, Session};

fn peasants(turns: usize) -> Session {
    played(&Scenario::builtin("peasants").unwrap(), "42", turns, 0)
}

#[test]
fn an_edit_is_named_with_its_place() {
    let edits = [
        ("/turns/1/fortune/yield", json!(7), "at turn 2, `yield` is 7"),
        ("/turns/4/state/people", json!(999), "at turn 5, `people` is 999"),
        ("/turns/0/orders/feed", json!(9_000), "turn 1 breaks the rules"),
        ("/outcome/score", json!(999), "at the end, `score` is 999"),
        ("/settings/start/grain", json!(9_000), "at the start, `grain` is 3000"),
        ("/settings/ration", json!(0), "`ration` must be a whole number from 1 to 1,000"),
        ("/seed", json!("43"), "the seed and the rules give"),
        ("/format", json!(3), "format 3, from a newer Granary"),
    ];
    for (pointer, value, expected) in edits {
        let mut record: Value = serde_json::from_str(&peasants(5).to_record()).unwrap();
        *record.pointer_mut(pointer).unwrap() = value;
        let error = Session::from_record(&record.to_string()).unwrap_err();
        assert!(error.kind() == ErrorKind::BadRecord && error.to_string().contains(expected), "{pointer}: {error}");
    }
}

#[test]
fn undone_turns_can_be_redone_after_a_save_until_play_goes_another_way() {
    let mut session = peasants(3);
    assert!(session.play.undo() && session.play.undo());
    let mut reopened = Session::from_record(&session.to_record()).unwrap();
    assert!(reopened.play.redo() && reopened.play.redo() && !reopened.play.redo());
    assert_eq!(reopened.state(), peasants(3).state());

    session.play.answer(&[20, 0]).unwrap();
    assert!(!session.play.redo());
}

#[test]
fn of_two_records_of_a_game_the_longer_wins_and_a_fork_is_another_line() {
    let merged = peasants(1).further_of(peasants(3));
    assert_eq!((merged.play.turns_played(), merged.is_practice()), (3, false));

    let mut fork = begin("peasants", "42");
    fork.play.answer(&[20, 0]).unwrap();
    assert!(!fork.same_line_of_play(&peasants(3)) && peasants(1).same_line_of_play(&peasants(3)));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_record_opens_as_it_was_written(scenario in select(scenarios()), seed in ".{0,9}", turns in 0..40_usize) {
        let record = played(&scenario, &seed, turns, 10).to_record();
        prop_assert_eq!(Session::from_record(&record).unwrap().to_record(), record);
    }

    #[test]
    fn refused_orders_change_nothing(
        scenario in select(scenarios()),
        turns in 0..6_usize,
        field in any::<prop::sample::Index>(),
        wrong in select(vec![json!(-1_000_000_000), json!(1_000_000_000), json!(i64::MAX), json!(0.5), json!("1"), json!(null)]),
    ) {
        let mut session = played(&scenario, "refused", turns, 10);
        let (before, mut orders) = (session.to_record(), session.play.specimen().orders);
        let fields = orders.as_object_mut().unwrap();
        // A choice may well be null.
        let place = field.index(fields.len() - usize::from(wrong.is_null() && fields.contains_key("choice")));
        *fields.values_mut().nth(place).unwrap() = wrong;
        prop_assert!(session.step(&orders).is_err());
        prop_assert_eq!(session.to_record(), before);
    }

    #[test]
    fn a_damaged_record_is_refused_or_still_keeps_the_rules(scenario in select(scenarios()), seeds in any::<[u32; 10]>()) {
        let whole = played(&scenario, "damage", 3, 0);
        for seed in seeds {
            match Session::from_record(&damaged(&whole.to_record(), seed)) {
                Ok(session) => prop_assert_eq!(session.state(), whole.state()),
                Err(error) => {
                    let causes = ["damaged", "cut short", "breaks the rules", "newer Granary", "does not have"];
                    prop_assert!(causes.iter().any(|cause| error.to_string().contains(cause)), "{error}");
                }
            }
        }
    }
}

#[test]
fn the_longest_game_of_the_largest_deck_opens_again() {
    let days = Vec::from_iter((1..=1_000).map(|day| day.to_string())).join(",");
    let mut text = format!(
        "base = 'seasons'\ndays = 1000\ncalendar = {{ seasons = ['spring'], offer_days = [{days}], event_days = [] }}\n\
         omens = [{{ weight = 1, raid_chance = 0, text = 'Calm' }}]\n"
    );
    for number in 0..150 {
        text += &format!(
            "[buildings.'{number:𝐚>24}']\nname='B{number}'\ntext='B'\nlook='shed'\ncost={{}}\neffects=[{{add=1,to='food'}}]\n"
        );
    }
    let mut game = Session::new(&Scenario::from_toml("long", &text).unwrap(), "1").unwrap();
    while !game.is_over() {
        game.play.answer(&game.play.completed(&[game.play.bounds(&[]).min])).unwrap();
    }
    let record = game.to_record();
    assert_eq!((game.turns_played(), record.len() > 16 << 20), (1_000, true), "{} bytes", record.len());
    assert_eq!(Session::from_record(&record).unwrap().state(), game.state());
}
