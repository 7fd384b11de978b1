//! What all games share: the traits a game implements, chance, limits, and scenario files.

pub mod advice;
pub mod chance;
pub mod form;
pub mod limits;
pub mod rules;
pub mod scenario_file;
pub mod words;
