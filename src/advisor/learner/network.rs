//! A small network that values a position.
//!
//! It uses only `+ − × ÷` and square roots, in a fixed order, so it gives the same bits on every platform.

use serde::{Deserialize, Serialize};
use wide::f32x8;

use super::inputs::{Features, Flag, InputNames, Inputs};
use super::row::{LANES, Row, UNITS, ZERO, activate, add_scaled, dot, through_activation, units};
use crate::engine::chance::Dice;

// Where each kind of row lies, counted from the end of the features' rows. The second layer's weights begin there.
const HIDDEN_BIAS: usize = UNITS;
const OUTPUT: usize = HIDDEN_BIAS + 1;
const OUTPUT_BIAS: usize = OUTPUT + 1;
const FLAGS: usize = OUTPUT_BIAS + 1;
/// Weights are stored as whole multiples of one over this, which takes under half the bytes.
const STEPS: f32 = 8_192.0;

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Network {
    names: InputNames,
    /// A row for each feature, then the later layers, then a row for each flag.
    pub(super) rows: Vec<Row>,
    /// Whether the output is squashed to lie from 0 to 1.
    is_chance: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    names: InputNames,
    rows: Vec<[[i32; LANES]; UNITS / LANES]>,
    is_chance: bool,
}

fn row_count(names: &InputNames) -> usize {
    names.features.len() + FLAGS + names.flags.len()
}

impl TryFrom<Stored> for Network {
    type Error = &'static str;

    fn try_from(Stored { names, rows, is_chance }: Stored) -> Result<Self, Self::Error> {
        if rows.len() != row_count(&names) {
            return Err("the weights do not fit the inputs");
        }
        let weights = |steps: [i32; LANES]| f32x8::from(steps.map(|steps| steps as f32 / STEPS));
        Ok(Self { names, rows: rows.into_iter().map(|row| row.map(weights)).collect(), is_chance })
    }
}

impl From<Network> for Stored {
    fn from(Network { names, rows, is_chance }: Network) -> Self {
        let steps = |weights: f32x8| weights.to_array().map(|weight| (weight * STEPS).round() as i32);
        Self { names, rows: rows.into_iter().map(|row| row.map(steps)).collect(), is_chance }
    }
}

impl Network {
    pub(super) fn random(names: InputNames, is_chance: bool, dice: &mut Dice) -> Self {
        let row = |index: usize| {
            let reach = match index.checked_sub(names.features.len()) {
                None => 0.3,
                Some(..HIDDEN_BIAS) => 0.2,
                Some(_) => 0.03,
            };
            ZERO.map(|_| f32x8::from([(); LANES].map(|()| reach * dice.roll(-1_000, 1_000) as f32 / 1_000.0)))
        };
        Self { rows: (0..row_count(&names)).map(row).collect(), names, is_chance }
    }

    /// Takes over all that `other` has learned of inputs with the same names, if it has the same features.
    pub(super) fn inherit(&mut self, other: &Self) {
        if self.names.features != other.names.features {
            return;
        }
        let shared = self.names.features.len() + FLAGS;
        self.rows[..shared].copy_from_slice(&other.rows[..shared]);
        for (name, row) in self.names.flags.iter().zip(&mut self.rows[shared..]) {
            *row = other.names.flags.iter().position(|known| known == name).map_or(ZERO, |at| other.rows[shared + at]);
        }
    }

    /// As it would be after it had been stored.
    pub(super) fn rounded(self) -> Self {
        Stored::from(self.clone()).try_into().unwrap_or(self)
    }

    pub fn input_names(&self) -> &InputNames {
        &self.names
    }

    /// The features' rows, and the rest.
    #[inline(always)]
    fn parts(&self) -> (&[Row], &[Row]) {
        self.rows.split_at(self.names.features.len())
    }

    /// The flags' part of the first layer, which a search works out once for all the positions that share them.
    pub fn flag_sum(&self, flags: &[Flag]) -> Row {
        let (mut sum, rows) = (ZERO, &self.parts().1[FLAGS..]);
        for (row, strength) in flags.iter().filter_map(|&(flag, strength)| Some((rows.get(flag as usize)?, strength))) {
            add_scaled(&mut sum, strength, row);
        }
        sum
    }

    pub fn value(&self, flag_sum: &Row, position: &impl Features) -> f32 {
        let (mut sums, mut rows) = (*flag_sum, self.parts().0.iter());
        position.each(
            #[inline(always)]
            |_, feature| {
                if let Some(row) = rows.next() {
                    add_scaled(&mut sums, feature, row);
                }
            },
        );
        self.forward(sums).2.max(0.0)
    }

    /// [`Network::value`], of inputs that were kept.
    pub(super) fn value_of(&self, inputs: &Inputs) -> f32 {
        self.output(inputs).max(0.0)
    }

    pub(super) fn output(&self, inputs: &Inputs) -> f32 {
        self.forward(self.first_sums(inputs)).2
    }

    #[inline(always)]
    fn first_sums(&self, inputs: &Inputs) -> Row {
        let mut sums = self.flag_sum(&inputs.flags);
        for (&feature, row) in inputs.features.iter().zip(self.parts().0) {
            add_scaled(&mut sums, feature, row);
        }
        sums
    }

    /// From the first layer's sums, the outputs of both layers and of the network.
    #[inline(always)]
    fn forward(&self, first_sums: Row) -> (Row, Row, f32) {
        let rows = &self.parts().1[..FLAGS];
        let (first, mut second) = (activate(first_sums), rows[HIDDEN_BIAS]);
        for (&unit, row) in units(&first).iter().zip(rows) {
            add_scaled(&mut second, unit, row);
        }
        let second = activate(second);
        let sum = dot(&second, &rows[OUTPUT]) + units(&rows[OUTPUT_BIAS])[0];
        (first, second, if self.is_chance { 0.5 + 0.5 * sum / (1.0 + sum * sum).sqrt() } else { sum })
    }

    /// Adds to `gradients`, which are laid out as the rows are, how each weight bears on the error against `target`.
    pub(super) fn add_gradients(&self, inputs: &Inputs, target: f32, gradients: &mut [Row]) {
        let (first, second, output) = self.forward(self.first_sums(inputs));
        let (error, rows) = (output - target, self.parts().1);
        let (of_features, gradients) = gradients.split_at_mut(self.names.features.len());
        add_scaled(&mut gradients[OUTPUT], error, &second);
        gradients[OUTPUT_BIAS][0] += f32x8::splat(error);
        let at_second = through_activation(rows[OUTPUT].map(|weights| weights * error), &second);
        add_scaled(&mut gradients[HIDDEN_BIAS], 1.0, &at_second);
        let mut at_first = [0.0; UNITS];
        for (unit, &output) in units(&first).iter().enumerate() {
            add_scaled(&mut gradients[unit], output, &at_second);
            at_first[unit] = dot(&at_second, &rows[unit]);
        }
        let at_first = through_activation(bytemuck::cast(at_first), &first);
        for (gradient, &feature) in of_features.iter_mut().zip(&inputs.features) {
            add_scaled(gradient, feature, &at_first);
        }
        for &(flag, strength) in &inputs.flags {
            add_scaled(&mut gradients[FLAGS + flag as usize], strength, &at_first);
        }
    }
}
