//! Files, names, seeds and variables as people have them.

use serde_json::{Value, json};

use crate::home::{FIVE_YEARS, Home, assert_has, finish};

fn hand_in(teacher: &Home, file: &str, arguments: &str) {
    let pupil = Home::new();
    pupil.play(&format!("play peasants --record r.json {arguments}"), "\n\n");
    teacher.write(file, pupil.read("r.json"));
}

fn column(home: &Home, name: &str) -> Vec<Value> {
    home.json("compare class --format json").as_array().unwrap().iter().map(|row| row[name].clone()).collect()
}

#[test]
fn hidden_files_are_neither_records_nor_scenarios() {
    let home = Home::new();
    home.play("play peasants", "\n\n");
    hand_in(&home, "class/a.json", "");
    for hidden in ["data/playing/._a.json", "data/scenarios/._a.toml", "class/._a.json", "class/Thumbs.db"] {
        home.write(hidden, b"\0\x05\x16\x07");
    }
    for command in ["", "list", "continue", "replay last"] {
        assert_eq!(home.run(command, "").err, "", "{command}");
    }
    assert_eq!(column(&home, "status"), ["unfinished"]);
}

#[test]
#[cfg(unix)]
fn compare_follows_a_linked_folder_but_not_in_circles() {
    let home = Home::new();
    hand_in(&home, "class/a.json", "");
    hand_in(&home, "late/b.json", "");
    for (target, link) in
        [("../late", "class/late"), (".", "class/loop"), ("gone", "class/.#a"), ("gone", "class/z.json")]
    {
        std::os::unix::fs::symlink(target, home.path(link)).unwrap();
    }
    assert_eq!(column(&home, "file"), ["class/a.json", "class/late/b.json", "class/z.json"]);
    assert_eq!(column(&home, "status")[2], "invalid");
}

#[test]
#[cfg(unix)]
fn a_named_pipe_in_place_of_any_stored_file_hangs_nothing() {
    let home = Home::new();
    let make_pipe = |path: std::path::PathBuf| {
        let _ = std::fs::remove_file(&path);
        assert!(home.program("mkfifo").arg(path).status().unwrap().success());
    };
    home.play("play peasants --record a.json", "hint\n\n\n");
    ["a.json", "data/playing/pipe.json", "data/recent.list"]
        .map(|name| home.path(name))
        .into_iter()
        .for_each(make_pipe);
    home.files("data/cache", "solved").into_iter().for_each(make_pipe);
    assert_has(&home.play("", "continue\nhint\n\n\n"), "Year 3");
    home.files("data/playing", "copy").into_iter().for_each(make_pipe);
    assert_has(&home.play("continue", ""), "Year 3");
}

#[test]
fn compare_notes_other_luck_and_blames_no_copy() {
    let home = Home::new();
    for (file, seed) in [("a", "class-7b"), ("b", "'class-7b '"), ("c", "class-7b")] {
        hand_in(&home, &format!("class/{file}.json"), &format!("--seed {seed}"));
    }
    home.write("class/d.json", home.read("class/c.json"));
    let notes = Vec::from_iter(column(&home, "note").iter().map(|note| note.as_str().unwrap_or("").replace('\\', "/")));
    let other_luck = r#"other luck: the seed is "class-7b ", not "class-7b" (a space added)"#;
    let twins = ["d", "c"].map(|twin| format!("the same game as class/{twin}.json (one is a copy)"));
    assert_eq!(notes, ["", other_luck, &twins[0], &twins[1]]);
}

#[test]
fn names_and_seeds_stay_text_in_every_table() {
    let home = Home::new();
    hand_in(&home, "class/a.json", "--seed 007 --name 'x;=1+1'");
    let csv = home.play("compare class --format csv", "");
    assert!(csv.contains(",x;'=1+1,") && csv.contains(",'007,"), "{csv}");
    assert_eq!(column(&home, "seed"), ["007"]);
    home.play("sim peasants --player default --seed 3 --games 4 --csv rows.csv", "");
    assert_has(&home.read("rows.csv"), "4,'3/4,");
}

#[test]
fn compare_says_why_the_advisor_gives_no_figures() {
    let home = Home::new();
    home.write("vast.toml", "base = 'village'\ndays = 1000\ngoal.amount = 1000000000");
    home.play("play vast.toml --record a.json", "0\n0\nall\ny\n".repeat(3));
    assert_has(&home.play("compare a.json", ""), "no luck or loss, since this scenario is beyond the advisor");
}

#[test]
fn the_line_to_share_gives_the_same_seed() {
    for seed in ["it's me", "100%", "a\"b $HOME", "two\nlines", ""] {
        let (home, friend) = (Home::new(), Home::new());
        let shown = home.play(&format!("play peasants --seed {}", shlex::try_quote(seed).unwrap()), FIVE_YEARS);
        let command = shown.lines().find_map(|line| line.strip_prefix("Same luck: granary ")).unwrap();
        assert!(!command.contains(" '"), "cmd.exe has no single quotes: {command}");
        friend.play(command, "\n\n");
        assert_eq!(friend.json("replay last --json")["seed"], seed);
    }
    Home::new().assert_fails("play peasants --seed-hex ff", 2, "UTF-8 text");
}

#[test]
fn a_variable_stops_only_what_needs_it() {
    let home = Home::new();
    let run = |arguments: &str, name: &str, value: &str| {
        let mut command = home.granary(arguments);
        command.env(name, value);
        finish(command, "\n\n").code
    };
    for theme in ["", "Dark", "purple"] {
        assert_eq!(run("list", "GRANARY_THEME", theme), Some(0));
    }
    let long = "x".repeat(257);
    assert_eq!(["list", "play peasants"].map(|command| run(command, "GRANARY_NAME", &long)), [Some(0), Some(2)]);
    run("play peasants", "GRANARY_NAME", "Ada");
    assert_eq!(home.json("replay last --json")["name"], "Ada");
}

#[test]
fn long_text_is_never_quoted_whole() {
    let (home, long) = (Home::new(), "k".repeat(60_000));
    home.play("play peasants --record a.json", "\n\n");
    let record = home.read("a.json");
    for (place, key) in ["\"feed\"", "\"years\"", "\"peasants\"", "\"yield\""].into_iter().enumerate() {
        home.write(&format!("class/{place}.json"), record.replace(key, &format!("\"{long}\"")));
    }
    let mut said = vec![home.play("compare class", "")];
    for text in [format!("{long} = 1"), format!("{long} = x"), format!("[{long}]"), format!("years = '{long}'")] {
        home.write("long.toml", format!("base = 'peasants'\n{text}"));
        said.push(home.run("rules long.toml", "").err);
    }
    let requests = [
        json!({"cmd": "new", "scenario": "peasants"}),
        json!({"cmd": "step", "orders": {&long: 1}}),
        json!({"cmd": "advise", &long: 1}),
    ];
    said.push(home.play("serve", requests.map(|request| request.to_string()).join("\n")));
    // Windows allows a command no more.
    let calls = ["", "--", "play village --seed ", "tutorial ", "sim peasants --player ", "replay ", "rules "];
    said.extend(calls.map(|call| home.run(&format!("{call}{}", &long[..30_000]), "").err));
    for text in said {
        assert!((1..2_500).contains(&text.len()), "{text:.300}");
    }
}

#[test]
fn no_zero_has_a_sign() {
    let home = Home::new();
    let state = r#"{"year":2,"people":100,"acres":1000,"grain":2800,"price":20,"avg_starved_pct":-0.0}"#;
    let reply = home.play("serve", format!(r#"{{"cmd":"new","scenario":"hammurabi","seed":1,"state":{state}}}"#));
    assert_has(&reply, r#""avg_starved_pct":0.0"#);
}

#[test]
fn plain_mode_has_no_bars_and_no_columns() {
    let home = Home::new();
    let game = home.play("", format!("peasants\nhelp\nhint\n\n\nhistory\n{}review\n", &FIVE_YEARS[2..]));
    let commands = ["list", "rules hammurabi", "scores", "compare last", "sim peasants --player random"];
    for shown in commands.map(|command| home.play(&format!("{command} --plain"), "")).into_iter().chain([game]) {
        assert!(shown.is_ascii() && !shown.contains("  "), "{shown}");
    }
}

#[test]
fn each_example_of_the_man_page_stands_alone() {
    assert_has(&Home::new().play("man", ""), ".TP\ngranary review last\nwas it the dice");
}
