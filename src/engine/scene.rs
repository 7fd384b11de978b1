//! What stands in a settlement and what has just happened to it, for a front end to draw in its own way.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Backdrop {
    /// A clearing behind a gate, with room for crops and soldiers.
    #[default]
    Woodland,
    /// A city with a temple, and fields along the shore.
    River,
    /// A mill, a churchyard and strips of field.
    Manor,
    /// A valley that changes with the season, with room for buildings.
    Valley(Season),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Season {
    #[default]
    Spring,
    Summer,
    Autumn,
    Winter,
    /// Bare ground under stars.
    Barren,
}

/// What lies around a [`Backdrop::Valley`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Country {
    #[default]
    Valley,
    Coast,
    Marches,
    Highlands,
    Crossroads,
}

/// What a building looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    #[default]
    Hall,
    Mill,
    Barn,
    Cellar,
    Forge,
    Shed,
    Fence,
    Wall,
    Tower,
    Keep,
    Beacon,
    Chapel,
    Hospital,
    Inn,
    Stall,
    Tent,
    Target,
    Mine,
    Boat,
    Channel,
    Trees,
    Garden,
    Signpost,
    Dome,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Landmark {
    pub name: String,
    pub shape: Shape,
}

/// Counts are of things to draw, each of which may stand for many. A front end draws as many as fit the backdrop.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub backdrop: Backdrop,
    pub country: Country,
    pub homes: i64,
    /// Homes that the last turn burned or emptied.
    pub ruins: i64,
    pub graves: i64,
    pub crops: i64,
    pub soldiers: i64,
    /// How full the store house is, from 0 to 1.
    pub store: f64,
    pub fields: Option<Fields>,
    /// In the order in which they were built.
    pub buildings: Vec<Landmark>,
    /// What the last turn brought.
    pub happenings: Vec<Happening>,
    /// The game is won.
    pub is_festive: bool,
}

impl Scene {
    #[cfg(target_family = "wasm")]
    pub fn at_rest(self) -> Self {
        Self { happenings: Vec::new(), ..self }
    }
}

/// Each figure runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fields {
    /// How much of the room for fields they take.
    pub extent: f64,
    pub sown: f64,
    /// Where the last harvest lies between the worst and the best.
    pub richness: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    Sun,
    Rain,
    Raid { raiders: i64, held: bool },
    Rats,
    Plague,
}

/// How much of `whole` a `part` is, from 0 to 1.
pub fn fraction(part: i64, whole: i64) -> f64 {
    (part as f64 / whole.max(1) as f64).clamp(0.0, 1.0)
}
