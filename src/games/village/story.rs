//! The story of a day.

use super::nouns::{RAIDERS, SOLDIERS};
use super::settings::Village;
use crate::engine::narrator::{CAPPED, Narrator};
use crate::engine::page::{Text, Tone};
use crate::engine::rules::Turn;
use crate::engine::words::{Noun, number, ordinal};
use crate::games::settlement::state::starves;

const SUN: [&str; 6] = [
    "The sun shone all day.",
    "A warm, bright day.",
    "Not a cloud until dusk.",
    "The morning mist burned off early.",
    "Larks sang over sunny fields.",
    "The sun stood high and hot.",
];
const MORE_SUN: [&str; 6] = [
    "A {nth} day of sun.",
    "Sun for a {nth} day running.",
    "The fine weather held for a {nth} day.",
    "A {nth} sunny day left the lanes dusty.",
    "For the {nth} day, blue sky.",
    "The sun rose on a {nth} dry day.",
];
const SUN_AGAIN: [&str; 6] = [
    "The clouds broke at last.",
    "After the rain, sun.",
    "The puddles dried in the sun.",
    "Wet thatch steamed in the sun.",
    "The sun came back.",
    "The wind turned, and brought sun.",
];
const RAIN: [&str; 6] = [
    "It rained from dawn.",
    "A cold rain swept the fields.",
    "Rain drummed on the thatch.",
    "Drizzle, all day long.",
    "Clouds rolled in, and it poured.",
    "Rain turned the furrows to mud.",
];
const MORE_RAIN: [&str; 6] = [
    "A {nth} day of rain.",
    "Rain for a {nth} day running.",
    "The brook rose on a {nth} wet day.",
    "A {nth} day of rain, and nothing is dry.",
    "For the {nth} day, grey sky and rain.",
    "The rain kept on for a {nth} day.",
];
const FOOD: [&str; 6] = [
    "{farmers} grew {grown} food; the village ate {eaten}.",
    "{farmers} brought in {grown} food, and {eaten} went on meals.",
    "The fields gave {grown} food, and meals took {eaten}.",
    "Food grown {grown}, eaten {eaten}.",
    "{grown} food came in, and {eaten} went to the table.",
    "{farmers} gathered {grown} food; supper took {eaten}.",
];
const QUIET: [&str; 6] = [
    "The road stayed empty.",
    "No raiders came.",
    "The night passed quietly.",
    "Only a fox came to the gate.",
    "Nothing stirred in the woods.",
    "Everyone slept until morning.",
];
const HELD_EASILY: [&str; 6] = [
    "{raiders} came, and {guard} drove them off, losing {lost}.",
    "{raiders} tried the gate and found {guard}; we lost {lost}.",
    "{guard} met {raiders} at the ford and won, for the loss of {lost}.",
    "{raiders} broke against {guard}; {lost} of ours fell.",
    "At dusk {guard} turned back {raiders}, and lost {lost}.",
    "{raiders} struck at night; {guard} held, at a cost of {lost}.",
];
const HELD_BARELY: [&str; 6] = [
    "{raiders} nearly took the gate, but {guard} held it, losing {lost}.",
    "A close thing: {guard} against {raiders}, and we lost {lost}.",
    "{guard} only just threw back {raiders}; {lost} of ours fell.",
    "{raiders} fought {guard} until dawn, then fled; we lost {lost}.",
    "The fence bent under {raiders}, but {guard} stood, and lost {lost}.",
    "By a hair, {guard} stopped {raiders}, at a cost of {lost}.",
];
/// For when more soldiers die than raiders came, which looks wrong without a reason.
const HELD_DEARLY: [&str; 6] = [
    "Just {raiders}, but the barracks burned: of {guard}, we lost {lost}.",
    "{guard} chased {raiders} into an ambush, and lost {lost}.",
    "{raiders} fled, but fouled the well first; of {guard}, {lost} died.",
    "{raiders} set the watchtower alight: of {guard}, {lost} fell.",
    "{guard} beat {raiders}, but lost {lost} to hidden pits.",
    "{raiders} shot from the dark before fleeing; of {guard}, {lost} fell.",
];
const OVERRUN: [&str; 6] = [
    "{raiders} broke in, against {guard}, and killed {dead}.",
    "With {guard} to stop them, {raiders} sacked the village; {dead} died.",
    "{raiders} overran the gate, held by {guard}, and {dead} perished.",
    "The horn came too late: {raiders}, {guard}, {dead} dead.",
    "{raiders} burned the village, guarded by {guard}; {dead} died.",
    "We had {guard}; they had {raiders}. We buried {dead}.",
];
const NONE_LEFT: [&str; 1] = ["{raiders} came, against {guard}, and nobody was left alive."];

pub fn story(turn: &Turn<Village>, earlier: &[Turn<Village>], narrator: &Narrator) -> Vec<Text> {
    let (report, sunny) = (&turn.report, turn.fortune.sunny);
    let run = 1 + earlier.iter().rev().take_while(|day| day.fortune.sunny == sunny).count();
    let weather = match (sunny, ordinal(run)) {
        (true, Some(_)) => &MORE_SUN,
        (true, None) if run == 1 && !earlier.is_empty() => &SUN_AGAIN,
        (true, None) => &SUN,
        (false, Some(_)) => &MORE_RAIN,
        (false, None) => &RAIN,
    };
    let farmers = Noun::new("farmer", "farmers").count(turn.orders.farmers);
    let food = [("farmers", &*farmers), ("grown", &number(report.grown)), ("eaten", &number(report.eaten))];
    let mut story = vec![narrator.tell(weather, &[("nth", ordinal(run).unwrap_or_default())]).into()];
    story.push(match starves(turn.after.food) {
        true => Tone::Bad
            .on(format!("{farmers} grew {} food against a need of {}: the store is empty.", food[1].1, food[2].1)),
        false => narrator.tell(&FOOD, &food).into(),
    });
    if turn.fortune.raid || !starves(turn.after.food) {
        story.push(night(turn, narrator));
    }
    if report.capped {
        story.push(CAPPED.into());
    }
    story
}

fn night(turn: &Turn<Village>, narrator: &Narrator) -> Text {
    let (report, soldiers) = (&turn.report, turn.orders.soldiers);
    let (tone, wordings): (Tone, &[&str]) = match report.raiders {
        _ if !turn.fortune.raid => (Tone::Plain, &QUIET),
        _ if turn.after.people() == 0 => (Tone::Bad, &NONE_LEFT),
        _ if turn.was_overrun() => (Tone::Bad, &OVERRUN),
        raiders if report.soldiers_lost > raiders => (Tone::Warn, &HELD_DEARLY),
        raiders if 5 * raiders > 4 * soldiers => (Tone::Warn, &HELD_BARELY),
        _ => (Tone::Warn, &HELD_EASILY),
    };
    let guard = if soldiers == 0 { "no soldiers".into() } else { SOLDIERS.count(soldiers) };
    let dead = Noun::new("villager", "villagers").count(report.soldiers_lost + report.civilians_lost);
    let (raiders, lost) = (RAIDERS.count(report.raiders), number(report.soldiers_lost));
    tone.on(narrator.tell(wordings, &[("raiders", &raiders), ("guard", &guard), ("lost", &lost), ("dead", &dead)]))
}
