//! Peasants: a few years to turn grain into the largest population.

mod players;
mod rules;
mod settings;
mod solver;

pub use settings::Peasants;
