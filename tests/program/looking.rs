//! Looking at a game changes nothing, no line of play is lost, and the same luck never counts twice.

use std::fs;

use crate::home::{FIVE_YEARS, Home, assert_has, read_until};

fn counted(home: &Home) -> usize {
    home.json("scores --json")["scores"].as_array().unwrap().len()
}

fn feeds(home: &Home, game: &str) -> Vec<i64> {
    let turns = home.json(&format!("replay '{game}' --json"))["turns"].take();
    turns.as_array().unwrap().iter().map(|turn| turn["orders"]["feed"].as_i64().unwrap()).collect()
}

#[test]
fn looking_at_anothers_unfinished_game_neither_changes_nor_keeps_it() {
    let (pupil, teacher) = (Home::new(), Home::new());
    pupil.play("play peasants --seed x --record a.json", "\n\n");
    teacher.write("a.json", pupil.read("a.json"));
    for command in ["review a.json", "review a.json --json", "replay a.json", "export a.json", "compare a.json"] {
        teacher.play(command, "");
    }
    assert_eq!(teacher.read("a.json"), pupil.read("a.json"));
    teacher.assert_fails("continue", 1, "no unfinished game");
}

#[test]
fn a_reviewed_backup_stays_as_it_was_and_the_first_copy_is_kept_up() {
    let home = Home::new();
    home.play("play peasants --seed x --record a.json", "1000\n\n");
    let backup = home.read("a.json");
    home.write("b.json", &backup);
    home.play("continue", "900\n\n");
    home.play("review b.json --json", "");
    home.play("continue", "800\n\n");
    assert_eq!((home.read("b.json"), feeds(&home, "a.json")), (backup, vec![1_000, 900, 800]));
    assert_eq!(home.json("replay a.json --json")["practice_causes"][0], "review");
}

#[test]
fn a_copy_that_went_another_way_is_a_game_of_its_own() {
    let (home, elsewhere) = (Home::new(), Home::new());
    home.play("play peasants --seed x --record a.json", "1000\n\n");
    elsewhere.write("b.json", home.read("a.json"));
    elsewhere.play("continue b.json", "700\n\n");
    home.play("continue", "900\n\n");
    home.write("b.json", elsewhere.read("b.json"));
    assert_has(&home.play("continue b.json", "600\n\n"), "practice game");
    home.play("continue a.json", "800\n\n");
    assert_eq!([feeds(&home, "a.json"), feeds(&home, "b.json")], [[1_000, 900, 800], [1_000, 700, 600]]);
}

#[test]
fn a_game_begun_and_left_does_not_count_after_its_luck_was_seen() {
    for first_turns in ["", "\n\n"] {
        let home = Home::new();
        home.play("play peasants --seed x --record a.json", first_turns);
        home.play("play peasants --seed x", FIVE_YEARS);
        assert_has(&home.play("continue a.json", FIVE_YEARS), "its seed was played before");
        assert_eq!(counted(&home), usize::from(first_turns.is_empty()));
    }
}

#[test]
fn of_games_begun_at_once_on_one_seed_only_one_counts() {
    let home = Home::new();
    let mut games: Vec<_> = (0..4).map(|_| home.start("play peasants --seed x", "")).collect();
    games.iter_mut().for_each(|game| read_until(game, "Feeding all"));
    for game in &mut games {
        std::io::Write::write_all(&mut game.stdin.take().unwrap(), FIVE_YEARS.as_bytes()).unwrap();
    }
    games.into_iter().for_each(|game| assert!(game.wait_with_output().unwrap().status.success()));
    assert_eq!(counted(&home), 1);
}

#[test]
fn a_second_stored_file_of_a_game_does_not_count_too() {
    let home = Home::new();
    home.play("play peasants --seed x", "\n\n");
    let record = home.files("data/playing", "json").remove(0);
    fs::copy(&record, home.path("data/playing/conflicted copy.json")).unwrap();
    home.play("continue 'data/playing/conflicted copy.json'", FIVE_YEARS);
    home.play("continue", FIVE_YEARS);
    assert_eq!(counted(&home), 1);
}

#[test]
fn luck_stays_seen_once_its_record_is_deleted_and_under_other_settings() {
    let home = Home::advised();
    home.play("play peasants --seed x", FIVE_YEARS);
    fs::remove_dir_all(home.path("data/finished")).unwrap();
    home.write("lean.toml", "base = 'peasants'\nstart.grain = 2000");
    for scenario in ["peasants", "lean.toml"] {
        let shown = home.play(&format!("play {scenario} --seed x"), "");
        assert_has(shown.split("Bushels to feed").next().unwrap(), "This is a practice game");
    }
    assert!(!home.play("play hammurabi --seed x", "").contains("practice"));
}

#[test]
fn the_daily_never_resumes_a_retry() {
    let home = Home::new();
    home.play("daily peasants", format!("1200\n0\n{}review\n1\n\n\n", &FIVE_YEARS[2..]));
    assert_eq!(home.json("replay last --json")["practice_causes"][0], "retry");
    assert_has(&home.play("daily peasants", ""), "Year 1 of 5");
}
