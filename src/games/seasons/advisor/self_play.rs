//! Seasons as the training plays it.

use super::inputs::{Encoder, input_names};
use super::search::each_card;
use crate::advisor::learner::game::{Policy, SelfPlay};
use crate::advisor::learner::inputs::{InputNames, Inputs};
use crate::advisor::learner::network::Network;
use crate::engine::chance::Dice;
use crate::games::seasons::day::Chosen;
use crate::games::seasons::game::Seasons;
use crate::games::seasons::position::Dawn;
use crate::games::settlement::exploration::{any_orders, perturb};
use crate::games::settlement::roles::Roles;

/// How often a player of habit gives any answer at all to a question.
const LAPSE_PCT: i64 = 3;

impl Seasons {
    fn careless_roles(&self, chosen: &Chosen, dice: &mut Dice) -> Roles {
        let mut answer = |usual, most| if dice.happens(LAPSE_PCT) { dice.roll(0, most) } else { usual };
        let recruit = answer(self.usual_recruits(chosen), chosen.most_recruits());
        let soldiers = answer(chosen.safe_guard(recruit), chosen.soldier_limit(recruit));
        let workers = answer(self.usual_workers(chosen, recruit, soldiers), chosen.people() + recruit - soldiers);
        chosen.roles([recruit, soldiers, workers])
    }
}

impl SelfPlay for Seasons {
    type Position = Dawn;
    const IS_CHANCE: bool = false;

    fn input_names(&self) -> InputNames {
        input_names(self)
    }

    fn most_turns(&self) -> i64 {
        self.days
    }

    fn opening_policy(&self, dice: &mut Dice) -> (Policy, i64) {
        match dice.roll(1, 100) {
            ..=30 => (Policy::Habit, dice.roll(1, 3 * self.days)),
            31..=34 => (Policy::Random, self.days),
            _ => (Policy::Best, 0),
        }
    }

    fn first_position(&self) -> Dawn {
        self.first_dawn()
    }

    fn perturb(dawn: &mut Dawn, dice: &mut Dice) {
        perturb(&mut dawn.village, dice);
    }

    fn has_ended(&self, dawn: &Dawn) -> bool {
        self.outcome(&dawn.village).is_some()
    }

    fn inputs(&self, dawn: &Dawn) -> (Inputs, f32) {
        Encoder::new(self, dawn).inputs(&dawn.village)
    }

    fn play_turn(&self, network: &Network, dawn: &Dawn, policy: Policy, dice: &mut Dice) -> (f32, Dawn) {
        let fortune = self.roll_fortune(dice);
        let morning = self.with_signs(dawn.clone(), &fortune);
        let cards = each_card(self, network, &morning);
        let place = match policy {
            Policy::Best => 0,
            Policy::AnyOption | Policy::Random => dice.roll(1, cards.len() as i64) as usize - 1,
            Policy::Habit if dice.happens(LAPSE_PCT) => dice.roll(1, cards.len() as i64) as usize - 1,
            Policy::Habit => {
                let free = self.options(morning.deal).pop();
                cards.iter().position(|(day, _)| Some(day.chosen.card) == free).unwrap_or(0)
            }
        };
        let (day, found) = &cards[place];
        let chosen = &day.chosen;
        let roles = match policy {
            Policy::Best | Policy::AnyOption => found.orders,
            Policy::Habit => self.careless_roles(chosen, dice),
            Policy::Random => any_orders(day, dice),
        };
        let noon = chosen.noon(&roles).unwrap_or(chosen.dawn.village);
        // A last look around gains most in the positions that poor play leads to, and a review always takes it.
        let (best_card, best) = &cards[0];
        let value =
            if matches!(policy, Policy::Habit | Policy::Random) { best_card.polish(best).value } else { best.value };
        (value, chosen.play(&noon, &fortune).0)
    }
}
