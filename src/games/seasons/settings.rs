//! A scenario of Seasons as its file gives it. `scenarios/seasons.toml` explains each key.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::goods::Goods;
use super::kinds::BuildingKind;
use super::numbers::{Number, Per};
use super::vocabulary::Words;
use crate::engine::limits::{
    Interval, Percents, adjustment, amount, dice_count, percent, positive_rate, rate, transfer, turns,
};
use crate::engine::scene::{Country, Season as Look, Shape};
use crate::games::settlement::settings::{Costs, Meals, Start, Work};

/// The keys that hold only words or pictures.
pub const WORDING: [&str; 8] = ["name", "text", "story", "recall", "in_sun", "in_rain", "look", "words"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    #[serde(deserialize_with = "turns")]
    pub days: i64,
    #[serde(deserialize_with = "amount")]
    pub fewest_people: i64,
    pub travellers: Interval<0, 1_000_000>,
    pub omens: Vec<Omen>,
    pub titles: Vec<Title>,
    #[serde(default, skip_serializing_if = "is_unset")]
    pub look: Country,
    #[serde(default, skip_serializing_if = "is_unset")]
    pub building_nothing_gives: Amounts,
    pub start: Start,
    pub costs: Costs,
    pub work: Work,
    pub meals: Meals,
    pub raids: Raids,
    pub calendar: Calendar,
    pub words: Words,
    pub story: Story,
    pub seasons: BTreeMap<String, Season>,
    #[serde(default)]
    pub hardships: BTreeMap<String, Hardship>,
    #[serde(default)]
    pub buildings: BTreeMap<String, Building>,
    #[serde(default)]
    pub events: BTreeMap<String, Event>,
    #[serde(default, skip_serializing_if = "is_unset")]
    pub charters: BTreeMap<String, Charter>,
    #[serde(default, skip_serializing_if = "is_unset")]
    pub winters: BTreeMap<String, Winter>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Omen {
    #[serde(deserialize_with = "positive_rate")]
    pub weight: i64,
    #[serde(deserialize_with = "percent")]
    pub raid_chance: i64,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Title {
    #[serde(deserialize_with = "amount")]
    pub score: i64,
    pub name: String,
    #[serde(default)]
    pub passes: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Raids {
    #[serde(deserialize_with = "dice_count")]
    pub dice: i64,
    #[serde(deserialize_with = "positive_rate")]
    pub sides: i64,
    pub soldier_loss_pct: Percents,
    pub civilian_loss_pct: Percents,
    #[serde(deserialize_with = "rate")]
    pub warband: i64,
    /// Whether only the soldiers who are needed fight, so that the dead follow from the raiders.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub spare_soldiers_live: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Calendar {
    pub seasons: Vec<String>,
    pub offer_days: Vec<Date>,
    pub event_days: Vec<Date>,
    #[serde(deserialize_with = "turns")]
    pub answers_last: i64,
    /// Whether an answer's effects go on when the next is given.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub answers_overlap: bool,
    #[serde(default, deserialize_with = "rate", skip_serializing_if = "is_unset")]
    pub sequels_wait: i64,
    #[serde(default, deserialize_with = "rate", skip_serializing_if = "is_unset")]
    pub winter_known: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Date(#[serde(deserialize_with = "turns")] pub i64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub opening: String,
    pub quiet: Vec<String>,
    pub held: Vec<String>,
    pub overrun: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Season {
    pub name: String,
    #[serde(default)]
    pub text: String,
    #[serde(default)]
    pub look: Look,
    #[serde(default)]
    pub no_travellers: bool,
    #[serde(default)]
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub in_sun: Vec<String>,
    #[serde(default)]
    pub in_rain: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hardship {
    pub name: String,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Building {
    pub name: String,
    #[serde(default)]
    pub text: String,
    #[serde(default)]
    pub look: Shape,
    #[serde(default, skip_serializing_if = "is_unset")]
    pub kind: Option<BuildingKind>,
    pub cost: Amounts,
    pub effects: Vec<Effect>,
    /// The other buildings of this kind work once more.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub doubles: Option<BuildingKind>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charter {
    pub name: String,
    #[serde(default)]
    pub text: String,
    #[serde(default, skip_serializing_if = "is_unset")]
    pub gives: Amounts,
    pub effects: Vec<Effect>,
}

/// One of the ways in which the last season can turn out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Winter {
    pub name: String,
    #[serde(default)]
    pub text: String,
    /// Whether they come in it, even if its season has none.
    #[serde(default)]
    pub travellers: bool,
    #[serde(default)]
    pub effects: Vec<Effect>,
    pub last_night: LastNight,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a last night such as { name = \"assault\", warband = 10 }")]
pub struct LastNight {
    pub name: String,
    /// In place of the scenario's.
    #[serde(default, deserialize_with = "rate")]
    pub warband: i64,
    #[serde(default)]
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Event {
    pub name: String,
    #[serde(default)]
    pub text: String,
    /// Empty for any season.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub seasons: Vec<String>,
    /// The only winter in whose years it comes.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub winter: Option<String>,
    /// It is not drawn, but comes on this day.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub day: Option<Date>,
    /// It is not drawn, but comes some days after this answer.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub follows: Option<String>,
    pub yes: Answer,
    pub no: Answer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an answer such as { name = \"Refuse\" }")]
pub struct Answer {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_unset")]
    pub story: String,
    #[serde(default, skip_serializing_if = "is_unset")]
    pub recall: String,
    /// Buildings, or kinds of them, of which one must stand.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub needs: Vec<String>,
    #[serde(default, skip_serializing_if = "is_unset")]
    pub cost: Amounts,
    #[serde(default, skip_serializing_if = "is_unset")]
    pub gives: Amounts,
    #[serde(default, skip_serializing_if = "is_unset")]
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default, expecting = "amounts such as { products = 20 }")]
pub struct Amounts {
    #[serde(deserialize_with = "transfer", skip_serializing_if = "is_unset")]
    pub food: i64,
    #[serde(deserialize_with = "transfer", skip_serializing_if = "is_unset")]
    pub products: i64,
    #[serde(deserialize_with = "transfer", skip_serializing_if = "is_unset")]
    pub people: i64,
    /// The amounts are for a village of this size, and in proportion for others; 0 if they are fixed.
    #[serde(deserialize_with = "rate", skip_serializing_if = "is_unset")]
    pub per_people: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an effect such as { add = 10, to = \"harvest\" }")]
pub struct Effect {
    #[serde(deserialize_with = "adjustment")]
    pub add: i64,
    pub to: Number,
    #[serde(default, skip_serializing_if = "is_unset")]
    pub when: Option<String>,
    #[serde(default, skip_serializing_if = "is_unset")]
    pub per: Option<Per>,
    /// How many of what is counted make one; 0 counts as 1.
    #[serde(default, deserialize_with = "rate", skip_serializing_if = "is_unset")]
    pub each: i64,
    /// The most times that it counts; 0 for no limit.
    #[serde(default, deserialize_with = "rate", skip_serializing_if = "is_unset")]
    pub most: i64,
}

pub fn is_unset<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Amounts {
    /// What they come to in a village of this size.
    pub fn among(&self, people: i64) -> Goods {
        let scaled = |amount| if self.per_people == 0 { amount } else { amount * people / self.per_people };
        Goods { food: scaled(self.food), products: scaled(self.products), people: scaled(self.people) }
    }
}
