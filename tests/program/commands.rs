use crate::home::{FIVE_YEARS, Home, assert_has};

#[test]
fn a_wrong_call_exits_with_2_and_the_nearest_name() {
    let home = Home::advised();
    home.assert_fails("play hamurabi", 2, "did you mean `hammurabi`?");
    home.assert_fails("ply", 2, "'play'");
    home.assert_fails("village", 2, "granary play village");
    home.assert_fails("sim peasants --player steady", 2, "not a player of Peasants");
    home.assert_fails(&format!("play village --seed {}", "x".repeat(257)), 2, "256 is the most");
    home.assert_fails("continue", 1, "no unfinished game");
    home.assert_fails("replay missing.json", 1, "cannot open missing.json");
}

#[test]
fn help_completions_and_the_man_page_come_from_the_commands() {
    let home = Home::advised();
    assert_eq!(home.play("--version", ""), concat!("granary ", env!("CARGO_PKG_VERSION"), "\n"));
    assert_has(&home.play("--help", ""), "granary play hammurabi --seed tuesday");
    assert_has(&home.play("completions fish", ""), "bot-timeout");
    home.play("man --out pages", "");
    assert_has(&home.read("pages/granary-sim.1"), "bot\\-timeout");
}

#[test]
fn scores_go_by_settings_and_leave_practice_out() {
    let home = Home::new();
    home.write("same.toml", "base = 'peasants'");
    home.write("peasants.toml", "base = 'peasants'\nration = 10");
    home.play("play peasants --seed 1 --name Ada", "\n\n\n\n\n\n\n\n2000\n\n");
    home.play("play same.toml --seed 2 --name Bo", "\n\n\n\n\n\n\n\nmax\n\n");
    home.play("play peasants.toml --seed 3 --name Cy", FIVE_YEARS);
    home.play("play peasants --seed 1 --name Again", FIVE_YEARS);
    let scores = home.json("scores peasants --json");
    let names: Vec<_> = scores["scores"].as_array().unwrap().iter().map(|score| &score["name"]).collect();
    assert_eq!(names, ["Bo", "Ada"]);
    assert!(scores["lifetime"][0]["recent_loss"].as_f64() > Some(0.0));
    assert_has(&home.play("scores", ""), "Played 2, won 2. Wins in a row: 2 now");
}

#[test]
fn the_daily_game_resumes_and_ends_with_a_command_for_the_same_luck() {
    let (home, friend) = (Home::new(), Home::new());
    home.play("daily peasants", "\n\n");
    let shown = home.play("daily peasants", FIVE_YEARS);
    assert!(!shown.contains("Year 1 of 5") && !shown.contains("practice"));
    let command = shown.lines().find_map(|line| line.strip_prefix("Same luck: granary ")).unwrap();
    assert_has(command, "daily peasants --date 2");
    friend.play(command, FIVE_YEARS);
    assert_eq!(friend.play("export last", ""), home.play("export last", ""));
}

#[test]
fn compare_checks_every_file_and_keeps_names_as_text() {
    let teacher = Home::new();
    let hand_in = |file: &str, name: &str, typed: &str| {
        let pupil = Home::new();
        pupil.play(&format!("play peasants --seed class --record r.json --name {name}"), typed);
        teacher.write(&format!("class/{file}.json"), pupil.read("r.json"));
    };
    hand_in("a", "=1+1", FIVE_YEARS);
    hand_in("b", "'O\"Neil, \x1b[31mZoë'", &format!("\n\nundo\n{FIVE_YEARS}"));
    hand_in("c", "007", "\n\n");
    teacher.write("class/d.json", teacher.read("class/a.json").replace("\"harvest\":", "\"harvest\":1"));
    teacher.write("class/e.json", teacher.read("class/a.json"));
    teacher.write("class/f.docx", b"PK\x03\x04\xff\x00");
    let before = teacher.read("class/c.json");
    let shown = [teacher.play("compare class", ""), teacher.play("compare class --format csv", "")].join("\n");
    insta::assert_snapshot!(shown.replace("class\\", "class/"));
    assert_eq!(teacher.json("compare class --format json")[0]["name"], "=1+1");
    assert_eq!(teacher.read("class/c.json"), before);
}

#[test]
fn a_review_adds_up_and_a_retry_leaves_the_original_alone() {
    let home = Home::new();
    home.play("play peasants --seed 42 --record game.json", "\n\n\n\n\n\n\n\n1200\n\n");
    let (review, before) = (home.json("review game.json --json"), home.read("game.json"));
    let [start, luck, loss, end] =
        ["start_value", "luck", "loss", "final_value"].map(|key| review[key].as_f64().unwrap());
    assert!((start + luck - loss - end).abs() < 1e-6 && loss > 0.0);
    assert_eq!(review["turns"][4]["label"], "blunder");

    assert_has(&home.play("review game.json", "5\nmax\n\n"), "Well played");
    assert_eq!(home.read("game.json"), before);
    assert_eq!(home.json("replay last --json")["practice_causes"][0], "retry");
}

#[test]
fn a_damaged_cache_is_rebuilt() {
    let home = Home::new();
    let figures = || home.play("sim peasants --player advisor --games 20 --json", "");
    let first = figures();
    let cache = &home.files("data/cache", "solved")[0];
    let whole = std::fs::read(cache).unwrap();
    std::fs::write(cache, [&whole[..999], &[0; 99], &whole[1_098..]].concat()).unwrap();
    assert_eq!(figures(), first);
    assert!(std::fs::read(cache).unwrap() == whole);
}

#[test]
fn a_game_beyond_the_advisor_says_so_and_goes_on() {
    let home = Home::advised();
    home.write("vast.toml", "base = 'village'\ndays = 1000\ngoal.amount = 1000000000");
    let shown = home.play("play vast.toml", "hint\n\n\n\n");
    assert_has(&shown, "beyond the advisor");
    assert_has(&shown, "Day 2 of 1,000");
    assert_eq!(home.json("replay last --json")["practice"], false);
}
