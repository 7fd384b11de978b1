//! Standing orders, which pass the quiet days.

use super::nouns::{PRODUCTS, SOLDIERS};
use super::rules::{Orders, State};
use super::settings::{Aim, Village};
use crate::engine::chance::either_way;
use crate::engine::limits::{CEILING, Cap, last_passing, percent_up};
use crate::engine::questions::{Bounds, Questions};
use crate::engine::rules::Rules;
use crate::engine::view::{NumberQuestion, Question, StandingOrder, View};
use crate::engine::words::{Noun, PEOPLE, number};

pub fn questions(game: &Village, state: &State) -> Vec<StandingOrder> {
    let size = game.size_wanted().max(state.people());
    let ask = |label, unit, prompt, default, most| StandingOrder {
        question: Question::number(label, prompt, default, NumberQuestion::new("keep", unit)),
        bounds: Bounds::up_to(most, default),
    };
    let most = |default: i64| (10 * default).clamp(1_000, CEILING);
    let stock = game.stock_wanted(size);
    vec![
        ask("Guard, in %", Noun::new("percent", "percent"), "Soldiers, in percent of the largest raid", 100, 100),
        ask("Spare products", PRODUCTS, "Products to keep for new soldiers", stock, most(stock)),
        ask("Recruit up to", PEOPLE, "People, with some to spare for a raid", size, most(size)),
    ]
}

pub fn follow(game: &Village, state: &State, standing: &[i64]) -> Result<Orders, String> {
    let [guard_pct, stock, size] = [0, 1, 2].map(|question| *standing.get(question).unwrap_or(&0));
    let guard = |recruit| percent_up(game.largest_raid(state.people() + recruit), guard_pct);
    let sustains = |recruit| game.leaves_food(state, [recruit, guard(recruit), 0]);
    if goal_in_reach(game, state) {
        return Err("The goal is in reach today.".into());
    }
    if game.is_last_turn(state) {
        return Err("This is the last day.".into());
    }
    let most = game.costs.soldier_limit(state, 0);
    if guard(0) > most {
        return Err(format!(
            "The guard falls short: it takes {}, and you can field {}.",
            SOLDIERS.count(guard(0)),
            number(most)
        ));
    }
    if !sustains(0) {
        let weather = game.lean_weather_name();
        return Err(format!("The food falls short: with that guard, a day of {weather} would empty the store."));
    }
    let recruit = last_passing(0, game.costs.most_recruits(state).min(size - state.people()), sustains);
    let workers = game.workers_for_stock(state, recruit, guard(recruit), stock);
    Ok(game.orders(state, &[recruit, guard(recruit), workers]))
}

/// Whether orders that give everything to the goal could meet it tonight.
fn goal_in_reach(game: &Village, state: &State) -> bool {
    let recruit = game.costs.most_recruits(state);
    let all_out = match game.goal.of {
        Aim::People => [recruit, 0, 0],
        Aim::Food => [0, 0, 0],
        Aim::Soldiers => [recruit, game.costs.soldier_limit(state, recruit), 0],
    };
    game.check(state, &game.orders(state, &all_out)).is_ok_and(|plan| {
        let evening = |sunny| game.after_work(plan.noon(), sunny, &mut Cap::default());
        either_way(game.work.sun_chance).any(|(sunny, _)| game.progress(&evening(sunny)) >= game.goal.amount)
    })
}
