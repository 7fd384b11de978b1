//! Village152: each day, split the villagers into farmers, workers and soldiers.

mod players;
mod rules;
mod settings;
mod solver;

pub use settings::Village;
