//! Hammurabi's questions, and what the orders will bring.

use super::odds::Odds;
use super::players::store_after;
use super::rules::{Orders, Plan, State};
use super::settings::{Events, Hammurabi};
use crate::engine::page::{Block, Datum, Panel, Text, Tone, prose, row};
use crate::engine::rules::Rules;
use crate::engine::view::{Forecast, NumberQuestion, Question, Room, View};
use crate::engine::words::{PEOPLE, chance, number, span};
use crate::games::farming::view::{feed_question, ledger, plant_question, yield_row, yield_table};
use crate::games::farming::{ACRES, BUSHELS};

impl Hammurabi {
    pub fn seed_rate(&self) -> String {
        match (BUSHELS.count(self.farming.seed_bushels), self.farming.seed_acres) {
            (bushels, 1) => format!("{bushels} each"),
            (bushels, acres) => format!("{bushels} for {acres}"),
        }
    }
}

pub fn question(game: &Hammurabi, state: &State, before: &[i64]) -> Question {
    let (need, last_year) = (game.need(state.people), game.is_last_turn(state));
    match *before {
        [] => {
            let (low, high) = (game.land.price.low, game.land.price.high);
            let market = match 3 * (state.price - low) {
                thirds if thirds < high - low => ", cheap",
                thirds if thirds > 2 * (high - low) => ", dear",
                _ => "",
            };
            let (fit, outlay) = match last_year {
                true => (game.trade_leaving_food(state), format!("Only land counts now; food needs {}.", number(need))),
                false => {
                    (-game.balancing_sale(state, need), format!("Food and seed need {}.", number(game.upkeep(state))))
                }
            };
            let prompt = format!("Acres to buy at {}, or sell with -", state.price);
            let acres =
                NumberQuestion { opposite: Some("sell"), payment: Some(BUSHELS), ..NumberQuestion::new("buy", ACRES) };
            let note = format!("Land costs {}{market} (it runs {}). {outlay}", state.price, span(low, high));
            Question::number("Buy", prompt, fit, acres).with_note(note)
        }
        [buy] => {
            let store = number(store_after(state, buy));
            let note =
                format!("The store holds {store}; {} {}.", PEOPLE.doing(state.people, "needs", "need"), number(need));
            feed_question(game.food.ration, need, Some(need), note)
        }
        [buy, feed, ..] => {
            let most = game.plantable(state, buy, feed);
            let lead = match game.check(state, &Orders { buy, feed, plant: 0 }).map(|plan| plan.starved) {
                Ok(0) => "Everyone eats.".into(),
                Ok(starved) => format!("{} will starve.", PEOPLE.count(starved)),
                Err(refusal) => refusal.to_string(),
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
        _ => store(game, state, plan),
    };
    let risk = match plan.starved {
        0 => outlook.clone(),
        starved => Tone::Bad.on(format!("{} will starve. {}", PEOPLE.count(starved), outlook.words)),
    };
    Forecast {
        line: format!("{left} {}", outlook.words),
        brief: [left.into(), risk],
        derived: Vec::new(),
        beside,
        below,
    }
}

/// What follows the orders in a sentence, and at length, in panels of which the first says the same.
fn outlook(game: &Hammurabi, state: &State, plan: &Plan, room: Room) -> (Text, Vec<Panel>) {
    let odds = game.odds(state, plan);
    if let Some(cause) = certain_overthrow(game, state, plan, &odds) {
        let warning = Tone::Bad.on(format!("You will be overthrown: {cause}."));
        return (warning.clone(), vec![Panel::new("This year, with these orders", vec![prose(warning)])]);
    }
    let unchanged = State {
        acres: plan.acres,
        people: state.people - plan.starved,
        avg_starved_pct: game.final_average(state, plan.rations),
        ..*state
    };
    if game.is_last_turn(state) {
        let (line, panel) = final_rank(game, &unchanged, &odds, room);
        return (line, vec![panel]);
    }
    let shortfall =
        format!("Risk that next year's store will not cover food and seed: {}{}.", odds.about(), chance(odds.short));
    let risks = match dying_out(&odds) {
        Some(risk) => Tone::Bad.on(format!("{risk} {shortfall}")),
        None => Tone::Warn.when(odds.short > 0.5).on(shortfall),
    };
    let reach = match room {
        Room::Small => 0,
        Room::Normal => 1,
        Room::Large => 3,
    };
    let near = game.places_near(&unchanged, reach);
    let ladder = game.ladder(&unchanged, |place| near.contains(&place), |place| game.rank_remark(&unchanged, place));
    let rank = Panel::new("Your final rank, if nothing else changed", vec![Block::Table(ladder)]);
    (risks, vec![next_year(game, plan, &odds), rank])
}

/// Why no fortune can save the throne, if none can.
fn certain_overthrow(game: &Hammurabi, state: &State, plan: &Plan, odds: &Odds) -> Option<String> {
    if game.overthrows(state.people, plan.starved) {
        let least = BUSHELS.count(game.food_to_keep_throne(state.people));
        return Some(format!("it takes {least} of food to keep the throne"));
    }
    odds.is_doomed().then(|| "nobody will be left alive".into())
}

/// The one overthrow that depends on chance.
fn dying_out(odds: &Odds) -> Option<String> {
    (odds.overthrown > 0.0).then(|| {
        format!("Risk of being overthrown, with nobody left alive: {}{}.", odds.about(), chance(odds.overthrown))
    })
}

fn final_rank(game: &Hammurabi, unchanged: &State, odds: &Odds, room: Room) -> (Text, Panel) {
    let about = odds.about();
    let possible = game.ranking.ranks.iter().zip(&odds.ranks).filter(|(_, p)| **p > 0.0);
    let chances: Vec<String> = possible.map(|(rank, &p)| format!("{} {about}{}", rank.ruler, chance(p))).collect();
    let ranks = (!chances.is_empty()).then(|| format!("Your rank: {}.", chances.join(", ")));
    let line = Vec::from_iter(ranks.into_iter().chain(dying_out(odds))).join(" ");
    let remark = |place: usize| match odds.ranks[place] {
        0.0 => game.rank_remark(unchanged, place),
        p => format!("chance {about}{}", chance(p)),
    };
    let risk = dying_out(odds).map(|risk| prose(Tone::Bad.on(risk)));
    let (own, near) = (game.place_earned(unchanged), game.places_near(unchanged, 3));
    let in_view = |place| if room == Room::Large { near.contains(&place) } else { place == own || place + 1 == own };
    let ladder = game.ladder(unchanged, |place| odds.ranks[place] > 0.0 || in_view(place), remark);
    let blocks = risk.into_iter().chain([Block::Table(ladder)]).collect();
    (line.into(), Panel::new("Your rank, after plague and newcomers; this harvest no longer counts", blocks))
}

fn meals(game: &Hammurabi, state: &State, plan: &Plan) -> Text {
    match plan.rations - state.people {
        0 => format!("Feed all {}", number(state.people)).into(),
        ..0 => {
            let verb = if plan.starved == 1 { "starves" } else { "starve" };
            Tone::Bad.on(format!("Feed {}; {} {verb}", number(plan.rations), number(plan.starved)))
        }
        _ => Tone::Warn.on(format!("Feed all, wasting {}", number(plan.feed - game.need(state.people)))),
    }
}

fn store(game: &Hammurabi, state: &State, plan: &Plan) -> Panel {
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
    let entries = [
        row!["In store", state.grain],
        row![trade, Datum::Change(-buy * state.price)],
        row![meals(game, state, plan), Datum::Change(-plan.feed)],
        row![format!("Seed for {}", ACRES.count(plan.plant)), Datum::Change(-seed)],
    ];
    Panel::new("The store", vec![ledger(entries, plan.left)])
}

fn next_year(game: &Hammurabi, plan: &Plan, odds: &Odds) -> Panel {
    let yields = game.farming.crop;
    let stores = yield_row("Store before rats", yields, |crop| game.store_before_rats(plan, crop));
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
    let stores = yield_table(yields, [stores]);
    let title = format!("Next year: {}{} risk that the store lacks food and seed", odds.about(), chance(odds.short));
    let dying_out = dying_out(odds).map(|risk| prose(Tone::Bad.on(risk)));
    Panel::new(title, [stores, prose(Tone::Dim.on(events))].into_iter().chain(dying_out).collect())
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
