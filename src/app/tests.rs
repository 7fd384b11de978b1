//! The test of the design: a fourth game gets all that the others have, with no change outside its own file.

use tempfile::TempDir;

use super::cli::{Format, Options};
use super::plain::{self, Console};
use super::sitting::{Setup, Sitting, Start};
use super::spreadsheet::{game_rows, render};
use super::store::{Store, load};
use crate::analysis::simulator::Batch;
use crate::session::Scenario;
use crate::session::rulebook::Player;

pub fn empty_store() -> (TempDir, Store) {
    let home = TempDir::new().unwrap();
    let store = Store::at(home.path().into());
    (home, store)
}

pub fn new_game(store: &Store, scenario: &str, seed: &str) -> Start {
    let setup = Setup { seed: Some(seed.into()), ..Setup::default() };
    Start::Game(Sitting::begin(store, &Scenario::builtin(scenario).unwrap(), setup, None).unwrap())
}

fn transcript(store: &Store, start: Start, typed: &str) -> String {
    let mut shown = Vec::new();
    plain::run(&mut Console::new(typed.as_bytes(), &mut shown), store, &Options::default(), start).unwrap();
    String::from_utf8(shown).unwrap()
}

#[test]
fn a_fourth_game_is_played_saved_resumed_reviewed_scored_and_exported() {
    let (_home, store) = empty_store();
    let first = transcript(&store, new_game(&store, "orchard", "1"), "11\nhalf\nquit\n");
    let second = transcript(&store, Start::Menu, "continue\nhint\ny\nnone\nreview\n");
    let record = load(&store.record_path("last".as_ref()).unwrap()).unwrap();
    assert_eq!(store.scores().0.iter().map(|score| Some(score.score)).collect::<Vec<_>>(), [record.score()]);
    let resumed = &second[second.find("Choose a number").unwrap()..];
    insta::assert_snapshot!([&first, resumed, &render(&game_rows(&record), Format::Csv).unwrap()].join("\n"));
}

#[test]
fn a_fourth_game_is_simulated_from_a_scenario_file() {
    let (_home, store) = empty_store();
    let scenario = Scenario::from_toml("mild", "base = 'orchard'\nfrost_chance = 0").unwrap();
    let batch = Batch { seed: "sim", games: 1..101, keep_rows: false, progress: &|_| {} };
    let mean = |player| scenario.rules.simulate(&batch, player).unwrap().unwrap().tally.mean();
    let solution = store.solution(&scenario).unwrap();
    assert_eq!([Player::Simple("default"), Player::Advisor(&solution)].map(mean), [33.0, 80.0]);
}
