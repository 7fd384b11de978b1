//! What all games share: the traits a game implements, chance, limits, scenario files and neutral view types.

pub mod advice;
pub mod chance;
pub mod coach;
pub mod form;
pub mod limits;
pub mod page;
pub mod picture;
pub mod record;
pub mod rules;
pub mod scenario_file;
pub mod teller;
pub mod view;
pub mod words;

/// Everything that makes a game: [`rules::Rules`], [`form::Form`], [`view::View`] and [`coach::Coach`].
pub trait Game: coach::Coach {}
impl<G: coach::Coach> Game for G {}
