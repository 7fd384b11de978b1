//! What the village and Seasons say alike.

use crate::engine::advice::Slip;
use crate::engine::page::{Text, Tone};
use crate::engine::words::{Noun, chance};

pub const DAYS: Noun = Noun::new("day", "days");

/// A smaller difference in risk is not what decides between two orders.
pub const NOTABLE_RISK: f64 = 0.004;

pub fn main_risk(overrun: f64, starved: f64) -> Text {
    match (overrun > 0.0, starved > 0.0) {
        (false, false) => Tone::Good.on("No risk of being overrun or starving tonight."),
        (true, false) => Tone::Bad.on(format!("Risk of being overrun {}.", chance(overrun))),
        (false, true) => Tone::Bad.on(format!("Risk of starving {}.", chance(starved))),
        (true, true) => {
            Tone::Bad.on(format!("Risk of starving {}; of being overrun {}.", chance(starved), chance(overrun)))
        }
    }
}

/// The kind of a slip in the three questions of a day: recruits, soldiers and workers.
pub fn role_theme(slip: Slip) -> &'static str {
    match (slip.question, slip.too_high) {
        (0, false) => "growing too slowly",
        (0, true) => "growing too fast",
        (1, false) => "too weak a guard",
        (1, true) => "too large a guard",
        (_, false) => "too few in the workshops",
        (_, true) => "too few in the fields",
    }
}
