//! Peasants as the front ends see it.

use super::rules::{Orders, Plan, State};
use super::settings::Peasants;
use super::{forecast, manual, scene};
use crate::engine::limits::affordable;
use crate::engine::narrator::{CAPPED, Narrator};
use crate::engine::page::{Block, Column, Datum, Table, Text, Tone, row};
use crate::engine::rules::Turn;
use crate::engine::scene::Scene;
use crate::engine::view::{Forecast, Gauge, Question, Room, Verdict, View};
use crate::engine::words::{Noun, PEOPLE, number};
use crate::games::farming::story::{harvest, hunger, newcomers};
use crate::games::farming::{BUSHELS, YEARS};

impl View for Peasants {
    const TITLE: &'static str = "Peasants";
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
        format!("People {}, acres {}, grain {}.", number(state.people), number(state.acres), number(state.grain))
    }

    fn describe(&self, _: &State, orders: &Orders) -> String {
        format!("feed {}, plant {}", number(orders.feed), number(orders.plant))
    }

    fn gauges(&self, state: &State) -> Vec<Gauge> {
        vec![Gauge::new(PEOPLE, state.people, Tone::Water), Gauge::new(BUSHELS, state.grain, Tone::Grain)]
    }

    fn question(&self, state: &State, before: &[i64]) -> Question {
        forecast::question(self, state, before)
    }

    fn forecast(&self, state: &State, plan: &Plan, room: Room) -> Forecast {
        forecast::forecast(self, state, plan, room)
    }

    fn story(&self, turn: &Turn<Self>, earlier: &[Turn<Self>], narrator: &Narrator) -> Vec<Text> {
        let (report, yields) = (&turn.report, earlier.iter().rev().map(|year| (year.orders.plant, year.fortune.crop)));
        let mut story = vec![hunger(narrator, report.starved, turn.before.people)];
        story.extend(newcomers(narrator, report.arrived));
        story.push(harvest(narrator, self.farming.crop, turn.fortune.crop, report.harvest, turn.orders.plant, yields));
        if report.capped {
            story.push(CAPPED.into());
        }
        story
    }

    fn history(&self, start: &State, turns: &[Turn<Self>]) -> Table {
        let columns = [
            Column::right("Year"),
            Column::right("Feed"),
            Column::right("Plant"),
            Column::right("Yield"),
            Column::right("Harvest").minor(),
            Column::right("Starved").minor(),
            Column::right("Arrived").minor(),
            Column::right("People"),
            Column::right("Grain"),
        ];
        let first = [row![start.year - 1], vec![Datum::Nil.into(); 6], row![start.people, start.grain]].concat();
        let years = turns.iter().map(|Turn { before, orders, fortune, report, after, .. }| {
            row![
                before.year,
                Datum::or_nil(orders.feed),
                Datum::or_nil(orders.plant),
                fortune.crop,
                Datum::or_nil(report.harvest),
                Datum::or_nil(report.starved).toned(Tone::Bad.when(report.starved > 0)),
                Datum::or_nil(report.arrived),
                after.people,
                after.grain
            ]
        });
        Table::new(columns, std::iter::once(first).chain(years))
    }

    fn verdict(&self, last: &Turn<Self>, turns: &[Turn<Self>]) -> Verdict {
        manual::verdict(self, last, turns)
    }

    fn scene(&self, state: &State, last: Option<&Turn<Self>>) -> Scene {
        scene::scene(self, state, last)
    }

    fn paid_for(&self, _: &State, _: usize, bushels: i64) -> i64 {
        affordable(bushels, self.farming.seed_bushels)
    }

    fn danger(&self, state: &State, plan: &Plan) -> Option<String> {
        (self.starves_out(state, plan) && self.supported(state.grain) > 0)
            .then(|| format!("Nobody is fed: {} will starve, and the game will end.", PEOPLE.count(state.people)))
    }
}
