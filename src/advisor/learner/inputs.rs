//! What a game tells the network about a position: features, which a search changes, and flags, which it does not.

use serde::{Deserialize, Serialize};

/// A position's measurements, each roughly from -2 to 2.
pub trait Features {
    /// Gives each name and value. All positions of a scenario must give the same names in the same order.
    fn each(&self, give: impl FnMut(&str, f32));
}

/// The inputs that a scenario has. A network keeps them, so that its weights are never read against others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InputNames {
    pub(super) features: Vec<String>,
    pub(super) flags: Vec<String>,
}

impl InputNames {
    /// Takes the features' names from any one position. A flag is known by its index in `flags`.
    pub fn new(any_position: &impl Features, flags: impl IntoIterator<Item = String>) -> Self {
        let mut features = Vec::new();
        any_position.each(|name, _| features.push(name.into()));
        Self { features, flags: flags.into_iter().collect() }
    }

    pub fn flags_shared_with(&self, other: &Self) -> usize {
        self.flags.iter().filter(|flag| other.flags.contains(flag)).count()
    }
}

/// A flag that is set: its index, and its strength, which is 1 for a plain one. Most flags of a position are not set.
pub type Flag = (u32, f32);

/// One position's inputs, kept to be learned from.
pub struct Inputs {
    pub(super) features: Vec<f32>,
    pub(super) flags: Vec<Flag>,
}

impl Inputs {
    /// `flags` are those that are set. One always must be, to serve as the first layer's bias.
    pub fn new(position: &impl Features, flags: Vec<Flag>) -> Self {
        let mut features = Vec::new();
        position.each(|_, value| features.push(value));
        features.shrink_to_fit();
        Self { features, flags }
    }
}
