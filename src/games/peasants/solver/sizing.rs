//! How much of a scenario fits in the advisor's time and memory.

use super::sampled;
use crate::engine::shrink::{self, Size};
use crate::engine::solver::Unsolved;
use crate::games::peasants::settings::Peasants;

/// Values in all the tables together, at eight bytes each.
const MOST_VALUES: i64 = 4_000_000;
/// Harvests looked up in the whole solution, and in the search of one state.
const MOST_LOOKUPS: i64 = 600_000_000;
const MOST_LOOKUPS_A_STATE: i64 = 100_000;
/// With fewer acreages to choose from, the advice would be poor.
const FEWEST_ACREAGES: i64 = 16;
/// A table that has to be cut short still covers this many years of full planting with no harvest.
const FEWEST_LEAN_YEARS: i64 = 4;

/// The settings that the work on samples grows with.
const SIZES: [Size<Peasants>; 1] = [("years", 1, |game| &mut game.years)];

pub struct Sizing {
    /// The stores of grain to tabulate, from the last year back to the second.
    pub lengths: Vec<usize>,
    pub stride: i64,
    /// The stores that a table has values for, unless it has one for every bushel.
    pub samples: Option<Vec<i64>>,
}

fn tilled(game: &Peasants) -> i64 {
    if game.tillable(1) == 0 { 0 } else { game.start.acres }
}

/// The food and seed of a year of full planting.
fn outlay(game: &Peasants) -> i64 {
    game.hands_for(tilled(game)).max(1) * game.ration + game.seed_cost(tilled(game))
}

/// A store that pays for full planting to the end, whatever the harvests.
fn never_short(game: &Peasants, years_after: i64) -> i64 {
    // Food comes in whole rations, so a smaller planting can lose up to one more than the largest.
    let worst_loss = (outlay(game) - tilled(game) * game.farming.crop.low).max(0) + game.ration;
    match years_after {
        0 => game.ration,
        _ => outlay(game) + years_after * worst_loss + game.ration,
    }
}

impl Sizing {
    pub fn of(game: &Peasants) -> Result<Self, Unsolved> {
        let sizing = |game: &Peasants| Self::listed(game).or_else(|| Self::sampled(game));
        let cause = "so many years, with so wide a `farming.yield`, would take too long to work through";
        sizing(game).ok_or_else(|| shrink::refusal(game, cause, &SIZES, |game| sizing(game).is_some()))
    }

    fn sampled(game: &Peasants) -> Option<Self> {
        let stores = sampled::stores(game, never_short(game, game.years))?;
        Some(Self { lengths: vec![stores.len(); game.years as usize - 1], stride: 1, samples: Some(stores) })
    }

    fn listed(game: &Peasants) -> Option<Self> {
        let (acres, room) = (tilled(game), MOST_VALUES / (game.years - 1).max(1));
        let lengths: Vec<i64> = (0..game.years - 1).map(|years_after| never_short(game, years_after)).collect();
        let longest = lengths.last().copied().unwrap_or(0);
        if room < longest.min(FEWEST_LEAN_YEARS * outlay(game) + game.years * game.ration) {
            return None;
        }
        let lengths: Vec<usize> = lengths.into_iter().map(|length| length.min(room) as usize).collect();

        let (states, crops) = (lengths.iter().sum::<usize>() as i64, game.farming.crop.len());
        let acreages = (MOST_LOOKUPS / states.max(1)).min(MOST_LOOKUPS_A_STATE) / crops;
        if acreages < FEWEST_ACREAGES {
            return None;
        }
        let stride = acres / acreages + 1;
        // Where it can, a stride keeps every hand that is fed fully busy.
        let a_hand = game.tillable(1).max(1);
        let stride = if stride > a_hand { game.tillable(game.hands_for(stride)) } else { stride };
        Some(Self { lengths, stride, samples: None })
    }
}
