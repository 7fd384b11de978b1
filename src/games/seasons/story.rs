//! The story of a day.

use super::game::Seasons;
use crate::engine::narrator::{CAPPED, Narrator};
use crate::engine::page::{Text, Tone};
use crate::engine::rules::Turn;
use crate::engine::words::{capitalised, number};
use crate::games::settlement::state::starves;

/// What a wording of a raid may have in braces.
pub const RAID_FACTS: [&str; 3] = ["raiders", "guard", "dead"];

const WORK: [&str; 6] = [
    "{weather}: {grown} grown, {eaten} eaten{spoiled}.",
    "{weather}. We grew {grown}, and ate {eaten}{spoiled}.",
    "{weather}. {grown} came in, {eaten} went{spoiled}.",
    "{weather}; {grown} gathered, {eaten} eaten{spoiled}.",
    "{weather}. We raised {grown}, and used {eaten}{spoiled}.",
    "{weather}: {grown} in, {eaten} out{spoiled}.",
];

const WALLS_HELD: [&str; 6] = [
    "Our defences alone stopped {raiders}, and {dead} died.",
    "Our defences turned back {raiders} with no guard, and {dead} died.",
    "{raiders} broke on our defences, and {dead} died.",
    "We needed no guard: our defences stopped {raiders}, and {dead} died.",
    "{raiders} found no way past our defences, and {dead} died.",
    "Our defences kept {raiders} out while we slept, and {dead} died.",
];

const UNGUARDED: [&str; 6] = [
    "{raiders} found nobody on guard, and {dead} died.",
    "With nobody on guard, {raiders} walked in, and {dead} died.",
    "We had nobody on guard when {raiders} came, and {dead} died.",
    "{raiders} came with nobody on guard to warn us, and {dead} died.",
    "There was nobody on guard to meet {raiders}, and {dead} died.",
    "We left nobody on guard; {raiders} came, and {dead} died.",
];

const CAPTIVES: [&str; 6] = [
    "{count} chose to stay.",
    "{count} asked for a place among us.",
    "We took in {count}.",
    "{count} changed sides.",
    "{count} stayed for breakfast, and for good.",
    "We found work for {count}.",
];

const DEATHS: [&str; 6] = [
    "{count} did not live to see the morning.",
    "We buried {count}.",
    "{count} did not wake.",
    "We lost {count} before dawn.",
    "{count} died in the night.",
    "At dawn we mourned {count}.",
];

/// One of a scenario's own wordings, or of the plain ones where it has none.
fn told(narrator: &Narrator, own: &[String], plain: &[&str], facts: &[(&str, &str)]) -> String {
    let own = Vec::from_iter(own.iter().map(String::as_str).filter(|wording| !wording.trim().is_empty()));
    capitalised(&narrator.tell(if own.is_empty() { plain } else { &own }, facts))
}

pub fn story(game: &Seasons, turn: &Turn<Seasons>, earlier: &[Turn<Seasons>], narrator: &Narrator) -> Vec<Text> {
    let answer = |turn: &Turn<Seasons>| Some(game.answer(turn.plan.chosen.card?)?.1);
    // An answer comes back to mind when the next is given. After the last night the verdict recalls one.
    let recalled = answer(turn).filter(|_| turn.outcome.is_none()).and_then(|_| earlier.iter().rev().find_map(answer));
    let mut story = Vec::from_iter(answer(turn).map(|answer| Tone::Strong.on(&answer.story)));
    story.extend([work(game, turn, narrator), night(game, turn, narrator)]);
    let (words, report) = (&game.words, &turn.report);
    if report.captives > 0 {
        story.push(Tone::Good.on(narrator.tell(&CAPTIVES, &[("count", &words.raiders.count(report.captives))])));
    }
    if report.deaths > 0 {
        story.push(Tone::Warn.on(narrator.tell(&DEATHS, &[("count", &words.people.count(report.deaths))])));
    }
    if let Some(answer) = recalled {
        story.push(Tone::Water.on(&answer.recall));
    }
    if turn.report.capped {
        story.push(CAPPED.into());
    }
    story.retain(|text| !text.words.is_empty());
    story
}

fn work(game: &Seasons, turn: &Turn<Seasons>, narrator: &Narrator) -> Text {
    let (report, season, food) = (&turn.report, game.season(turn.before.day), &game.words.food);
    let own = if report.sunny { &season.in_sun } else { &season.in_rain };
    let weather = told(narrator, own, &[game.weather(report.sunny)], &[]);
    let (weather, grown, eaten) = (weather.trim_end_matches('.'), food.count(report.grown), number(report.eaten));
    if starves(turn.after.food) {
        return Tone::Bad.on(format!("{weather}. We grew {grown} and needed {eaten}: the store is empty."));
    }
    let spoiled = if report.spoiled > 0 { format!("; {} spoiled", number(report.spoiled)) } else { String::new() };
    narrator.tell(&WORK, &[("spoiled", &spoiled), ("eaten", &eaten), ("grown", &grown), ("weather", weather)]).into()
}

fn night(game: &Seasons, turn: &Turn<Seasons>, narrator: &Narrator) -> Text {
    let (words, report, story) = (&game.words, &turn.report, &game.story);
    let (soldiers, killed) = (turn.orders.soldiers, report.soldiers_lost + report.civilians_lost);
    // A scenario's own wordings tell of a band that met a guard, so the other nights are told plainly.
    let (tone, own, plain): (_, &[String], &[&str]) = match (report.raid, report.overrun) {
        (false, _) => (Tone::Plain, &story.quiet, &["The night was quiet."]),
        _ if report.raiders == 0 && killed == 0 => (Tone::Plain, &[], &["The alarm sounded, but {raiders} came."]),
        _ if report.raiders == 0 => {
            (Tone::Warn, &[], &["The alarm sounded, but {raiders} came; {dead} died in the panic."])
        }
        (true, false) if soldiers == 0 => (Tone::Warn, &[], &WALLS_HELD),
        (true, true) if soldiers == 0 => (Tone::Bad, &[], &UNGUARDED),
        (true, false) => (Tone::Warn, &story.held, &["{raiders} came, and we held with {guard}; {dead} died."]),
        (true, true) => (
            Tone::Bad,
            if report.raiders == 1 { &[] } else { &story.overrun },
            &["{raiders} overran {guard}, and {dead} died."],
        ),
    };
    let raiders = match report.raiders {
        0 => format!("no {}", words.raiders.many()),
        raiders => words.raiders.count(raiders),
    };
    let dead = if killed == 0 { "nobody".into() } else { format!("{} of us", number(killed)) };
    let facts = [raiders, words.soldiers.count(soldiers), dead];
    let facts = Vec::from_iter(RAID_FACTS.into_iter().zip(facts.iter().map(String::as_str)));
    tone.on(told(narrator, own, plain, &facts))
}
