//! Hammurabi as the front ends see it.

use super::rules::{Orders, Plan, State};
use super::settings::Hammurabi;
use super::{forecast, ladder, manual, scene, story};
use crate::engine::limits::CEILING;
use crate::engine::narrator::Narrator;
use crate::engine::page::{Block, Cell, Column, Datum, Table, Text, Tone, row};
use crate::engine::rules::Turn;
use crate::engine::scene::Scene;
use crate::engine::view::{Forecast, Gauge, Question, Room, Verdict, View};
use crate::engine::words::{Noun, PEOPLE, number};
use crate::games::farming::{ACRES, BUSHELS, YEARS};

impl View for Hammurabi {
    const TITLE: &'static str = "Hammurabi";
    const SCENARIO_TITLES: &'static [&'static str] = &["Hammurabi", "Hammurabi the Just", "Hammurabi, 1978"];
    const TURN: Noun = YEARS;

    fn opening(&self) -> Vec<String> {
        manual::opening(self)
    }

    fn rules_text(&self) -> Vec<Block> {
        manual::rules(self)
    }

    fn tips(&self) -> Vec<String> {
        manual::tips()
    }

    fn status(&self, state: &State) -> String {
        let [people, acres, grain] = [state.people, state.acres, state.grain].map(number);
        format!(
            "People {people}, acres {acres}, grain {grain}, average starved {}.",
            ladder::average(state.avg_starved_pct)
        )
    }

    fn describe(&self, _: &State, orders: &Orders) -> String {
        let trade = match orders.buy {
            0 => "no trade".into(),
            ..0 => format!("sell {}", number(-orders.buy)),
            _ => format!("buy {}", number(orders.buy)),
        };
        format!("{trade}, feed {}, plant {}", number(orders.feed), number(orders.plant))
    }

    fn gauges(&self, state: &State) -> Vec<Gauge> {
        vec![
            Gauge::new(PEOPLE, state.people, Tone::Water),
            Gauge::new(ACRES, state.acres, Tone::Leaf),
            Gauge::new(BUSHELS, state.grain, Tone::Grain),
        ]
    }

    fn question(&self, state: &State, before: &[i64]) -> Question {
        forecast::question(self, state, before)
    }

    fn forecast(&self, state: &State, plan: &Plan, room: Room) -> Forecast {
        forecast::forecast(self, state, plan, room)
    }

    fn story(&self, turn: &Turn<Self>, earlier: &[Turn<Self>], narrator: &Narrator) -> Vec<Text> {
        story::story(self, turn, earlier, narrator)
    }

    fn history(&self, start: &State, turns: &[Turn<Self>]) -> Table {
        let columns = [
            Column::right("Year"),
            Column::right("Price").minor(),
            Column::right("Buy").minor(),
            Column::right("Feed").minor(),
            Column::right("Plant").minor(),
            Column::right("Yield"),
            Column::right("Rats"),
            Column::right("Starved"),
            Column::right("Plague"),
            Column::right("New").minor(),
            Column::right("People"),
            Column::right("Acres"),
            Column::right("Grain"),
        ];
        let with_state = |mut events: Vec<Cell>, state: &State| {
            events.resize(10, Datum::Nil.into());
            [events, row![state.people, state.acres, state.grain]].concat()
        };
        let harm = |tone: Tone, figure| Datum::or_nil(figure).toned(tone.when(figure > 0));
        let years = turns.iter().map(|Turn { before, orders, fortune, report, after, .. }| {
            let events = row![
                before.year,
                before.price,
                Datum::or_nil(orders.buy),
                Datum::or_nil(orders.feed),
                Datum::or_nil(orders.plant),
                if after.year > before.year { Datum::Number(fortune.crop) } else { Datum::Nil },
                harm(Tone::Warn, report.rats_ate),
                harm(Tone::Bad, report.starved),
                harm(Tone::Bad, report.plague_deaths),
                Datum::or_nil(report.arrived)
            ];
            with_state(events, after)
        });
        Table::new(columns, std::iter::once(with_state(row![start.year - 1], start)).chain(years))
    }

    fn verdict(&self, last: &Turn<Self>, turns: &[Turn<Self>]) -> Verdict {
        ladder::verdict(self, last, turns)
    }

    fn scene(&self, state: &State, last: Option<&Turn<Self>>) -> Scene {
        scene::scene(self, state, last)
    }

    fn paid_for(&self, state: &State, question: usize, bushels: i64) -> i64 {
        if question == 0 { bushels / state.price } else { self.seed_for(bushels.min(1_000 * CEILING)) }
    }

    fn danger(&self, state: &State, plan: &Plan) -> Option<String> {
        forecast::danger(self, state, plan)
    }
}
