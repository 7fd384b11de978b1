//! What a game provides so that it can be learned.

use super::inputs::{InputNames, Inputs};
use super::network::Network;
use crate::engine::chance::Dice;

/// How a turn is played in training. Poor play is there so that the network can judge a beginner's positions too.
#[derive(Clone, Copy, PartialEq)]
pub enum Policy {
    Best,
    /// The best orders for any one option, in a turn that begins with a choice.
    AnyOption,
    /// As a simple player would.
    Habit,
    Random,
}

pub trait SelfPlay: Sync {
    /// What the network values: the start of a turn, before any of its chance is drawn.
    type Position;
    /// Whether a value is a chance of winning.
    const IS_CHANCE: bool;

    fn input_names(&self) -> InputNames;
    /// With the scale: the value that an output of 1 stands for.
    fn inputs(&self, position: &Self::Position) -> (Inputs, f32);

    fn most_turns(&self) -> i64;
    fn first_position(&self, dice: &mut Dice) -> Self::Position;
    fn has_ended(&self, position: &Self::Position) -> bool;
    /// The value of the best orders, and the position that this policy leads to.
    fn play_turn(
        &self,
        network: &Network,
        position: &Self::Position,
        policy: Policy,
        dice: &mut Dice,
    ) -> (f32, Self::Position);

    /// How a game of training begins, and for how many turns. Good play follows.
    fn opening_policy(&self, dice: &mut Dice) -> (Policy, i64);
    /// Moves a position to somewhere near, which good play might never reach.
    fn perturb(position: &mut Self::Position, dice: &mut Dice);
}
