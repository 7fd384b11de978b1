//! Standing orders, which pass the quiet days.

use super::rules::{Orders, PRODUCTS, SOLDIERS, State};
use super::settings::{Aim, Village};
use crate::engine::form::{Bounds, Form};
use crate::engine::limits::{CEILING, last_passing, percent_up};
use crate::engine::view::{Question, Standing};
use crate::engine::words::{Noun, PEOPLE, number};

pub fn questions(game: &Village, state: &State) -> Vec<Standing> {
    let size = game.size_wanted().max(state.people());
    let ask = |label, unit, prompt, default, most| Standing {
        question: Question::new(label, "keep", unit, prompt, default),
        bounds: Bounds::up_to(most, default),
    };
    let most = |default: i64| (10 * default).clamp(1_000, CEILING);
    let stock = game.stock_wanted(size);
    vec![
        ask("Guard", Noun("percent", "percent"), "Guard, in percent of the largest raid", 100, 100),
        ask("Stock", PRODUCTS, "Products to keep in stock", stock, most(stock)),
        ask("Size", PEOPLE, "Recruit up to this many people", size, most(size)),
    ]
}

pub fn follow(game: &Village, state: &State, standing: &[i64]) -> Result<Orders, String> {
    let [guard_pct, stock, size] = [0, 1, 2].map(|question| *standing.get(question).unwrap_or(&0));
    let guard = |recruit| percent_up(game.largest_raid(state.people() + recruit), guard_pct);
    let sustains = |recruit| game.leaves_food(state, [recruit, guard(recruit), 0]);
    if goal_in_reach(game, state) {
        return Err("The goal is in reach today.".into());
    }
    if state.day == game.days {
        return Err("This is the last day.".into());
    }
    let most = game.most_soldiers(state).min(state.people());
    if guard(0) > most {
        return Err(format!(
            "The guard falls short: it takes {}, and you can field {}.",
            SOLDIERS.count(guard(0)),
            number(most)
        ));
    }
    if !sustains(0) {
        return Err("The food falls short: with that guard, rain would empty the store.".into());
    }
    let recruit = last_passing(0, game.most_recruits(state).min(size - state.people()), sustains);
    let workers = game.workers_for_stock(state, recruit, guard(recruit), stock);
    Ok(Village::orders(state, &[recruit, guard(recruit), workers]))
}

fn goal_in_reach(game: &Village, state: &State) -> bool {
    let people = state.people() + game.most_recruits(state);
    let all_farming = State { farmers: state.people(), workers: 0, soldiers: 0, ..*state };
    let most = match game.goal.of {
        Aim::People => people,
        Aim::Food => state.food + game.grown(state.people(), !game.lean_weather()) - game.eaten(&all_farming),
        Aim::Soldiers => game.most_soldiers(state).min(people),
    };
    most >= game.goal.amount
}
