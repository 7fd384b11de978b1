//! Hammurabi: trade land, feed and plant, then be ranked among the rulers of history.

mod coach;
mod events;
mod famine;
mod forecast;
mod ladder;
mod manual;
mod odds;
mod picture;
mod players;
mod rules;
mod settings;
mod solver;
mod story;
#[cfg(test)]
mod tests;
mod view;

pub use settings::Hammurabi;
