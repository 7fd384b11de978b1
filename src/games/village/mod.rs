//! Village152: each day, split the villagers into farmers, workers and soldiers.

mod advice;
mod advisor;
mod forecast;
mod last_day;
mod learner;
mod luck;
mod manual;
mod nouns;
mod odds;
mod players;
mod reasons;
mod refusal;
pub mod rules;
mod scene;
mod settings;
mod solver;
mod standing_orders;
mod story;
#[cfg(test)]
mod tests;
mod verdict;
mod view;

pub use settings::Village;
