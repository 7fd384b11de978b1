//! How much of a scenario fits in the advisor's time and memory.

use crate::engine::solver::Unsolved;
use crate::engine::words::number;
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

pub struct Sizing {
    /// The stores of grain to tabulate, from the last year back to the second.
    pub lengths: Vec<usize>,
    pub stride: i64,
}

impl Sizing {
    pub fn of(game: &Peasants) -> Result<Self, Unsolved> {
        let acres = if game.tillable(1) == 0 { 0 } else { game.start.acres };
        let outlay = game.hands_for(acres).max(1) * game.ration + game.seed_cost(acres);
        // Food comes in whole rations, so a smaller planting can lose up to one more than the largest.
        let worst_loss = (outlay - acres * game.farming.crop.low).max(0) + game.ration;
        let never_short = |years_after: i64| match years_after {
            0 => game.ration,
            _ => outlay + years_after * worst_loss + game.ration,
        };

        let room = MOST_VALUES / (game.years - 1).max(1);
        let lengths: Vec<i64> = (0..game.years - 1).map(never_short).collect();
        let longest = lengths.last().copied().unwrap_or(0);
        if room < longest.min(FEWEST_LEAN_YEARS * outlay + game.years * game.ration) {
            let (outlay, years) = (number(outlay), number(game.years));
            return Err(Unsolved::TooLarge(format!(
                "{years} years of spending up to {outlay} bushels a year make too many stores of grain to list"
            )));
        }
        let lengths: Vec<usize> = lengths.into_iter().map(|length| length.min(room) as usize).collect();

        let (states, crops) = (lengths.iter().sum::<usize>() as i64, game.farming.crop.len());
        let acreages = (MOST_LOOKUPS / states.max(1)).min(MOST_LOOKUPS_A_STATE) / crops;
        if acreages < FEWEST_ACREAGES {
            let (states, crops) = (number(states), number(crops));
            return Err(Unsolved::TooLarge(format!(
                "{states} stores of grain with {crops} possible yields each would take too long to work through"
            )));
        }
        let stride = acres / acreages + 1;
        // Where it can, a stride keeps every hand that is fed fully busy.
        let a_hand = game.tillable(1).max(1);
        let stride = if stride > a_hand { game.tillable(game.hands_for(stride)) } else { stride };
        Ok(Self { lengths, stride })
    }
}
