//! `granary scores` and `granary ladder`

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use super::output::{print_json, show};
use crate::front::terminal::environment::Environment;
use crate::front::terminal::plain::completed_scores;
use crate::progress;
use crate::progress::ladder::{Ladder, Rung};
use crate::progress::pages::scores::{Lifetime, lifetimes, page};
use crate::store::Score;

pub fn run(env: &Environment, scenario: Option<&str>, json: bool) -> Result<()> {
    let settings = scenario.map(|name| env.disk.scenario(name)).transpose()?.map(|scenario| scenario.fingerprint());
    let scores = completed_scores(&env.world, settings.as_deref());
    if !json {
        return show(&env.options, &page(&scores));
    }
    let lifetimes = lifetimes(&scores);
    let halls = lifetimes.iter().flat_map(|lifetime| lifetime.hall.iter().copied());
    print_json(&Report { scores: halls.map(Entry::of).collect(), lifetime: &lifetimes })
}

/// Written straight from the scores, since JSON values would take many times their room.
#[derive(Serialize)]
struct Report<'a> {
    scores: Vec<Entry<'a>>,
    lifetime: &'a [Lifetime<'a>],
}

#[derive(Serialize)]
struct Entry<'a> {
    scenario: &'a str,
    name: &'a str,
    seed: &'a str,
    score: i64,
    turns: i64,
    ending: &'a str,
    loss: Option<f64>,
    accuracy: Option<f64>,
    settings: &'a str,
    started: &'a str,
}

impl<'a> Entry<'a> {
    fn of(game: &'a Score) -> Self {
        let Score { scenario, name, seed, ending, settings, started, .. } = game;
        Self {
            scenario,
            name,
            seed,
            score: game.score,
            turns: game.turns,
            ending,
            loss: game.loss,
            accuracy: game.accuracy(),
            settings,
            started,
        }
    }
}

pub fn ladder(env: &Environment, json: bool) -> Result<()> {
    let ladder = Ladder::new(&env.world, &completed_scores(&env.world, None));
    if !json {
        return show(&env.options, &progress::pages::ladder::page(&ladder));
    }
    let rung = |Rung { scenario, played, best, medal }: &Rung| json!({"scenario": scenario, "played": played, "medal": medal, "best": best.as_ref().map(Entry::of)});
    let feats = ladder
        .feats
        .iter()
        .map(|(feat, done)| json!({"id": feat.id, "name": feat.name, "task": feat.task, "done": done}));
    print_json(&json!({
        "scenarios": Vec::from_iter(ladder.rungs.iter().map(rung)),
        "feats": Vec::from_iter(feats),
        "next": ladder.next().map(|rung| rung.scenario),
    }))
}
