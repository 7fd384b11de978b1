//! The questions of Peasants, and what the orders will bring.

use super::rules::{Ending, Fortune, Orders, Plan, Report, State};
use super::settings::Peasants;
use crate::engine::page::{Datum, Panel, Tone, prose, row};
use crate::engine::rules::{Rules, Step};
use crate::engine::view::{Forecast, Question, Room, View};
use crate::engine::words::{PEOPLE, capitalised, number, span};
use crate::games::farming::view::{feed_question, ledger, plant_question, yield_row, yield_table};
use crate::games::farming::{ACRES, BUSHELS};

impl Peasants {
    /// The year at its worst. A better yield changes only the grain.
    pub fn lean_year(&self, state: &State, plan: &Plan) -> Step<Self> {
        self.resolve(state, plan, &Fortune { crop: self.farming.crop.low })
    }

    pub fn next_store(&self, state: &State, plan: &Plan, crop: i64) -> i64 {
        self.resolve(state, plan, &Fortune { crop }).state.grain
    }

    pub fn starves_out(&self, state: &State, plan: &Plan) -> bool {
        self.lean_year(state, plan).outcome.is_some_and(|outcome| outcome.ending == Ending::Starved)
    }
}

/// `40 will starve`, `10 will arrive`
fn change(report: &Report) -> String {
    match (report.starved, report.arrived) {
        (0, 0) => "nobody starves".into(),
        (starved, 0) => format!("{} will starve", number(starved)),
        (_, arrived) => format!("{} will arrive", number(arrived)),
    }
}

pub fn question(game: &Peasants, state: &State, before: &[i64]) -> Question {
    let last_year = game.is_last_turn(state);
    match *before {
        [] if last_year => {
            let most = game.supported(state.grain);
            let note =
                format!("The last year: whoever you feed is your score, and the store can feed {}.", number(most));
            feed_question(game.ration, most * game.ration, None, note)
        }
        [] => {
            let (hands, need) = (game.hands_for(state.acres), state.people * game.ration);
            let note = format!(
                "Feeding all {} takes {}. It takes {} to till all the land.",
                number(state.people),
                number(need),
                number(hands)
            );
            feed_question(game.ration, game.most_with_seed(state, hands).max(1) * game.ration, None, note)
        }
        [feed, ..] => {
            let year = game.check(state, &Orders { feed, plant: 0 }).map(|plan| game.lean_year(state, &plan));
            let seed = format!("{} each", BUSHELS.count(game.farming.seed_bushels));
            let lead = year.map(|year| format!("That feeds {}: {}.", number(year.state.people), change(&year.report)));
            plant_question(&seed, game.most_to_plant(state, feed), lead.unwrap_or_default(), last_year)
        }
    }
}

pub fn forecast(game: &Peasants, state: &State, plan: &Plan, room: Room) -> Forecast {
    let (seed, yields, year) = (game.seed_cost(plan.plant), game.farming.crop, game.lean_year(state, plan));
    let meals = format!("Feed {}; {}", number(plan.people), change(&year.report));
    let meals = row![Tone::Warn.when(year.report.starved > 0).on(meals), Datum::Change(plan.left + seed - state.grain)];
    let entries = match room {
        Room::Small => vec![meals],
        _ => vec![
            row!["In store", state.grain],
            meals,
            row![format!("Seed for {}", ACRES.count(plan.plant)), Datum::Change(-seed)],
        ],
    };
    let store = |crop| game.next_store(state, plan, crop);
    let (line, outlook) = if let Some(outcome) = year.outcome {
        let line = format!("The game ends with {}, which is your score.", PEOPLE.count(outcome.score));
        (line.clone(), Panel::new("The end; this harvest no longer counts", vec![prose(line)]))
    } else {
        let rows = [
            yield_row("Store", yields, store),
            yield_row("Enough to feed", yields, |crop| game.supported(store(crop))),
        ];
        let line = format!("Next year's store will hold {} bushels.", span(store(yields.low), store(yields.high)));
        (line, Panel::new("Next year, with these orders", vec![yield_table(yields, rows)]))
    };
    let beside = Panel::new("The store", vec![ledger(entries, plan.left)]);
    let risk = Tone::Warn.when(year.report.starved > 0).on(capitalised(&change(&year.report)) + ".");
    Forecast { brief: [line.as_str().into(), risk], line, derived: Vec::new(), beside, below: vec![outlook] }
}
