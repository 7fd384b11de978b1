//! Something that a morning lets the player choose.

use super::ids::EventId;
use super::modifier::Modifier;
use super::settings::Amounts;
use crate::engine::scene::Shape;

pub struct Card {
    /// What states and orders call it: `mill`, `pedlar.yes`.
    pub id: String,
    pub name: String,
    pub kind: Kind,
    /// Shown beside it when it is dealt; may be empty.
    pub flavour: String,
    pub cost: Amounts,
    pub gives: Amounts,
    pub modifiers: Vec<Modifier>,
}

/// A card's kind settles how it is dealt, and how long it stays in force.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Comes in an offer, and stands for the rest of the year.
    Building { look: Shape },
    /// Comes with its event, and lasts some days or until the next answer.
    Answer { event: EventId, reply: Reply },
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Reply {
    Yes,
    No,
}

impl Card {
    pub fn is_building(&self) -> bool {
        matches!(self.kind, Kind::Building { .. })
    }

    pub fn is_answer(&self) -> bool {
        matches!(self.kind, Kind::Answer { .. })
    }
}
