//! The village as the front ends see it.

use super::nouns::{FOOD, PRODUCTS, RECRUITS, SOLDIERS, WORKERS};
use super::rules::{Orders, Plan, State};
use super::settings::{Aim, Village};
use super::{forecast, manual, scene, standing_orders, story, verdict};
use crate::engine::narrator::Narrator;
use crate::engine::page::{Block, Cell, Column, Datum, Table, Text, Tone, row};
use crate::engine::questions::Questions;
use crate::engine::rules::{Rules, Turn};
use crate::engine::scene::Scene;
use crate::engine::view::{Forecast, Gauge, Question, Room, StandingOrder, Verdict, View};
use crate::engine::words::{Noun, PEOPLE, number};
use crate::games::settlement::words::DAYS;

impl View for Village {
    const TITLE: &'static str = "Village152";
    const SCENARIO_TITLES: &'static [&'static str] =
        &["Village152", "Village152, easy", "Village152, hard", "Village152: the harvest", "Village152: the army"];
    const TURN: Noun = DAYS;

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
        let goal =
            |aim| if self.goal.of == aim { format!(" (goal {})", number(self.goal.amount)) } else { String::new() };
        format!(
            "People {}{}, soldiers {}{}, food {}{}, products {}.",
            number(state.people()),
            goal(Aim::People),
            number(state.soldiers),
            goal(Aim::Soldiers),
            number(state.food),
            goal(Aim::Food),
            number(state.products)
        )
    }

    fn describe(&self, _: &State, orders: &Orders) -> String {
        let Orders { recruit, workers, soldiers, .. } = *orders;
        format!("{}, {}, {}", RECRUITS.count(recruit), SOLDIERS.count(soldiers), WORKERS.count(workers))
    }

    fn guard(&self, state: &State) -> Option<Gauge> {
        (self.goal.of != Aim::Soldiers).then(|| Gauge::new(SOLDIERS, state.soldiers, Tone::Guard))
    }

    fn gauges(&self, state: &State) -> Vec<Gauge> {
        let third = match self.goal.of {
            Aim::Soldiers => Gauge::new(SOLDIERS, state.soldiers, Tone::Guard),
            _ => Gauge::new(PRODUCTS, state.products, Tone::Clay),
        };
        [Gauge::new(PEOPLE, state.people(), Tone::Water), Gauge::new(FOOD, state.food, Tone::Grain), third]
            .map(|gauge| Gauge { goal: (gauge.unit == self.goal_unit()).then_some(self.goal.amount), ..gauge })
            .into()
    }

    fn question(&self, state: &State, before: &[i64]) -> Question {
        forecast::question(self, state, before)
    }

    fn forecast(&self, state: &State, plan: &Plan, room: Room) -> Forecast {
        forecast::forecast(self, state, plan, room)
    }

    fn story(&self, turn: &Turn<Self>, earlier: &[Turn<Self>], narrator: &Narrator) -> Vec<Text> {
        story::story(turn, earlier, narrator)
    }

    fn history(&self, start: &State, turns: &[Turn<Self>]) -> Table {
        let columns = [
            Column::right("Day"),
            Column::right("New").minor(),
            Column::left("Sky"),
            Column::right("Guard"),
            Column::right("Raiders"),
            Column::right("Died"),
            Column::right("Farmers").minor(),
            Column::right("Workers").minor(),
            Column::right("Soldiers").minor(),
            Column::right("People"),
            Column::right("Food"),
            Column::right("Products"),
        ];
        let with_state = |mut events: Vec<Cell>, state: &State| {
            events.resize(6, Datum::Nil.into());
            [events, row![state.farmers, state.workers, state.soldiers, state.people(), state.food, state.products]]
                .concat()
        };
        let days = turns.iter().map(|Turn { before, orders, fortune, report, after, .. }| {
            let tone = if report.civilians_lost > 0 { Tone::Bad } else { Tone::Warn.when(fortune.raid) };
            let weather = if fortune.sunny { Tone::Grain.on("sun") } else { Tone::Water.on("rain") };
            let [raiders, died] = [report.raiders, report.soldiers_lost + report.civilians_lost]
                .map(|count| Datum::or_nil(count).toned(tone));
            with_state(row![before.day, Datum::or_nil(orders.recruit), weather, orders.soldiers, raiders, died], after)
        });
        Table::new(columns, std::iter::once(with_state(row![start.day - 1], start)).chain(days))
    }

    fn verdict(&self, last: &Turn<Self>, turns: &[Turn<Self>]) -> Verdict {
        verdict::verdict(self, last, turns)
    }

    fn scene(&self, state: &State, last: Option<&Turn<Self>>) -> Scene {
        scene::scene(self, state, last)
    }

    fn refusal(&self, state: &State, answers: &[i64]) -> Option<String> {
        let orders = self.orders(state, answers);
        let (people, most) = (state.people() + orders.recruit, self.costs.soldier_limit(state, orders.recruit));
        match *answers {
            [_, soldiers] if soldiers > most && most == people => {
                Some(format!("You have only {}, so at most that many can be soldiers.", PEOPLE.count(people)))
            }
            [_, soldiers, _] if orders.farmers < 0 => Some(format!(
                "With {} among {}, at most {} can be workers.",
                SOLDIERS.count(soldiers),
                PEOPLE.count(people),
                number(people - soldiers)
            )),
            // Farmers are never asked for, so the reason must not be about them.
            _ => {
                self.check(state, &Orders { farmers: orders.farmers.max(0), ..orders }).err().map(|why| why.to_string())
            }
        }
    }

    fn danger(&self, state: &State, plan: &Plan) -> Option<String> {
        forecast::danger(self, state, plan)
    }

    fn standing_orders(&self, state: &State) -> Vec<StandingOrder> {
        standing_orders::questions(self, state)
    }

    fn follow(&self, state: &State, standing: &[i64]) -> Result<Orders, String> {
        standing_orders::follow(self, state, standing)
    }
}
