//! One year of the reign, built from steps that forecasts and the solver share.

use serde::{Deserialize, Serialize};

use super::events::{Autumn, Fortune};
use super::settings::{Hammurabi, LandPer, Rank};
use crate::engine::chance::Dice;
use crate::engine::limits::{Cap, Fault, affordable, order, quantity, require, require_within};
use crate::engine::rules::{Outcome, Rules, Step};
use crate::engine::words::number;
use crate::games::farming::{self, ACRES, Limit, check_food, check_planting};

/// Lets an exact tie meet a rank, though the average is a float.
const TIE: f64 = 1e-9;
const MOST_RANKS: usize = 20;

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
    #[serde(deserialize_with = "quantity")]
    pub price: i64,
    pub avg_starved_pct: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Orders {
    #[serde(deserialize_with = "order")]
    pub buy: i64,
    #[serde(deserialize_with = "order")]
    pub feed: i64,
    #[serde(deserialize_with = "order")]
    pub plant: i64,
}

/// The city once the land is traded and food and seed are paid for. Only [`Rules::check`] makes one.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub acres: i64,
    /// The grain still in store.
    pub left: i64,
    pub feed: i64,
    pub plant: i64,
    /// How many people the food is enough for, which may be more than there are.
    pub rations: i64,
    pub starved: i64,
    capped: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Report {
    pub starved: i64,
    pub harvest: i64,
    pub rats_ate: i64,
    pub plague_deaths: i64,
    pub arrived: i64,
    pub capped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    Served,
    Overthrown,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("You cannot sell {}: you own {} and may sell up to {}.", ACRES.count(*sell), number(*acres), number(*most))]
    Sale { sell: i64, acres: i64, most: i64 },
    #[error("{} {} bushels; you have {}, enough for {}.", ACRES.doing(*buy, "costs", "cost"),
        number(i128::from(*buy) * i128::from(*price)), number(*grain), number(grain / price))]
    Purchase { buy: i64, price: i64, grain: i64 },
    #[error(transparent)]
    Farming(#[from] farming::Refusal),
}

/// Those of the people who go without when there are so many `rations`.
#[inline]
pub fn unfed(people: i64, rations: i64) -> i64 {
    (people - rations).max(0)
}

impl Plan {
    /// The city that `before` has become once the harvest leaves this much `grain`.
    #[inline]
    pub fn autumn(&self, before: &State, grain: i64) -> Autumn {
        Autumn { people_in_spring: before.people, survivors: before.people - self.starved, acres: self.acres, grain }
    }
}

impl Rank {
    #[inline]
    pub fn forgives(&self, avg_starved_pct: f64) -> bool {
        avg_starved_pct <= self.starved_pct as f64 + TIE
    }

    #[inline]
    pub fn acres_needed(&self, heads: i64) -> i64 {
        self.acres * heads
    }
}

impl Hammurabi {
    #[inline]
    pub fn most_to_sell(&self, state: &State) -> i64 {
        (state.acres - self.land.keep).max(0)
    }

    #[inline]
    pub fn seed_cost(&self, plant: i64) -> i64 {
        affordable(plant * self.farming.seed_bushels, self.farming.seed_acres)
    }

    /// The most acres whose [`Self::seed_cost`] is within `grain`.
    #[inline]
    pub fn seed_for(&self, grain: i64) -> i64 {
        affordable((grain + 1) * self.farming.seed_acres - 1, self.farming.seed_bushels)
    }

    #[inline]
    pub fn tillable(&self, people: i64) -> i64 {
        (people * self.farming.acres_per_person - i64::from(self.is_original())).max(0)
    }

    /// The most that can be planted with the grain `left` after trade and food, and the limit that binds.
    #[inline]
    pub fn most_to_plant(&self, people: i64, acres: i64, left: i64) -> (i64, Limit) {
        Limit::binding(acres, (self.tillable(people), people), (self.seed_for(left), left))
    }

    /// How many people this much grain feeds.
    #[inline]
    pub fn rations(&self, grain: i64) -> i64 {
        grain / self.food.ration
    }

    #[inline]
    pub fn overthrows(&self, people: i64, starved: i64) -> bool {
        let limit = self.food.overthrow_pct * people + i64::from(self.is_original());
        starved > 0 && 100 * starved >= limit
    }

    /// The average starved once this year's food has been given out, as `rations` for that many people.
    #[inline]
    pub fn average_after(&self, state: &State, rations: i64) -> f64 {
        if self.is_original() && rations > state.people {
            return state.avg_starved_pct;
        }
        let this_year = 100.0 * unfed(state.people, rations) as f64 / state.people as f64;
        ((state.year - 1) as f64 * state.avg_starved_pct + this_year) / state.year as f64
    }

    /// The average starved that the reign ends with, if this year has so many `rations` and nobody starves later.
    #[inline]
    pub fn final_average(&self, state: &State, rations: i64) -> f64 {
        self.average_after(state, rations) * (state.year as f64 / self.years as f64)
    }

    /// The people that acres a person are counted against.
    #[inline]
    pub fn heads(&self, living: i64) -> i64 {
        match self.ranking.land_per {
            LandPer::Living => living,
            LandPer::Founders => self.start.people,
        }
    }

    /// The place on the ladder, from 0 at the top.
    #[inline]
    pub fn rank(&self, avg_starved_pct: f64, acres: i64, living: i64) -> usize {
        let (ranks, heads) = (&self.ranking.ranks, self.heads(living));
        let earned = |rank: &Rank| rank.forgives(avg_starved_pct) && acres >= rank.acres_needed(heads);
        ranks.iter().position(earned).unwrap_or(ranks.len() - 1)
    }

    pub fn overthrown(&self) -> Outcome<Ending> {
        Outcome::loss(Ending::Overthrown, self.food.overthrow_score)
    }

    /// How a year ends the reign if it leaves nobody `living`, whether it is the last or not.
    #[inline]
    pub fn died_out(&self, living: i64) -> Option<Outcome<Ending>> {
        (living == 0).then(|| self.overthrown())
    }

    /// How a reign ends that lasted all its years. The lowest of several ranks is no win.
    #[inline]
    pub fn served(&self, avg_starved_pct: f64, acres: i64, living: i64) -> Outcome<Ending> {
        let (ranks, place) = (&self.ranking.ranks, self.rank(avg_starved_pct, acres, living));
        Outcome { ending: Ending::Served, score: ranks[place].score, won: place == 0 || place + 1 < ranks.len() }
    }

    /// How the game ends, if it does, when `state` begins the next year.
    #[inline]
    pub fn outcome(&self, state: &State) -> Option<Outcome<Ending>> {
        let served =
            || (state.year > self.years).then(|| self.served(state.avg_starved_pct, state.acres, state.people));
        self.died_out(state.people).or_else(served)
    }

    /// The [`Self::rank`] of a reign that ends in this state.
    #[inline]
    pub fn place_earned(&self, state: &State) -> usize {
        self.rank(state.avg_starved_pct, state.acres, state.people)
    }

    #[inline]
    pub fn harvest(&self, plant: i64, crop: i64, cap: &mut Cap) -> i64 {
        cap.clamp(plant * crop)
    }
}

impl Rules for Hammurabi {
    const NAME: &'static str = "hammurabi";
    const SCENARIOS: &'static [(&'static str, &'static str)] = &[
        ("hammurabi", include_str!("scenarios/hammurabi.toml")),
        ("hammurabi-just", include_str!("scenarios/hammurabi-just.toml")),
        ("hammurabi-1978", include_str!("scenarios/hammurabi-1978.toml")),
    ];

    type State = State;
    type Orders = Orders;
    type Plan = Plan;
    type Refusal = Refusal;
    type Fortune = Fortune;
    type Report = Report;
    type Ending = Ending;

    fn vet(&self) -> Result<(), Fault> {
        let ranks = &self.ranking.ranks;
        require((1..=MOST_RANKS).contains(&ranks.len()), "ranking.ranks", "must list from 1 to 20 ranks")?;
        require(
            ranks.last().is_some_and(|last| last.starved_pct == 100 && last.acres == 0),
            &format!("ranking.ranks[{}]", ranks.len() - 1),
            "is the last rank, so it must have no conditions; leave out its `starved_pct` and `acres`",
        )
    }

    fn vet_state(&self, state: &State) -> Result<(), Fault> {
        require_within("year", state.year, 1, self.years)?;
        require(state.people > 0, "people", "must be at least 1, or the game has ended")?;
        self.land.price.require("price", state.price)?;
        require((0.0..=100.0).contains(&state.avg_starved_pct), "avg_starved_pct", "must be from 0 to 100")
    }

    fn vet_fortune(&self, fortune: &Fortune) -> Result<(), Fault> {
        self.could_draw(fortune)
    }

    fn length(&self) -> i64 {
        self.years
    }

    fn forfeit_score(&self) -> i64 {
        self.food.overthrow_score
    }

    #[inline]
    fn turn(state: &State) -> i64 {
        state.year
    }

    #[inline]
    fn start(&self, dice: &mut Dice) -> State {
        let (start, price) = (&self.start, dice.within(self.land.price));
        State { year: 1, people: start.people, acres: start.acres, grain: start.grain, price, avg_starved_pct: 0.0 }
    }

    #[inline(always)]
    fn check(&self, state: &State, orders: &Orders) -> Result<Plan, Refusal> {
        let Orders { buy, feed, plant } = *orders;
        if -buy > self.most_to_sell(state) {
            return Err(Refusal::Sale { sell: -buy, acres: state.acres, most: self.most_to_sell(state) });
        }
        let store = state.grain - buy.saturating_mul(state.price);
        if store < 0 {
            return Err(Refusal::Purchase { buy, price: state.price, grain: state.grain });
        }
        check_food(feed, store)?;
        let mut cap = Cap::default();
        let acres = cap.clamp(state.acres + buy);
        check_planting(plant, self.most_to_plant(state.people, acres, store - feed))?;
        let left = cap.clamp(store - feed - self.seed_cost(plant));
        let rations = self.rations(feed);
        Ok(Plan { acres, left, feed, plant, rations, starved: unfed(state.people, rations), capped: cap.reached })
    }

    #[inline(always)]
    fn draw(&self, dice: &mut Dice) -> Fortune {
        self.draw_fortune(dice)
    }

    #[inline(always)]
    fn resolve(&self, before: &State, plan: &Plan, fortune: &Fortune) -> Step<Self> {
        let Plan { acres, starved, .. } = *plan;
        if self.overthrows(before.people, starved) {
            return Step {
                state: State { people: before.people - starved, acres, grain: plan.left, ..*before },
                report: Report { starved, capped: plan.capped, ..Report::default() },
                outcome: Some(self.overthrown()),
            };
        }
        let mut cap = Cap { reached: plan.capped };
        let (harvest, store) = self.reap(plan.left, plan.plant, fortune.crop, fortune.rats, &mut cap);
        let census = self.census(&plan.autumn(before, store.grain), fortune.plague, fortune.migrants, &mut cap);
        let state = State {
            year: before.year + 1,
            people: census.people,
            acres,
            grain: store.grain,
            price: fortune.next_price,
            avg_starved_pct: self.average_after(before, plan.rations),
        };
        let report = Report {
            starved,
            harvest,
            rats_ate: store.rats_ate,
            plague_deaths: census.plague_deaths,
            arrived: census.arrived,
            capped: cap.reached,
        };
        Step { state, report, outcome: self.outcome(&state) }
    }
}
