//! Learning by self-play, from the settings alone. The result does not depend on the number of threads.

use std::collections::VecDeque;

use rayon::prelude::*;

use super::adam::Adam;
use super::game::{Policy, SelfPlay};
use super::inputs::Inputs;
use super::network::Network;
use crate::engine::chance::{Dice, Seed, Stream};
use crate::engine::solver::{Progress, Unsolved};

/// About this many turns are played between two updates of the players' network.
const TURNS_A_ROUND: i64 = 600;
const BATCH: usize = 64;
/// How often each turn is learned from, on average.
const REPLAYS: usize = 20;
const MOST_IN_BUFFER: usize = 150_000;
const FIRST_RATE: f32 = 3e-3;
/// For a network that goes on from another's weights.
const HEIRS_FIRST_RATE: f32 = 1e-3;
/// The λ of TD(λ): the share of the error found on later turns that a turn's target takes on.
const LAMBDA: f32 = 0.7;

/// Plays about `turns` turns in all, and fits the network to them. It starts from what a `parent` knows, if there is one.
pub fn train<P: SelfPlay>(
    game: &P,
    parent: Option<&Network>,
    turns: usize,
    progress: &Progress,
) -> Result<Network, Unsolved> {
    let seed = Seed::new("training");
    let mut dice = seed.dice(Stream::Player, 0);
    let mut optimiser = Adam::new(Network::random(game.input_names(), P::IS_CHANCE, &mut dice));
    if let Some(parent) = parent {
        optimiser.network.inherit(parent);
    }
    let first_rate = if parent.is_some() { HEIRS_FIRST_RATE } else { FIRST_RATE };
    let games_a_round = (TURNS_A_ROUND / game.most_turns()).max(4);
    let (mut buffer, mut played, mut fresh) = (VecDeque::new(), 0, 0);
    for first in (0..).step_by(games_a_round as usize) {
        if played >= turns {
            break;
        }
        progress.reached(played, turns)?;
        let (players, rate) = (optimiser.network.clone(), first_rate * (1.005 - played as f32 / turns as f32));
        let play = |number| play_game(game, &players, &mut seed.dice(Stream::Luck, number));
        let (games, ()): (Vec<_>, _) = rayon::join(
            || (first..first + games_a_round).into_par_iter().map(play).collect(),
            || {
                for _ in 0..usize::div_ceil(fresh * REPLAYS, BATCH) {
                    optimiser.step((0..BATCH).map(|_| &buffer[dice.roll(1, buffer.len() as i64) as usize - 1]), rate);
                }
            },
        );
        fresh = games.iter().map(Vec::len).sum();
        played += fresh;
        buffer.extend(games.into_iter().flatten());
        // Old targets came from a worse network, so little is kept at first.
        buffer.drain(..buffer.len().saturating_sub((3_000 + played / 8).min(MOST_IN_BUFFER)));
    }
    Ok(optimiser.network.rounded())
}

/// Each position of one game, with a target for the network's output.
fn play_game<P: SelfPlay>(game: &P, network: &Network, dice: &mut Dice) -> Vec<(Inputs, f32)> {
    let (opening_policy, opening_turns) = game.opening_policy(dice);
    let (mut position, mut turns) = (game.first_position(dice), Vec::new());
    loop {
        let policy = match dice.roll(1, 100) {
            _ if (turns.len() as i64) < opening_turns => opening_policy,
            1 => Policy::Random,
            2..=20 => Policy::AnyOption,
            _ => Policy::Best,
        };
        let (best, next) = game.play_turn(network, &position, policy, dice);
        turns.push((game.inputs(&position), best, policy));
        position = next;
        if !game.has_ended(&position) && dice.happens(8) {
            P::perturb(&mut position, dice);
        }
        if game.has_ended(&position) {
            break;
        }
    }
    // The target is the best orders' value and not the game's result, which takes the turn's luck out.
    let mut later_error = 0.0;
    let with_target = |((inputs, scale), best, policy): ((Inputs, f32), f32, Policy)| {
        let lambda = if matches!(policy, Policy::Best | Policy::AnyOption) { LAMBDA } else { 0.0 };
        let target = best + lambda * later_error;
        later_error = target - scale * network.value_of(&inputs);
        (inputs, (target / scale).clamp(0.0, if P::IS_CHANCE { 1.0 } else { f32::MAX }))
    };
    turns.into_iter().rev().map(with_target).collect()
}
