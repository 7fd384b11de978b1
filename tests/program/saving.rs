//! Saving does not give up, and tells the truth.

use std::fs::{self, File};
use std::io::Write;
use std::time::{Duration, SystemTime};

use crate::home::{FIVE_YEARS, Home, assert_has, read_until};

/// Plays a turn, lets something happen to the data, and then types the rest.
fn interrupted(home: &Home, happening: impl FnOnce(), rest: &str) -> String {
    let mut game = home.start("play peasants --seed x", "\n\n");
    read_until(&mut game, "Year 2");
    happening();
    game.stdin.take().unwrap().write_all(rest.as_bytes()).unwrap();
    String::from_utf8(game.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn quitting_tries_a_failed_save_again() {
    let home = Home::new();
    home.write("data", "a file where the folder should be");
    assert_has(&interrupted(&home, || fs::remove_file(home.path("data")).unwrap(), ""), "Saved.");
    assert_has(&home.play("continue", ""), "Year 2");
}

#[test]
fn a_data_folder_deleted_during_play_is_made_again() {
    for (rest, date) in [("", "Year 2"), ("\n\n", "Year 3")] {
        let home = Home::new();
        // Moved, since the advisor may be writing its tables there.
        assert_has(&interrupted(&home, || fs::rename(home.path("data"), home.path("bin")).unwrap(), rest), "Saved.");
        assert_has(&home.play("continue", ""), date);
        assert_has(&home.play("play peasants --seed x", ""), "its seed was played before");
    }
}

#[test]
fn a_retry_left_before_its_first_turn_is_no_failure() {
    let home = Home::new();
    let shown = home.play("play peasants --seed 1", format!("1200\n0\n{}review\n2\nquit\n", &FIVE_YEARS[2..]));
    assert!(shown.ends_with("nothing to save.\n"), "{shown}");
}

#[test]
fn a_clock_set_back_changes_neither_the_last_game_nor_what_the_cache_keeps() {
    let (home, next_year) = (Home::new(), SystemTime::now() + Duration::from_secs(365 * 86_400));
    home.play("play peasants --seed before", "\n\n");
    (0..25).for_each(|old| home.write(&format!("data/cache/old-{old}.solved"), "tables"));
    for file in walkdir::WalkDir::new(home.path("data")).into_iter().flatten().filter(|entry| entry.path().is_file()) {
        File::options().write(true).open(file.path()).unwrap().set_modified(next_year).unwrap();
    }
    home.write("short.toml", "base = 'peasants'\nyears = 2");
    home.play("play short.toml --seed after", "\n\n");
    assert_eq!(home.json("replay last --json")["seed"], "after");
    home.play("review last", "");
    let cached = home.files("data/cache", "solved");
    let newest =
        cached.iter().filter(|file| file.metadata().unwrap().modified().unwrap() < next_year - Duration::from_secs(9));
    assert_eq!((cached.len(), newest.count()), (20, 1));
}

#[test]
fn a_review_leaves_its_tables_in_the_cache() {
    let player = Home::new();
    player.play("play peasants --record a.json", FIVE_YEARS);
    for command in ["review a.json", "review a.json --json"] {
        let home = Home::new();
        home.write("a.json", player.read("a.json"));
        home.play(command, "");
        assert_eq!(home.files("data/cache", "solved").len(), 1);
    }
}

#[test]
#[cfg(unix)]
fn a_record_is_kept_up_in_a_folder_that_cannot_be_read() {
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::CommandExt;

    let home = Home::new();
    let allow = |folder: &str, mode| fs::set_permissions(home.path(folder), fs::Permissions::from_mode(mode)).unwrap();
    fs::create_dir(home.path("drop")).unwrap();
    assert!(home.program("cp").args([crate::home::BINARY, "granary"]).status().unwrap().success());
    [("", 0o777), ("granary", 0o755), ("drop", 0o333)].into_iter().for_each(|(name, mode)| allow(name, mode));
    let mut pupil = home.program(home.path("granary").to_str().unwrap());
    // Permissions do not hold root back.
    if rustix::process::getuid().is_root() {
        pupil.uid(65_534);
    }
    pupil.args(["play", "peasants", "--record", "drop/a.json"]);
    let ran = crate::home::finish(pupil, FIVE_YEARS);
    allow("drop", 0o755);
    assert_eq!((&*ran.err, &home.json("replay drop/a.json --json")["outcome"]["ending"]), ("", &"served".into()));
}

#[test]
#[cfg(unix)]
fn a_replaced_file_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    home.play("play peasants --record a.json", "");
    fs::set_permissions(home.path("a.json"), fs::Permissions::from_mode(0o640)).unwrap();
    home.play("continue a.json", "\n\n");
    assert_eq!(home.path("a.json").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn an_advisor_that_comes_with_the_program_takes_no_room_in_the_cache() {
    let home = Home::new();
    assert_has(&home.play("play coast --seed 1", "hint\n"), "Best:");
    assert!(!home.path("data/cache").exists());
}
