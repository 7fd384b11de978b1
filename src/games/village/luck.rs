//! A day's luck, split between the weather and the night.

use super::nouns::{RAIDERS, SOLDIERS};
use super::settings::Village;
use crate::engine::rules::Turn;
use crate::engine::solver::Solver;
use crate::engine::words::{PEOPLE, chance, number};
use crate::games::settlement::settings::Work;
use crate::games::settlement::state::starves;

pub fn by_cause(game: &Village, solver: &impl Solver<Village>, turn: &Turn<Village>, luck: f64) -> Vec<(String, f64)> {
    let (weather, sun_chance) = if turn.fortune.sunny { ("sun", 100) } else { ("rain", 0) };
    let odds = game.odds(&turn.plan);
    if starves(turn.after.food) {
        return vec![(format!("{weather} emptied the store (risk {})", chance(odds.starved)), luck)];
    }
    let foreseen = Village { work: Work { sun_chance, ..game.work }, ..game.clone() };
    let [knowing, unknowing] = [&foreseen, game].map(|game| solver.worth(game, &turn.before, &turn.plan));
    let mut causes = vec![(weather.into(), knowing - unknowing)];
    if game.raids.chance > 0 {
        causes.push((night(turn, odds.overrun), luck - (knowing - unknowing)));
    }
    causes
}

fn night(turn: &Turn<Village>, overrun: f64) -> String {
    let (raiders, risk) = (RAIDERS.count(turn.report.raiders), chance(overrun));
    let escape = if overrun > 0.0 { format!(" (the risk of being overrun was {risk})") } else { String::new() };
    match turn.fortune.raid {
        false => format!("no raid{escape}"),
        true if turn.was_overrun() => {
            let (left, food) = (PEOPLE.count(turn.after.people()), number(turn.after.food));
            let sequel =
                if turn.outcome.is_none() { format!(", but left {left} and {food} food") } else { String::new() };
            format!("{raiders} who overran the village (risk {risk}){sequel}")
        }
        true => format!("a held raid that killed {}{escape}", SOLDIERS.count(turn.report.soldiers_lost)),
    }
}
