//! What chance does to a year: the harvest, rats, plague and newcomers, in the standard and the 1978 arithmetic.

use serde::{Deserialize, Serialize};

use super::settings::{Events, Hammurabi};
use crate::engine::chance::{Dice, can_be, either_way};
use crate::engine::limits::{Cap, Fault, Percents, percent_up, quantity, require};

/// `rats` and `migrants` are percentages in the standard game and die rolls in that of 1978.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Fortune {
    pub crop: i64,
    pub rats: i64,
    pub migrants: i64,
    pub plague: bool,
    pub next_price: i64,
    pub rolls: bool,
}

/// A fortune under the names that its arithmetic gives to its parts.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "yield", deserialize_with = "quantity")]
    crop: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    rats_pct: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rats_roll: Option<i64>,
    plague: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    migrants_pct: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    migrants_roll: Option<i64>,
    #[serde(deserialize_with = "quantity")]
    next_price: i64,
}

impl From<Fortune> for Written {
    fn from(Fortune { crop, rats, migrants, plague, next_price, rolls }: Fortune) -> Self {
        let (rats_pct, migrants_pct) = (!rolls).then_some((rats, migrants)).unzip();
        let (rats_roll, migrants_roll) = rolls.then_some((rats, migrants)).unzip();
        Self { crop, rats_pct, rats_roll, plague, migrants_pct, migrants_roll, next_price }
    }
}

impl TryFrom<Written> for Fortune {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let Written { crop, plague, next_price, .. } = written;
        match (written.rats_pct, written.migrants_pct, written.rats_roll, written.migrants_roll) {
            (Some(rats), Some(migrants), None, None) | (None, None, Some(rats), Some(migrants)) => {
                Ok(Self { crop, rats, migrants, plague, next_price, rolls: written.rats_roll.is_some() })
            }
            _ => Err("a fortune has either `rats_pct` and `migrants_pct`, or `rats_roll` and `migrants_roll`"),
        }
    }
}

/// The store at the end of a year.
#[derive(Clone, Copy)]
pub struct Store {
    pub grain: i64,
    pub rats_ate: i64,
}

/// The people at the end of a year.
#[derive(Clone, Copy)]
pub struct Census {
    pub people: i64,
    pub plague_deaths: i64,
    pub arrived: i64,
}

/// The city after the harvest, which is what draws newcomers in 1978.
#[derive(Clone, Copy)]
pub struct Autumn {
    pub people_in_spring: i64,
    pub survivors: i64,
    pub acres: i64,
    pub grain: i64,
}

/// A percentage that is 0 unless its event happens.
fn sometimes(chance: i64, percents: Percents) -> Vec<(i64, f64)> {
    let sizes = |happens| if happens { percents } else { Percents { low: 0, high: 0 } };
    either_way(chance).flat_map(|(happens, p)| sizes(happens).odds().map(move |(size, q)| (size, p * q))).collect()
}

impl Hammurabi {
    #[inline]
    pub fn is_original(&self) -> bool {
        matches!(self.events, Events::Original(_))
    }

    /// Each value of [`Fortune::rats`], with its probability.
    pub fn rats_odds(&self) -> Vec<(i64, f64)> {
        match self.events {
            Events::Standard(events) => sometimes(events.rats_chance, events.rats_pct),
            Events::Original(events) => events.rats_roll.odds().collect(),
        }
    }

    /// Each value of [`Fortune::migrants`], with its probability.
    pub fn migrants_odds(&self) -> Vec<(i64, f64)> {
        match self.events {
            Events::Standard(events) => sometimes(events.migrants_chance, events.migrants_pct),
            Events::Original(events) => events.migrants_roll.odds().collect(),
        }
    }

    #[inline(always)]
    pub(super) fn draw_fortune(&self, dice: &mut Dice) -> Fortune {
        let crop = dice.within(self.farming.crop);
        let (rats, migrants) = match self.events {
            Events::Standard(events) => (
                i64::from(dice.happens(events.rats_chance)) * dice.within(events.rats_pct),
                i64::from(dice.happens(events.migrants_chance)) * dice.within(events.migrants_pct),
            ),
            Events::Original(events) => (dice.within(events.rats_roll), dice.within(events.migrants_roll)),
        };
        let (plague, next_price) = (dice.happens(self.plague.chance), dice.within(self.land.price));
        Fortune { crop, rats, migrants, plague, next_price, rolls: self.is_original() }
    }

    pub(super) fn could_draw(&self, fortune: &Fortune) -> Result<(), Fault> {
        let suffix = if self.is_original() { "roll" } else { "pct" };
        let names = format!("this scenario's fortunes have `rats_{suffix}` and `migrants_{suffix}`");
        require(fortune.rolls == self.is_original(), "", names)?;
        for (name, value, odds) in
            [("rats", fortune.rats, self.rats_odds()), ("migrants", fortune.migrants, self.migrants_odds())]
        {
            let possible = odds.iter().any(|&(possible, _)| possible == value);
            require(possible, &format!("{name}_{suffix}"), format!("cannot be {value} under these `settings`"))?;
        }
        self.farming.crop.require("yield", fortune.crop)?;
        require(can_be(fortune.plague, self.plague.chance), "plague", "has a chance of 0 of being so")?;
        self.land.price.require("next_price", fortune.next_price)
    }

    /// The harvest of the acres planted, and the store once it is in and the rats have been.
    #[inline]
    pub fn reap(&self, left: i64, plant: i64, crop: i64, rats: i64, cap: &mut Cap) -> (i64, Store) {
        let harvest = self.harvest(plant, crop, cap);
        (harvest, self.harvest_and_rats(left, harvest, rats, cap))
    }

    /// Adds the harvest to what was `left` after the orders, and lets the rats in.
    #[inline]
    pub fn harvest_and_rats(&self, left: i64, harvest: i64, rats: i64, cap: &mut Cap) -> Store {
        match self.events {
            Events::Standard(_) => {
                let full = cap.clamp(left + harvest);
                let rats_ate = full * rats / 100;
                Store { grain: full - rats_ate, rats_ate }
            }
            Events::Original(events) => {
                let rats_ate = if rats % events.rats_multiple == 0 { left / rats } else { 0 };
                Store { grain: cap.clamp(left - rats_ate + harvest), rats_ate }
            }
        }
    }

    /// Applies plague and newcomers.
    #[inline(always)]
    pub fn census(&self, autumn: &Autumn, plague: bool, migrants: i64, cap: &mut Cap) -> Census {
        let deaths_pct = i64::from(plague) * self.plague.deaths_pct;
        match self.events {
            Events::Standard(_) => {
                let plague_deaths = autumn.survivors * deaths_pct / 100;
                let left = autumn.survivors - plague_deaths;
                let people = cap.clamp(left + percent_up(left, migrants));
                Census { people, plague_deaths, arrived: people - left }
            }
            Events::Original(events) => {
                let allure = migrants * (events.acre_worth * autumn.acres + autumn.grain);
                let drawn = allure / (events.migrants_divisor * autumn.people_in_spring) + events.migrants_extra;
                let crowd = cap.clamp(autumn.survivors + drawn);
                let plague_deaths = percent_up(crowd, deaths_pct);
                Census { people: crowd - plague_deaths, plague_deaths, arrived: crowd - autumn.survivors }
            }
        }
    }
}
