//! Something that a morning lets the player choose.

use super::ids::{CardId, EventId, Set};
use super::kinds::BuildingKind;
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
    /// The buildings of which one must stand; `None` if it is open to all.
    pub needs: Option<Set<CardId>>,
}

/// A card's kind settles how it is dealt, and how long it stays in force.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    /// Comes in an offer, and stands for the rest of the year.
    Building { look: Shape, kind: Option<BuildingKind>, doubles: Option<BuildingKind> },
    /// Comes with its event, and lasts some days or until the next answer.
    Answer { event: EventId, reply: Reply, sequel: Option<EventId> },
    /// Comes in the first morning's offer, and holds all year.
    Charter,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Reply {
    Yes,
    No,
}

impl Card {
    /// It is free, and does nothing yet.
    pub fn new(id: String, name: &str, flavour: &str, kind: Kind) -> Self {
        let (name, flavour, none) = (name.into(), flavour.into(), Amounts::default());
        Self { id, name, kind, flavour, cost: none, gives: none, modifiers: Vec::new(), needs: None }
    }

    pub fn building_kind(&self) -> Option<BuildingKind> {
        if let Kind::Building { kind, .. } = self.kind { kind } else { None }
    }

    /// The kind of building that it makes work twice.
    pub fn doubles(&self) -> Option<BuildingKind> {
        if let Kind::Building { doubles, .. } = self.kind { doubles } else { None }
    }

    /// How it is drawn among what stands.
    pub fn look(&self) -> Option<Shape> {
        match self.kind {
            Kind::Building { look, .. } => Some(look),
            Kind::Charter => Some(Shape::Signpost),
            Kind::Answer { .. } => None,
        }
    }

    pub fn is_building(&self) -> bool {
        matches!(self.kind, Kind::Building { .. })
    }

    pub fn is_answer(&self) -> bool {
        matches!(self.kind, Kind::Answer { .. })
    }
}
