//! What takes the learner's self-play off the path of good play.

use super::lookahead::Day;
use super::roles::Roles;
use super::state::Settlement;
use crate::engine::chance::Dice;

/// Any legal orders, as the simulator's random player gives them.
pub fn any_orders(day: &impl Day, dice: &mut Dice) -> Roles {
    let recruit = dice.roll(0, day.most_recruits());
    let soldiers = dice.roll(0, day.costs().soldier_limit(day.village(), recruit));
    let civilians = day.village().people() + recruit - soldiers;
    let workers = dice.roll(0, civilians);
    Roles { recruit, workers, farmers: civilians - workers, soldiers }
}

/// Moves a village to somewhere near, which good play might never reach.
pub fn perturb(village: &mut Settlement, dice: &mut Dice) {
    let people = village.people();
    let mut moved = |count: i64, by: i64| (count + dice.roll(-by, by)).max(0);
    let (food, products) = (moved(village.food, people + village.food / 4), moved(village.products, people / 3));
    let (soldiers, farmers) = (moved(village.soldiers, people / 20 + 1), moved(village.farmers, people / 6));
    *village = Settlement { food: food.max(1), products, soldiers, farmers, ..*village };
}
