//! The scores and the ladder as JSON.

use serde::Serialize;
use serde_json::{Value, json};

use super::ladder::{Ladder, Rung};
use super::pages::scores::{Lifetime, lifetimes};
use crate::engine::rules::without_edition;
use crate::store::Score;

pub fn scores(scores: &[Score]) -> impl Serialize {
    let lifetime = lifetimes(scores);
    Report { scores: lifetime.iter().flat_map(|own| own.hall.iter().copied()).map(Entry::of).collect(), lifetime }
}

/// Written straight from the scores, since JSON values would take many times their room.
#[derive(Serialize)]
struct Report<'a> {
    scores: Vec<Entry<'a>>,
    lifetime: Vec<Lifetime<'a>>,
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

pub fn ladder(ladder: &Ladder) -> Value {
    let rung = |Rung { scenario, played, best, medal }: &Rung| json!({"scenario": without_edition(scenario), "played": played, "medal": medal, "best": best.as_ref().map(Entry::of)});
    let feats = ladder
        .feats
        .iter()
        .map(|(feat, done)| json!({"id": feat.id, "name": feat.name, "task": feat.task, "done": done}));
    json!({
        "scenarios": Vec::from_iter(ladder.rungs.iter().map(rung)),
        "feats": Vec::from_iter(feats),
        "next": ladder.next().map(|rung| without_edition(rung.scenario)),
    })
}
