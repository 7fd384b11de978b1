use wide::f32x8;

use super::calibration::is_miscalibrated;
use super::game::{Policy, SelfPlay};
use super::inputs::{Features, InputNames, Inputs};
use super::network::Network;
use super::row::{ZERO, units};
use super::training::train;
use crate::engine::chance::{Dice, Seed, Stream};
use crate::engine::solver::Progress;

const DIALS: usize = 150;
const LAMPS: usize = 300;

/// A game of two turns. The first sets many dials and lights one lamp, and the second scores a few of them.
struct Panel;

struct Position {
    turn: i64,
    dials: Vec<f32>,
    lamp: usize,
}

impl Position {
    fn random(dice: &mut Dice) -> Self {
        let dials = (0..DIALS).map(|_| dice.roll(-10, 10) as f32 / 20.0).collect();
        Self { turn: 2, dials, lamp: dice.roll(1, LAMPS as i64 - 1) as usize }
    }

    /// The last of the inputs count, so a network that dropped any could not learn this.
    fn score(&self) -> f32 {
        2.0 + 2.0 * self.dials[DIALS - 1] + if self.lamp >= LAMPS / 2 { 1.0 } else { 0.0 }
    }
}

impl Features for Position {
    fn each(&self, mut give: impl FnMut(&str, f32)) {
        self.dials.iter().enumerate().for_each(|(dial, &value)| give(&format!("dial {dial}"), value));
    }
}

impl SelfPlay for Panel {
    type Position = Position;
    const IS_CHANCE: bool = false;

    fn input_names(&self) -> InputNames {
        InputNames::new(&self.first_position(&mut dice()), (0..LAMPS).map(|lamp| format!("lamp {lamp}")))
    }

    fn inputs(&self, position: &Position) -> (Inputs, f32) {
        (Inputs::new(position, vec![(position.lamp as u32, 1.0)]), 1.0)
    }

    fn most_turns(&self) -> i64 {
        2
    }

    fn first_position(&self, _: &mut Dice) -> Position {
        Position { turn: 1, dials: vec![0.0; DIALS], lamp: 0 }
    }

    fn has_ended(&self, position: &Position) -> bool {
        position.turn > 2
    }

    fn play_turn(&self, _: &Network, position: &Position, _: Policy, dice: &mut Dice) -> (f32, Position) {
        let value = if position.turn == 1 { 2.5 } else { position.score() };
        (value, Position { turn: position.turn + 1, ..Position::random(dice) })
    }

    fn opening_policy(&self, _: &mut Dice) -> (Policy, i64) {
        (Policy::Best, 0)
    }

    fn perturb(_: &mut Position, _: &mut Dice) {}
}

fn dice() -> Dice {
    Seed::new("learner").dice(Stream::Player, 0)
}

#[test]
fn a_game_with_hundreds_of_inputs_is_learned_and_survives_storage() {
    let trained = train(&Panel, None, 20_000, &Progress::default()).unwrap();
    let network: Network = postcard::from_bytes(&postcard::to_stdvec(&trained).unwrap()).unwrap();
    assert_eq!(*network.input_names(), Panel.input_names());
    let (mut dice, mut error) = (dice(), 0.0);
    for _ in 0..100 {
        let position = Position::random(&mut dice);
        let value = network.value(&network.flag_sum(&[(position.lamp as u32, 1.0)]), &position);
        assert_eq!(value, trained.value_of(&Panel.inputs(&position).0));
        error += (value - position.score()).abs() / 100.0;
    }
    assert!(error < 0.15, "{error}");
    assert!(!is_miscalibrated(&Panel, &network));
}

#[test]
fn weights_that_do_not_fit_their_inputs_are_refused() {
    let mut network = Network::random(Panel.input_names(), false, &mut dice());
    network.rows.pop();
    assert!(postcard::from_bytes::<Network>(&postcard::to_stdvec(&network).unwrap()).is_err());
}

#[test]
fn gradients_are_those_of_the_squared_error() {
    let network = Network::random(Panel.input_names(), false, &mut dice());
    let inputs = Inputs::new(&Position::random(&mut dice()), vec![(0, 1.0), (2, -0.5)]);
    let mut gradients = vec![ZERO; network.rows.len()];
    network.add_gradients(&inputs, 2.0, &mut gradients);
    for (row, gradient) in gradients.iter().enumerate() {
        let loss = |nudge: f32| {
            let mut nudged = network.clone();
            nudged.rows[row][0] += f32x8::from([nudge, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
            (nudged.output(&inputs) - 2.0).powi(2) / 2.0
        };
        let measured = (loss(0.02) - loss(-0.02)) / 0.04;
        assert!((measured - units(gradient)[0]).abs() < 1e-4 + 0.02 * measured.abs(), "row {row}");
    }
}

#[test]
fn a_network_inherits_by_name_and_starts_new_flags_at_nothing() {
    let names = |flags: [&str; 2]| InputNames::new(&Position::random(&mut dice()), flags.map(String::from));
    let parent = Network::random(names(["mill", "inn"]), false, &mut dice());
    let mut heir = Network::random(names(["well", "mill"]), false, &mut Seed::new("heir").dice(Stream::Player, 0));
    heir.inherit(&parent);
    let value =
        |network: &Network, flags: &[_]| network.output(&Inputs::new(&Position::random(&mut dice()), flags.into()));
    assert_eq!(value(&heir, &[(0, 1.0), (1, 1.0)]), value(&parent, &[(0, 1.0)]));
    assert_ne!(value(&heir, &[(1, 1.0)]), value(&parent, &[(1, 1.0)]));
}
