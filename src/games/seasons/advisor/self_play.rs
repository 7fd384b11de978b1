//! Seasons as the training plays it.

use super::inputs::{Outlook, flag_count};
use super::search::each_card;
use crate::engine::chance::Dice;
use crate::games::learning::network::{Inputs, Network};
use crate::games::learning::training::{Manner, SelfPlay};
use crate::games::seasons::day::Chosen;
use crate::games::seasons::game::Seasons;
use crate::games::seasons::position::Dawn;
use crate::games::settlement::roles::Roles;
use crate::games::settlement::search::any_orders;
use crate::games::settlement::state::Settlement;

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
    type Dawn = Dawn;
    const IS_CHANCE: bool = false;

    fn flag_count(&self) -> usize {
        flag_count(self)
    }

    fn days(&self) -> i64 {
        self.days
    }

    fn poor_start(&self, dice: &mut Dice) -> (Manner, i64) {
        match dice.roll(1, 100) {
            ..=30 => (Manner::Habit, dice.roll(1, 3 * self.days)),
            31..=34 => (Manner::Random, self.days),
            _ => (Manner::Best, 0),
        }
    }

    fn first_dawn(&self) -> Dawn {
        Seasons::first_dawn(self)
    }

    fn village(dawn: &mut Dawn) -> &mut Settlement {
        &mut dawn.village
    }

    fn has_ended(&self, dawn: &Dawn) -> bool {
        self.outcome(&dawn.village).is_some()
    }

    fn inputs(&self, dawn: &Dawn) -> (Inputs, f32) {
        let outlook = Outlook::new(self, dawn);
        let (figures, unit) = (outlook.figures(&dawn.village), outlook.unit(&dawn.village));
        (Inputs { figures, flags: outlook.flags }, unit)
    }

    fn play_day(&self, network: &Network, dawn: &Dawn, manner: Manner, dice: &mut Dice) -> (f32, Dawn) {
        let fortune = self.roll_fortune(dice);
        let morning = self.with_signs(*dawn, &fortune);
        let cards = each_card(self, network, &morning);
        let place = match manner {
            Manner::Best => 0,
            Manner::AnyCard | Manner::Random => dice.roll(1, cards.len() as i64) as usize - 1,
            Manner::Habit if dice.happens(LAPSE_PCT) => dice.roll(1, cards.len() as i64) as usize - 1,
            Manner::Habit => {
                let free = self.options(&morning).pop();
                cards.iter().position(|(prospect, _)| Some(prospect.chosen.card) == free).unwrap_or(0)
            }
        };
        let (prospect, found) = &cards[place];
        let chosen = &prospect.chosen;
        let roles = match manner {
            Manner::Best | Manner::AnyCard => found.orders,
            Manner::Habit => self.careless_roles(chosen, dice),
            Manner::Random => any_orders(prospect, dice),
        };
        let noon = chosen.noon(&roles).unwrap_or(chosen.dawn.village);
        // A last look around gains most in the positions that poor play leads to, and a review always takes it.
        let (best_card, best) = &cards[0];
        let value =
            if matches!(manner, Manner::Habit | Manner::Random) { best_card.polish(best).value } else { best.value };
        (value, chosen.play(&noon, &fortune).0)
    }
}
