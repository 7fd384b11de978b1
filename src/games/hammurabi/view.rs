//! Hammurabi as the front ends see it.

use super::rules::{Plan, State};
use super::settings::Hammurabi;
use super::{forecast, ladder, manual, picture, story};
use crate::engine::limits::CEILING;
use crate::engine::page::{Block, Table, Text, Tone, row};
use crate::engine::picture::Canvas;
use crate::engine::rules::Turn;
use crate::engine::teller::Teller;
use crate::engine::view::{Forecast, Gauge, Question, Room, Verdict, View};
use crate::engine::words::{ACRES, BUSHELS, Noun, PEOPLE, number, or_dash};
use crate::games::farming::view::YEARS;

impl View for Hammurabi {
    const TITLE: &'static str = "Hammurabi";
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

    fn story(&self, turn: &Turn<Self>, earlier: &[Turn<Self>], teller: &Teller) -> Vec<Text> {
        story::story(self, turn, earlier, teller)
    }

    fn history(&self, start: &State, turns: &[Turn<Self>]) -> Table {
        let with_state = |mut events: Vec<Text>, state: &State| {
            events.resize(10, "-".into());
            events.extend([state.people, state.acres, state.grain].map(|figure| number(figure).into()));
            events
        };
        let harm = |tone: Tone, figure| tone.when(figure > 0).on(or_dash(figure));
        let years = turns.iter().map(|Turn { before, orders, fortune, report, after, .. }| {
            let events = row![
                number(before.year),
                number(before.price),
                or_dash(orders.buy),
                or_dash(orders.feed),
                or_dash(orders.plant),
                if after.year > before.year { number(fortune.crop) } else { "-".into() },
                harm(Tone::Warn, report.rats_ate),
                harm(Tone::Bad, report.starved),
                harm(Tone::Bad, report.plague_deaths),
                or_dash(report.arrived)
            ];
            with_state(events, after)
        });
        Table::headed(
            "rRRRRrrrrRrrr",
            &[
                "Year", "Price", "Buy", "Feed", "Plant", "Yield", "Rats", "Starved", "Plague", "New", "People",
                "Acres", "Grain",
            ],
            std::iter::once(with_state(row![number(start.year - 1)], start)).chain(years),
        )
    }

    fn verdict(&self, last: &Turn<Self>, turns: &[Turn<Self>]) -> Verdict {
        ladder::verdict(self, last, turns)
    }

    fn picture(&self, state: &State, last: Option<&Turn<Self>>, progress: Option<f64>, canvas: &mut Canvas) {
        picture::draw(self, state, last, progress, canvas);
    }

    fn paid_for(&self, state: &State, question: usize, bushels: i64) -> i64 {
        if question == 0 { bushels / state.price } else { self.seed_for(bushels.min(1_000 * CEILING)) }
    }

    fn danger(&self, state: &State, plan: &Plan) -> Option<String> {
        forecast::danger(self, state, plan)
    }
}
