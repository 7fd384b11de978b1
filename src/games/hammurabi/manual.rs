//! Hammurabi's opening, rules and advice in words, made from the settings.

use super::settings::{Events, Hammurabi, LandPer};
use crate::engine::page::{Block, prose};
use crate::engine::words::{number, span};
use crate::games::farming::view::holdings;
use crate::games::farming::{ACRES, BUSHELS, YEARS};

fn inheritance(game: &Hammurabi) -> String {
    holdings(game.start.people, game.start.acres, game.start.grain)
}

pub fn opening(game: &Hammurabi) -> Vec<String> {
    vec![
        format!(
            "The city between the rivers is yours for {}, with {} of grain. Grain is bread, seed and money all at \
             once, and there is seldom enough for all three.",
            YEARS.count(game.years),
            inheritance(game)
        ),
        format!(
            "Each year, trade land, feed your people and plant. At the end, history ranks you by how few starved and \
             how many acres you leave for each {}.",
            match game.ranking.land_per {
                LandPer::Living => "person",
                LandPer::Founders => "of the people you began with",
            }
        ),
    ]
}

pub fn rules(game: &Hammurabi) -> Vec<Block> {
    let Hammurabi { land, farming, food, plague, .. } = game;
    let keep = if land.keep > 0 { format!("all but {}", ACRES.count(land.keep)) } else { "all that you own".into() };
    let (hands, overthrow) = match game.is_original() {
        true => ("strictly fewer than", format!("more than {}%", food.overthrow_pct)),
        false => ("up to", format!("{}% or more", food.overthrow_pct)),
    };
    let plague = format!(
        "A plague, in {}% of years, kills {}% of the people; they do not count as starved.",
        plague.chance, plague.deaths_pct
    );
    let events = match game.events {
        Events::Standard(events) => format!(
            "Then in {}% of years rats eat {}% of the store. {plague} In {}% of years newcomers add {}%, rounded up.",
            events.rats_chance,
            span(events.rats_pct.low, events.rats_pct.high),
            events.migrants_chance,
            span(events.migrants_pct.low, events.migrants_pct.high)
        ),
        Events::Original(events) => format!(
            "Before it is stored, a die of {} is rolled: on a multiple of {}, rats eat the store divided by the roll. \
             Newcomers number a roll of {} times ({} * acres + store) / ({} * people), plus {}. {plague} A year with \
             food for more people than there are leaves the average starved unchanged.",
            span(events.rats_roll.low, events.rats_roll.high),
            events.rats_multiple,
            span(events.migrants_roll.low, events.migrants_roll.high),
            events.acre_worth,
            events.migrants_divisor,
            events.migrants_extra
        ),
    };
    let heads = match game.ranking.land_per {
        LandPer::Living => {
            "Acres are counted against the people alive at the end, so a plague raises your rank, and so can \
             starving people in the last year. The scenario hammurabi-just takes that reward away."
                .into()
        }
        LandPer::Founders => {
            format!("Acres are counted against the {} founders, so a death adds nothing.", number(game.start.people))
        }
    };
    vec![
        Block::Heading("The goal".into()),
        prose(format!(
            "Rule for {} and earn the highest rank. You start with {}.",
            YEARS.count(game.years),
            inheritance(game)
        )),
        Block::Heading("Each year's orders".into()),
        prose(format!(
            "Land costs {} bushels an acre, drawn afresh each year; you may sell {keep}. A person needs {}; more is \
             wasted, and whoever goes without starves. If {overthrow} starve in one year, you are overthrown and score \
             {}. You may plant your own land, {hands} {} a person; the seed for those acres costs {}.",
            span(land.price.low, land.price.high),
            BUSHELS.count(food.ration),
            number(food.overthrow_score),
            ACRES.count(farming.acres_per_person),
            game.seed_rate()
        )),
        Block::Heading("The year".into()),
        prose(format!("The harvest is {} bushels an acre. {events}", span(farming.crop.low, farming.crop.high))),
        Block::Heading("The ranks".into()),
        prose(format!("You take the first rank whose conditions both hold, by the average starved a year. {heads}")),
        Block::Gap,
        Block::Table(game.ranks_table()),
    ]
}

pub fn tips() -> Vec<String> {
    [
        "The defaults feed everyone and plant all they can, but buy no land until the last year.",
        "Buy when land is cheap and sell when it is dear. Land is what you are ranked on, and rats cannot eat it.",
        "In the last year the harvest no longer counts: feed your people, and turn the rest into land.",
    ]
    .map(String::from)
    .into()
}
