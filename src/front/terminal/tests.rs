//! The tests of the design: both screens play the same game, and a new game gets all that the others have.

use std::rc::Rc;

use super::cli::Options;
use super::disk::Disk;
use super::environment::Environment;
use super::plain::{self, Console};
use super::screen::tests::Tour;
use crate::app::Start;
use crate::app::tests::live;
use crate::app::tests::memory::Memory;
use crate::engine::record::Practice;
use crate::play::Session;
use crate::play::spreadsheet::{game_rows, to_csv};

/// The folder is only ever searched for scenario files.
pub fn in_memory() -> (Rc<Memory>, Environment) {
    let (memory, world) = Memory::world();
    let options = Options { no_animation: true, ..Options::default() };
    (memory, Environment { disk: Disk::at("no-such-folder".into()), world, options })
}

pub fn new_game(env: &Environment, scenario: &str, seed: &str) -> Start {
    Start::Game(Box::new(live(&env.world, scenario, seed)))
}

fn transcript(env: &Environment, start: Start, typed: &str) -> String {
    let mut shown = Vec::new();
    plain::run(&mut Console::new(typed.as_bytes(), &mut shown), env, start).unwrap();
    String::from_utf8(shown).unwrap()
}

#[test]
fn both_screens_make_the_same_records_of_the_same_moves() {
    // What is typed in plain mode, the keys that do the same on the full screen, and words that both must show.
    let moves = [
        ("9000\n", "9000\n", "You cannot give out"),
        ("0\n\nn\n", "0\n\n", "Nobody is fed"),
        ("hint\n", "ni", "Best feeding all"),
        ("y\n", "\n\n", "Year 2 of 5"),
        ("undo\n", "u", "The last turn is undone"),
        ("1000\n0\n\n\n\n\n\n\n", "1000\n0\n\n\n\n\n", "Year 5 of 5"),
        ("0\n\ny\n", "0\n\ny", "Starved in year 5"),
        ("review\n1\n", "v⇱t", "Try this turn again"),
        ("1200\n900\n", "1200\n900\n\n", "Well played"),
    ];
    let (plain_memory, env) = in_memory();
    let shown = transcript(&env, new_game(&env, "peasants", "both"), &moves.map(|step| step.0).concat());
    transcript(&env, Start::Menu, "tutor\ndaily\n\nfields\n");

    let (screen_memory, env) = in_memory();
    let mut tour = Tour::new(&env, new_game(&env, "peasants", "both"));
    tour.press("\n");
    for (_, keys, words) in moves {
        assert!(tour.press(keys).shows(words) && shown.contains(words), "{words}");
    }
    tour.press("⎋⎋⎋\nt⎋↑↑\n\n\n1\nq");

    let timeless = |memory: &Memory| {
        Vec::from_iter(
            memory
                .records()
                .iter()
                .flat_map(|record| record.lines())
                .filter(|line| !line.contains("started"))
                .map(String::from),
        )
    };
    assert_eq!(timeless(&plain_memory), timeless(&screen_memory));
    let marks = |record: &String| Session::from_record(record).unwrap().meta().practice.clone();
    assert_eq!(
        Vec::from_iter(plain_memory.records().iter().map(marks)),
        [vec![Practice::Hint, Practice::Undo], vec![Practice::Retry, Practice::Replayed], vec![]]
    );
}

#[test]
fn a_new_game_is_played_saved_resumed_scored_and_exported() {
    let (_, env) = in_memory();
    let first = transcript(&env, new_game(&env, "orchard", "1"), "3\nsTraw\n7\nhalf\nquit\n");
    let second = transcript(&env, Start::Menu, "continue\nhint\n\nall\n1\nnone\nreview\n");
    let record = env.load("last".as_ref()).unwrap();
    assert_eq!(Vec::from_iter(env.world.archive.scores().0.iter().map(|score| Some(score.score))), [record.score()]);
    let resumed = &second[second.find("Choose a number").unwrap()..];
    insta::assert_snapshot!([&first, resumed, &to_csv(&game_rows(&record)).unwrap()].join("\n"));
}
