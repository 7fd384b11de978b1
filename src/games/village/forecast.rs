//! The village's questions, and what the orders will bring tonight.

use super::last_day::LastDay;
use super::nouns::{PRODUCTS, RAIDERS, RECRUITS, SOLDIERS, WORKERS};
use super::odds::Odds;
use super::rules::{Plan, State};
use super::settings::Village;
use crate::engine::page::{Block, Chart, Column, Datum, Panel, Point, Series, Table, Text, Tone, prose, row};
use crate::engine::view::{Derived, Forecast, NumberQuestion, Question, Room, View};
use crate::engine::words::{Noun, PEOPLE, capitalised, chance, number, span};
use crate::games::settlement::raid::holds;
use crate::games::settlement::state::starves;
use crate::games::settlement::words::main_risk;

/// Beyond this many sizes of raid, a bar for each would not fit.
const MOST_BARS: usize = 28;

pub fn question(game: &Village, state: &State, before: &[i64]) -> Question {
    let weather = game.lean_weather_name();
    match *before {
        [] => {
            let last_day = game.is_last_turn(state).then(|| LastDay::new(game, state).answer(&[]));
            let fit = last_day.map_or_else(|| game.guarded_recruits(state, game.size_wanted()), |best| best.0);
            let note = match (game.costs.most_recruits(state), fit) {
                _ if let Some((_, won)) = last_day => match won > 0.0 {
                    true => {
                        format!("The last day. With {}, the chance of winning is {}.", RECRUITS.count(fit), chance(won))
                    }
                    false => "The last day, and the goal is out of reach.".into(),
                },
                (0, _) => format!("A recruit needs {} food, and you have {}.", game.costs.recruit, number(state.food)),
                (_, 0) => String::new(),
                _ => format!("Up to {} can join with a full guard and food for {weather}.", number(fit)),
            };
            let prompt = format!("Recruits, {} food each", game.costs.recruit);
            Question::number("Recruits", prompt, fit, NumberQuestion::new("recruit", RECRUITS)).with_note(note)
        }
        [recruit] => {
            let people = state.people() + recruit;
            let threat = match game.largest_raid(people) {
                0 => "No raiders will come.".into(),
                most => format!("Up to {} may come.", RAIDERS.count(most)),
            };
            let soldiers = NumberQuestion { now: Some(state.soldiers), ..NumberQuestion::new("train", SOLDIERS) };
            Question::number("Soldiers", "Soldiers", game.largest_raid(people), soldiers)
                .with_note(format!("{threat} A new soldier costs {}.", PRODUCTS.count(game.costs.soldier)))
        }
        [recruit, soldiers, ..] => {
            let (_, overrun) = game.raid_odds(state.people() + recruit, soldiers);
            let safe = game.most_safe_workers(state, recruit, soldiers);
            let food = match game.leaves_food(state, [recruit, soldiers, safe]) {
                true if safe == 0 => format!("With any workers, {weather} would empty the store."),
                true => format!("Up to {} food even in {weather}.", WORKERS.doing(safe, "leaves", "leave")),
                false => format!("Even with no workers, {weather} would empty the store."),
            };
            let workers = NumberQuestion { now: Some(state.workers), ..NumberQuestion::new("work", WORKERS) };
            let fit = if game.is_last_turn(state) { LastDay::new(game, state).answer(before).0 } else { safe };
            Question::number("Workers", "Workers, the rest farm", fit, workers)
                .with_note(format!("Risk of being overrun {}. {food}", chance(overrun)))
        }
    }
}

pub fn forecast(game: &Village, state: &State, plan: &Plan, room: Room) -> Forecast {
    let (noon, odds) = (plan.noon(), game.odds(plan));
    let [sun, rain, products] = [odds.in_sun.food, odds.in_rain.food, odds.in_sun.products].map(number);
    let stores = format!("food {sun} in sun, {rain} in rain; products {products}.");
    let last_day = game.is_last_turn(state);
    let winning = if odds.won > 0.0 || last_day {
        format!(" Chance of winning tonight {}.", chance(odds.won))
    } else {
        String::new()
    };
    Forecast {
        line: format!("Tonight: {stores}{winning}"),
        brief: [format!("Tonight: {stores}").into(), main_risk(odds.overrun, odds.starved)],
        derived: vec![
            Derived { label: "Farmers".into(), now: state.farmers, new: noon.farmers, remark: "the rest".into() },
            Derived { label: "People".into(), now: state.people(), new: noon.people(), remark: String::new() },
        ],
        beside: Panel::new(
            "Tonight, with these orders",
            if room == Room::Small { in_brief(stores, &odds, last_day) } else { tonight(game, state, noon, &odds) },
        ),
        below: (room == Room::Large).then(|| raid_chart(game, noon)).flatten().into_iter().collect(),
    }
}

fn in_brief(stores: String, odds: &Odds, last_day: bool) -> Vec<Block> {
    let safe = odds.overrun == 0.0;
    let mut chances = vec![
        format!("Raid held {}.", chance(odds.held)).into(),
        if safe { Tone::Good } else { Tone::Bad }.on(format!("Overrun {}.", chance(odds.overrun))),
    ];
    chances.extend(endings(odds, last_day).map(|(tone, label, p)| tone.on(format!("{label} {}.", chance(p)))));
    vec![prose(capitalised(&stores)), Block::Prose(chances)]
}

/// The ways in which the game can end tonight, apart from a raid. On the last day, no chance of a win is news too.
fn endings(odds: &Odds, last_day: bool) -> impl Iterator<Item = (Tone, &'static str, f64)> {
    let starved = (odds.starved > 0.0).then_some((Tone::Bad, "Starved", odds.starved));
    let tone = if odds.won > 0.0 { Tone::Good } else { Tone::Bad };
    starved.into_iter().chain((odds.won > 0.0 || last_day).then_some((tone, "Won", odds.won)))
}

fn stores(game: &Village, state: &State, noon: &State, odds: &Odds) -> Table {
    let (sun, rain) = (&odds.in_sun, &odds.in_rain);
    let columns = [
        Column::left("Store").untitled(),
        Column::right("now"),
        Column::right("paid").minor(),
        Column::right(format!("sun {}%", game.work.sun_chance)),
        Column::right(format!("rain {}%", 100 - game.work.sun_chance)),
    ];
    let food = |village: &State| Datum::Number(village.food).toned(Tone::Bad.when(starves(village.food)));
    let rows = [
        row!["Food", state.food, Datum::Change(noon.food - state.food), food(sun), food(rain)],
        row!["Products", state.products, Datum::Change(noon.products - state.products), sun.products, rain.products],
    ];
    Table::new(columns, rows)
}

fn nights(game: &Village, noon: &State, odds: &Odds) -> Table {
    let night = |tone: Tone, label: &str, p: f64, sequel: Datum| {
        row![tone.on(label), Datum::Chance(p).toned(tone), sequel.toned(tone)]
    };
    let if_possible =
        |p: f64, (low, high), noun| if p > 0.0 { Datum::CountRange(low, high, noun) } else { Datum::Blank };
    let lost = if_possible(odds.held, odds.soldiers_lost, Noun::new("soldier dies", "soldiers die"));
    let left = if_possible(odds.overrun, odds.left_if_overrun, Noun::new("person left", "people left"));
    let raids = [
        night(Tone::Plain, "No raid", (100 - game.raids.chance) as f64 / 100.0, Datum::Count(noon.people(), PEOPLE)),
        night(Tone::Plain, "Raid held", odds.held, lost),
        night(if odds.overrun > 0.0 { Tone::Bad } else { Tone::Good }, "Overrun", odds.overrun, left),
    ];
    let endings = endings(odds, game.is_last_turn(noon))
        .map(|(tone, label, p)| night(tone, label, p, Datum::Text("tonight".into())));
    let columns = [Column::left("Night"), Column::right("Chance"), Column::left("Result")];
    Table::new(columns, raids.into_iter().chain(endings)).without_headings()
}

fn tonight(game: &Village, state: &State, noon: &State, odds: &Odds) -> Vec<Block> {
    let mut blocks = vec![Block::Table(stores(game, state, noon, odds)), Block::Table(nights(game, noon, odds))];
    if game.is_last_turn(state) {
        blocks.push(prose(Tone::Warn.on("The last day: only tonight counts.")));
    } else if odds.held > 0.0 && odds.won == 0.0 && odds.starved < 1.0 {
        blocks.push(prose(tomorrows_guard(odds)));
    }
    blocks
}

/// Both figures are for the costliest raid that holds, after which the guard falls furthest short.
fn tomorrows_guard(odds: &Odds) -> Text {
    if !odds.guard_may_lapse() {
        return Tone::Dim.on("After a held raid, you can still field a full guard tomorrow.");
    }
    let (dead, short) = (SOLDIERS.doing(odds.soldiers_lost.1, "dies", "die"), odds.next_threat - odds.next_guard.0);
    Tone::Warn.on(format!("If {dead}, you will be {} short of a full guard tomorrow.", number(short)))
}

fn raid_chart(game: &Village, noon: &State) -> Option<Panel> {
    let sizes = game.raid_sizes(noon.people());
    if game.raids.chance == 0 || sizes.len() > MOST_BARS {
        return None;
    }
    let series = |name: &str, tone, held: bool| {
        let alike = sizes.iter().filter(|&&(size, _)| holds(noon.soldiers, size) == held);
        let points = alike.map(|&(size, p)| Point { flagged: !held, ..Point::new(size, p) }).collect();
        Series { name: name.into(), tone, points }
    };
    let chart = Chart {
        x_axis: "Raiders".into(),
        y_axis: "Chance, if there is a raid".into(),
        series: vec![series("Held", Tone::Guard, true), series("Overrun", Tone::Bad, false)],
    };
    let (sizes, guard) = (span(sizes.first()?.0, sizes.last()?.0), SOLDIERS.count(noon.soldiers));
    Some(Panel::new(format!("Raids of {sizes} against {guard}; ! marks those that overrun"), vec![Block::Chart(chart)]))
}

pub fn danger(game: &Village, state: &State, plan: &Plan) -> Option<String> {
    let odds = game.odds(plan);
    // Food is linear in each order, so if any orders leave some, one of these extremes does.
    let extremes = [0, game.costs.most_recruits(state)].into_iter().flat_map(|recruit| {
        let people = state.people() + recruit;
        let soldiers = game.costs.soldier_limit(state, recruit);
        [[recruit, 0, 0], [recruit, 0, people], [recruit, soldiers, 0], [recruit, soldiers, people - soldiers]]
    });
    let avoidable = extremes.into_iter().any(|answers| game.leaves_food(state, answers));
    let weather = match (starves(odds.in_sun.food), starves(odds.in_rain.food)) {
        (true, true) => "Rain or shine",
        (_, true) => "If it rains",
        _ => "If the sun shines",
    };
    (odds.starved > 0.0 && avoidable)
        .then(|| format!("{weather}, the food runs out and the village starves (risk {}).", chance(odds.starved)))
}
