//! The village's questions, and what the orders will bring tonight.

use super::odds::Odds;
use super::rules::{PRODUCTS, Plan, RECRUITS, SOLDIERS, State, holds, raiders};
use super::settings::Village;
use crate::engine::page::{Block, Panel, Table, Tone, prose, row};
use crate::engine::view::{Forecast, Question, Room};
use crate::engine::words::{Noun, PEOPLE, capitalised, chance, number, span};

pub const WORKERS: Noun = Noun("worker", "workers");
pub const RAIDERS: Noun = Noun("raider", "raiders");
/// Beyond this many sizes of raid, a bar for each would not fit.
const MOST_BARS: usize = 28;

pub fn question(game: &Village, state: &State, before: &[i64]) -> Question {
    match *before {
        [] => {
            let fit = game.guarded_recruits(state, game.size_wanted());
            let note = match (game.most_recruits(state), fit) {
                (0, _) => format!("A recruit needs {} food, and you have {}.", game.costs.recruit, number(state.food)),
                (_, 0) => String::new(),
                _ => format!("Up to {} can join with a full guard and food for rain.", number(fit)),
            };
            let prompt = format!("Recruits, {} food each", game.costs.recruit);
            Question { note, ..Question::new("Recruits", "recruit", RECRUITS, prompt, fit) }
        }
        [recruit] => {
            let people = state.people() + recruit;
            let threat = match game.largest_raid(people) {
                0 => "No raiders will come.".into(),
                most => format!("Up to {} may come.", RAIDERS.count(most)),
            };
            Question {
                note: format!("{threat} A new soldier costs {}.", PRODUCTS.count(game.costs.soldier)),
                now: Some(state.soldiers),
                ..Question::new("Soldiers", "train", SOLDIERS, "Soldiers", game.largest_raid(people))
            }
        }
        [recruit, soldiers, ..] => {
            let (_, overrun) = game.raid_odds(state.people() + recruit, soldiers);
            let safe = game.most_safe_workers(state, recruit, soldiers);
            let food = match game.leaves_food(state, [recruit, soldiers, safe]) {
                true => format!("Up to {} food even in rain.", WORKERS.doing(safe, "leaves", "leave")),
                false => "Even with no workers, rain would empty the store.".into(),
            };
            Question {
                note: format!("Risk of being overrun {}. {food}", chance(overrun)),
                now: Some(state.workers),
                ..Question::new("Workers", "work", WORKERS, "Workers, the rest farm", safe)
            }
        }
    }
}

pub fn forecast(game: &Village, state: &State, plan: &Plan, room: Room) -> Forecast {
    let (morning, odds) = (plan.morning(), game.odds(plan));
    let [sun, rain, products] = [odds.in_sun.food, odds.in_rain.food, odds.in_sun.products].map(number);
    let stores = format!("food {sun} in sun, {rain} in rain; products {products}.");
    let winning =
        if odds.won > 0.0 { format!(" Chance of winning tonight {}.", chance(odds.won)) } else { String::new() };
    Forecast {
        line: format!("Tonight: {stores}{winning}"),
        derived: vec![
            ("Farmers", state.farmers, morning.farmers, "the rest".into()),
            ("People", state.people(), morning.people(), String::new()),
        ],
        beside: Panel::new(
            "Tonight, with these orders",
            if room == Room::Small { in_brief(stores, &odds) } else { tonight(game, state, morning, &odds) },
        ),
        below: (room == Room::Large).then(|| raid_chart(game, morning)).flatten().into_iter().collect(),
    }
}

fn in_brief(stores: String, odds: &Odds) -> Vec<Block> {
    let safe = odds.overrun == 0.0;
    let mut chances = vec![
        format!("Raid held {}.", chance(odds.held)).into(),
        if safe { Tone::Good } else { Tone::Bad }.on(format!("Overrun {}.", chance(odds.overrun))),
    ];
    chances.extend(endings(odds).map(|(tone, label, p)| tone.on(format!("{label} {}.", chance(p)))));
    vec![prose(capitalised(&stores)), Block::Prose(chances)]
}

/// The ways in which the game can end tonight, apart from a raid.
fn endings(odds: &Odds) -> impl Iterator<Item = (Tone, &'static str, f64)> {
    [(Tone::Bad, "Starved", odds.starved), (Tone::Good, "Won", odds.won)].into_iter().filter(|&(.., p)| p > 0.0)
}

fn tonight(game: &Village, state: &State, morning: &State, odds: &Odds) -> Vec<Block> {
    let (sun, raid) = (game.work.sun_chance, game.raids.chance);
    let food = |village: &State| Tone::Bad.when(village.food == 0).on(number(village.food));
    let stores = Table::headed(
        "lrRrr",
        &["", "now", "paid", &format!("sun {sun}%"), &format!("rain {}%", 100 - sun)],
        [
            row![
                "Food",
                number(state.food),
                number(morning.food - state.food),
                food(&odds.in_sun),
                food(&odds.in_rain)
            ],
            row![
                "Products",
                number(state.products),
                number(morning.products - state.products),
                number(odds.in_sun.products),
                number(odds.in_rain.products)
            ],
        ],
    );
    let if_possible = |p: f64, words: String| if p > 0.0 { words } else { String::new() };
    let (lost, left) = (odds.soldiers_lost, odds.left_if_overrun);
    let danger = if odds.overrun > 0.0 { Tone::Bad } else { Tone::Good };
    let mut nights = vec![
        row!["No raid", format!("{}%", 100 - raid), PEOPLE.count(morning.people())],
        row!["Raid held", chance(odds.held), if_possible(odds.held, format!("{} soldiers die", span(lost.0, lost.1)))],
        row![
            danger.on("Overrun"),
            danger.on(chance(odds.overrun)),
            danger.on(if_possible(odds.overrun, format!("{} people left", span(left.0, left.1))))
        ],
    ];
    nights.extend(endings(odds).map(|(tone, label, p)| row![tone.on(label), tone.on(chance(p)), tone.on("tonight")]));
    let mut blocks = vec![Block::Table(stores), Block::Table(Table { columns: "lrl", rows: nights })];
    if state.day == game.days {
        blocks.push(prose(Tone::Warn.on("The last day: only tonight counts.")));
    } else if odds.held > 0.0 && odds.won == 0.0 {
        let tone = if odds.guard_may_lapse() { Tone::Warn } else { Tone::Dim };
        let (guard, threat) = (span(odds.next_guard.0, odds.next_guard.1), number(odds.next_threat));
        blocks.push(prose(
            tone.on(format!("After a held raid, tomorrow you can field {guard} soldiers; {threat} stop all.")),
        ));
    }
    blocks
}

fn raid_chart(game: &Village, morning: &State) -> Option<Panel> {
    let sizes = game.raid_sizes(morning.people());
    if game.raids.chance == 0 || sizes.len() > MOST_BARS {
        return None;
    }
    let bar = |&(size, p): &(i64, f64)| match holds(morning.soldiers, size) {
        true => (Tone::Guard.on(number(size)), p),
        false => (Tone::Bad.on(format!("{}!", number(size))), p),
    };
    let sizes_span = span(raiders(morning.people(), game.raids.dice), game.largest_raid(morning.people()));
    let title =
        format!("Raids of {sizes_span} against {}; ! marks those that overrun", SOLDIERS.count(morning.soldiers));
    Some(Panel::new(title, vec![Block::Bars(sizes.iter().map(bar).collect())]))
}

pub fn danger(game: &Village, state: &State, plan: &Plan) -> Option<String> {
    let odds = game.odds(plan);
    // Food is linear in each order, so if any orders leave some, one of these extremes does.
    let extremes = [0, game.most_recruits(state)].into_iter().flat_map(|recruit| {
        let people = state.people() + recruit;
        let soldiers = game.most_soldiers(state).min(people);
        [[recruit, 0, 0], [recruit, 0, people], [recruit, soldiers, 0], [recruit, soldiers, people - soldiers]]
    });
    let avoidable = extremes.into_iter().any(|answers| game.leaves_food(state, answers));
    let weather = match (odds.in_sun.food, odds.in_rain.food) {
        (0, 0) => "Rain or shine",
        (_, 0) => "If it rains",
        _ => "If the sun shines",
    };
    (odds.starved > 0.0 && avoidable)
        .then(|| format!("{weather}, the food runs out and the village starves (risk {}).", chance(odds.starved)))
}
