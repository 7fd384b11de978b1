//! The opening, rules, advice and verdict of Peasants in words, made from the settings.

use super::rules::Ending;
use super::settings::Peasants;
use crate::engine::page::{Block, paragraphs, prose};
use crate::engine::rules::Turn;
use crate::engine::view::{Verdict, View};
use crate::engine::words::{PEOPLE, listed, number, span};
use crate::games::farming::view::holdings;
use crate::games::farming::{ACRES, BUSHELS, YEARS};

fn inheritance(game: &Peasants) -> String {
    holdings(game.start.people, game.start.acres, game.start.grain)
}

pub fn opening(game: &Peasants) -> Vec<String> {
    vec![
        format!(
            "You are steward of a manor with {} of grain. Peasants go where the bread is: put out food for more, and \
             more will come; put out less, and they starve.",
            inheritance(game)
        ),
        format!(
            "Each year, divide the grain between food and seed. Your score is the number of people after {}.",
            YEARS.count(game.years)
        ),
    ]
}

pub fn rules(game: &Peasants) -> Vec<Block> {
    let farming = &game.farming;
    vec![
        Block::Heading("The goal".into()),
        prose(format!(
            "Have the most people after {}; their number is your score, and it is a win if they are no fewer than at \
             first. You start with {}. The land never changes.",
            YEARS.count(game.years),
            inheritance(game)
        )),
        Block::Heading("Each year's orders".into()),
        prose(format!(
            "The people become one for every {} of food: any fall starves, and any rise arrives. Seed costs {} an acre. \
             You may plant your own land, up to {} for each person fed this year. Grain left over is kept.",
            BUSHELS.count(game.ration),
            BUSHELS.count(farming.seed_bushels),
            ACRES.count(farming.acres_per_person)
        )),
        Block::Heading("The year".into()),
        prose(format!(
            "The harvest is {} bushels an acre, each as likely. If nobody is fed, the game ends with a score of 0.",
            span(farming.crop.low, farming.crop.high)
        )),
    ]
}

pub fn tips() -> Vec<String> {
    [
        "Only the last year's people are scored. Until then, people are hands for the fields.",
        "Grain keeps, so what you do not spend now can feed people at the end.",
        "In the last year the harvest no longer counts, so the default spends the whole store on food.",
    ]
    .map(String::from)
    .into()
}

pub fn verdict(game: &Peasants, last: &Turn<Peasants>, turns: &[Turn<Peasants>]) -> Verdict {
    let people = PEOPLE.count(last.after.people);
    let (headline, mut cause) = match last.outcome.map(|outcome| outcome.ending) {
        Some(Ending::Starved) => (
            format!("Starved in year {}", number(last.before.year)),
            format!("You gave out {}, and one person needs {}.", BUSHELS.count(last.orders.feed), game.ration),
        ),
        Some(Ending::Served) | None => (
            format!("{} served: {people}", YEARS.count(game.years)),
            format!("You began with {} and leave {}.", PEOPLE.count(game.start.people), number(last.after.people)),
        ),
    };
    if last.outcome.is_some_and(|outcome| outcome.ending == Ending::Served && !outcome.won) {
        cause += " It is no win to leave fewer than you found.";
    }
    let unfed = game.supported(last.before.grain) - last.after.people;
    if game.is_last_turn(&last.before) && unfed > 0 {
        cause += &format!(" The last year's store could have fed {} more.", number(unfed));
    }
    let sown: Vec<&Turn<Peasants>> = turns.iter().filter(|turn| turn.orders.plant > 0).collect();
    let yields: Vec<String> = sown.iter().rev().take(10).rev().map(|turn| number(turn.fortune.crop)).collect();
    let tally = format!(
        "In all {} starved and {} arrived. {}.",
        number(turns.iter().map(|turn| turn.report.starved).sum::<i64>()),
        number(turns.iter().map(|turn| turn.report.arrived).sum::<i64>()),
        if yields.is_empty() {
            "Nothing was ever sown".into()
        } else {
            format!("The last yields: {}", listed(&yields))
        }
    );
    Verdict { headline, blocks: paragraphs([cause, tally]) }
}
