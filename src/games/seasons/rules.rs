//! Seasons under the engine's rules: orders by id, their check, and a turn.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::day::{Chosen, Ending, Fortune, Report};
use super::deal::CARD_ROLLS;
use super::game::Seasons;
use super::goods::Goods;
use super::ids::CardId;
use super::position::{Deal, Morning};
use super::refusal::{Reason, Refusal};
use super::settings::WORDING;
use super::state::State;
use super::{vetting, warnings};
use crate::engine::chance::Dice;
use crate::engine::limits::{Fault, order, require_within, to_json};
use crate::engine::rules::{Rules, Step};
use crate::games::settlement::roles::Roles;
use crate::games::settlement::state::Settlement;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    pub choice: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub chosen: Chosen,
    /// The village once roles are given out and paid for.
    pub noon: Settlement,
}

impl Seasons {
    pub(super) fn orders_for(&self, card: Option<CardId>, roles: Roles) -> Orders {
        let Roles { recruit, workers, farmers, soldiers } = roles;
        Orders { recruit, workers, farmers, soldiers, choice: card.map(|card| self.deck[card].id.clone()) }
    }

    fn check_choice(&self, state: &State, choice: Option<&str>) -> Result<Chosen, Reason> {
        let morning = self.morning(state);
        let is_meant = |card: &Option<CardId>| card.map(|card| self.deck[card].id.as_str()) == choice;
        let not_dealt = || Reason::NotDealt { given: choice.map(String::from), deal: morning.deal };
        let card = self.options(morning.deal).into_iter().find(is_meant).ok_or_else(not_dealt)?;
        self.choose(&morning, card).ok_or_else(|| match card {
            Some(card) if !self.is_open(card, &morning.dawn) => Reason::Closed(card),
            Some(card) => {
                let stock = Goods { food: state.food, products: state.products, people: state.people() };
                Reason::TooDear { card, cost: self.deck[card].cost.among(state.people()), stock }
            }
            None => not_dealt(),
        })
    }

    fn check_orders(&self, state: &State, orders: &Orders) -> Result<Plan, Reason> {
        let Orders { recruit, workers, farmers, soldiers, ref choice } = *orders;
        let chosen = self.check_choice(state, choice.as_deref())?;
        if recruit > state.travellers {
            return Err(Reason::TooFewTravellers { travellers: state.travellers });
        }
        let noon = chosen.noon(&Roles { recruit, workers, farmers, soldiers }).map_err(Reason::Roles)?;
        Ok(Plan { chosen, noon })
    }
}

fn without_wording(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|key, _| !WORDING.contains(&key.as_str()));
            fields.values_mut().for_each(without_wording);
        }
        Value::Array(items) => items.iter_mut().for_each(without_wording),
        _ => {}
    }
}

impl Rules for Seasons {
    const NAME: &'static str = "seasons";
    const SCENARIOS: &'static [(&'static str, &'static str)] = &[
        ("seasons", include_str!("scenarios/seasons.toml")),
        ("seasons-2", include_str!("scenarios/seasons-2.toml")),
        ("seasons-3", include_str!("scenarios/seasons-3.toml")),
        ("seasons-4", include_str!("scenarios/seasons-4.toml")),
        ("seasons-5", include_str!("scenarios/seasons-5.toml")),
        ("coast@1", include_str!("scenarios/edition-1/coast.toml")),
        ("coast-2@1", include_str!("scenarios/edition-1/coast-2.toml")),
        ("coast-3@1", include_str!("scenarios/edition-1/coast-3.toml")),
        ("marches@1", include_str!("scenarios/edition-1/marches.toml")),
        ("marches-2@1", include_str!("scenarios/edition-1/marches-2.toml")),
        ("marches-3@1", include_str!("scenarios/edition-1/marches-3.toml")),
        ("highlands@1", include_str!("scenarios/edition-1/highlands.toml")),
        ("highlands-2@1", include_str!("scenarios/edition-1/highlands-2.toml")),
        ("highlands-3@1", include_str!("scenarios/edition-1/highlands-3.toml")),
        ("crossroads@1", include_str!("scenarios/edition-1/crossroads.toml")),
        ("crossroads-2@1", include_str!("scenarios/edition-1/crossroads-2.toml")),
        ("crossroads-3@1", include_str!("scenarios/edition-1/crossroads-3.toml")),
    ];
    const BASES: &'static [(&'static str, &'static str)] =
        &[("lands@1", include_str!("scenarios/edition-1/lands.toml"))];
    const HAS_LEVELS: bool = true;
    const OPEN_TABLES: &'static [&'static str] =
        &["seasons", "hardships", "buildings", "events", "charters", "winters"];
    const LATER_SETTINGS: &'static [&'static str] = &[
        "look",
        "building_nothing_gives",
        "raids.spare_soldiers_live",
        "calendar.answers_overlap",
        "calendar.sequels_wait",
        "calendar.winter_known",
    ];

    type State = State;
    type Orders = Orders;
    type Plan = Plan;
    type Refusal = Refusal;
    type Fortune = Fortune;
    type Report = Report;
    type Ending = Ending;

    fn settings_without_wording(&self) -> Value {
        let mut settings = to_json(self);
        without_wording(&mut settings);
        settings
    }

    fn vet(&self) -> Result<(), Fault> {
        vetting::vet(self)
    }

    fn warnings(&self) -> Vec<String> {
        warnings::warnings(self)
    }

    fn vet_state(&self, state: &State) -> Result<(), Fault> {
        require_within("day", state.day, 1, self.days)?;
        if let Some(outcome) = self.outcome(&state.village()) {
            let problem = format!("a game in this state has already ended: {}", outcome.named().ending);
            return Err(Fault { key: String::new(), problem });
        }
        self.vet_cards(state)
    }

    fn vet_fortune(&self, fortune: &Fortune) -> Result<(), Fault> {
        let raids = &self.raids;
        require_within("sun_roll", fortune.sun_roll, 1, 100)?;
        require_within("raid_roll", fortune.raid_roll, 1, 100)?;
        require_within("raid_pct", fortune.raid_pct, raids.dice, raids.dice * raids.sides)?;
        raids.soldier_loss_pct.require("soldier_loss_pct", fortune.soldier_loss_pct)?;
        raids.civilian_loss_pct.require("civilian_loss_pct", fortune.civilian_loss_pct)?;
        require_within("omen_roll", fortune.omen_roll, 1, self.omen_weights())?;
        self.travellers.require("travellers_roll", fortune.travellers_roll)?;
        fortune.card_rolls.iter().try_for_each(|&roll| require_within("card_rolls", roll, 0, CARD_ROLLS - 1))
    }

    fn length(&self) -> i64 {
        self.days
    }

    fn turn(state: &State) -> i64 {
        state.day
    }

    fn start(&self, dice: &mut Dice) -> State {
        self.state(&self.with_signs(self.first_dawn(), &self.roll_fortune(dice)), Vec::new())
    }

    fn check(&self, state: &State, orders: &Orders) -> Result<Plan, Refusal> {
        self.check_orders(state, orders).map_err(|reason| Refusal::new(self, reason))
    }

    fn draw(&self, dice: &mut Dice) -> Fortune {
        self.roll_fortune(dice)
    }

    fn resolve(&self, state: &State, Plan { chosen, noon }: &Plan, fortune: &Fortune) -> Step<Self> {
        let (dawn, report) = chosen.play(noon, fortune);
        let outcome = self.outcome(&dawn.village);
        let next = match outcome {
            Some(_) => Morning { dawn, raid_chance: 0, travellers: 0, deal: Deal::Nothing },
            None => self.with_signs(dawn, fortune),
        };
        let new = chosen.card.filter(|&card| self.deck[card].is_building()).map(|card| &self.deck[card].id);
        Step { state: self.state(&next, state.built.iter().chain(new).cloned().collect()), report, outcome }
    }
}
