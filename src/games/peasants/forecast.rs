//! The questions of Peasants, and what the orders will bring.

use super::rules::{Plan, State};
use super::settings::Peasants;
use crate::engine::limits::Cap;
use crate::engine::page::{Block, Panel, Table, Tone, prose, row};
use crate::engine::view::{Forecast, Question, Room};
use crate::engine::words::{ACRES, BUSHELS, PEOPLE, number, signed, span};
use crate::games::farming::view::{feed_question, plant_question, yield_heading, yield_row};

/// `40 starve`, `10 arrive`
fn change(state: &State, people: i64) -> String {
    match people - state.people {
        0 => "nobody starves".into(),
        change @ ..0 => format!("{} will starve", number(-change)),
        change => format!("{} will arrive", number(change)),
    }
}

pub fn question(game: &Peasants, state: &State, before: &[i64]) -> Question {
    let last_year = state.year == game.years;
    match *before {
        [] if last_year => {
            let most = game.supported(state.grain);
            let note =
                format!("The last year: whoever you feed is your score, and the store can feed {}.", number(most));
            feed_question(game.ration, most * game.ration, note)
        }
        [] => {
            let (hands, need) = (game.hands_for(state.acres), state.people * game.ration);
            let note = format!(
                "Feeding all {} takes {}. It takes {} to till all the land.",
                number(state.people),
                number(need),
                number(hands)
            );
            feed_question(game.ration, game.most_with_seed(state, hands).max(1) * game.ration, note)
        }
        [feed, ..] => {
            let people = game.supported(feed);
            let seed = format!("{} each", BUSHELS.count(game.farming.seed_bushels));
            let lead = format!("That feeds {}: {}.", number(people), change(state, people));
            plant_question(&seed, game.most_to_plant(state, feed), lead, last_year)
        }
    }
}

pub fn forecast(game: &Peasants, state: &State, plan: &Plan, room: Room) -> Forecast {
    let (seed, yields) = (game.seed_cost(plan.plant), game.farming.crop);
    let meals = format!("Feed {}; {}", number(plan.people), change(state, plan.people));
    let mut rows = vec![
        row!["In store", number(state.grain)],
        row![Tone::Warn.when(plan.people < state.people).on(meals), signed(plan.left + seed - state.grain)],
        row![format!("Seed for {}", ACRES.count(plan.plant)), signed(-seed)],
        row![Tone::Strong.on("Left"), Tone::Strong.on(number(plan.left))],
    ];
    if room == Room::Small {
        rows = rows.into_iter().skip(1).step_by(2).collect();
    }
    let store = |crop| game.stored(plan, crop, &mut Cap::default()).1;
    let (line, outlook) = if plan.people == 0 || state.year == game.years {
        let line = format!("The game ends with {}, which is your score.", PEOPLE.count(plan.people));
        (line.clone(), Panel::new("The end; this harvest no longer counts", vec![prose(line)]))
    } else {
        let rows = vec![
            yield_heading(yields),
            yield_row("Store", yields, store),
            yield_row("Enough to feed", yields, |crop| game.supported(store(crop))),
        ];
        let line = format!("Next year's store will hold {} bushels.", span(store(yields.low), store(yields.high)));
        (line, Panel::new("Next year, with these orders", vec![Block::Table(Table { columns: "l", rows })]))
    };
    let beside = Panel::new("The store", vec![Block::Table(Table { columns: "lr", rows })]);
    Forecast { line, derived: Vec::new(), beside, below: vec![outlook] }
}
