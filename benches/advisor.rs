//! The advisor, through the real binary: `cargo bench --bench advisor -- [first-advice] [strength] [variations]`.
//! It needs Linux, to read a process's memory.
#![allow(clippy::unwrap_used, reason = "a benchmark may stop at its first failure")]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/program/home.rs"]
mod home;

use std::io::{BufRead, BufReader};
use std::time::Instant;

use granary::Scenario;
use home::{Home, peak_megabytes};
use serde_json::{Value, json};

const GAMES: usize = 20_000;
/// Results that vary much, in games that are short enough, get this many.
const MANY_GAMES: usize = 100_000;
const COLD_RUNS: usize = 5;
/// The start can depend on the seed, so its value is the mean over this many.
const STARTS: usize = 200;

struct Cold {
    seconds: f64,
    megabytes: f64,
    /// Or why there is no advice.
    start_value: Result<f64, Value>,
}

/// Asks for advice with an empty cache.
fn cold(home: &Home, scenario: &str, starts: usize) -> Cold {
    let request =
        |seed| format!("{}\n{{\"cmd\":\"advise\"}}\n", json!({"cmd": "new", "scenario": scenario, "seed": seed}));
    let started = Instant::now();
    let mut server = home.start("serve", &(0..starts).map(request).collect::<String>());
    let lines = BufReader::new(server.stdout.take().unwrap()).lines().skip(1).step_by(2).take(starts);
    let mut seconds = None;
    let value = |line: std::io::Result<String>| {
        seconds.get_or_insert(started.elapsed().as_secs_f64());
        let advice: Value = serde_json::from_str(&line.unwrap()).unwrap();
        advice["value"].as_f64().ok_or(advice["error"]["message"].clone())
    };
    let start_value = lines.map(value).sum::<Result<f64, _>>().map(|sum| sum / starts as f64);
    let megabytes = peak_megabytes(server.id());
    server.wait().unwrap();
    Cold { seconds: seconds.unwrap(), megabytes, start_value }
}

fn first_advice() {
    for name in Scenario::builtin_names() {
        let mut runs = Vec::from_iter((0..COLD_RUNS).map(|_| cold(&Home::new(), name, 1)));
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let (Cold { seconds, megabytes, .. }, slowest) = (&runs[COLD_RUNS / 2], runs[COLD_RUNS - 1].seconds);
        println!("{name}: first advice in {seconds:.2} s (at worst {slowest:.2} s) and {megabytes:.0} MB");
    }
}

fn strength() {
    for name in Scenario::builtin_names() {
        let home = Home::new();
        let value = cold(&home, name, STARTS).start_value.unwrap();
        let games = if ["village", "village-hard", "hammurabi"].contains(&name) { MANY_GAMES } else { GAMES };
        let run = home.json(&format!("sim {name} --player advisor --games {games} --json"));
        let [mean, error] = ["mean_score", "std_error"].map(|key| run[key].as_f64().unwrap());
        println!("{name}: mean score {mean:.2} ± {error:.2} in {games} games, start value {value:.4}");
    }
}

/// Each number or range of the settings under its dotted key, but for the scores.
fn settings(value: &Value, key: &str) -> Vec<(String, Value)> {
    match value {
        Value::Object(fields) => {
            fields.iter().flat_map(|(name, field)| settings(field, &format!("{key}.{name}"))).collect()
        }
        _ if value.is_number() || value[0].is_number() => {
            (!key.contains("score")).then(|| (key[1..].to_owned(), value.clone())).into_iter().collect()
        }
        _ => Vec::new(),
    }
}

fn scaled(value: &Value, factor: f64) -> Value {
    match value.as_array() {
        Some(ends) => ends.iter().map(|end| scaled(end, factor)).collect(),
        None => json!((value.as_f64().unwrap() * factor).ceil() as i64),
    }
}

/// Solves every classic scenario with each setting halved and doubled, wherever the limits allow.
fn variations() {
    for name in Scenario::builtin_names().filter(|name| Scenario::builtin(name).unwrap().settings()["omens"].is_null())
    {
        let (mut solved, mut slowest, mut largest) = (0, 0.0_f64, 0.0_f64);
        for (key, value) in settings(&Scenario::builtin(name).unwrap().settings(), "") {
            for changed in [0.5, 2.0].map(|factor| scaled(&value, factor)).iter().filter(|&changed| *changed != value) {
                let (home, file) = (Home::new(), format!("base = '{name}'\n{key} = {changed}"));
                if Scenario::from_toml(name, &file).is_ok() {
                    home.write("changed.toml", file);
                    let cold = cold(&home, "changed.toml", 1);
                    (slowest, largest) = (slowest.max(cold.seconds), largest.max(cold.megabytes));
                    match cold.start_value {
                        Ok(_) => solved += 1,
                        Err(cause) => println!("{name} with {key} = {changed} is not solved: {cause}"),
                    }
                }
            }
        }
        println!("{name}: {solved} variations solved, in at most {slowest:.1} s and {largest:.0} MB");
    }
}

fn main() {
    let wanted = Vec::from_iter(std::env::args().skip(1).filter(|argument| !argument.starts_with('-')));
    for (name, run) in [("first-advice", first_advice as fn()), ("strength", strength), ("variations", variations)] {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            run();
        }
    }
}
