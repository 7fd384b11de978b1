use std::io::{BufRead, BufReader, Read};
use std::time::Duration;
use std::{fs, thread};

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::home::{FIVE_YEARS, Home, assert_has, read_until};

fn turns_in(home: &Home, game: &str) -> usize {
    home.json(&format!("replay {game} --json"))["turns"].as_array().unwrap().len()
}

#[test]
fn no_shown_turn_is_lost_to_a_hundred_kills() {
    let (home, mut random) = (Home::new(), SplitMix64::seed_from_u64(1));
    home.write("long.toml", "base = 'peasants'\nyears = 1000\nfarming.yield = [5, 6]");
    home.play("play long.toml --record copy.json", "\n\n");
    let (mut saved, mut cut_short) = (1, 0);
    for _ in 0..100 {
        let mut child = home.start("continue", &"\n\n".repeat(9));
        let (mut out, mut shown) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        for _ in 0..random.next_u64() % 40 {
            out.read_line(&mut shown).unwrap();
        }
        thread::sleep(Duration::from_micros(random.next_u64() % 1_500));
        child.kill().unwrap();
        child.wait().unwrap();
        out.read_to_string(&mut shown).unwrap();

        // Each story names its yield, and the first one shown is of the turn saved before.
        let told = shown.matches("bushels an acre").count().checked_sub(1).map_or(0, |new| saved + new);
        let now_saved = turns_in(&home, "last");
        assert!(now_saved >= told.max(saved) && turns_in(&home, "copy.json") >= told, "{told} turns were shown");
        cut_short += usize::from((saved + 1..saved + 9).contains(&now_saved));
        saved = now_saved;
    }
    assert!(cut_short > 0, "no kill came in the middle of play");
}

#[test]
fn a_resumed_game_is_the_same_as_an_unbroken_one() {
    let (broken, whole) = (Home::new(), Home::new());
    broken.play("play peasants --seed 7", "\n\n\n\n20\n");
    broken.play("continue", &FIVE_YEARS[4..]);
    whole.play("play peasants --seed 7", FIVE_YEARS);
    assert_eq!(broken.json("replay last --json"), whole.json("replay last --json"));
}

#[test]
fn a_record_moves_to_another_machine_without_its_scenario_file() {
    let (here, there) = (Home::new(), Home::new());
    here.write("mine.toml", "base = 'peasants'\nyears = 3");
    here.play("play mine.toml --record game.json", "\n\n");
    there.write("game.json", format!("\u{feff}{}", here.read("game.json").replace('\n', "\r\n")));
    assert_has(&there.play("continue game.json", FIVE_YEARS), "3 years served");
    assert_eq!(turns_in(&there, "game.json"), 3);
}

#[test]
fn looking_ahead_makes_a_practice_game_for_good() {
    let causes = |typed: &str, then: &str| {
        let home = Home::new();
        home.play("play peasants --seed 1", typed);
        home.play(then, "\n\n");
        home.json("replay last --json")["practice_causes"].to_string()
    };
    assert_eq!(causes("\n\nhistory\nhelp\n", "replay last"), "[]");
    assert_eq!(causes("\n\nundo\nredo\n", "continue"), r#"["undo"]"#);
    assert_eq!(causes("hint\n", "continue"), r#"["hint"]"#);
    assert_eq!(causes("\n\n", "review last --json"), r#"["review"]"#);
    assert_eq!(causes("\n\n", "play peasants --seed 1"), r#"["replayed"]"#);
    assert_eq!(causes("", "play peasants --seed 1 --tutor"), r#"["tutor"]"#);
}

#[test]
fn a_copy_never_replaces_another_file() {
    let home = Home::new();
    home.write("essay.txt", "mine");
    home.assert_fails("play peasants --record essay.txt", 1, "will not be replaced");
    home.play("play peasants --record copy.json", "\n\n");
    home.write("copy.json", "mine too");
    assert_has(&home.run("continue", "\n\n").err, "now holds something else");
    assert_eq!([home.read("essay.txt"), home.read("copy.json")], ["mine", "mine too"]);
}

#[test]
fn a_damaged_record_is_named_left_alone_and_stops_nothing_else() {
    let home = Home::new();
    home.play("play peasants --seed 1", "\n\n");
    // A file's time is coarse, and this one must be the newer.
    std::thread::sleep(std::time::Duration::from_millis(20));
    home.write("data/playing/cut.json", "{\"format\": 1, \"ga");
    home.write("data/scores.jsonl", "{\"format\":1,\"scen");
    let resumed = home.run("continue", FIVE_YEARS);
    assert_has(&resumed.err, "cut.json: it is cut short");
    assert_has(&resumed.out, "5 years served");
    let scores = home.run("scores", "");
    assert_has(&scores.err, "line 1 is damaged");
    assert_has(&scores.out, "Played 1");
    assert_eq!(home.read("data/playing/cut.json"), "{\"format\": 1, \"ga");
}

#[test]
fn a_game_goes_on_where_nothing_can_be_saved() {
    let home = Home::new();
    home.write("data", "a file where the folder should be");
    let ran = home.run("play peasants", FIVE_YEARS);
    assert_has(&ran.err, "Could not save");
    assert_has(&ran.out, "5 years served");
    assert_eq!(ran.code, Some(0));
}

#[test]
#[cfg(unix)]
fn a_full_disk_leaves_the_previous_save_whole() {
    let home = Home::new();
    home.play("play peasants", "\n\n");
    let mut limited = home.program("sh");
    // No file may pass two blocks of 512 bytes, and a write beyond that fails as on a full disk.
    limited.args(["-c", "trap '' XFSZ; ulimit -f 2; exec \"$0\" continue", crate::home::BINARY]);
    let ran = crate::home::finish(limited, FIVE_YEARS);
    assert_has(&ran.err, "Could not save");
    assert_has(&ran.out, "5 years served");
    assert!((1..5).contains(&turns_in(&home, "last")));
}

#[test]
fn an_open_game_is_locked() {
    let home = Home::new();
    let mut first = home.start("play peasants --record copy.json", "\n\n");
    read_until(&mut first, "Year 2");
    home.assert_fails("continue", 1, "open in another copy");
    home.assert_fails("continue copy.json", 1, "open in another copy");
    first.wait().unwrap();
    assert_has(&home.play("continue", ""), "Year 2");
}

#[test]
fn games_that_end_at_once_lose_no_score() {
    let home = Home::new();
    let games: Vec<_> = (0..8).map(|seed| home.start(&format!("play peasants --seed {seed}"), FIVE_YEARS)).collect();
    games.into_iter().for_each(|game| assert!(game.wait_with_output().unwrap().status.success()));
    assert_eq!(home.json("scores --json")["scores"].as_array().unwrap().len(), 8);
}

#[test]
fn a_game_killed_between_its_last_turn_and_its_score_still_gets_it() {
    let home = Home::new();
    home.play("play peasants", FIVE_YEARS);
    let record = &home.files("data/finished", "json")[0];
    fs::rename(record, home.path("data/playing").join(record.file_name().unwrap())).unwrap();
    fs::remove_file(home.path("data/scores.jsonl")).unwrap();
    assert_has(&home.play("scores", ""), "Played 1");
}

#[test]
fn a_backup_restores_everything_once_and_replaces_nothing() {
    let (home, other) = (Home::new(), Home::new());
    home.write("data/scenarios/lean.toml", "base = 'peasants'\nstart.grain = 2000");
    home.play("", format!("settings\nAda\n\n\nlean\n{FIVE_YEARS}"));
    home.play("play peasants --seed shared", "\n\n");
    other.write("all.json", home.play("backup", ""));
    for said in ["Restored 2 games.\n", "Restored 0 games; 2 were here already.\n"] {
        assert_eq!(other.play("restore all.json", ""), said);
        assert_eq!(other.json("scores lean --json"), home.json("scores lean --json"));
        assert_eq!(other.read("data/preferences.json"), home.read("data/preferences.json"));
    }

    // The unfinished game goes two ways, and both are kept.
    home.play("continue", "\n\n");
    other.play("continue", "1000\n0\n");
    other.write("all.json", home.play("backup", ""));
    (0..2).for_each(|_| drop(other.play("restore all.json", "")));
    assert_eq!(other.files("data/playing", "json").len(), 2);
    (0..2).for_each(|_| drop(other.play("continue", FIVE_YEARS)));
    assert_has(&other.play("scores peasants", ""), "Played 1");
}

#[test]
fn restores_at_once_add_each_game_once_and_behind_newer_ones() {
    let (home, other) = (Home::new(), Home::new());
    (0..30).for_each(|seed| drop(home.play(&format!("play peasants --seed {seed}"), "\n\n")));
    other.play("play peasants --seed new", "\n\n");
    other.write("all.json", home.play("backup", ""));
    let restores = [(); 3].map(|()| other.start("restore all.json", ""));
    restores.into_iter().for_each(|restore| assert!(restore.wait_with_output().unwrap().status.success()));
    assert_eq!(other.files("data/playing", "json").len(), 31);
    assert_eq!(other.read("data/luck.jsonl").lines().count(), 31);
    assert_eq!(other.json("replay last --json")["seed"], "new");
    other.play("games", "delete 2-29\ny\n");
    assert_eq!(other.files("data/playing", "json").len(), 3);
}

#[test]
fn a_damaged_backup_is_refused_and_its_names_lead_nowhere_else() {
    let (home, other) = (Home::new(), Home::new());
    home.play("play peasants", "\n\n");
    let mut backup = home.json("backup");
    other.write("cut.json", &backup.to_string()[..200]);
    other.assert_fails("restore cut.json", 1, "the backup is damaged");
    backup["records"][0][0] = "../../peasants-1.json".into();
    backup["scenarios"] = serde_json::json!([["../up", "base = 'peasants'"]]);
    other.write("odd.json", backup.to_string());
    other.play("restore odd.json", "");
    assert!(!other.path("peasants-1.json").exists() && other.path("data/scenarios/up.toml").exists());
    assert_eq!(other.files("data/playing", "json").len(), 1);
    backup["format"] = 3.into();
    other.write("new.json", backup.to_string());
    other.assert_fails("restore new.json", 1, "newer Granary");
}

#[test]
fn restored_scenario_files_keep_their_names() {
    let (home, other, names) = (Home::new(), Home::new(), ["lean-1.1.toml", "Tom's (new), é.toml", "village.toml"]);
    names.iter().for_each(|name| home.write(&format!("data/scenarios/{name}"), "base = 'peasants' # Mine."));
    other.write("all.json", home.play("backup", ""));
    (0..2).for_each(|_| drop(other.play("restore all.json", "")));
    assert_eq!(other.files("data/scenarios", "toml").len(), names.len());
    names.iter().for_each(|name| assert_has(&other.read(&format!("data/scenarios/{name}")), "# Mine."));
}
