//! The commands that bring a player back: share, puzzles, ladder, calendar and games; resigning; and settings.

use crate::home::{FIVE_YEARS, Home, assert_has};

#[test]
fn accuracy_is_the_same_in_every_json_and_in_the_shared_lines() {
    let home = Home::new();
    let shown = home.play("play peasants --seed 42", FIVE_YEARS);
    let accuracy = &home.json("review last --json")["accuracy"];
    assert_eq!(&home.json("scores --json")["scores"][0]["accuracy"], accuracy);
    assert_eq!(&home.json("compare last --format json")[0]["accuracy"], accuracy);
    let words = format!("Accuracy {}.", accuracy.as_f64().unwrap().round());
    assert_has(&shown, &words);
    insta::assert_snapshot!(home.play("share last", "") + &home.play("ladder", ""));
    home.play("play peasants", "\n\n");
    home.assert_fails("share last", 1, "unfinished");
}

#[test]
fn a_seed_gives_the_same_puzzles_and_they_can_be_played_on_a_pipe() {
    let home = Home::new();
    let [first, again] = [(); 2].map(|()| home.json("puzzles peasants --seed a --count 4 --json"));
    assert!(first == again && first["puzzles"].as_array().unwrap().len() == 4);
    for key in ["state", "best_orders", "default_orders", "default_loss", "theme"] {
        assert!(!first["puzzles"][3][key].is_null(), "{key}");
    }
    insta::assert_snapshot!(home.play("puzzles peasants --seed a --count 2", "hint\nresign\n\n\nskip\n"));
    home.write("still.toml", "base = 'peasants'\nyears = 1");
    home.assert_fails("puzzles still.toml --json", 1, "finds no puzzle");
}

#[test]
fn a_past_daily_is_practice_and_a_future_one_is_refused() {
    let home = Home::new();
    assert_has(&home.play("calendar peasants", format!("yesterday\n{FIVE_YEARS}")), "the daily of another day");
    assert_has(&home.play("calendar peasants", ""), "practice");
    home.assert_fails("daily --date 9999-01-01", 2, "has not come yet");
    home.assert_fails("daily --date 3/4/2026", 2, "year first");
}

#[test]
fn resigning_and_deleting_both_ask_first() {
    let home = Home::new();
    let shown = home.play("play peasants --seed 1", "\n\nresign\n\nresign\ny\nreview\n");
    assert_has(&shown, "Resigning gave up");
    assert_eq!(home.json("replay last --json")["outcome"]["ending"], "resigned");
    home.play("games", "delete 1\n\n");
    assert_eq!(home.files("data/finished", "json").len(), 1);
    assert_has(&home.play("games", "delete 1\ny\n"), "No games yet");
    assert_has(&home.play("play peasants --seed 1", ""), "its seed was played before");
}

#[test]
fn a_name_is_remembered_and_damaged_settings_stop_nothing() {
    let (home, name) = (Home::new(), |home: &Home| home.json("replay last --json")["name"].clone());
    home.play("", "settings\nZoë Q\n\n\npeasants\n\n\n");
    assert_eq!(name(&home), "Zoë Q");
    home.play("play peasants --name Bo", "\n\n");
    assert_eq!(name(&home), "Bo");
    home.write("data/preferences.json", "{");
    home.write("data/puzzles.jsonl", "{");
    let ran = home.run("", "puzzles peasants\n");
    assert!(ran.code == Some(0) && ran.err.contains("preferences.json is damaged"), "{}", ran.err);
    assert_has(&ran.out, "puzzles.jsonl: line 1 is damaged");
}

#[test]
fn a_shared_race_is_played_by_its_code_or_its_link() {
    let sender = Home::new();
    sender.play("play peasants --seed 42 --name Ada", "\n".repeat(10));
    let shared = sender.play("share last", "");
    let code = shared.split("granary play --race ").nth(1).unwrap().trim();
    for race in [code.into(), format!("'https://example.org/granary/#race={code}.'")] {
        let shown = Home::new().play(&format!("play --race {race}"), "1000\n".to_owned() + &"\n".repeat(9));
        for words in ["Ada had 60 people, 10 more than you.", "the race by", "You parted on year 1."] {
            assert_has(&shown, words);
        }
    }
    sender.assert_fails(&format!("play --race {}", &code[..40]), 1, "cut short or edited");
    sender.assert_fails(&format!("play village --race {code}"), 1, "other settings");
    assert_has(&sender.play("play --race last", "\n\n"), "Your earlier game had 60 people, as many as you.");
}

#[test]
fn the_daily_of_the_lands_takes_a_land_by_the_date() {
    let home = Home::new();
    for (daily, title) in [("lands", "The Coast"), ("seasons", "The Valley"), ("", "Village152")] {
        assert_has(&home.play(&format!("daily {daily} --date 2026-01-01"), ""), title);
    }
    assert_has(&home.play("almanac", ""), "Winters: 0 of 6 met");
}
