//! Peasants as the front ends see it.

use super::rules::{Plan, State};
use super::settings::Peasants;
use super::{forecast, manual, picture};
use crate::engine::limits::affordable;
use crate::engine::page::{Block, Table, Text, Tone, row};
use crate::engine::picture::Canvas;
use crate::engine::rules::Turn;
use crate::engine::teller::{CAPPED, Teller};
use crate::engine::view::{Forecast, Gauge, Question, Room, Verdict, View};
use crate::engine::words::{BUSHELS, Noun, PEOPLE, number, or_dash};
use crate::games::farming::story::{harvest, hunger, newcomers};
use crate::games::farming::view::YEARS;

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

    fn gauges(&self, state: &State) -> Vec<Gauge> {
        vec![Gauge::new(PEOPLE, state.people, Tone::Water), Gauge::new(BUSHELS, state.grain, Tone::Grain)]
    }

    fn question(&self, state: &State, before: &[i64]) -> Question {
        forecast::question(self, state, before)
    }

    fn forecast(&self, state: &State, plan: &Plan, room: Room) -> Forecast {
        forecast::forecast(self, state, plan, room)
    }

    fn story(&self, turn: &Turn<Self>, earlier: &[Turn<Self>], teller: &Teller) -> Vec<Text> {
        let (report, yields) = (&turn.report, earlier.iter().rev().map(|year| year.fortune.crop));
        let mut story = vec![hunger(teller, report.starved, turn.before.people)];
        story.extend(newcomers(teller, report.arrived));
        story.push(harvest(teller, self.farming.crop, turn.fortune.crop, report.harvest, turn.orders.plant, yields));
        story.extend(report.capped.then(|| CAPPED.into()));
        story
    }

    fn history(&self, start: &State, turns: &[Turn<Self>]) -> Table {
        let first =
            row![number(start.year - 1), "-", "-", "-", "-", "-", "-", number(start.people), number(start.grain)];
        let years = turns.iter().map(|Turn { before, orders, fortune, report, after, .. }| {
            row![
                number(before.year),
                or_dash(orders.feed),
                or_dash(orders.plant),
                number(fortune.crop),
                or_dash(report.harvest),
                Tone::Bad.when(report.starved > 0).on(or_dash(report.starved)),
                or_dash(report.arrived),
                number(after.people),
                number(after.grain)
            ]
        });
        Table::headed(
            "rrrrRRRrr",
            &["Year", "Feed", "Plant", "Yield", "Harvest", "Starved", "Arrived", "People", "Grain"],
            std::iter::once(first).chain(years),
        )
    }

    fn verdict(&self, last: &Turn<Self>, turns: &[Turn<Self>]) -> Verdict {
        manual::verdict(self, last, turns)
    }

    fn picture(&self, state: &State, last: Option<&Turn<Self>>, progress: Option<f64>, canvas: &mut Canvas) {
        picture::draw(self, state, last, progress, canvas);
    }

    fn paid_for(&self, _: &State, _: usize, bushels: i64) -> i64 {
        affordable(bushels, self.farming.seed_bushels)
    }

    fn danger(&self, state: &State, plan: &Plan) -> Option<String> {
        (plan.people == 0 && self.supported(state.grain) > 0)
            .then(|| format!("Nobody is fed: {} will starve, and the game will end.", PEOPLE.count(state.people)))
    }
}
