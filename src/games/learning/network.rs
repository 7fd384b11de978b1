//! A small network that values a village at dawn.
//!
//! It uses only `+ − × ÷` and square roots, in a fixed order, so it gives the same bits on every platform.

use serde::{Deserialize, Serialize};
use wide::f32x8;

use crate::engine::chance::Dice;

/// How many measurements of a village the network is given.
pub const FIGURES: usize = 20;
const LANES: usize = 8;
const UNITS: usize = 32;

/// One number for each unit of a layer.
pub type Row = [f32x8; UNITS / LANES];
const ZERO: Row = [f32x8::ZERO; UNITS / LANES];

// Where each kind of row begins. The figures' rows come first, and the flags' last.
const HIDDEN: usize = FIGURES;
const HIDDEN_BIAS: usize = HIDDEN + UNITS;
const OUTPUT: usize = HIDDEN_BIAS + 1;
const OUTPUT_BIAS: usize = OUTPUT + 1;
const FLAGS: usize = OUTPUT_BIAS + 1;

/// A village as the network sees it.
#[derive(Clone)]
pub struct Inputs {
    /// Each lies roughly from -2 to 2.
    pub figures: [f32; FIGURES],
    /// The flags that are set. One always is, and serves as the first layer's bias.
    pub flags: Vec<usize>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Network {
    rows: Vec<Row>,
    /// Whether the output is squashed to lie from 0 to 1.
    is_chance: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored(Vec<[[f32; LANES]; UNITS / LANES]>, bool);

impl From<Stored> for Network {
    fn from(Stored(rows, is_chance): Stored) -> Self {
        Self { rows: rows.into_iter().map(|row| row.map(f32x8::from)).collect(), is_chance }
    }
}

impl From<Network> for Stored {
    fn from(network: Network) -> Self {
        Self(network.rows.into_iter().map(|row| row.map(f32x8::to_array)).collect(), network.is_chance)
    }
}

#[inline(always)]
fn add_scaled(sum: &mut Row, factor: f32, row: &Row) {
    let factor = f32x8::splat(factor);
    for (sum, part) in sum.iter_mut().zip(row) {
        *sum += factor * *part;
    }
}

#[inline(always)]
fn dot(a: &Row, b: &Row) -> f32 {
    // The library's own sum of lanes goes in an order that depends on the processor.
    let [a, b, c, d, e, f, g, h] = a.iter().zip(b).fold(f32x8::ZERO, |sum, (a, b)| sum + *a * *b).to_array();
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

#[inline(always)]
fn units(row: &Row) -> &[f32; UNITS] {
    bytemuck::cast_ref(row)
}

/// Squareplus: a ramp with a rounded corner, so that values change smoothly with the orders.
#[inline(always)]
fn activate(mut row: Row) -> Row {
    for x in &mut row {
        *x = (*x + (*x * *x + 0.25).sqrt()) * 0.5;
    }
    row
}

/// Takes errors at a layer's outputs back to its sums.
#[inline(always)]
fn through_activation(mut errors: Row, outputs: &Row) -> Row {
    for (error, &y) in errors.iter_mut().zip(outputs) {
        *error *= y * y / (y * y + 0.0625);
    }
    errors
}

impl Network {
    pub fn random(flags: usize, is_chance: bool, dice: &mut Dice) -> Self {
        let row = |place| {
            let reach = match place {
                ..HIDDEN => 0.3,
                HIDDEN..HIDDEN_BIAS => 0.2,
                _ => 0.03,
            };
            ZERO.map(|_| f32x8::from([(); LANES].map(|()| reach * dice.roll(-1_000, 1_000) as f32 / 1_000.0)))
        };
        Self { rows: (0..FLAGS + flags).map(row).collect(), is_chance }
    }

    /// The flags' part of the first layer, which all of one day's orders share.
    pub fn flag_sum(&self, flags: &[usize]) -> Row {
        let mut sum = ZERO;
        flags.iter().for_each(|flag| add_scaled(&mut sum, 1.0, &self.rows[FLAGS + flag]));
        sum
    }

    #[inline(always)]
    fn layers(&self, mut first: Row, figures: &[f32; FIGURES]) -> (Row, Row, f32) {
        let rows = &self.rows[..FLAGS];
        for (&figure, row) in figures.iter().zip(rows) {
            add_scaled(&mut first, figure, row);
        }
        let (first, mut second) = (activate(first), rows[HIDDEN_BIAS]);
        for (&unit, row) in units(&first).iter().zip(&rows[HIDDEN..]) {
            add_scaled(&mut second, unit, row);
        }
        let second = activate(second);
        let sum = dot(&second, &rows[OUTPUT]) + units(&rows[OUTPUT_BIAS])[0];
        (first, second, if self.is_chance { 0.5 + 0.5 * sum / (1.0 + sum * sum).sqrt() } else { sum })
    }

    pub fn value(&self, flag_sum: &Row, figures: &[f32; FIGURES]) -> f32 {
        self.layers(*flag_sum, figures).2.max(0.0)
    }

    /// Adds to `slopes` how each weight bears on the error against `target`.
    fn add_slopes(&self, inputs: &Inputs, target: f32, slopes: &mut [Row]) {
        let (first, second, output) = self.layers(self.flag_sum(&inputs.flags), &inputs.figures);
        let error = output - target;
        add_scaled(&mut slopes[OUTPUT], error, &second);
        slopes[OUTPUT_BIAS][0] += f32x8::splat(error);
        let at_second = through_activation(self.rows[OUTPUT].map(|weights| weights * error), &second);
        add_scaled(&mut slopes[HIDDEN_BIAS], 1.0, &at_second);
        let mut at_first = [0.0; UNITS];
        for (unit, &output) in units(&first).iter().enumerate() {
            add_scaled(&mut slopes[HIDDEN + unit], output, &at_second);
            at_first[unit] = dot(&at_second, &self.rows[HIDDEN + unit]);
        }
        let at_first = through_activation(bytemuck::cast(at_first), &first);
        for (slope, &figure) in slopes.iter_mut().zip(&inputs.figures) {
            add_scaled(slope, figure, &at_first);
        }
        inputs.flags.iter().for_each(|flag| add_scaled(&mut slopes[FLAGS + flag], 1.0, &at_first));
    }
}

/// A network that is being fitted, by the Adam method.
pub struct Fitter {
    pub network: Network,
    /// Running means of each weight's slope, and of its square.
    moments: Vec<(Row, Row)>,
}

impl Fitter {
    pub fn new(network: Network) -> Self {
        Self { moments: vec![(ZERO, ZERO); network.rows.len()], network }
    }

    /// Takes one step towards the targets of a batch.
    pub fn step<'a>(&mut self, batch: impl Iterator<Item = &'a (Inputs, f32)>, rate: f32) {
        // A trace of slope keeps the means of unused flags from fading into subnormal numbers, which are slow.
        let mut slopes = vec![ZERO.map(|_| f32x8::splat(1e-12)); self.moments.len()];
        batch.for_each(|(inputs, target)| self.network.add_slopes(inputs, *target, &mut slopes));
        for ((weights, (means, squares)), slopes) in self.network.rows.iter_mut().zip(&mut self.moments).zip(slopes) {
            for (lane, slope) in slopes.into_iter().enumerate() {
                means[lane] = means[lane] * 0.9 + slope * 0.1;
                squares[lane] = squares[lane] * 0.998 + slope * slope * 0.002;
                weights[lane] -= means[lane] * rate / (squares[lane].sqrt() + 1e-4);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::chance::{Seed, Stream};

    #[test]
    fn slopes_are_those_of_the_squared_error() {
        let network = Network::random(3, false, &mut Seed::new("slopes").dice(Stream::Player, 0));
        let inputs = Inputs { figures: std::array::from_fn(|place| place as f32 / 10.0 - 1.0), flags: vec![0, 2] };
        let mut slopes = vec![ZERO; network.rows.len()];
        network.add_slopes(&inputs, 2.0, &mut slopes);
        for (row, slope) in slopes.iter().enumerate() {
            let loss = |nudge: f32| {
                let mut nudged = network.clone();
                nudged.rows[row][0] += f32x8::from([nudge, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
                (nudged.layers(nudged.flag_sum(&inputs.flags), &inputs.figures).2 - 2.0).powi(2) / 2.0
            };
            let measured = (loss(0.02) - loss(-0.02)) / 0.04;
            assert!((measured - units(slope)[0]).abs() < 1e-4 + 0.02 * measured.abs(), "row {row}");
        }
    }
}
