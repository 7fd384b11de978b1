//! A game for tests only. It is this file and one line in the list, and shows the least that a game must give.

use serde::{Deserialize, Serialize};

use super::harness::{Audited, assert_frequency, harness};
use crate::engine::advice::Advice;
use crate::engine::chance::Dice;
use crate::engine::figure::Figure;
use crate::engine::limits::{Cap, Fault, order, percent, quantity, require_within, turns};
use crate::engine::narrator::Narrator;
use crate::engine::page::{Block, Column, Panel, Table, Text, Tone, prose, row};
use crate::engine::questions::{Bounds, Questions};
use crate::engine::rules::{Outcome, Rules, Step, Turn};
use crate::engine::scene::Scene;
use crate::engine::solver::NoSolver;
use crate::engine::view::{Forecast, Gauge, NamedOption, NumberQuestion, Question, Room, Verdict, View};
use crate::engine::words::Noun;

const APPLES: Noun = Noun::new("apple", "apples");
const PICKED: [&str; 6] = [
    "You picked {picked}.",
    "You gathered {picked}.",
    "The trees gave {picked}.",
    "The baskets held {picked}.",
    "The ladders reached {picked}.",
    "The season brought {picked}.",
];

/// Each season, sow some of your apples. They double, unless frost takes them; straw keeps it off.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Orchard {
    #[serde(deserialize_with = "turns")]
    seasons: i64,
    #[serde(deserialize_with = "percent")]
    frost_chance: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    #[serde(deserialize_with = "quantity")]
    season: i64,
    #[serde(deserialize_with = "quantity")]
    apples: i64,
    /// The weather of the last three seasons, latest first.
    #[serde(default)]
    diary: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Cover {
    None,
    Straw,
}

impl Cover {
    const ALL: [Self; 2] = [Self::None, Self::Straw];

    fn cost(self) -> i64 {
        if self == Self::Straw { 4 } else { 0 }
    }

    fn option(self) -> NamedOption {
        let (name, description) = match self {
            Self::None => ("Open sky", "Frost takes the sown apples."),
            Self::Straw => ("Straw", "Frost spares the sown apples."),
        };
        let cost = Vec::from_iter((self.cost() > 0).then_some((self.cost(), APPLES)));
        NamedOption { description: description.into(), cost, ..NamedOption::new(self.into(), name) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Orders {
    cover: Cover,
    #[serde(deserialize_with = "order")]
    sow: i64,
}

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    cover: Cover,
    sown: i64,
    left: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fortune {
    frost: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Report {
    picked: i64,
    capped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    Picked,
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("Straw costs {}; you have {apples}.", APPLES.count(*cost))]
    Straw { cost: i64, apples: i64 },
    #[error("You have {}.", APPLES.count(*spare))]
    Sowing { spare: i64 },
}

impl Rules for Orchard {
    const NAME: &'static str = "orchard";
    const SCENARIOS: &'static [(&'static str, &'static str)] =
        &[("orchard", "game = 'orchard'\ndescription = 'Sow apples.'\nseasons = 3\nfrost_chance = 25\n")];

    type State = State;
    type Orders = Orders;
    type Plan = Plan;
    type Refusal = Refusal;
    type Fortune = Fortune;
    type Report = Report;
    type Ending = Ending;

    fn vet_state(&self, state: &State) -> Result<(), Fault> {
        require_within("season", state.season, 1, self.seasons)
    }

    fn vet_fortune(&self, _: &Fortune) -> Result<(), Fault> {
        Ok(())
    }

    fn length(&self) -> i64 {
        self.seasons
    }

    fn turn(state: &State) -> i64 {
        state.season
    }

    fn start(&self, _: &mut Dice) -> State {
        State { season: 1, apples: 10, diary: Vec::new() }
    }

    fn check(&self, state: &State, &Orders { cover, sow }: &Orders) -> Result<Plan, Refusal> {
        match state.apples - cover.cost() {
            ..0 => Err(Refusal::Straw { cost: cover.cost(), apples: state.apples }),
            spare if (0..=spare).contains(&sow) => Ok(Plan { cover, sown: sow, left: spare - sow }),
            spare => Err(Refusal::Sowing { spare }),
        }
    }

    fn draw(&self, dice: &mut Dice) -> Fortune {
        Fortune { frost: dice.happens(self.frost_chance) }
    }

    fn resolve(&self, state: &State, plan: &Plan, fortune: &Fortune) -> Step<Self> {
        let mut cap = Cap::default();
        let picked = if fortune.frost && plan.cover == Cover::None { 0 } else { 2 * plan.sown };
        let weather = if fortune.frost { "frost" } else { "mild" }.to_owned();
        let diary = std::iter::once(weather).chain(state.diary.iter().take(2).cloned()).collect();
        let state = State { season: state.season + 1, apples: cap.clamp(plan.left + picked), diary };
        let outcome = (state.season > self.seasons).then(|| Outcome::win(Ending::Picked, state.apples));
        Step { state, report: Report { picked, capped: cap.reached }, outcome }
    }
}

impl Questions for Orchard {
    const QUESTIONS: &'static [&'static str] = &["cover", "sow"];

    #[inline]
    fn observe(&self, state: &State, mut tell: impl FnMut(Figure)) {
        tell(Figure::quantity("season", state.season));
        tell(Figure::quantity("apples", state.apples));
    }

    fn bounds(&self, state: &State, before: &[i64]) -> Bounds {
        if before.is_empty() {
            return Bounds::choice(Cover::ALL.map(|cover| self.check(state, &Orders { cover, sow: 0 }).is_ok()), 0);
        }
        let spare = self.check(state, &self.orders(state, &before[..1])).map_or(0, |plan| plan.left);
        Bounds::up_to(spare, spare / 2)
    }

    fn orders(&self, _: &State, answers: &[i64]) -> Orders {
        let [place, sow] = [0, 1].map(|question| *answers.get(question).unwrap_or(&0));
        Orders { cover: if place == Cover::Straw as i64 { Cover::Straw } else { Cover::None }, sow }
    }

    fn answers(&self, _: &State, orders: &Orders) -> Vec<i64> {
        vec![orders.cover as i64, orders.sow]
    }
}

impl View for Orchard {
    const TITLE: &'static str = "Orchard";
    const TURN: Noun = Noun::new("season", "seasons");

    fn opening(&self) -> Vec<String> {
        vec!["Sown apples double, unless frost takes them.".into()]
    }

    fn rules_text(&self) -> Vec<Block> {
        vec![prose(format!("Frost comes in {}% of seasons.", self.frost_chance))]
    }

    fn tips(&self) -> Vec<String> {
        Vec::new()
    }

    fn status(&self, state: &State) -> String {
        format!("{}.", APPLES.count(state.apples))
    }

    fn describe(&self, _: &State, orders: &Orders) -> String {
        format!("sow {}{}", orders.sow, if orders.cover == Cover::Straw { " under straw" } else { "" })
    }

    fn gauges(&self, state: &State) -> Vec<Gauge> {
        vec![Gauge::new(APPLES, state.apples, Tone::Roof)]
    }

    fn question(&self, state: &State, before: &[i64]) -> Question {
        match before {
            [] => Question::choice("Cover", "Cover against frost", 0, Cover::ALL.map(Cover::option).into()),
            _ => Question::number(
                "Sow",
                "Apples to sow",
                self.bounds(state, before).max,
                NumberQuestion::new("sow", APPLES),
            ),
        }
    }

    fn forecast(&self, state: &State, plan: &Plan, _: Room) -> Forecast {
        let [mild, frosty] = [false, true].map(|frost| self.resolve(state, plan, &Fortune { frost }).report.picked);
        let line = format!("{} at stake.", APPLES.count(if frosty < mild { plan.sown } else { 0 }));
        Forecast { beside: Panel::new("This season", vec![prose(&*line)]), line, ..Forecast::default() }
    }

    fn story(&self, turn: &Turn<Self>, _: &[Turn<Self>], narrator: &Narrator) -> Vec<Text> {
        vec![narrator.tell(&PICKED, &[("picked", &APPLES.count(turn.report.picked))]).into()]
    }

    fn history(&self, start: &State, turns: &[Turn<Self>]) -> Table {
        let states = std::iter::once(start).chain(turns.iter().map(|turn| &turn.after));
        Table::new(["Season", "Apples"].map(Column::right), states.map(|state| row![state.season - 1, state.apples]))
    }

    fn verdict(&self, last: &Turn<Self>, _: &[Turn<Self>]) -> Verdict {
        Verdict { headline: format!("The loft holds {}", APPLES.count(last.after.apples)), blocks: Vec::new() }
    }

    fn scene(&self, state: &State, _: Option<&Turn<Self>>) -> Scene {
        Scene { homes: 1, crops: state.apples, ..Scene::default() }
    }
}

impl Advice for Orchard {
    type Solver = NoSolver;
}

harness!(Orchard);

impl Audited for Orchard {
    fn audit(&self, Turn { before, orders, report, after, .. }: &Turn<Self>) {
        assert_eq!(after.apples, before.apples - orders.cover.cost() - orders.sow + report.picked);
    }

    fn audit_fortunes(&self, fortunes: &[Fortune]) {
        assert_frequency(fortunes, 0.25, |fortune| fortune.frost);
    }

    fn audit_forecast(&self, turns: &[Turn<Self>]) {
        for Turn { before, plan, report, .. } in turns.iter().filter(|turn| turn.fortune.frost) {
            let lost = APPLES.count(plan.sown - report.picked / 2);
            assert_eq!(self.forecast(before, plan, Room::Normal).line, format!("{lost} at stake."));
        }
    }
}
