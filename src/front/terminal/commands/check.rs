//! `granary check`: whether a scenario is worth playing.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Map, json};

use super::output::{print_json, show};
use crate::advisor::simulator::Batch;
use crate::engine::limits::to_json;
use crate::engine::view::Facet;
use crate::front::terminal::environment::Environment;
use crate::play::pages::balance;
use crate::store::host::NoAdvice;

pub fn run(env: &Environment, scenario: &str, games: u64, json: bool) -> Result<()> {
    let scenario = env.disk.scenario(scenario)?;
    let solution = env.disk.solution(&scenario);
    let style = ProgressStyle::with_template("{human_pos} games played")?;
    let meter = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    let batch = Batch { seed: "sim", games: 1..games + 1, keep_rows: false, progress: &|more| meter.inc(more) };
    let measured = scenario.rules.balance(&batch, solution.as_ref().ok());
    drop(meter);
    let unsolved = solution.err().map(|cause| NoAdvice::from(cause).to_string());
    let warnings = Vec::from_iter(scenario.warnings().into_iter().chain(unsolved).chain(balance::warnings(&measured)));
    if !json {
        return show(&env.options, &balance::page(scenario.name(), &measured, &warnings));
    }
    let facet = |facet| measured.facets.get(&facet).map_or(&[][..], Vec::as_slice);
    print_json(&json!({
        "games": games,
        "players": Map::from_iter(measured.players.iter().map(|(name, figures)| ((*name).into(), to_json(figures)))),
        "skill_share": measured.skill_share(),
        "skill_in_sd": measured.skill_in_sd(),
        "fixed_ranking": measured.fixed_ranking,
        "commonest_set": measured.commonest_set,
        "best_plans": measured.best_plans,
        "random_cards": measured.random_cards,
        "dead_offers": measured.dead_offers,
        "moved_by_winter": measured.moved_by_winter,
        "charters": facet(Facet::Charter),
        "winters": facet(Facet::Winter),
        "engines": facet(Facet::Engine),
        "cards": measured.cards,
        "warnings": warnings,
    }))
}
