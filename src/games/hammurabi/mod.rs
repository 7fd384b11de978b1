//! Hammurabi: trade land, feed and plant, then be ranked among the rulers of history.

mod events;
mod players;
mod rules;
mod settings;
mod solver;

pub use settings::Hammurabi;
