//! A coarser solution, for scenarios with too many stores of grain to list: values at some, and lines between.

use crate::engine::limits::CEILING;
use crate::games::peasants::settings::Peasants;

/// The acreages tried for a store, at even steps up to the most that it can plant.
pub const ACREAGES: i64 = 24;
/// Harvests looked up in the whole solution. Each takes a search of the samples.
const MOST_LOOKUPS: i64 = 150_000_000;
/// A gap between samples is the store divided by the first of these that fits.
const FINENESS: [i64; 5] = [200, 100, 50, 20, 10];

/// The stores to value, from 0 up to one that never runs short; `None` if even the coarsest would take too long.
pub fn stores(game: &Peasants, never_short: i64) -> Option<Vec<i64>> {
    let most = MOST_LOOKUPS / (game.years * game.farming.crop.len() * ACREAGES);
    let spaced = |fineness: i64| {
        let next = |&store: &i64| (store < never_short.min(CEILING)).then(|| store + store / fineness + 1);
        Vec::from_iter(std::iter::successors(Some(0), next))
    };
    FINENESS.into_iter().map(spaced).find(|stores| stores.len() as i64 <= most)
}

/// The value of some `grain`, from the `values` of the `stores`. Past the last, each ration is one more person.
pub fn value(game: &Peasants, stores: &[i64], values: &[f64], grain: i64) -> f64 {
    let below = stores.partition_point(|&store| store <= grain).saturating_sub(1);
    let slope = match stores.get(below + 1) {
        Some(next) => (values[below + 1] - values[below]) / (next - stores[below]) as f64,
        None => 1.0 / game.ration as f64,
    };
    values[below] + slope * (grain - stores[below]) as f64
}
