//! `granary scores`

use std::collections::HashMap;

use anyhow::Result;
use indicatif::ProgressIterator;
use serde::Serialize;

use super::output::{print_json, show};
use super::reviewer::Reviewer;
use crate::front::terminal::environment::Environment;
use crate::front::terminal::errors::warn;
use crate::session::Score;
use crate::session::pages::scores::{Lifetime, RECENT, lifetimes, page};
use crate::session::storage::{Place, Shelf};

pub fn run(env: &Environment, scenario: Option<&str>, json: bool) -> Result<()> {
    let settings = scenario.map(|name| env.disk.scenario(name)).transpose()?.map(|scenario| scenario.fingerprint());
    // Going through the unfinished games enters the score of any that ended just as the program was killed.
    env.world.archive.unfinished().for_each(drop);
    let (mut scores, problems) = env.world.archive.scores();
    warn(&problems);
    scores.retain(|score| settings.as_ref().is_none_or(|settings| *settings == score.settings));
    add_losses(env, &mut scores);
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
    settings: &'a str,
    started: &'a str,
}

impl<'a> Entry<'a> {
    fn of(game: &'a Score) -> Self {
        let Score { scenario, name, seed, ending, settings, started, .. } = game;
        Self { scenario, name, seed, score: game.score, turns: game.turns, ending, loss: game.loss, settings, started }
    }
}

/// Reviews the recent games that ended before the advisor was ready.
fn add_losses(env: &Environment, scores: &mut [Score]) {
    let mut seen: HashMap<String, usize> = HashMap::new();
    let recent = scores.iter_mut().rev().filter(|score| !score.practice).filter(|score| {
        let count = seen.entry(score.settings.clone()).or_default();
        *count += 1;
        *count <= 2 * RECENT
    });
    let mut lacking: Vec<&mut Score> = recent.filter(|score| score.loss.is_none()).collect();
    lacking.sort_by(|a, b| a.settings.cmp(&b.settings));
    let mut reviewer = Reviewer::new(&env.disk);
    for score in lacking.into_iter().progress() {
        if let Some(review) = env
            .world
            .archive
            .read(&Place::Stored(Shelf::Finished, score.record.clone()))
            .ok()
            .and_then(|session| reviewer.review(&session).ok()?)
        {
            score.loss = Some(review.loss);
            // If this fails, the loss is worked out again next time.
            let _ = env.world.archive.add_score(score);
        }
    }
}
