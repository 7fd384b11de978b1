//! One year among the peasants.

use serde::{Deserialize, Serialize};

use super::settings::Peasants;
use crate::engine::chance::Dice;
use crate::engine::limits::{Cap, Fault, affordable, order, quantity, require, require_within};
use crate::engine::rules::{Outcome, Rules, Step};
use crate::engine::words::number;
use crate::games::farming::{Limit, Refusal, check_food, check_planting};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    #[serde(deserialize_with = "quantity")]
    pub year: i64,
    #[serde(deserialize_with = "quantity")]
    pub people: i64,
    #[serde(deserialize_with = "quantity")]
    pub acres: i64,
    #[serde(deserialize_with = "quantity")]
    pub grain: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Orders {
    #[serde(deserialize_with = "order")]
    pub feed: i64,
    #[serde(deserialize_with = "order")]
    pub plant: i64,
}

/// The land once food and seed are paid for.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub people: i64,
    pub plant: i64,
    /// The grain still in store.
    pub left: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fortune {
    #[serde(rename = "yield", deserialize_with = "quantity")]
    pub crop: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Report {
    pub starved: i64,
    pub arrived: i64,
    pub harvest: i64,
    pub capped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    Served,
    Starved,
}

impl Peasants {
    #[inline]
    pub fn supported(&self, feed: i64) -> i64 {
        feed / self.ration
    }

    #[inline]
    pub fn seed_cost(&self, plant: i64) -> i64 {
        plant * self.farming.seed_bushels
    }

    #[inline]
    pub fn tillable(&self, people: i64) -> i64 {
        people * self.farming.acres_per_person
    }

    /// The harvest, and the store with it.
    #[inline]
    pub fn stored(&self, plan: &Plan, crop: i64, cap: &mut Cap) -> (i64, i64) {
        let harvest = cap.clamp(plan.plant * crop);
        (harvest, cap.clamp(plan.left + harvest))
    }

    /// The most that can be planted after giving out `feed`, and the limit that binds.
    #[inline]
    pub fn most_to_plant(&self, state: &State, feed: i64) -> (i64, Limit) {
        let (people, left) = (self.supported(feed), state.grain - feed);
        let seed = affordable(left, self.farming.seed_bushels);
        Limit::binding(state.acres, (self.tillable(people), people), (seed, left))
    }
}

impl Rules for Peasants {
    const NAME: &'static str = "peasants";
    const SCENARIOS: &'static [(&'static str, &'static str)] = &[("peasants", include_str!("scenarios/peasants.toml"))];

    type State = State;
    type Orders = Orders;
    type Plan = Plan;
    type Refusal = Refusal;
    type Fortune = Fortune;
    type Report = Report;
    type Ending = Ending;

    fn vet_state(&self, state: &State) -> Result<(), Fault> {
        require_within("year", state.year, 1, self.years)?;
        require(state.people > 0, "people", "must be at least 1, or the game has ended")?;
        require(state.acres == self.start.acres, "acres", format!("is fixed at {}", number(self.start.acres)))
    }

    fn vet_fortune(&self, fortune: &Fortune) -> Result<(), Fault> {
        self.farming.crop.require("yield", fortune.crop)
    }

    fn length(&self) -> i64 {
        self.years
    }

    fn turn(state: &State) -> i64 {
        state.year
    }

    fn start(&self, _: &mut Dice) -> State {
        State { year: 1, people: self.start.people, acres: self.start.acres, grain: self.start.grain }
    }

    #[inline]
    fn check(&self, state: &State, &Orders { feed, plant }: &Orders) -> Result<Plan, Refusal> {
        check_food(feed, state.grain)?;
        check_planting(plant, self.most_to_plant(state, feed))?;
        Ok(Plan { people: self.supported(feed), plant, left: state.grain - feed - self.seed_cost(plant) })
    }

    #[inline]
    fn draw(&self, dice: &mut Dice) -> Fortune {
        Fortune { crop: dice.within(self.farming.crop) }
    }

    #[inline]
    fn resolve(&self, before: &State, plan: &Plan, fortune: &Fortune) -> Step<Self> {
        let mut cap = Cap::default();
        let (people, (harvest, grain)) = (plan.people, self.stored(plan, fortune.crop, &mut cap));
        let state = State { year: before.year + 1, people, acres: before.acres, grain };
        let change = people - before.people;
        let report = Report { starved: (-change).max(0), arrived: change.max(0), harvest, capped: cap.reached };
        let outcome = match people {
            0 => Some(Outcome::loss(Ending::Starved, 0)),
            _ if state.year <= self.years => None,
            _ => Some(Outcome { ending: Ending::Served, score: people, won: people >= self.start.people }),
        };
        Step { state, report, outcome }
    }
}
