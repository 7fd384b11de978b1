//! The village as the front ends see it.

use super::rules::{Orders, PRODUCTS, Plan, SOLDIERS, State};
use super::settings::{Aim, Village};
use super::{forecast, manual, picture, standing, story, verdict};
use crate::engine::form::Form;
use crate::engine::page::{Block, Table, Text, Tone, row};
use crate::engine::picture::Canvas;
use crate::engine::rules::{Rules, Turn};
use crate::engine::teller::Teller;
use crate::engine::view::{Forecast, Gauge, Question, Room, Standing, Verdict, View};
use crate::engine::words::{Noun, PEOPLE, number, or_dash};

const FOOD: Noun = Noun("food", "food");

impl Village {
    pub fn goal_unit(&self) -> Noun {
        match self.goal.of {
            Aim::People => PEOPLE,
            Aim::Food => FOOD,
            Aim::Soldiers => SOLDIERS,
        }
    }
}

impl View for Village {
    const TITLE: &'static str = "Village152";
    const TURN: Noun = Noun("day", "days");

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

    fn story(&self, turn: &Turn<Self>, earlier: &[Turn<Self>], teller: &Teller) -> Vec<Text> {
        story::story(turn, earlier, teller)
    }

    fn history(&self, start: &State, turns: &[Turn<Self>]) -> Table {
        let with_state = |mut events: Vec<Text>, state: &State| {
            let figures = [state.farmers, state.workers, state.soldiers, state.people(), state.food, state.products];
            events.extend(figures.map(|figure| number(figure).into()));
            events
        };
        let days = turns.iter().map(|Turn { before, orders, fortune, report, after, .. }| {
            let died = report.soldiers_lost + report.civilians_lost;
            let tone = if report.civilians_lost > 0 { Tone::Bad } else { Tone::Warn.when(fortune.raid) };
            let weather = if fortune.sunny { Tone::Grain.on("sun") } else { Tone::Water.on("rain") };
            let (raiders, died) = (tone.on(or_dash(report.raiders)), tone.on(or_dash(died)));
            with_state(row![number(before.day), or_dash(orders.recruit), weather, raiders, died], after)
        });
        Table::headed(
            "rRlrrRRrrrr",
            &["Day", "New", "Sky", "Raiders", "Died", "Farmers", "Workers", "Soldiers", "People", "Food", "Products"],
            std::iter::once(with_state(row![number(start.day - 1), "-", "-", "-", "-"], start)).chain(days),
        )
    }

    fn verdict(&self, last: &Turn<Self>, turns: &[Turn<Self>]) -> Verdict {
        verdict::verdict(self, last, turns)
    }

    fn picture(&self, state: &State, last: Option<&Turn<Self>>, progress: Option<f64>, canvas: &mut Canvas) {
        picture::draw(self, state, last, progress, canvas);
    }

    fn refusal(&self, state: &State, answers: &[i64]) -> Option<String> {
        let orders = Self::orders(state, answers);
        let (people, most) = (state.people() + orders.recruit, self.most_soldiers(state));
        match *answers {
            [_, soldiers] if soldiers > people && people <= most => {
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

    fn standing(&self, state: &State) -> Vec<Standing> {
        standing::questions(self, state)
    }

    fn follow(&self, state: &State, standing: &[i64]) -> Result<Orders, String> {
        standing::follow(self, state, standing)
    }
}
