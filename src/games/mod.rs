//! The games, a folder each.

mod farming;
pub mod hammurabi;
pub mod peasants;
#[cfg(test)]
pub mod testing;
pub mod village;
