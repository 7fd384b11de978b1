//! The story of a year.

use super::settings::Hammurabi;
use crate::engine::narrator::{CAPPED, Narrator};
use crate::engine::page::{Text, Tone};
use crate::engine::rules::Turn;
use crate::engine::words::PEOPLE;
use crate::games::farming::BUSHELS;
use crate::games::farming::story::{harvest, hunger, newcomers};

const FEW_RATS: [&str; 6] = [
    "Rats took {eaten}.",
    "Rats nibbled away {eaten}.",
    "{eaten} went to the rats.",
    "Rats found a crack, and {eaten}.",
    "The cats slept, and rats ate {eaten}.",
    "Rats spoiled {eaten}.",
];
const MANY_RATS: [&str; 6] = [
    "A swarm of rats ate {eaten}.",
    "Rats overran the store and took {eaten}.",
    "The granary seethed with rats: {eaten} gone.",
    "Rats feasted on {eaten}.",
    "Fat rats made off with {eaten}.",
    "A tide of rats devoured {eaten}.",
];
const PLAGUE: [&str; 6] = [
    "Plague killed {dead}.",
    "A plague came upriver and took {dead}.",
    "Plague shut the doors, and {dead} died.",
    "A caravan brought plague; {dead} died.",
    "Plague emptied the market: {dead} dead.",
    "The healers lost {dead} to plague.",
];
const PLAGUE_AGAIN: [&str; 6] = [
    "The plague returned for {dead}.",
    "Plague struck again, killing {dead}.",
    "Once more plague came, and {dead} died.",
    "Another plague took {dead}.",
    "The old plague woke, and killed {dead}.",
    "Plague found the city again: {dead} dead.",
];

pub fn story(game: &Hammurabi, turn: &Turn<Hammurabi>, earlier: &[Turn<Hammurabi>], narrator: &Narrator) -> Vec<Text> {
    let report = &turn.report;
    let hunger = hunger(narrator, report.starved, turn.before.people);
    if game.overthrows(turn.before.people, report.starved) {
        let end = match turn.after.people {
            0 => "Nobody was left to rule, and the city stood empty.",
            1 => "The one survivor drove you from the palace.",
            _ => "The survivors stormed the palace before the year was out.",
        };
        return vec![hunger, Tone::Bad.on(end)];
    }
    let yields = earlier.iter().rev().map(|year| (year.orders.plant, year.fortune.crop));
    let mut story =
        vec![harvest(narrator, game.farming.crop, turn.fortune.crop, report.harvest, turn.orders.plant, yields)];
    if report.rats_ate > 0 {
        let wordings = if 4 * report.rats_ate < turn.after.grain { &FEW_RATS } else { &MANY_RATS };
        story.push(Tone::Warn.on(narrator.tell(wordings, &[("eaten", &BUSHELS.count(report.rats_ate))])));
    }
    story.push(hunger);
    if report.plague_deaths > 0 {
        let wordings = if earlier.iter().any(|year| year.report.plague_deaths > 0) { &PLAGUE_AGAIN } else { &PLAGUE };
        story.push(Tone::Bad.on(narrator.tell(wordings, &[("dead", &PEOPLE.count(report.plague_deaths))])));
    }
    story.extend(newcomers(narrator, report.arrived));
    if report.capped {
        story.push(CAPPED.into());
    }
    story
}
