//! The games, a folder each.

#[cfg(test)]
mod any_settings;
mod farming;
mod hammurabi;
#[cfg(test)]
mod harness;
#[cfg(test)]
mod orchard;
mod peasants;
pub mod roles;
mod seasons;
mod settlement;
#[cfg(test)]
pub mod testing;
mod village;

use crate::engine::Game;

/// Something to be done for each game's type.
pub trait Visitor {
    fn visit<G: Game>(&mut self);
}

/// The one list of games.
pub fn each(visitor: &mut impl Visitor) {
    visitor.visit::<seasons::Seasons>();
    visitor.visit::<village::Village>();
    visitor.visit::<hammurabi::Hammurabi>();
    visitor.visit::<peasants::Peasants>();
    #[cfg(test)]
    visitor.visit::<orchard::Orchard>();
}
