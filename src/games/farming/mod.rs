//! What Hammurabi and Peasants share: a store of grain, divided between food and seed.

mod checks;
mod drawback;
mod nouns;
pub mod story;
pub mod view;

pub use checks::{Limit, Refusal, check_food, check_planting};
pub use drawback::starvation;
pub use nouns::{ACRES, BUSHELS, NEWCOMERS, YEARS};
