//! Village152: each day, split the villagers into farmers, workers and soldiers.

mod players;
mod rules;
mod settings;

pub use settings::Village;
