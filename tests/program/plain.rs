use std::io::{self, Read};

use crate::home::{FIVE_YEARS, Home, assert_has};

#[test]
fn a_game_of_village() {
    let typed = "help\n12\nmax\n6\nback\n\n2\nrules\n0\n\nall\nn\nrun\n\n\n\nhistory\n".to_owned() + "max\n\n\n";
    insta::assert_snapshot!(Home::with_classics_solved().play("play village --seed 42", typed));
}

#[test]
fn a_game_of_hammurabi() {
    let typed = "help\nrules\nsell 10\n2,000\n2.000\n500 bushels\n0\nnone\n0\n\n".to_owned() + &"\n".repeat(24);
    insta::assert_snapshot!(Home::with_classics_solved().play("play hammurabi --seed 42", typed + "history\n\n\n\n"));
}

#[test]
fn a_game_of_peasants_with_its_review_and_a_retry() {
    let typed = "help\nrules\n\n\n2k\n\n1340\n\n1340\n\nmax\n\nreview\n2\nhint\ny\nquit\n";
    insta::assert_snapshot!(Home::new().play("play Peasants --seed 42", typed));
}

#[test]
fn the_menu_and_the_tutorial() {
    let typed = "hamurabi\ntutorial\n\n\n\n\n1\n\n\n\n1\n\n\n\n\n\n12\n\n\n\n\n\n\n\n5\n\n\n\n\n6\n3\n\n\n\n\n\n60\n\n\nsell 100\n\n\nskip\n";
    insta::assert_snapshot!(Home::new().play("", typed));
}

#[test]
fn the_tutor_stops_a_mistake_but_not_good_orders() {
    let shown = Home::new().play("play peasants --seed 1 --tutor", "1200\n0\nr\n1200\n0\nh\ny\n1340\n0\np\n");
    assert_eq!(shown.matches("Tutor: That would be a blunder").count(), 3);
    assert_has(&shown, "Best feeding all");
    assert_has(&shown, "Year 3 of 5");
}

#[test]
fn a_review_gives_the_better_orders_only_after_it_offers_a_retry() {
    let home = Home::new();
    home.play("play peasants --seed 1 --record a.json", format!("1200\n500\n{FIVE_YEARS}"));
    for declined in ["", "n\n"] {
        let shown = home.play("review a.json", declined);
        let (before, after) = shown.split_once("Try a year again?").unwrap();
        assert!(!before.contains("Better:") && after.contains("Better: feed 1,200, plant 900."), "{shown}");
    }
    assert!(!home.play("review a.json", "1\n").contains("Better:"));
}

#[test]
fn play_again_starts_another_game() {
    let shown = Home::new().play("play peasants", format!("{FIVE_YEARS}y\n{FIVE_YEARS}\n"));
    assert_eq!(shown.matches("Play again?").count(), 2);
}

#[test]
fn bad_input_neither_ends_nor_changes_a_game() {
    let home = Home::new();
    let noise = [&b"\xff\xfe\x00\n\x1b[2J\n-1\n99999\nhepl\n"[..], &[b'7'; 5_000], b"\n"].concat();
    let shown = home.play("play peasants --seed 1 --record noisy.json", [&noise, FIVE_YEARS.as_bytes()].concat());
    for cause in ["not text", "negative", "the store holds 3,000", "did you mean help?", "too long"] {
        assert_has(&shown, cause);
    }
    assert!(!shown.contains('\x1b'));
    home.play("play peasants --seed 1 --record clean.json", FIVE_YEARS);
    assert_eq!(home.play("export noisy.json", ""), home.play("export clean.json", ""));
}

#[test]
fn a_vast_line_is_skipped() {
    let home = Home::new();
    let mut child = home.start("play peasants", "");
    io::copy(&mut io::repeat(b'9').take(1 << 28).chain(&b"\n\n\n"[..]), &mut child.stdin.take().unwrap()).unwrap();
    assert_has(&String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap(), "Year 2 of 5");
}

#[test]
fn a_closed_pipe_ends_any_command_quietly() {
    let home = Home::advised();
    home.play("play peasants", FIVE_YEARS);
    for arguments in
        ["", "play village", "list", "rules village --toml", "export last", "man", "completions bash", "--help"]
    {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = home.granary(arguments).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}

#[test]
fn an_ending_on_a_pipe_does_not_wait_for_the_advisor_but_its_review_does() {
    let home = Home::new();
    // It takes minutes to learn.
    home.write("changed.toml", "base = 'seasons'\nstart.food = 51");
    assert_has(&home.play("play changed.toml --seed 1", "resign\ny\n"), "The advisor is working on it");
    home.write("short.toml", "base = 'peasants'\nyears = 2");
    assert_has(&home.play("play short.toml --seed 1", "\n\n\n\nreview\n"), "Accuracy");
}
