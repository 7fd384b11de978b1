//! Fitting a network by the Adam method.

use wide::f32x8;

use super::inputs::Inputs;
use super::network::Network;
use super::row::{Row, ZERO};

/// A network that is being fitted.
pub struct Adam {
    pub network: Network,
    /// Running means of each weight's gradient, and of its square.
    moments: Vec<(Row, Row)>,
}

impl Adam {
    pub fn new(network: Network) -> Self {
        Self { moments: vec![(ZERO, ZERO); network.rows.len()], network }
    }

    /// Takes one step towards the targets of a batch.
    pub fn step<'a>(&mut self, batch: impl Iterator<Item = &'a (Inputs, f32)>, rate: f32) {
        // A trace of gradient keeps the means of unused flags from fading into subnormal numbers, which are slow.
        let mut gradients = vec![ZERO.map(|_| f32x8::splat(1e-12)); self.moments.len()];
        batch.for_each(|(inputs, target)| self.network.add_gradients(inputs, *target, &mut gradients));
        for ((weights, (means, squares)), gradients) in
            self.network.rows.iter_mut().zip(&mut self.moments).zip(gradients)
        {
            for (lane, gradient) in gradients.into_iter().enumerate() {
                means[lane] = means[lane] * 0.9 + gradient * 0.1;
                squares[lane] = squares[lane] * 0.998 + gradient * gradient * 0.002;
                weights[lane] -= means[lane] * rate / (squares[lane].sqrt() + 1e-4);
            }
        }
    }
}
