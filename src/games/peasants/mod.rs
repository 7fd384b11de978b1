//! Peasants: a few years to turn grain into the largest population.

mod advice;
mod forecast;
mod manual;
mod players;
mod rules;
mod scene;
mod settings;
mod solver;
#[cfg(test)]
mod tests;
mod view;

pub use settings::Peasants;
