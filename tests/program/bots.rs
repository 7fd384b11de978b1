use crate::home::{Home, assert_has};

fn with_bot(home: &Home, script: &str) -> &'static str {
    home.write("bot.sh", script);
    "sim peasants --games 3 --seed secret --bot 'sh bot.sh' --bot-timeout 2"
}

#[test]
fn a_bot_plays_and_never_sees_the_seed() {
    let home = Home::new();
    let script = r#"while read -r line; do echo "$line" >&2; echo '{"feed": 40, "plant": 0}'; done"#;
    let ran = home.run(with_bot(&home, script), "");
    assert_has(&ran.out, "Mean score 2.00");
    assert_has(&ran.err, r#""game":3,"state":{"year":5,"#);
    assert!(!ran.err.contains("secret"));
}

#[test]
fn a_failing_bot_is_named_with_the_game_and_the_turn() {
    let home = Home::new();
    let one_good_turn = r#"read -r line; echo '{"feed": 40, "plant": 0}'; read -r line;"#;
    let failures = [
        ("echo thinking", r#"the answer "thinking" is not JSON"#),
        (r#"echo '{"feed": 9000, "plant": 0}'"#, "illegal orders. You cannot give out 9,000"),
        (r#"echo '{"food": 20}'"#, "the answer is not orders"),
        (r#"echo '{"feed": 2.5, "plant": 0}'"#, "the answer is not orders: `feed` must be a whole number, not 2.5"),
        ("exit 3", "the bot ended without answering"),
        ("tr '\\0' x < /dev/zero", "the answer is longer than 1 MiB"),
    ];
    for (then, cause) in failures {
        home.assert_fails(with_bot(&home, &format!("{one_good_turn} {then}")), 1, &format!("game 1, turn 2: {cause}"));
    }
}

#[test]
fn a_silent_bot_is_not_left_running() {
    let home = Home::new();
    // The run is over only when its standard error closes, which the bot's child would hold open and then write to.
    let ran = home.run(with_bot(&home, "(sleep 60; echo survived >&2) & wait"), "");
    assert_has(&ran.err, "game 1, turn 1: no answer in 2 seconds");
    assert!(ran.code == Some(1) && !ran.err.contains("survived"));
}
