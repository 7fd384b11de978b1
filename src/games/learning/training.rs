//! Learning by self-play, from the settings alone. The result does not depend on the number of threads.

use std::collections::VecDeque;

use rayon::prelude::*;

use super::network::{Fitter, Inputs, Network};
use crate::engine::chance::{Dice, Seed, Stream};
use crate::engine::solver::{Progress, Unsolved};
use crate::games::settlement::state::Settlement;

/// About this many days are played between two updates of the players' network.
const DAYS_A_ROUND: i64 = 600;
const CHECKED_DAYS: i64 = 10_000;
const BATCH: usize = 64;
/// How often each day is learned from, on average.
const REPLAYS: usize = 20;
const MOST_REMEMBERED: usize = 150_000;
const FIRST_RATE: f32 = 3e-3;
/// The share of the error found on later days that a day's target takes on.
const TRACE: f32 = 0.7;

/// How a day is played in training. Poor play is there so that the network can judge a learner's positions too.
#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    Best,
    /// The best orders for any one of the day's cards.
    AnyCard,
    /// As a simple player would.
    Habit,
    Random,
}

/// A game that can be learned. A dawn is a position before its morning's signs are drawn.
pub trait SelfPlay: Sync {
    type Dawn: Copy;
    /// Whether a value is a chance of winning.
    const IS_CHANCE: bool;

    fn flag_count(&self) -> usize;
    fn days(&self) -> i64;
    /// How a game of training begins, and for how many days. Good play follows.
    fn poor_start(&self, dice: &mut Dice) -> (Manner, i64);
    fn first_dawn(&self) -> Self::Dawn;
    fn village(dawn: &mut Self::Dawn) -> &mut Settlement;
    fn has_ended(&self, dawn: &Self::Dawn) -> bool;
    /// With the value that an output of 1 stands for.
    fn inputs(&self, dawn: &Self::Dawn) -> (Inputs, f32);
    /// The value of the best orders, and the dawn that this manner of play leads to.
    fn play_day(&self, network: &Network, dawn: &Self::Dawn, manner: Manner, dice: &mut Dice) -> (f32, Self::Dawn);
}

/// Plays about `days` days in all, and fits the network to them.
pub fn train<P: SelfPlay>(game: &P, days: usize, progress: &Progress) -> Result<Network, Unsolved> {
    let seed = Seed::new("training");
    let mut dice = seed.dice(Stream::Player, 0);
    let mut fitter = Fitter::new(Network::random(game.flag_count(), P::IS_CHANCE, &mut dice));
    let games_a_round = (DAYS_A_ROUND / game.days()).max(4);
    let (mut memory, mut played, mut fresh) = (VecDeque::new(), 0, 0);
    for first in (0..).step_by(games_a_round as usize) {
        if played >= days {
            break;
        }
        progress.reached(played, days)?;
        let (players, rate) = (fitter.network.clone(), FIRST_RATE * (1.005 - played as f32 / days as f32));
        let play = |number| play_game(game, &players, &mut seed.dice(Stream::Luck, number));
        let (games, ()): (Vec<_>, _) = rayon::join(
            || (first..first + games_a_round).into_par_iter().map(play).collect(),
            || {
                for _ in 0..usize::div_ceil(fresh * REPLAYS, BATCH) {
                    fitter.step((0..BATCH).map(|_| &memory[dice.roll(1, memory.len() as i64) as usize - 1]), rate);
                }
            },
        );
        fresh = games.iter().map(Vec::len).sum();
        played += fresh;
        memory.extend(games.into_iter().flatten());
        // Old targets came from a worse network, so little is kept at first.
        memory.drain(..memory.len().saturating_sub((3_000 + played / 8).min(MOST_REMEMBERED)));
    }
    Ok(fitter.network)
}

/// Whether the start value is clearly off what the network's own play scores: by 2 points of a chance, or else by 3%.
///
/// That gap is the mean sum of each dawn's error against its morning's best value, in which the nights' luck is gone.
pub fn is_rough<P: SelfPlay>(game: &P, network: &Network) -> bool {
    let value = |dawn: &P::Dawn| {
        let (inputs, unit) = game.inputs(dawn);
        unit * network.value(&network.flag_sum(&inputs.flags), &inputs.figures)
    };
    let gap = |number| {
        let (mut dice, mut dawn, mut gap) =
            (Seed::new("self-check").dice(Stream::Luck, number), game.first_dawn(), 0.0);
        loop {
            let (best, next) = game.play_day(network, &dawn, Manner::Best, &mut dice);
            gap += best - value(&dawn);
            dawn = next;
            if game.has_ended(&dawn) {
                return gap;
            }
        }
    };
    let gaps: Vec<f32> = (0..(CHECKED_DAYS / game.days()).max(16)).into_par_iter().map(gap).collect();
    let count = gaps.len() as f32;
    let mean = gaps.iter().sum::<f32>() / count;
    let error = gaps.iter().map(|gap| (gap - mean) * (gap - mean)).sum::<f32>().sqrt() / count;
    mean.abs() - error > if P::IS_CHANCE { 0.02 } else { 0.03 * value(&game.first_dawn()) }
}

/// Each dawn of one game, with a target for the network's output.
fn play_game<P: SelfPlay>(game: &P, network: &Network, dice: &mut Dice) -> Vec<(Inputs, f32)> {
    let (poor_manner, poor_days) = game.poor_start(dice);
    let (mut dawn, mut days) = (game.first_dawn(), Vec::new());
    loop {
        let manner = match dice.roll(1, 100) {
            _ if (days.len() as i64) < poor_days => poor_manner,
            1 => Manner::Random,
            2..=20 => Manner::AnyCard,
            _ => Manner::Best,
        };
        let (best, next) = game.play_day(network, &dawn, manner, dice);
        days.push((game.inputs(&dawn), best, manner));
        dawn = next;
        if !game.has_ended(&dawn) && dice.happens(8) {
            shake(P::village(&mut dawn), dice);
        }
        if game.has_ended(&dawn) {
            break;
        }
    }
    // The target is the morning's best value and not the game's result, which takes the night's luck out.
    let mut later_error = 0.0;
    let with_target = |((inputs, unit), best, manner): ((Inputs, f32), f32, Manner)| {
        let trace = if matches!(manner, Manner::Best | Manner::AnyCard) { TRACE } else { 0.0 };
        let target = best + trace * later_error;
        later_error = target - unit * network.value(&network.flag_sum(&inputs.flags), &inputs.figures);
        (inputs, (target / unit).clamp(0.0, if P::IS_CHANCE { 1.0 } else { f32::MAX }))
    };
    days.into_iter().rev().map(with_target).collect()
}

/// Moves a village to somewhere near, which good play might never reach.
fn shake(village: &mut Settlement, dice: &mut Dice) {
    let people = village.people();
    let mut moved = |count: i64, by: i64| (count + dice.roll(-by, by)).max(0);
    let (food, products) = (moved(village.food, people + village.food / 4), moved(village.products, people / 3));
    let (soldiers, farmers) = (moved(village.soldiers, people / 20 + 1), moved(village.farmers, people / 6));
    *village = Settlement { food: food.max(1), products, soldiers, farmers, ..*village };
}
