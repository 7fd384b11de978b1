//! All that a scenario can bring, for an almanac.

use super::scene::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray)]
pub enum Section {
    Charters,
    Winters,
    Buildings,
    Events,
}

/// The same in every scenario that has the thing.
pub type EntryId = (Section, String);

#[derive(Clone)]
pub struct CatalogueEntry {
    pub id: EntryId,
    pub name: String,
    /// In sentences.
    pub does: String,
    /// What taking it is called, before a count: `Built`. Empty for what cannot be refused.
    pub taking: String,
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the browser shows it"))]
    pub look: Shape,
}

/// Something that came up in a game.
pub struct Encounter {
    pub id: EntryId,
    pub is_taken: bool,
}
