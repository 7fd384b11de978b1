//! What a release stored must open in every later one, and a seed must keep giving the same game.
//! The files under `tests/fixtures` and the snapshots of these tests are therefore never changed, only added to.

use granary::Scenario;

use crate::home::{Home, assert_has};

fn home_of_format(format: impl std::fmt::Display) -> Home {
    let (home, fixtures) =
        (Home::with_classics_solved(), format!("{}/tests/fixtures/format-{format}", env!("CARGO_MANIFEST_DIR")));
    for file in walkdir::WalkDir::new(&fixtures).into_iter().flatten().filter(|entry| entry.path().is_file()) {
        let name = file.path().strip_prefix(&fixtures).unwrap().display();
        home.write(&format!("data/{name}"), std::fs::read(file.path()).unwrap());
    }
    home
}

fn exported(home: &Home) -> String {
    let mut records = [home.files("data/finished", "json"), home.files("data/playing", "json")].concat();
    records.sort();
    Vec::from_iter(records.iter().map(|record| home.play(&format!("export '{}'", record.display()), ""))).join("\n")
}

#[test]
fn records_of_format_1_open_whole() {
    let home = home_of_format(1);
    insta::assert_snapshot!(exported(&home));
    assert_has(&home.play("continue", "redo\n"), "Year 4 of 10");
}

#[test]
fn records_and_seen_luck_of_format_2_open_whole() {
    let home = home_of_format(2);
    insta::assert_snapshot!(exported(&home));
    assert_has(&home.play("continue", "redo\n"), "Year 3 of 10");
    assert_has(&home.play("play village --seed deleted", ""), "its seed was played before");
}

#[test]
fn a_record_and_a_scenario_file_of_seasons_open_whole() {
    let home = home_of_format("2-seasons");
    insta::assert_snapshot!(exported(&home) + &home.play("sim outpost --player random --games 200 --json", ""));
}

#[test]
fn scores_of_format_1_still_belong_to_their_scenarios() {
    let home = home_of_format(1);
    for scenario in ["village", "hammurabi", "peasants", "lean-years"] {
        assert_eq!(home.json(&format!("scores {scenario} --json"))["scores"][0]["name"], "Zoë", "{scenario}");
    }
    assert_has(&home.play("play peasants --seed fixture", ""), "its seed was played before");
}

#[test]
fn scenario_files_of_format_1_open_whole() {
    let home = home_of_format(1);
    for name in ["village", "hammurabi", "hammurabi-1978", "peasants"] {
        let figures = |scenario: &str| home.play(&format!("sim {scenario} --player random --json"), "");
        assert_eq!(figures(&format!("whole-{name}")), figures(name));
    }
}

#[test]
fn seeds_give_the_same_games_and_settings_the_same_fingerprints() {
    let home = Home::advised();
    let line = |name: &str| {
        let run = home.json(&format!("sim {name} --player random --json"));
        home.play(&format!("play {name} --record {name}.json"), "");
        let settings = &home.json(&format!("compare {name}.json --format json"))[0]["settings"];
        format!("{name} {settings}: {} turns, mean {}\n", run["turns"], run["mean_score"])
    };
    insta::assert_snapshot!(Scenario::builtin_names().skip(17).take(9).map(line).collect::<String>());
    insta::assert_snapshot!("levels_of_seasons", Scenario::builtin_names().take(5).map(line).collect::<String>());
    let first_editions = Scenario::builtin_names().skip(5).take(12).map(|name| line(&format!("{name}@1")));
    insta::assert_snapshot!("first_edition_of_the_lands", first_editions.collect::<String>());
}

#[test]
fn games_of_format_1_get_their_accuracy_and_stand_on_the_ladder() {
    let home = home_of_format(1);
    assert!(home.json("scores peasants --json")["scores"][0]["accuracy"].is_number());
    let ladder = home.json("ladder --json");
    let peasants = ladder["scenarios"].as_array().unwrap().iter().find(|rung| rung["scenario"] == "peasants").unwrap();
    assert_eq!((&peasants["played"], &peasants["best"]["name"]), (&1.into(), &"Zoë".into()));
}
