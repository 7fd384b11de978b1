//! Seasons as the training plays it.

use super::inputs::{Outlook, flag_count};
use super::search::each_card;
use crate::engine::chance::Dice;
use crate::engine::rules::Rules;
use crate::games::learning::network::{Inputs, Network};
use crate::games::learning::search::any_orders;
use crate::games::learning::training::{Manner, SelfPlay};
use crate::games::seasons::game::Seasons;
use crate::games::seasons::position::Dawn;
use crate::games::village::rules::State as Folk;

impl SelfPlay for Seasons {
    type Dawn = Dawn;
    const IS_CHANCE: bool = false;

    fn flag_count(&self) -> usize {
        flag_count(self)
    }

    fn days(&self) -> i64 {
        self.days
    }

    fn first_dawn(&self) -> Dawn {
        Seasons::first_dawn(self)
    }

    fn village(dawn: &mut Dawn) -> &mut Folk {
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
            Manner::Habit => {
                let free = self.options(&morning).pop();
                cards.iter().position(|(prospect, _)| Some(prospect.chosen.card) == free).unwrap_or(0)
            }
        };
        let (prospect, found) = &cards[place];
        let chosen = &prospect.chosen;
        let roles = match manner {
            Manner::Best | Manner::AnyCard => found.orders,
            Manner::Habit => self.usual_roles(chosen),
            Manner::Random => any_orders(prospect, dice),
        };
        let morning = chosen.today.classic.check(&chosen.dawn.village, &roles).map(|plan| *plan.morning());
        (cards[0].1.value, chosen.play(&morning.unwrap_or(chosen.dawn.village), &fortune).0)
    }
}
