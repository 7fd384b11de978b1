//! What all games share: the traits a game implements, chance, limits, scenario files and neutral view types.

pub mod advice;
pub mod briefing;
pub mod catalogue;
pub mod chance;
pub mod figure;
pub mod limits;
pub mod narrator;
pub mod page;
pub mod parallel;
pub mod questions;
pub mod record;
pub mod rules;
pub mod scenario_file;
pub mod scene;
pub mod self_check;
pub mod shrink;
pub mod solver;
pub mod view;
pub mod words;

/// Everything that makes a game: [`rules::Rules`], [`questions::Questions`], [`view::View`] and [`advice::Advice`].
pub trait Game: advice::Advice {}
impl<G: advice::Advice> Game for G {}
