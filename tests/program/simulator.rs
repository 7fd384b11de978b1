use crate::home::{Home, assert_has};

#[test]
fn equal_seeds_print_equal_bytes_on_any_number_of_threads() {
    let home = Home::advised();
    for run in [
        "village --player random",
        "village --player full-guard --json",
        "peasants --player advisor",
        "peasants --player random --regret --json",
    ] {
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

#[test]
fn regret_is_what_a_review_finds_and_what_the_score_falls_short_by() {
    let home = Home::advised();
    let run = home.json("sim peasants --player default --games 2000 --regret --csv rows.csv --json");
    let [score, error, loss] = ["mean_score", "std_error", "mean_loss"].map(|key| run[key].as_f64().unwrap());
    assert!(loss > 1.0 && (score + loss - 266.9968).abs() < 3.0 * error, "{run}");
    let by_turn = run["loss_by_turn"].as_array().unwrap().iter().map(|turn| turn["mean_loss"].as_f64().unwrap());
    assert!((by_turn.sum::<f64>() - loss).abs() < 1e-9);

    let worst = &run["worst_turns"][0];
    home.play(&format!("play peasants --seed sim/{}", worst["game"]), "\n".repeat(10));
    let review = home.json("review last --json");
    assert_eq!(review["turns"][worst["turn"].as_u64().unwrap() as usize - 1]["loss"], worst["loss"]);
    let row = home.read("rows.csv").lines().nth(worst["game"].as_u64().unwrap() as usize).unwrap().to_owned();
    assert_eq!(row.rsplit(',').next().unwrap().parse::<f64>().ok(), review["loss"].as_f64());
    assert_has(&home.play("sim peasants --player advisor --games 20 --regret", ""), "Mean loss 0.00 a game");
}

#[test]
fn a_run_needs_either_a_player_or_a_bot() {
    Home::new().assert_fails("sim peasants", 2, "<--player <NAME>|--bot <COMMAND>>");
    Home::new().assert_fails("sim peasants --player random --bot cat", 2, "cannot be used with");
}
