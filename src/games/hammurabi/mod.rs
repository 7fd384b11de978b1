//! Hammurabi: trade land, feed and plant, then be ranked among the rulers of history.

mod advice;
mod events;
mod famine;
mod forecast;
mod ladder;
mod luck;
mod manual;
mod odds;
mod players;
mod reasons;
mod rules;
mod scene;
mod settings;
mod solver;
mod story;
#[cfg(test)]
mod tests;
mod view;

pub use settings::Hammurabi;
