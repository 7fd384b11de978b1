//! What Hammurabi and Peasants share: a store of grain, divided between food and seed.

mod checks;

pub use checks::{Limit, Refusal, check_food, check_planting};
