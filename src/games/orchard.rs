//! A fourth game, for tests only. It is this file and one line in the list, and shows the least that a game must give.

use serde::{Deserialize, Serialize};

use crate::engine::advice::{Solver, Unsolved, Watch};
use crate::engine::chance::Dice;
use crate::engine::coach::{Choice, Coach};
use crate::engine::form::{Bounds, Form};
use crate::engine::limits::{Cap, Fault, order, percent, quantity, require_within, turns};
use crate::engine::page::{Block, Panel, Table, Text, Tone, prose, row};
use crate::engine::picture::Canvas;
use crate::engine::rules::{Outcome, Rules, Step, Turn};
use crate::engine::teller::Teller;
use crate::engine::view::{Forecast, Gauge, Question, Room, Verdict, View};
use crate::engine::words::{Noun, number};

const APPLES: Noun = Noun("apple", "apples");

/// Each season, sow some of your apples. They double, unless frost takes them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Orchard {
    #[serde(deserialize_with = "turns")]
    seasons: i64,
    #[serde(deserialize_with = "percent")]
    frost_chance: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    #[serde(deserialize_with = "quantity")]
    season: i64,
    #[serde(deserialize_with = "quantity")]
    apples: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Orders {
    #[serde(deserialize_with = "order")]
    sow: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fortune {
    frost: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Report {
    picked: i64,
}

impl Rules for Orchard {
    const NAME: &'static str = "orchard";
    const SCENARIOS: &'static [(&'static str, &'static str)] =
        &[("orchard", "game = 'orchard'\ndescription = 'Sow apples.'\nseasons = 3\nfrost_chance = 25\n")];

    type State = State;
    type Orders = Orders;
    type Plan = i64;
    type Refusal = String;
    type Fortune = Fortune;
    type Report = Report;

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
        State { season: 1, apples: 10 }
    }

    fn check(&self, state: &State, &Orders { sow }: &Orders) -> Result<i64, String> {
        if (0..=state.apples).contains(&sow) {
            Ok(sow)
        } else {
            Err(format!("You have {}.", APPLES.count(state.apples)))
        }
    }

    fn draw(&self, dice: &mut Dice) -> Fortune {
        Fortune { frost: dice.happens(self.frost_chance) }
    }

    fn resolve(&self, state: &State, &sown: &i64, fortune: &Fortune) -> Step<Self> {
        let picked = if fortune.frost { 0 } else { 2 * sown };
        let state = State { season: state.season + 1, apples: Cap::default().hold(state.apples - sown + picked) };
        let outcome = (state.season > self.seasons).then(|| Outcome::win("picked", state.apples));
        Step { state, report: Report { picked }, outcome }
    }
}

impl Form for Orchard {
    const QUESTIONS: usize = 1;

    fn bounds(&self, state: &State, _: &[i64]) -> Bounds {
        Bounds::up_to(state.apples, state.apples / 2)
    }

    fn orders(_: &State, answers: &[i64]) -> Orders {
        Orders { sow: answers[0] }
    }

    fn answers(orders: &Orders) -> Vec<i64> {
        vec![orders.sow]
    }
}

impl View for Orchard {
    const TITLE: &'static str = "Orchard";
    const TURN: Noun = Noun("season", "seasons");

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

    fn gauges(&self, state: &State) -> Vec<Gauge> {
        vec![Gauge::new(APPLES, state.apples, Tone::Roof)]
    }

    fn question(&self, state: &State, _: &[i64]) -> Question {
        Question::new("Sow", "sow", APPLES, "Apples to sow", state.apples)
    }

    fn forecast(&self, _: &State, sown: &i64, _: Room) -> Forecast {
        let line = format!("{} at stake.", APPLES.count(*sown));
        Forecast { beside: Panel::new("This season", vec![prose(&*line)]), line, ..Forecast::default() }
    }

    fn story(&self, turn: &Turn<Self>, _: &[Turn<Self>], _: &Teller) -> Vec<Text> {
        vec![format!("You picked {}.", APPLES.count(turn.report.picked)).into()]
    }

    fn history(&self, start: &State, turns: &[Turn<Self>]) -> Table {
        let states = std::iter::once(start).chain(turns.iter().map(|turn| &turn.after));
        Table::headed(
            "rr",
            &["Season", "Apples"],
            states.map(|state| row![number(state.season - 1), number(state.apples)]),
        )
    }

    fn verdict(&self, last: &Turn<Self>, _: &[Turn<Self>]) -> Verdict {
        Verdict { headline: format!("The loft holds {}", APPLES.count(last.after.apples)), blocks: Vec::new() }
    }

    fn picture(&self, state: &State, _: Option<&Turn<Self>>, _: Option<f64>, canvas: &mut Canvas) {
        canvas.line_up(canvas.zone(0, 100), state.apples, &[("@ ", Tone::Roof)]);
    }
}

/// What one sown apple returns on average, which is all there is to know.
#[derive(Serialize, Deserialize)]
pub struct OrchardSolver(f64);

impl Solver<Orchard> for OrchardSolver {
    const VERSION: u32 = 1;

    fn solve(game: &Orchard, _: &Watch) -> Result<Self, Unsolved> {
        Ok(Self(2.0 - game.frost_chance as f64 / 50.0))
    }

    fn best(&self, _: &Orchard, state: &State) -> Orders {
        Orders { sow: if self.0 > 1.0 { state.apples } else { 0 } }
    }

    fn worth(&self, game: &Orchard, state: &State, &sown: &i64) -> f64 {
        ((state.apples - sown) as f64 + sown as f64 * self.0)
            * self.0.max(1.0).powi((game.seasons - state.season) as i32)
    }
}

impl Coach for Orchard {
    type Solver = OrchardSolver;

    fn inaccuracy(&self, start_value: f64) -> f64 {
        start_value / 20.0
    }

    fn describe(orders: &Orders) -> String {
        format!("sow {}", orders.sow)
    }

    fn rivals(&self, _: &State, _: &Orders) -> Vec<(&'static str, Orders)> {
        Vec::new()
    }

    fn contrast(&self, _: &State, better: &Choice<Self>, worse: &Choice<Self>) -> String {
        format!("Sowing {} returns more than sowing {}.", better.plan, worse.plan)
    }

    fn luck(&self, turn: &Turn<Self>) -> String {
        if turn.fortune.frost { "frost" } else { "no frost" }.into()
    }
}
