use rustix::process::{Pid, Signal, kill_process};

use crate::home::{BINARY, Home, assert_has};
use crate::pty::Pty;

const USUAL: (u16, u16) = (80, 24);

fn signal(pty: &Pty, signal: Signal) {
    kill_process(Pid::from_raw(pty.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
}

#[track_caller]
fn assert_restored(pty: &Pty) {
    let screen = pty.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_has(&format!("{:?}", pty.master.get_termios().unwrap().local_flags), "ICANON");
}

/// Plays the defaults to the end, through a resize, an interrupt and `continue`.
fn play_whole_game(scenario: &str, date: fn(usize) -> String) {
    let (home, by_hand) = (Home::with_classics_solved(), Home::with_classics_solved());
    by_hand.play(&format!("play {scenario} --seed 42"), "\n".repeat(100));
    let expected = by_hand.json("replay last --json");

    let mut pty = Pty::start(&home.granary(&format!("play {scenario} --seed 42 --no-animation")), USUAL);
    pty.wait_for("A new game").send("\r").wait_for(&date(1)).send("\r").wait_for(&date(2));
    pty.resize((40, 10)).wait_for("more room").resize((500, 200)).wait_for("Record");
    assert!(pty.send("\r").wait_for(&date(3)).send("\x03").finish());
    assert_restored(&pty);
    assert_has(&pty.screen().contents(), "granary continue");

    let mut pty = Pty::start(&home.granary("continue --no-animation"), (60, 18));
    for turn in 3..=expected["turns"].as_array().unwrap().len() {
        pty.wait_for(&date(turn)).send("\r");
    }
    assert!(pty.wait_for("The verdict").send("q").finish());
    assert_restored(&pty);
    assert_has(&pty.screen().contents(), "Same luck: granary play");
    assert_eq!(home.json("replay last --json"), expected);
}

#[test]
fn a_whole_game_of_village() {
    play_whole_game("village", |day| format!("Day {day} of 30"));
}

#[test]
fn a_whole_game_of_hammurabi() {
    play_whole_game("hammurabi", |year| format!("Year {year} of 10"));
}

#[test]
fn a_whole_game_of_peasants() {
    play_whole_game("peasants", |year| format!("Year {year} of 5"));
}

#[test]
fn a_signal_ends_the_program_and_restores_the_terminal() {
    for ending in [Signal::TERM, Signal::HUP, Signal::INT] {
        let home = Home::new();
        let mut pty = Pty::start(&home.granary(""), USUAL);
        signal(pty.wait_for("The five lands"), ending);
        assert!(!pty.finish());
        assert_restored(&pty);
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_game_is_resumed() {
    let home = Home::new();
    let mut shell = home.program("sh");
    shell.args(["-mc", "\"$0\" play peasants; echo suspended; read -r line; fg", BINARY]);
    let mut pty = Pty::start(&shell, USUAL);
    assert_restored(pty.wait_for("A new game").send("\x1a").wait_for("suspended"));
    assert!(pty.send("\r").wait_for("A new game").send("\r").wait_for("Year 1 of 5").send("q").finish());
}

#[test]
fn a_paste_is_only_typing_and_the_mouse_is_heard() {
    let home = Home::new();
    let mut pty = Pty::start(&home.granary("play peasants"), USUAL);
    pty.wait_for("A new game").send("\r").wait_for("> Feed").send("\x1b[200~1,000\r\r\r\r\x1b[201~").wait_for("1,000_");
    pty.send("0").wait_for_frame().send("\x7f").wait_for_frame();
    let row = 1 + pty.screen().rows(0, 80).position(|row| row.contains("  Plant ")).unwrap();
    pty.send(&format!("\x1b[<0;6;{row}M")).wait_for("> Plant").wait_for("Year 1 of 5");
    assert!(pty.send("q").finish());
}

#[test]
fn plain_mode_has_line_editing_and_a_dumb_terminal_gets_no_escape_codes() {
    let home = Home::new();
    let mut pty = Pty::start(&home.granary("play peasants --plain"), USUAL);
    pty.wait_for("[1,200]: ").send("00\x1b[D\x1b[D8\r").wait_for("That feeds 40").wait_for("[600]:");
    assert!(pty.send("\x04").finish());

    let mut pty = Pty::start(home.granary("play peasants").env("TERM", "dumb"), USUAL);
    pty.send("\r\rquit\r");
    let output = Vec::from_iter(std::iter::from_fn(|| pty.receive(std::time::Duration::MAX)).flatten());
    assert!(!output.contains(&0x1b) && pty.wait_for("Year 2 of 5").finish());
}

/// The first question of Peasants, on either screen.
fn first_question<'a>(pty: &'a mut Pty, flag: &str) -> &'a mut Pty {
    if flag == "--plain" { pty.wait_for("[1,200]: ") } else { pty.wait_for("A new game").send("\r").wait_for("> Feed") }
}

/// A game run as a job, by a shell that then goes on with its script.
fn as_job(home: &Home, flag: &str, then: &str) -> Pty {
    let mut shell = home.program("sh");
    let game = "sh -c 'echo $$ >pid; exec \"$0\" play peasants --record a.json $1' \"$0\" $1";
    shell.args(["-mc", &format!("{game}; {then}"), BINARY, flag]);
    let mut pty = Pty::start(&shell, USUAL);
    first_question(&mut pty, flag);
    pty
}

#[test]
fn a_signal_in_plain_mode_restores_the_terminal() {
    let home = Home::new();
    let mut pty = Pty::start(&home.granary("play peasants --plain"), USUAL);
    signal(first_question(&mut pty, "--plain"), Signal::TERM);
    assert!(!pty.finish());
    assert_restored(&pty);
}

#[test]
fn a_game_sent_to_the_background_can_be_killed() {
    for flag in ["--plain", "--no-animation"] {
        let home = Home::new();
        let mut pty = as_job(&home, flag, "bg; sleep 0.3; kill $(cat pid); wait $(cat pid); echo status $?");
        assert_restored(pty.send("\x1a").wait_for("status 143"));
        assert_has(&home.play("continue", ""), "Year 1 of 5");
    }
}

#[test]
fn a_game_stopped_from_outside_gives_the_terminal_back_and_takes_it_again() {
    for (flag, typed) in [("--plain", "]: 80"), ("--no-animation", "80_")] {
        let home = Home::new();
        let mut pty = as_job(&home, flag, "printf '\\033[2J'; echo suspended; read -r line; fg");
        pty.send("80").wait_for(typed);
        kill_process(Pid::from_raw(home.read("pid").trim().parse().unwrap()).unwrap(), Signal::TSTP).unwrap();
        assert_restored(pty.wait_for("suspended"));
        assert!(pty.send("\r").wait_for(typed).send("0\r\r").wait_for("Year 2 of 5").send("quit\r").finish());
        assert_eq!(home.json("replay a.json --json")["turns"][0]["orders"]["feed"], 800);
    }
}

#[test]
fn plain_mode_reads_what_was_typed() {
    let cases = [
        "\x1b1500\r\r",
        "\x1b\x1b15\x1b00\x1b\r\r",
        "500\x011\r\r",
        "\x1b[200~1\r500\x1b[201~\r1500\r\r",
        "1\t500\r\x1b[200~1500\r\x1b[201~\r\r",
    ];
    for typed in cases {
        let home = Home::new();
        let mut pty = Pty::start(&home.granary("play peasants --plain"), USUAL);
        // The answers after the first are typed ahead.
        assert!(first_question(&mut pty, "--plain").send(&format!("{typed}quit\r")).finish());
        let orders = &home.json("replay last --json")["turns"][0]["orders"];
        assert_eq!(*orders, serde_json::json!({"feed": 1_500, "plant": 750}), "{typed:?}");
    }
}

#[test]
fn a_burst_of_keys_is_read_to_its_end() {
    let home = Home::new();
    let mut pty = Pty::start(&home.granary("play peasants"), USUAL);
    assert!(first_question(&mut pty, "").send(&("\x1b[I".repeat(1_000) + "q")).finish());
}

#[test]
fn sixteen_colours_are_sent_in_their_own_codes() {
    let home = Home::new();
    let mut pty = Pty::start(home.granary("play peasants").env("GRANARY_THEME", "16"), USUAL);
    let mut output = Vec::new();
    while !pty.screen().contents().contains("q quit") {
        output.extend(pty.receive(std::time::Duration::MAX).unwrap());
    }
    let output = String::from_utf8_lossy(&output);
    assert!(output.contains("\x1b[90") && output.contains("\x1b[33") && !output.contains("8;5;"), "{output:?}");
    assert!(pty.send("q").finish());
}
