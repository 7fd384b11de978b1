//! One day in the village, built from steps that forecasts, the advisors and Seasons share.

use serde::{Deserialize, Serialize};

use super::settings::{Aim, Village};
use crate::engine::chance::{Dice, can_be};
use crate::engine::limits::{Cap, Fault, affordable, order, percent_up, quantity, require, require_within};
use crate::engine::rules::{Outcome, Rules, Step, Turn};
use crate::engine::words::{Noun, number};

pub const RECRUITS: Noun = Noun::new("recruit", "recruits");
pub const SOLDIERS: Noun = Noun::new("soldier", "soldiers");
pub const PRODUCTS: Noun = Noun::new("product", "products");

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    #[serde(deserialize_with = "quantity")]
    pub day: i64,
    #[serde(deserialize_with = "quantity")]
    pub workers: i64,
    #[serde(deserialize_with = "quantity")]
    pub farmers: i64,
    #[serde(deserialize_with = "quantity")]
    pub soldiers: i64,
    #[serde(deserialize_with = "quantity")]
    pub food: i64,
    #[serde(deserialize_with = "quantity")]
    pub products: i64,
}

impl State {
    #[inline]
    pub fn people(&self) -> i64 {
        self.workers + self.farmers + self.soldiers
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Orders {
    #[serde(deserialize_with = "order")]
    pub recruit: i64,
    #[serde(deserialize_with = "order")]
    pub workers: i64,
    #[serde(deserialize_with = "order")]
    pub farmers: i64,
    #[serde(deserialize_with = "order")]
    pub soldiers: i64,
}

/// The village once roles are given out and paid for.
#[derive(Clone, Copy, Debug)]
pub struct Plan(State);

impl Plan {
    pub fn morning(&self) -> &State {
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

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("The number of {0} cannot be negative; 0 means none.")]
    Negative(&'static str),
    #[error("{} {} food; you have {}, enough for {}.",
        RECRUITS.doing(*recruit, "needs", "need"), wide_cost(*recruit, *cost), number(*food), number(food / cost))]
    Recruits { recruit: i64, cost: i64, food: i64 },
    #[error("{} new {} {} products; you have {}, enough for {} more, {} in all.",
        number(*new), if *new == 1 { "soldier needs" } else { "soldiers need" }, wide_cost(*new, *cost),
        number(*products), number(products / cost), number(present + products / cost))]
    Training { new: i64, cost: i64, products: i64, present: i64 },
    #[error("The roles add up to {}, but with the recruits the people are {}.", number(*roles), number(*people))]
    Roles { roles: i64, people: i64 },
}

/// A refused order can cost more than fits in an `i64`.
fn wide_cost(count: i64, each: i64) -> String {
    number(i128::from(count) * i128::from(each))
}

/// `percent`% of `count`, rounded half up.
#[inline]
pub fn share(count: i64, percent: i64) -> i64 {
    (count * percent + 50) / 100
}

#[inline]
pub fn raiders(people: i64, raid_pct: i64) -> i64 {
    percent_up(people, raid_pct)
}

/// A tie goes to the village.
#[inline]
pub fn holds(soldiers: i64, raiders: i64) -> bool {
    soldiers >= raiders
}

/// Whether the village turns back raiders who are this percentage of its people.
#[inline]
pub fn repels(village: &State, raid_pct: i64) -> bool {
    holds(village.soldiers, raiders(village.people(), raid_pct))
}

/// The village with food and products added or taken, as far as there are any.
#[inline]
pub fn with_stores_changed(village: &State, food: i64, products: i64, cap: &mut Cap) -> State {
    let (food, products) = ((village.food + food).max(0), (village.products + products).max(0));
    State { food: cap.hold(food), products: cap.hold(products), ..*village }
}

/// The village after it turned a raid back.
#[inline]
pub fn after_holding(village: &State, soldier_loss_pct: i64) -> State {
    State { soldiers: village.soldiers - share(village.soldiers, soldier_loss_pct), ..*village }
}

/// The village after raiders outnumbered its soldiers.
#[inline]
pub fn after_overrun(village: &State, civilian_loss_pct: i64) -> State {
    let lost = share(village.workers + village.farmers, civilian_loss_pct);
    let workers_lost = share(village.workers, civilian_loss_pct);
    let farmers = village.farmers - (lost - workers_lost);
    State { soldiers: 0, workers: village.workers - workers_lost, farmers, ..*village }
}

/// The village that wakes up after a night, raided or not.
#[inline]
pub fn next_morning(night: &State, cap: &mut Cap) -> State {
    let [workers, farmers, soldiers] = [night.workers, night.farmers, night.soldiers].map(|role| cap.hold(role));
    State { day: night.day + 1, workers, farmers, soldiers, ..*night }
}

/// Whether a day that ends with this much food ends the game.
#[inline]
pub fn starves(food: i64) -> bool {
    food == 0
}

impl Turn<Village> {
    pub fn was_overrun(&self) -> bool {
        !holds(self.orders.soldiers, self.report.raiders)
    }
}

impl Village {
    #[inline]
    pub fn most_recruits(&self, state: &State) -> i64 {
        state.food / self.costs.recruit
    }

    #[inline]
    pub fn recruiting_cost(&self, recruit: i64) -> i64 {
        recruit * self.costs.recruit
    }

    /// How many soldiers the products allow, whatever the number of people.
    #[inline]
    pub fn most_soldiers(&self, state: &State) -> i64 {
        state.soldiers + affordable(state.products, self.costs.soldier)
    }

    /// The most soldiers that legal orders with so many recruits can have.
    #[inline]
    pub fn soldier_limit(&self, state: &State, recruit: i64) -> i64 {
        self.most_soldiers(state).min(state.people() + recruit)
    }

    #[inline]
    pub fn training_cost(&self, present: i64, wanted: i64) -> i64 {
        (wanted - present).max(0) * self.costs.soldier
    }

    #[inline]
    pub fn grown(&self, farmers: i64, sunny: bool) -> i64 {
        farmers * if sunny { self.work.food_in_sun } else { self.work.food_in_rain }
    }

    #[inline]
    pub fn made(&self, workers: i64) -> i64 {
        workers * self.work.products
    }

    #[inline]
    pub fn eaten(&self, village: &State) -> i64 {
        let meals = &self.meals;
        village.farmers * meals.farmer + village.workers * meals.worker + village.soldiers * meals.soldier
    }

    /// The village after the day's work and meals, before any raid.
    #[inline]
    pub fn after_work(&self, morning: &State, sunny: bool, cap: &mut Cap) -> State {
        let surplus = self.grown(morning.farmers, sunny) - self.eaten(morning);
        with_stores_changed(morning, surplus, self.made(morning.workers), cap)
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

    /// How the game ends, if it does, when `state` is the next morning.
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
        let ending = self.outcome(state).map_or("", |outcome| outcome.ending.into());
        require(ending.is_empty(), "", format!("a game in this state has already ended: {ending}"))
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
        let start = &self.start;
        State { day: 1, workers: 0, farmers: start.people, soldiers: 0, food: start.food, products: start.products }
    }

    #[inline]
    fn check(&self, state: &State, orders: &Orders) -> Result<Plan, Refusal> {
        let Orders { recruit, workers, farmers, soldiers } = *orders;
        let named = [(recruit, "recruits"), (soldiers, "soldiers"), (workers, "workers"), (farmers, "farmers")];
        if let Some((_, name)) = named.into_iter().find(|&(count, _)| count < 0) {
            return Err(Refusal::Negative(name));
        }
        if recruit > self.most_recruits(state) {
            return Err(Refusal::Recruits { recruit, cost: self.costs.recruit, food: state.food });
        }
        if soldiers > self.most_soldiers(state) {
            let (present, cost) = (state.soldiers, self.costs.soldier);
            return Err(Refusal::Training { new: soldiers - present, cost, products: state.products, present });
        }
        let (roles, people) = (workers + farmers + soldiers, state.people() + recruit);
        if roles != people {
            return Err(Refusal::Roles { roles, people });
        }
        let food = state.food - self.recruiting_cost(recruit);
        let products = state.products - self.training_cost(state.soldiers, soldiers);
        Ok(Plan(State { day: state.day, workers, farmers, soldiers, food, products }))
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
    fn resolve(&self, _: &State, Plan(morning): &Plan, fortune: &Fortune) -> Step<Self> {
        let mut cap = Cap::default();
        let evening = self.after_work(morning, fortune.sunny, &mut cap);
        let raiders = if fortune.raid { raiders(evening.people(), fortune.raid_pct) } else { 0 };
        let night = match fortune.raid {
            false => evening,
            true if repels(&evening, fortune.raid_pct) => after_holding(&evening, fortune.soldier_loss_pct),
            true => after_overrun(&evening, fortune.civilian_loss_pct),
        };
        let state = next_morning(&night, &mut cap);
        let report = Report {
            grown: self.grown(morning.farmers, fortune.sunny),
            eaten: self.eaten(morning),
            raiders,
            soldiers_lost: evening.soldiers - night.soldiers,
            civilians_lost: evening.workers + evening.farmers - night.workers - night.farmers,
            capped: cap.reached,
        };
        Step { state, report, outcome: self.outcome(&state) }
    }
}
