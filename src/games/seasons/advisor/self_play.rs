//! Seasons as the training plays it.

use strum::VariantArray;

use super::inputs::{Encoder, Setting};
use super::search::each_card;
use crate::advisor::learner::game::{Policy, SelfPlay};
use crate::advisor::learner::inputs::{InputNames, Inputs};
use crate::advisor::learner::network::Network;
use crate::engine::chance::Dice;
use crate::games::seasons::day::Chosen;
use crate::games::seasons::game::Seasons;
use crate::games::seasons::kinds::BuildingKind;
use crate::games::seasons::position::Dawn;
use crate::games::settlement::exploration::{any_orders, perturb};
use crate::games::settlement::roles::Roles;

/// How often a player of habit gives any answer at all to a question.
const LAPSE_PCT: i64 = 3;
/// An engine pays only once it stands, so some games favour one kind of building: they take any that is nearly best.
const FAVOURING_PCT: i64 = 30;
const NEARLY_BEST: f32 = 0.95;

/// Scenarios that differ only in their hardships, and share a network.
pub struct Levels(pub Vec<Setting>);

pub struct Position {
    level: usize,
    favourite: Option<BuildingKind>,
    dawn: Dawn,
}

impl Seasons {
    fn careless_roles(&self, chosen: &Chosen, dice: &mut Dice) -> Roles {
        let mut answer = |usual, most| if dice.happens(LAPSE_PCT) { dice.roll(0, most) } else { usual };
        let recruit = answer(self.usual_recruits(chosen), chosen.most_recruits());
        let soldiers = answer(chosen.safe_guard(recruit), chosen.soldier_limit(recruit));
        let workers = answer(self.usual_workers(chosen, recruit, soldiers), chosen.people() + recruit - soldiers);
        chosen.roles([recruit, soldiers, workers])
    }
}

impl SelfPlay for Levels {
    type Position = Position;
    const IS_CHANCE: bool = false;

    fn input_names(&self) -> InputNames {
        self.0[0].input_names()
    }

    fn most_turns(&self) -> i64 {
        self.0[0].game.days
    }

    fn opening_policy(&self, dice: &mut Dice) -> (Policy, i64) {
        match dice.roll(1, 100) {
            ..=22 => (Policy::Habit, dice.roll(1, 3 * self.most_turns())),
            23..=25 => (Policy::Random, self.most_turns()),
            // The first card holds all year, so each must be tried often.
            26..=70 => (Policy::AnyOption, 1),
            _ => (Policy::Best, 0),
        }
    }

    fn first_position(&self, dice: &mut Dice) -> Position {
        // The first level is played most.
        let level = dice.roll(-(self.0.len() as i64) / 2, self.0.len() as i64 - 1).max(0) as usize;
        let kind = BuildingKind::VARIANTS[dice.roll(1, BuildingKind::VARIANTS.len() as i64) as usize - 1];
        Position {
            level,
            favourite: dice.happens(FAVOURING_PCT).then_some(kind),
            dawn: self.0[level].game.first_dawn(),
        }
    }

    fn perturb(position: &mut Position, dice: &mut Dice) {
        perturb(&mut position.dawn.village, dice);
    }

    fn has_ended(&self, Position { level, dawn, .. }: &Position) -> bool {
        self.0[*level].game.outcome(&dawn.village).is_some()
    }

    fn inputs(&self, Position { level, dawn, .. }: &Position) -> (Inputs, f32) {
        Encoder::new(&self.0[*level], dawn).inputs(&dawn.village)
    }

    fn play_turn(&self, network: &Network, position: &Position, policy: Policy, dice: &mut Dice) -> (f32, Position) {
        let setting @ Setting { game, .. } = &self.0[position.level];
        let fortune = game.roll_fortune(dice);
        let morning = game.with_signs(position.dawn.clone(), &fortune);
        let cards = each_card(setting, network, &morning);
        let favoured = cards.iter().position(|(day, found)| {
            let kind = day.chosen.card.and_then(|card| game.deck[card].building_kind());
            kind.is_some() && kind == position.favourite && found.value >= NEARLY_BEST * cards[0].1.value
        });
        let place = match policy {
            Policy::Best => favoured.unwrap_or(0),
            Policy::AnyOption | Policy::Random => dice.roll(1, cards.len() as i64) as usize - 1,
            Policy::Habit if dice.happens(LAPSE_PCT) => dice.roll(1, cards.len() as i64) as usize - 1,
            Policy::Habit => {
                let free = game.options(morning.deal).pop();
                cards.iter().position(|(day, _)| Some(day.chosen.card) == free).unwrap_or(0)
            }
        };
        let (day, found) = &cards[place];
        let chosen = &day.chosen;
        let roles = match policy {
            Policy::Best | Policy::AnyOption => found.orders,
            Policy::Habit => game.careless_roles(chosen, dice),
            Policy::Random => any_orders(day, dice),
        };
        let noon = chosen.noon(&roles).unwrap_or(chosen.dawn.village);
        // A last look around gains most in the positions that poor play leads to, and a review always takes it.
        let (best_card, best) = &cards[0];
        let value =
            if matches!(policy, Policy::Habit | Policy::Random) { best_card.polish(best).value } else { best.value };
        (value, Position { dawn: chosen.play(&noon, &fortune).0, ..*position })
    }
}
