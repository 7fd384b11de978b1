use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::memory::Memory;
use super::{builtin, play_defaults, scenarios, wayward_answers};
use crate::app::{LiveGame, PastGame, Setup};
use crate::class::{Assignment, Collection, Found, Inbox, Roster, Sheet, code_of};
use crate::engine::chance::{Seed, Stream};
use crate::engine::record::Practice;
use crate::games::testing::seeded;
use crate::play::pages::about;
use crate::play::{Scenario, Session};
use crate::store::World;

fn assignment(scenario: Scenario, hints: bool) -> Assignment {
    Assignment::new(scenario, "7b".into(), hints, Roster::default()).unwrap()
}

fn begin(world: &World, assignment: &Assignment, name: &str) -> LiveGame {
    world.assigned(assignment, Setup { name: name.into(), ..Setup::default() }).unwrap()
}

fn wayward_game(scenario: &Scenario, name: &str, seed: u32, wildness: i64) -> Session {
    let mut session = Session::new(scenario, "7b").unwrap();
    let mut dice = Seed::new(&seed.to_string()).dice(Stream::Player, 0);
    while !session.is_over() {
        session.play.answer(&wayward_answers(&session, &mut dice, wildness)).unwrap();
    }
    session.meta.name = name.into();
    session
}

fn rows(assignment: &Assignment, text: &str) -> Vec<serde_json::Map<String, serde_json::Value>> {
    let mut inbox = Inbox::default();
    inbox.add("form.txt", text.as_bytes(), Found::Named);
    Sheet(&Collection::new(inbox, Some(assignment.clone()))).rows()
}

#[test]
fn students_who_share_a_store_do_not_make_each_others_games_practice() {
    let (world, set) = (Memory::world().1, assignment(builtin("peasants"), true));
    let marks = ["Ada L", "Bo", " ada  l."].map(|name| {
        let mut game = begin(&world, &set, name);
        play_defaults(&mut game, 5);
        game.session().meta.practice.clone()
    });
    assert_eq!(marks, [vec![], vec![], vec![Practice::SecondTry]]);
}

#[test]
fn the_same_name_goes_on_with_its_unfinished_game_and_no_other_does() {
    let (world, set) = (Memory::world().1, assignment(builtin("peasants"), false));
    play_defaults(&mut begin(&world, &set, "Ada"), 2);
    assert_eq!(["Bo", "Ada"].map(|name| begin(&world, &set, name).session().turns_played()), [0, 2]);
}

#[test]
fn a_second_try_says_that_the_first_counts_and_does_not_hide_its_code() {
    let (world, set) = (Memory::world().1, assignment(builtin("peasants"), false));
    play_defaults(&mut begin(&world, &set, "Ada"), 5);
    let mut again = begin(&world, &set, "Ada");
    assert!(format!("{:?}", again.take_notices()).contains("first try"));
    play_defaults(&mut again, 1);
    assert_eq!(about::summary(again.session()), "Peasants (Ada): year 2 of 5");
    assert!(world.archive.last_assigned_to("ada").unwrap().is_over());
}

#[test]
fn a_code_is_read_through_a_frame_or_the_marks_of_a_reply() {
    let set = Assignment {
        roster: Roster::of(vec!["Sam Ito".into(), "Sam Roe".into()]).unwrap(),
        ..assignment(builtin("peasants"), true)
    };
    let code = code_of(&wayward_game(&set.scenario, "Sam", 1, 0)).unwrap();
    for joint in [" │\n│ ", "|\r\n|", "\n> > "] {
        let rows = rows(&set, &[&code[..20], &code[20..]].join(joint));
        assert!(rows.iter().any(|row| row["note"] == "the name fits Sam Ito and Sam Roe"), "{rows:?}");
    }
}

#[test]
fn without_hints_there_is_no_help_until_the_end() {
    let (world, set) = (Memory::world().1, assignment(builtin("peasants"), false));
    assert!(world.assigned(&set, Setup { name: "Ada".into(), tutor: true, ..Setup::default() }).is_err());
    let mut game = begin(&world, &set, "Ada");
    play_defaults(&mut game, 2);
    game.undo();
    assert!(game.hint(&[]).is_err() && PastGame::of(&world, &game).review().is_err());
    assert_eq!((game.session().turns_played(), game.session().is_practice()), (2, false));
    play_defaults(&mut game, 3);
    assert!(PastGame::of(&world, &game).review().is_ok());
}

#[test]
fn every_scenario_survives_its_assignments_file() {
    for scenario in scenarios() {
        let roster = Roster::of(vec!["Zoë \"Z\" O'Neil".into(), "[assignment]".into()]).unwrap();
        let set = Assignment::new(scenario, "a \"seed\"\n".into(), false, roster).unwrap();
        let read = Assignment::from_toml(&set.to_toml()).unwrap();
        assert_eq!(read.scenario.fingerprint(), set.scenario.fingerprint());
        assert_eq!(
            (read.fragment(), Vec::from_iter(read.roster.names())),
            (set.fragment(), Vec::from_iter(set.roster.names()))
        );
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_code_gives_its_game_back_in_any_case_and_among_any_words(
        scenario in select(vec!["seasons", "village", "hammurabi", "peasants"]),
        name in "\\PC{1,22}",
        (seed, wildness) in (any::<u32>(), 0..40_i64),
        (before, after) in ("[ -~]{0,9}[ ,\"\n]", "[ ,.\"\n][ -~]{0,9}"),
    ) {
        let set = assignment(builtin(scenario), true);
        let mut game = wayward_game(&set.scenario, &name, seed, wildness);
        (seed % 2 == 0).then(|| game.mark(Practice::Hint));
        let code = code_of(&game).unwrap();
        prop_assert!(code.starts_with("GRN-") && (scenario != "hammurabi" || code.len() < 300));
        let mixed = code.chars().enumerate().map(|(place, own)| if seed >> (place % 32) & 1 == 1 { own.to_ascii_lowercase() } else { own });
        let rows = rows(&set, &format!("{before}{}{after}", String::from_iter(mixed)));
        let read = serde_json::json!([rows.len(), rows[0]["name"], rows[0]["score"], rows[0]["turns"], rows[0]["practice"]]);
        prop_assert_eq!(read, serde_json::json!([1, name, game.score(), game.turns_played(), seed % 2 == 0]));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_code_with_a_typing_error_is_reported(seed: u32, place: Index, kind in 0..5, letter in "[A-Z0-9]") {
        let set = assignment(builtin("peasants"), true);
        let code = code_of(&wayward_game(&set.scenario, "Ada", seed, 20)).unwrap();
        let (start, rest) = code.split_at(place.index(code.len() - 1));
        let typed = match kind {
            0 => format!("{start}{letter}{}", &rest[1..]),
            1 => format!("{start}{}", &rest[1..]),
            2 => format!("{start}{letter}{rest}"),
            3 => format!("{start}{}{}{}", &rest[1..2], &rest[..1], &rest[2..]),
            _ => format!("GRN-X{}", start.get(5..).unwrap_or_default()),
        };
        prop_assume!(!typed.contains(&code));
        let rows = rows(&set, &format!("Here: {typed} Thanks"));
        prop_assert!(rows.len() == 1 && rows[0]["note"].as_str().unwrap().contains("typing error"), "{typed}: {rows:?}");
    }
}

#[test]
fn the_longest_name_leaves_a_code_of_hammurabi_under_300_characters() {
    let game = wayward_game(&builtin("hammurabi"), &"x".repeat(90), 1, 0);
    assert!(game.turns_played() == 10 && code_of(&game).unwrap().len() < 300);
}
