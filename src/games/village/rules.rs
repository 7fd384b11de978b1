//! One day in the village, built from the settlement's steps, which forecasts and the advisors call too.

use serde::{Deserialize, Serialize};

use super::refusal::Refusal;
use super::settings::{Aim, Village};
use crate::engine::chance::{Dice, can_be};
use crate::engine::limits::{Cap, Fault, quantity, require, require_within};
use crate::engine::rules::{Outcome, Rules, Step, Turn};
use crate::games::settlement::raid::{after_holding, after_overrun, holds, raiders, repels};
use crate::games::settlement::roles::Roles;
use crate::games::settlement::state::{Settlement, next_dawn, starves, with_stores_changed};

pub type State = Settlement;
pub type Orders = Roles;

/// The village once roles are given out and paid for.
#[derive(Clone, Copy, Debug)]
pub struct Plan(State);

impl Plan {
    pub fn noon(&self) -> &State {
        &self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fortune {
    pub sunny: bool,
    pub raid: bool,
    #[serde(deserialize_with = "quantity")]
    pub raid_pct: i64,
    #[serde(deserialize_with = "quantity")]
    pub soldier_loss_pct: i64,
    #[serde(deserialize_with = "quantity")]
    pub civilian_loss_pct: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Report {
    pub grown: i64,
    pub eaten: i64,
    pub raiders: i64,
    pub soldiers_lost: i64,
    pub civilians_lost: i64,
    pub capped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    Won,
    Starved,
    WipedOut,
    OutOfTime,
}

impl Turn<Village> {
    pub fn was_overrun(&self) -> bool {
        !holds(self.orders.soldiers, self.report.raiders)
    }
}

impl Village {
    /// The village after the day's work and meals, before any raid.
    #[inline]
    pub fn after_work(&self, noon: &State, sunny: bool, cap: &mut Cap) -> State {
        let surplus = self.work.grown(noon.farmers, sunny) - self.meals.eaten(noon);
        with_stores_changed(noon, surplus, self.work.made(noon.workers), cap)
    }

    /// The most raiders that can come against this many people.
    #[inline]
    pub fn largest_raid(&self, people: i64) -> i64 {
        if self.raids.chance == 0 { 0 } else { raiders(people, self.raids.dice * self.raids.sides) }
    }

    /// How much there is of whatever the goal counts.
    #[inline]
    pub fn progress(&self, state: &State) -> i64 {
        match self.goal.of {
            Aim::People => state.people(),
            Aim::Food => state.food,
            Aim::Soldiers => state.soldiers,
        }
    }

    /// How the game ends, if it does, when `state` is the next dawn.
    #[inline]
    pub fn outcome(&self, state: &State) -> Option<Outcome<Ending>> {
        if starves(state.food) {
            Some(Outcome::loss(Ending::Starved, self.score.lost))
        } else if state.people() < self.fewest_people {
            Some(Outcome::loss(Ending::WipedOut, self.score.lost))
        } else if self.progress(state) >= self.goal.amount {
            Some(Outcome::win(Ending::Won, self.score.won))
        } else if state.day > self.days {
            Some(Outcome::loss(Ending::OutOfTime, self.score.lost))
        } else {
            None
        }
    }
}

impl Rules for Village {
    const NAME: &'static str = "village";
    const SCENARIOS: &'static [(&'static str, &'static str)] = &[
        ("village", include_str!("scenarios/village.toml")),
        ("village-easy", include_str!("scenarios/village-easy.toml")),
        ("village-hard", include_str!("scenarios/village-hard.toml")),
        ("village-harvest", include_str!("scenarios/village-harvest.toml")),
        ("village-army", include_str!("scenarios/village-army.toml")),
    ];

    type State = State;
    type Orders = Orders;
    type Plan = Plan;
    type Refusal = Refusal;
    type Fortune = Fortune;
    type Report = Report;
    type Ending = Ending;

    fn vet(&self) -> Result<(), Fault> {
        let (won, lost) = (self.score.won, self.score.lost);
        require(won > lost, "score.won", format!("is {won}, but must be more than `score.lost`, which is {lost}"))
    }

    fn vet_state(&self, state: &State) -> Result<(), Fault> {
        require_within("day", state.day, 1, self.days)?;
        if let Some(outcome) = self.outcome(state) {
            let problem = format!("a game in this state has already ended: {}", outcome.named().ending);
            return Err(Fault { key: String::new(), problem });
        }
        Ok(())
    }

    fn vet_fortune(&self, fortune: &Fortune) -> Result<(), Fault> {
        let raids = &self.raids;
        require(can_be(fortune.sunny, self.work.sun_chance), "sunny", "has a chance of 0 of being so")?;
        require(can_be(fortune.raid, raids.chance), "raid", "has a chance of 0 of being so")?;
        require_within("raid_pct", fortune.raid_pct, raids.dice, raids.dice * raids.sides)?;
        raids.soldier_loss_pct.require("soldier_loss_pct", fortune.soldier_loss_pct)?;
        raids.civilian_loss_pct.require("civilian_loss_pct", fortune.civilian_loss_pct)
    }

    fn length(&self) -> i64 {
        self.days
    }

    fn forfeit_score(&self) -> i64 {
        self.score.lost
    }

    fn turn(state: &State) -> i64 {
        state.day
    }

    fn start(&self, _: &mut Dice) -> State {
        self.start.settlement()
    }

    #[inline]
    fn check(&self, state: &State, orders: &Orders) -> Result<Plan, Refusal> {
        orders.paid_for(state, &self.costs).map(Plan).map_err(Refusal)
    }

    #[inline]
    fn draw(&self, dice: &mut Dice) -> Fortune {
        let raids = &self.raids;
        Fortune {
            sunny: dice.happens(self.work.sun_chance),
            raid: dice.happens(raids.chance),
            raid_pct: (0..raids.dice).map(|_| dice.roll(1, raids.sides)).sum(),
            soldier_loss_pct: dice.within(raids.soldier_loss_pct),
            civilian_loss_pct: dice.within(raids.civilian_loss_pct),
        }
    }

    #[inline]
    fn resolve(&self, _: &State, Plan(noon): &Plan, fortune: &Fortune) -> Step<Self> {
        let mut cap = Cap::default();
        let evening = self.after_work(noon, fortune.sunny, &mut cap);
        let raiders = if fortune.raid { raiders(evening.people(), fortune.raid_pct) } else { 0 };
        let night = match fortune.raid {
            false => evening,
            true if repels(&evening, fortune.raid_pct) => after_holding(&evening, fortune.soldier_loss_pct),
            true => after_overrun(&evening, fortune.civilian_loss_pct),
        };
        let state = next_dawn(&night, &mut cap);
        let report = Report {
            grown: self.work.grown(noon.farmers, fortune.sunny),
            eaten: self.meals.eaten(noon),
            raiders,
            soldiers_lost: evening.soldiers - night.soldiers,
            civilians_lost: evening.workers + evening.farmers - night.workers - night.farmers,
            capped: cap.reached,
        };
        Step { state, report, outcome: self.outcome(&state) }
    }
}
