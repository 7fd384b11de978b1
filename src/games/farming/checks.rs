//! The limits on food and planting.

use super::nouns::{ACRES, BUSHELS};
use crate::engine::words::{PEOPLE, number};

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("The food cannot be negative; 0 means none.")]
    NegativeFood,
    #[error("The acres to plant cannot be negative; 0 means none.")]
    NegativePlanting,
    #[error("You cannot give out {}: the store holds {}.", BUSHELS.count(*feed), number(*store))]
    Food { feed: i64, store: i64 },
    #[error("You cannot plant {}: {}", ACRES.count(*plant), limit.explain(*most))]
    Planting { plant: i64, most: i64, limit: Limit },
}

/// What stops more from being planted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Land,
    Hands { people: i64 },
    Grain { left: i64 },
}

impl Limit {
    /// The least of the acres owned, those that some people can till, and those that some grain can seed.
    #[inline]
    pub fn binding(acres: i64, (tillable, people): (i64, i64), (seedable, left): (i64, i64)) -> (i64, Self) {
        match acres.min(tillable).min(seedable) {
            most if most == acres => (most, Self::Land),
            most if most == tillable => (most, Self::Hands { people }),
            most => (most, Self::Grain { left }),
        }
    }

    pub fn explain(self, most: i64) -> String {
        let most = ACRES.count(most);
        match self {
            Self::Land => format!("your land ends at {most}."),
            Self::Hands { people } => format!("{} can till only {most}.", PEOPLE.count(people)),
            Self::Grain { left } => format!("the {} left will seed only {most}.", BUSHELS.count(left)),
        }
    }
}

#[inline]
pub fn check_food(feed: i64, store: i64) -> Result<(), Refusal> {
    match feed {
        ..0 => Err(Refusal::NegativeFood),
        _ if feed > store => Err(Refusal::Food { feed, store }),
        _ => Ok(()),
    }
}

#[inline]
pub fn check_planting(plant: i64, (most, limit): (i64, Limit)) -> Result<(), Refusal> {
    match plant {
        ..0 => Err(Refusal::NegativePlanting),
        _ if plant > most => Err(Refusal::Planting { plant, most, limit }),
        _ => Ok(()),
    }
}
