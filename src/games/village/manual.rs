//! The village's opening, rules and advice in words, made from the settings.

use super::nouns::PRODUCTS;
use super::settings::Village;
use crate::engine::limits::Percents;
use crate::engine::page::{Block, prose};
use crate::engine::words::{Noun, PEOPLE, number, span};

fn goal(game: &Village) -> String {
    format!("{} by the end of day {}", game.goal_unit().count(game.goal.amount), number(game.days))
}

pub fn opening(game: &Village) -> Vec<String> {
    let start = &game.start;
    vec![
        format!(
            "You lead {} to a clearing at the edge of the woods, with {} food and {}. Others will join you, if you \
             can feed them. Raiders will come either way.",
            PEOPLE.count(start.people),
            number(start.food),
            PRODUCTS.count(start.products)
        ),
        format!(
            "Each morning, take in recruits and choose who guards, who works and who farms. Farmers grow the food; \
             workers make the products that arm soldiers. To win, have {}.",
            goal(game)
        ),
    ]
}

pub fn rules(game: &Village) -> Vec<Block> {
    let Village { start, costs, work, meals, raids, .. } = game;
    let range = |percents: Percents| span(percents.low, percents.high);
    vec![
        Block::Heading("The goal".into()),
        prose(format!(
            "Have {}. You start with {}, {} food and {}. A win scores {} and a loss {}; among wins, sooner is better.",
            goal(game),
            PEOPLE.count(start.people),
            number(start.food),
            PRODUCTS.count(start.products),
            number(game.score.won),
            number(game.score.lost)
        )),
        Block::Heading("Each morning".into()),
        prose(format!(
            "A recruit costs {} food, and works that same day. Each soldier above the present number costs {}. \
             Other changes of role are free, and a dismissed soldier refunds nothing.",
            costs.recruit,
            PRODUCTS.count(costs.soldier)
        )),
        Block::Heading("The day".into()),
        prose(format!(
            "A farmer grows {} food in sun ({}% of days) and {} in rain. A worker makes {}. A farmer eats {} food, \
             a worker {} and a soldier {}.",
            work.food_in_sun,
            work.sun_chance,
            work.food_in_rain,
            PRODUCTS.count(work.products),
            meals.farmer,
            meals.worker,
            meals.soldier
        )),
        Block::Heading("Raids".into()),
        prose(format!(
            "Raiders come on {}% of days. They number {}% of your people, rounded up: the sum of {} with {}. If your \
             soldiers at least equal them, the village holds and {}% of the soldiers die. If not, every soldier dies, \
             and {}% of everyone else. Stores are never taken.",
            raids.chance,
            span(raids.dice, raids.dice * raids.sides),
            Noun::new("die", "dice").count(raids.dice),
            Noun::new("side", "sides").count(raids.sides),
            range(raids.soldier_loss_pct),
            range(raids.civilian_loss_pct)
        )),
        Block::Heading("The end".into()),
        prose(format!(
            "Each night, in this order: with no food left you have starved; with fewer than {} you are wiped out; \
             with the goal met you have won; and after day {} you are out of time.",
            PEOPLE.count(game.fewest_people),
            number(game.days)
        )),
    ]
}

pub fn tips() -> Vec<String> {
    [
        "The defaults are safe but recruit only to win on the last day: growing is up to you.",
        "Even a raid that you beat kills soldiers, so keep enough products to train more tomorrow.",
        "Raids grow with the village. The guard that was enough yesterday may not be today.",
    ]
    .map(String::from)
    .into()
}
