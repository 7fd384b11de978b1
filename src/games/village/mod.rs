//! Village152: each day, split the villagers into farmers, workers and soldiers.

mod coach;
mod forecast;
mod manual;
mod odds;
mod picture;
mod players;
mod rules;
mod settings;
mod solver;
mod standing;
mod story;
#[cfg(test)]
mod tests;
mod verdict;
mod view;

pub use settings::Village;
