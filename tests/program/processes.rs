//! The simulator among other processes: redirections, signals, job control and a bot at the terminal.

use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::home::{BINARY, Home, assert_has};
use crate::pty::Pty;

const ORDERS: &str = r#"echo '{"feed": 40, "plant": 0}'"#;

fn script(home: &Home, flags: &str, text: &str) -> Command {
    let mut shell = home.program("sh");
    shell.args([flags, text, BINARY]);
    shell
}

/// Starts a run whose bot says that it has been asked, and answers once there is a file `go`.
fn start_waiting(home: &Home, before: &str) -> Child {
    home.write(
        "bot.sh",
        format!("echo asked >&2; until [ -e go ]; do sleep 0.02; done; while read -r line; do {ORDERS}; done"),
    );
    let text =
        format!("{before} exec \"$0\" sim peasants --games 1 --bot 'sh bot.sh' --bot-timeout 600 --csv rows.csv");
    let mut run = script(home, "-c", &text).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(run.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    run
}

#[test]
fn rows_are_added_to_a_file_that_is_already_open() {
    for target in ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log", "log >> log"] {
        let home = Home::new();
        home.write("log", "earlier\n");
        let text = format!("\"$0\" sim peasants --player default --games 2 --csv {target}");
        assert!(script(&home, "-c", &text).output().unwrap().status.success());
        assert!(home.read("log").starts_with("earlier\ngame,seed,ending,score,turns\n1,sim/1,"), "{target}");
    }
}

#[test]
fn a_signal_leaves_no_partial_file_and_no_bot() {
    let home = Home::new();
    home.write("rows.csv", "earlier");
    let run = start_waiting(&home, "");
    kill_process(Pid::from_child(&run), Signal::TERM).unwrap();
    // This waits for the end of standard error, which a bot that lived on would hold open.
    let ran = run.wait_with_output().unwrap();
    assert_eq!((ran.status.signal(), &*ran.stderr), (Some(Signal::TERM.as_raw()), &b""[..]));
    assert_eq!((home.read("rows.csv"), home.path("").read_dir().unwrap().count()), ("earlier".into(), 2));
}

#[test]
fn ctrl_c_leaves_no_partial_file() {
    let home = Home::new();
    let mut pty = Pty::start(&home.granary("sim peasants --bot 'echo asked >&2; sleep 600' --csv rows.csv"), (80, 24));
    assert!(!pty.wait_for("asked").send("\x03").finish());
    assert_eq!(home.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn signals_that_were_turned_off_stay_off() {
    let home = Home::new();
    let run = start_waiting(&home, "trap '' HUP INT QUIT;");
    [Signal::HUP, Signal::INT].into_iter().for_each(|signal| kill_process(Pid::from_child(&run), signal).unwrap());
    home.write("go", "");
    assert!(run.wait_with_output().unwrap().status.success());
}

#[test]
#[cfg(target_os = "linux")]
fn what_a_bot_leaves_behind_is_ended_too() {
    let ran = Home::new().run("sim peasants --bot '(sleep 60; echo survived >&2) >/dev/null & exit'", "");
    assert!(ran.code == Some(1) && !ran.err.contains("survived"));
}

#[test]
fn a_bot_can_use_the_terminal_and_time_spent_suspended_is_not_its_silence() {
    let home = Home::new();
    home.write("bot.sh", format!("echo debugger >&2; read -r key </dev/tty; while read -r line; do {ORDERS}; done"));
    let text = "\"$0\" sim peasants --games 1 --bot 'sh bot.sh' --bot-timeout 3; sleep 3.2; echo resuming; fg";
    let mut pty = Pty::start(&script(&home, "-mc", text), (80, 24));
    assert!(pty.wait_for("debugger").send("\x1a").wait_for("resuming").send("\r").finish());
    assert_has(&pty.screen().contents(), "Mean score");
}
