//! Peasants: a few years to turn grain into the largest population.

mod coach;
mod forecast;
mod manual;
mod picture;
mod players;
mod rules;
mod settings;
mod solver;
#[cfg(test)]
mod tests;
mod view;

pub use settings::Peasants;
