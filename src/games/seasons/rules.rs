//! Seasons under the engine's rules: orders by id, their refusals, and a turn.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::day::{CARD_ROLLS, Chosen, Ending, Fortune, Report};
use super::game::Seasons;
use super::position::{Cards, Morning};
use super::settings::WORDING;
use super::state::State;
use super::vetting;
use crate::engine::chance::Dice;
use crate::engine::limits::{Fault, order, quote, require, require_within, to_json};
use crate::engine::rules::{Rules, Step};
use crate::engine::words::{listed, number};
use crate::games::settlement::roles::{Roles, RolesError};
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
    pub(super) fn orders_for(&self, card: Option<usize>, roles: Roles) -> Orders {
        let Roles { recruit, workers, farmers, soldiers } = roles;
        Orders { recruit, workers, farmers, soldiers, choice: card.map(|card| self.deck.cards[card].id.clone()) }
    }

    fn check_choice(&self, state: &State, choice: Option<&str>) -> Result<Chosen, String> {
        let morning = self.morning(state);
        let is_meant = |card: &Option<usize>| card.map(|card| self.deck.cards[card].id.as_str()) == choice;
        let Some(card) = self.options(&morning).into_iter().find(is_meant) else {
            let (given, open) = (quote(&choice.into()), state.choices.join(", "));
            return Err(match morning.cards {
                Cards::None => format!("There is nothing to choose today, so `choice` must be null, not {given}."),
                Cards::Offer(_) => format!("`choice` must be null or one of {open}, not {given}."),
                Cards::Event(_) => format!("The event needs an answer: `choice` must be one of {open}, not {given}."),
            });
        };
        self.choose(&morning, card).ok_or_else(|| {
            let (words, card) = (&self.words, &self.deck.cards[card.unwrap_or_default()]);
            let [food, products, _] = card.cost.among(state.people());
            let lacking = [(&words.food, food, state.food), (&words.products, products, state.products)];
            let lacking = lacking.into_iter().filter(|&(_, cost, stock)| cost > stock);
            let (costs, stocks): (Vec<_>, Vec<_>) =
                lacking.map(|(word, cost, stock)| (word.count(cost), number(stock))).unzip();
            format!("\"{}\" costs {}; you have {}.", card.name, listed(&costs), listed(&stocks))
        })
    }

    /// The classic village's refusal, in this scenario's words.
    fn reworded(&self, refusal: RolesError) -> String {
        let words = &self.words;
        match refusal {
            RolesError::Negative(_) => "An order cannot be negative; 0 means none.".into(),
            RolesError::Recruits { recruit, cost, food } => format!(
                "{} {}; you have {}, enough for {}.",
                words.recruits.doing(recruit, "needs", "need"),
                words.food.count(recruit.saturating_mul(cost)),
                number(food),
                number(food / cost)
            ),
            RolesError::Training { cost, products, present, .. } => format!(
                "A new {} costs {}; you have {}, enough for {} more, {} in all.",
                words.soldiers.one(),
                words.products.count(cost),
                number(products),
                number(products / cost.max(1)),
                number(present + products / cost.max(1))
            ),
            RolesError::Total { roles, people } => format!(
                "The roles add up to {}, but with the {} there are {}.",
                number(roles),
                words.recruits.many(),
                words.people.count(people)
            ),
        }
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
    ];
    const HAS_LEVELS: bool = true;
    const OPEN_TABLES: &'static [&'static str] = &["seasons", "hardships", "buildings", "events"];

    type State = State;
    type Orders = Orders;
    type Plan = Plan;
    type Refusal = String;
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

    fn vet_state(&self, state: &State) -> Result<(), Fault> {
        require_within("day", state.day, 1, self.days)?;
        let ending = self.outcome(&state.village()).map_or("", |outcome| outcome.ending.into());
        require(ending.is_empty(), "", format!("a game in this state has already ended: {ending}"))?;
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

    fn check(&self, state: &State, orders: &Orders) -> Result<Plan, String> {
        let Orders { recruit, workers, farmers, soldiers, ref choice } = *orders;
        let (chosen, words) = (self.check_choice(state, choice.as_deref())?, &self.words);
        if recruit > state.travellers {
            return Err(match state.travellers {
                0 => {
                    format!("No {} came today, so there can be no {}.", words.travellers.many(), words.recruits.many())
                }
                most => format!("Only {} came today, so that is the most who can join.", words.travellers.count(most)),
            });
        }
        let noon = chosen.noon(&Roles { recruit, workers, farmers, soldiers });
        Ok(Plan { noon: noon.map_err(|refusal| self.reworded(refusal))?, chosen })
    }

    fn draw(&self, dice: &mut Dice) -> Fortune {
        self.roll_fortune(dice)
    }

    fn resolve(&self, state: &State, Plan { chosen, noon }: &Plan, fortune: &Fortune) -> Step<Self> {
        let (dawn, report) = chosen.play(noon, fortune);
        let outcome = self.outcome(&dawn.village);
        let next = match outcome {
            Some(_) => Morning { dawn, raid_chance: 0, travellers: 0, cards: Cards::None },
            None => self.with_signs(dawn, fortune),
        };
        let new = chosen.card.filter(|&card| self.deck.is_building(card)).map(|card| &self.deck.cards[card].id);
        Step { state: self.state(&next, state.built.iter().chain(new).cloned().collect()), report, outcome }
    }
}
