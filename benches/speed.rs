//! How long a player waits: `cargo bench --bench speed`. It needs Linux, to read a process's memory.
#![allow(clippy::unwrap_used, reason = "a benchmark may stop at its first failure")]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/program"]
mod program {
    pub mod home;
    pub mod pty;
}

use std::io::Read;
use std::time::Duration;

use divan::Bencher;
use granary::Session;
use program::home::{FIVE_YEARS, Home, peak_megabytes};
use program::pty::Pty;

const GAMES: [&str; 4] = ["seasons", "village", "hammurabi", "peasants"];
const LARGE: (u16, u16) = (120, 40);

fn main() {
    idle();
    divan::main();
}

/// A game some turns in, on the full screen.
fn opened(home: &Home, scenario: &str) -> Pty {
    let mut pty = Pty::start(&home.granary(&format!("play {scenario} --seed 42 --no-animation")), LARGE);
    for _ in 0..4 {
        pty.wait_for_frame().send("\r");
    }
    pty.wait_for_frame();
    pty
}

fn with_advisor_cached(scenario: &str) -> Home {
    let home = Home::new();
    home.play(&format!("sim {scenario} --player advisor --games 1"), "");
    home
}

fn idle() {
    let home = Home::new();
    home.write("unadvised.toml", "base = 'hammurabi'\nyears = 1000");
    let mut pty = opened(&home, "unadvised.toml");
    let drawn = pty.receive(Duration::from_secs(3)).map_or(0, |bytes| bytes.len());
    let memory = peak_megabytes(pty.child.process_id().unwrap());
    println!("Full screen without the advisor: {memory:.1} MB at most, and {drawn} bytes drawn in 3 idle seconds.\n");
    pty.send("q").finish();
}

#[divan::bench(args = GAMES)]
fn start_to_first_question(bencher: Bencher, game: &str) {
    let home = Home::new();
    bencher.bench_local(|| {
        let (mut child, mut shown) = (Killed(home.start(&format!("play {game}"), "")), Vec::new());
        while !shown.ends_with(b"]: ") {
            let mut bytes = [0; 4096];
            let count = child.0.stdout.as_mut().unwrap().read(&mut bytes).unwrap();
            shown.extend(&bytes[..count]);
        }
        child
    });
}

/// Ends its process when dropped, which is after the clock has stopped.
struct Killed(std::process::Child);

impl Drop for Killed {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[divan::bench]
fn load_a_record_of_1000_turns(bencher: Bencher) {
    let home = Home::new();
    home.write("long.toml", "base = 'hammurabi'\nyears = 1000\nfarming.yield = [5, 6]");
    home.play("play long.toml --seed 1 --record long.json", "\n".repeat(3_000));
    assert_eq!(home.json("replay long.json --json")["outcome"]["ending"], "served");
    bencher.bench_local(|| Session::from_record(&home.read("long.json")).unwrap());
}

#[divan::bench(sample_count = 30)]
fn open_the_menu_with_5000_games(bencher: Bencher) {
    let home = Home::new();
    home.play("play peasants", FIVE_YEARS);
    home.play("play village", "\n\n\n");
    let record = std::fs::read(&home.files("data/finished", "json")[0]).unwrap();
    (1..5_000).for_each(|number| home.write(&format!("data/finished/{number}.json"), &record));
    let score = home.read("data/scores.jsonl");
    let on_seed = |seed: u32| score.replace("\"seed\":\"", &format!("\"seed\":\"{seed}-"));
    home.write("data/scores.jsonl", String::from_iter((0..5_000).map(on_seed)));
    bencher.bench_local(|| {
        let mut pty = Pty::start(&home.granary(""), LARGE);
        pty.wait_for("Continue");
        pty.send("q").finish()
    });
}

#[divan::bench(args = GAMES, sample_count = 500, sample_size = 1)]
fn key_to_finished_frame(bencher: Bencher, game: &str) {
    let home = with_advisor_cached(game);
    let (mut pty, mut keys) = (opened(&home, game), ["\x1b[C", "\x1b[D"].into_iter().cycle());
    bencher.bench_local(|| {
        pty.send(keys.next().unwrap()).wait_for_frame();
    });
    pty.send("q").finish();
}

/// From the key to the frame that shows it, with the save that marks the game as practice.
#[divan::bench(args = GAMES, sample_count = 50, sample_size = 1)]
fn hint(bencher: Bencher, game: &str) {
    let home = with_advisor_cached(game);
    let pty = std::cell::RefCell::new(opened(&home, game));
    pty.borrow_mut().send("i").wait_for("take the best");
    let press = |key, until| {
        pty.borrow_mut().send(key).wait_for(until);
    };
    bencher.with_inputs(|| press("\r", "end turn")).bench_local_values(|()| press("i", "take the best"));
    pty.borrow_mut().send("q").finish();
}

/// The whole command, which also reads the advisor's cache.
#[divan::bench(sample_count = 20)]
fn review_30_days(bencher: Bencher) {
    let home = with_advisor_cached("village");
    home.play("play village --seed 42", "\n".repeat(90));
    assert_eq!(home.json("replay last --json")["outcome"]["ending"], "out_of_time");
    bencher.bench_local(|| home.play("review last --json", ""));
}

/// Twenty games under fifty names each, all reviewed afresh; the whole command, with its report.
#[divan::bench(args = GAMES, sample_count = 3)]
fn compare_1000_hand_ins(bencher: Bencher, game: &str) {
    let home = with_advisor_cached(game);
    home.play(&format!("assign {game} --seed 42 --out set.toml"), "");
    for number in 0..20 {
        let typed = format!("{}{number}{}", "\n".repeat(number), "\n".repeat(200));
        home.play(&format!("play set.toml --name Student{number} --record {number}.json"), typed);
        let record = home.read(&format!("{number}.json"));
        for copy in 0..50 {
            home.write(&format!("in/{number}-{copy}.json"), record.replace("Student", &format!("Student {copy}-")));
        }
    }
    bencher.bench_local(|| home.play("compare --assignment set.toml in --format csv --report class.html", ""));
}
