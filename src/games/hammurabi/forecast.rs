//! Hammurabi's questions, and what the orders will bring.

use super::players::store_after;
use super::rules::{Plan, State};
use super::settings::{Events, Hammurabi};
use crate::engine::limits::Cap;
use crate::engine::page::{Block, Panel, Table, Text, Tone, prose, row};
use crate::engine::view::{Forecast, Question, Room};
use crate::engine::words::{ACRES, BUSHELS, PEOPLE, chance, number, signed, span};
use crate::games::farming::view::{feed_question, plant_question, yield_heading, yield_row};

impl Hammurabi {
    pub fn seed_rate(&self) -> String {
        match (BUSHELS.count(self.farming.seed_bushels), self.farming.seed_acres) {
            (bushels, 1) => format!("{bushels} each"),
            (bushels, acres) => format!("{bushels} for {acres}"),
        }
    }
}

pub fn question(game: &Hammurabi, state: &State, before: &[i64]) -> Question {
    let (need, last_year) = (game.need(state.people), state.year == game.years);
    match *before {
        [] => {
            let (low, high) = (game.land.price.low, game.land.price.high);
            let market = match 3 * (state.price - low) {
                thirds if thirds < high - low => ", cheap",
                thirds if thirds > 2 * (high - low) => ", dear",
                _ => "",
            };
            let (fit, outlay) = match last_year {
                true => (
                    (state.grain - need).div_euclid(state.price),
                    format!("Only land counts now; food needs {}.", number(need)),
                ),
                false => {
                    (-game.balancing_sale(state, need), format!("Food and seed need {}.", number(game.upkeep(state))))
                }
            };
            let prompt = format!("Acres to buy at {}, or sell with -", state.price);
            Question {
                note: format!("Land costs {}{market} (it runs {}). {outlay}", state.price, span(low, high)),
                opposite: Some("sell"),
                payment: Some(BUSHELS),
                ..Question::new("Buy", "buy", ACRES, prompt, fit)
            }
        }
        [buy] => {
            let store = number(store_after(state, buy));
            let note =
                format!("The store holds {store}; {} {}.", PEOPLE.doing(state.people, "needs", "need"), number(need));
            Question { enough: Some(need), ..feed_question(game.food.ration, need, note) }
        }
        [buy, feed, ..] => {
            let most = game.plantable(state, buy, feed);
            let lead = match state.people - feed / game.food.ration {
                ..=0 => "Everyone eats.".into(),
                starved => format!("{} will starve.", PEOPLE.count(starved)),
            };
            plant_question(&game.seed_rate(), most, lead, last_year)
        }
    }
}

pub fn forecast(game: &Hammurabi, state: &State, plan: &Plan, room: Room) -> Forecast {
    let (outlook, mut below) = outlook(game, state, plan, room);
    let left = format!("{} left.", BUSHELS.count(plan.left));
    let beside = match room {
        Room::Small => {
            below.remove(0);
            let meals = meals(game, state, plan);
            Panel::new(
                "With these orders",
                vec![Block::Prose(vec![meals.tone.on(meals.words + ";"), (*left).into(), outlook.clone()])],
            )
        }
        _ => ledger(game, state, plan),
    };
    Forecast { line: format!("{left} {}", outlook.words), derived: Vec::new(), beside, below }
}

/// What follows the orders in a sentence, and at length, in panels of which the first says the same.
fn outlook(game: &Hammurabi, state: &State, plan: &Plan, room: Room) -> (Text, Vec<Panel>) {
    if game.overthrows(state.people, plan.starved) {
        let least = number(game.food_to_keep_throne(state.people));
        let warning =
            Tone::Bad.on(format!("You will be overthrown: it takes {least} bushels of food to keep the throne."));
        return (warning.clone(), vec![Panel::new("This year, with these orders", vec![prose(warning)])]);
    }
    let odds = game.odds(state, plan);
    let after = State {
        acres: plan.acres,
        people: state.people - plan.starved,
        avg_starved_pct: game.record_after(state, plan.rations),
        ..*state
    };
    let (about, ranks) = (if odds.exact { "" } else { "about " }, &game.ranking.ranks);
    let reach = match room {
        Room::Small => 0,
        Room::Normal => 1,
        Room::Large => 3,
    };
    if state.year == game.years {
        let chances = ranks.iter().zip(&odds.ranks).filter(|(_, p)| **p > 0.0);
        let line: Vec<String> = chances.map(|(rank, &p)| format!("{} {about}{}", rank.ruler, chance(p))).collect();
        let remark = |place: usize| match odds.ranks[place] {
            0.0 => game.standing_remark(&after, place),
            p => format!("chance {about}{}", chance(p)),
        };
        let ladder = Block::Table(game.ladder(&after, 3, remark));
        let panel = Panel::new("Your rank, after plague and newcomers; this harvest no longer counts", vec![ladder]);
        return (format!("Your rank: {}.", line.join(", ")).into(), vec![panel]);
    }
    let shortfall = Tone::Warn
        .when(odds.short > 0.5)
        .on(format!("Risk that next year's store will not cover food and seed: {about}{}.", chance(odds.short)));
    let ladder = Block::Table(game.ladder(&after, reach, |place| game.standing_remark(&after, place)));
    let rank = Panel::new("Your final rank, if nothing else changed", vec![ladder]);
    (shortfall.clone(), vec![next_year(game, plan, shortfall), rank])
}

fn meals(game: &Hammurabi, state: &State, plan: &Plan) -> Text {
    match plan.rations - state.people {
        0 => format!("Feed all {}", number(state.people)).into(),
        ..0 => Tone::Bad.on(format!("Feed {}; {} starve", number(plan.rations), number(plan.starved))),
        _ => Tone::Warn.on(format!("Feed all, wasting {}", number(plan.feed - game.need(state.people)))),
    }
}

fn ledger(game: &Hammurabi, state: &State, plan: &Plan) -> Panel {
    let (buy, seed) = (plan.acres - state.acres, game.seed_cost(plan.plant));
    let trade = match buy {
        0 => format!("Keep {}", ACRES.count(plan.acres)),
        _ => format!(
            "{} {}, to own {}",
            if buy > 0 { "Buy" } else { "Sell" },
            number(buy.abs()),
            ACRES.count(plan.acres)
        ),
    };
    let rows = vec![
        row!["In store", number(state.grain)],
        row![trade, signed(-buy * state.price)],
        vec![meals(game, state, plan), signed(-plan.feed).into()],
        row![format!("Seed for {}", ACRES.count(plan.plant)), signed(-seed)],
        row![Tone::Strong.on("Left"), Tone::Strong.on(number(plan.left))],
    ];
    Panel::new("The store", vec![Block::Table(Table { columns: "lr", rows })])
}

fn next_year(game: &Hammurabi, plan: &Plan, shortfall: Text) -> Panel {
    let yields = game.farming.crop;
    let stores = yield_row("Store before rats", yields, |crop| Cap::default().hold(plan.left + plan.plant * crop));
    let plague = format!("Plague {}%: {}% die.", game.plague.chance, game.plague.deaths_pct);
    let events = match game.events {
        Events::Standard(events) => format!(
            "Rats {}%: eat {}%. {plague} Newcomers {}%: add {}%.",
            events.rats_chance,
            span(events.rats_pct.low, events.rats_pct.high),
            events.migrants_chance,
            span(events.migrants_pct.low, events.migrants_pct.high)
        ),
        Events::Original(_) => {
            format!("Rats {}: eat old grain. {plague} Wealth draws newcomers.", chance(game.rats_chance()))
        }
    };
    let stores = Block::Table(Table { columns: "l", rows: vec![yield_heading(yields), stores] });
    Panel::new("Next year, with these orders", vec![stores, prose(Tone::Dim.on(events)), prose(shortfall)])
}

pub fn danger(game: &Hammurabi, state: &State, plan: &Plan) -> Option<String> {
    let fewest = game.fewest_starved(state);
    let dead = format!("{} of {} will starve", number(plan.starved), PEOPLE.count(state.people));
    if game.overthrows(state.people, plan.starved) && !game.overthrows(state.people, fewest) {
        Some(format!("{dead}, and you will be overthrown."))
    } else {
        (plan.rations == 0 && fewest < state.people && !game.overthrows(state.people, plan.starved))
            .then(|| format!("Nobody is fed: {dead}."))
    }
}
