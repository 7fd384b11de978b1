use crate::home::{Home, assert_has};

#[test]
fn equal_seeds_print_equal_bytes_on_any_number_of_threads() {
    let home = Home::advised();
    for run in ["village --player random", "village --player full-guard --json", "peasants --player advisor"] {
        let on = |threads| {
            let out = home.play(&format!("sim {run} --games 1,500 --threads {threads} --csv rows.csv"), "");
            (out, home.read("rows.csv"))
        };
        assert!(on(1) == on(3), "{run}");
    }
}

#[test]
fn a_run_can_be_split_and_any_game_played_by_hand() {
    let home = Home::advised();
    let rows = |games: &str| {
        home.play(&format!("sim hammurabi --player default --seed s {games} --csv rows.csv"), "");
        Vec::from_iter(home.read("rows.csv").lines().skip(1).map(String::from))
    };
    let whole = rows("--games 10");
    assert_eq!(whole, [rows("--games 6"), rows("--games 4 --first-game 7")].concat());
    assert!(!home.path("data/playing").exists());
    let score = whole[6].split(',').nth(3).unwrap();
    assert_has(&home.play("play hammurabi --seed s/7", "\n".repeat(30)), &format!("Score {score}."));
}

#[test]
fn the_steady_player_scores_its_known_means() {
    for (scenario, mean) in [("hammurabi", 64.8), ("hammurabi-just", 27.0), ("hammurabi-1978", 70.4)] {
        let run = Home::advised().json(&format!("sim {scenario} --player steady --games 400k --json"));
        assert!((run["mean_score"].as_f64().unwrap() - mean).abs() < 0.2, "{run}");
    }
}

#[test]
#[cfg(unix)]
fn rows_go_into_a_pipe_without_replacing_it() {
    let home = Home::new();
    let pipe = home.path("rows");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = std::thread::spawn(move || std::fs::read_to_string(pipe).unwrap());
    home.play("sim peasants --player default --games 3 --csv rows", "");
    assert!(!home.path("rows").is_file());
    assert_eq!(reader.join().unwrap().lines().count(), 4);
}
