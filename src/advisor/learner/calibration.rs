//! A trained network's check of its own values, by playing games with them.

use super::game::{Policy, SelfPlay};
use super::network::Network;
use crate::engine::chance::{Seed, Stream};
use crate::engine::parallel;

const CHECKED_TURNS: i64 = 10_000;

/// Whether the start value is clearly off what the network's own play scores: by 2 points of a chance, or else by 3%.
///
/// That gap is the mean sum of each position's error against its best orders' value, which leaves luck out.
pub fn is_miscalibrated<P: SelfPlay>(game: &P, network: &Network) -> bool {
    let value = |position: &P::Position| {
        let (inputs, scale) = game.inputs(position);
        scale * network.value_of(&inputs)
    };
    let dice = |number| Seed::new("self-check").dice(Stream::Luck, number);
    let gap = |number| {
        let mut dice = dice(number);
        let (mut position, mut gap) = (game.first_position(&mut dice), 0.0);
        loop {
            let (best, next) = game.play_turn(network, &position, Policy::Best, &mut dice);
            gap += best - value(&position);
            position = next;
            if game.has_ended(&position) {
                return gap;
            }
        }
    };
    let gaps: Vec<f32> =
        parallel::map((CHECKED_TURNS / game.most_turns()).max(16) as usize, |number| gap(number as i64));
    let count = gaps.len() as f32;
    let mean = gaps.iter().sum::<f32>() / count;
    let error = gaps.iter().map(|gap| (gap - mean) * (gap - mean)).sum::<f32>().sqrt() / count;
    mean.abs() - error > if P::IS_CHANCE { 0.02 } else { 0.03 * value(&game.first_position(&mut dice(0))) }
}
