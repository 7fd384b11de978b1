//! Where values are tabulated: years left, people, wealth a head, its share in land, and the average starved.

use serde::{Deserialize, Serialize};

use crate::engine::limits::CEILING;
use crate::engine::solver::Unsolved;
use crate::engine::words::number;
use crate::games::hammurabi::settings::Hammurabi;

/// The points of the average starved that make up a layer, whose values lie side by side in a table.
pub const LANES: usize = 16;
/// The finest grid, which long reigns and long ladders of ranks thin out.
const PEOPLE_POINTS: f64 = 40.0;
const WEALTH_POINTS: f64 = 128.0;
const LAND_SHARE_POINTS: f64 = 8.0;
/// The years that there is time to work through on the finest grid.
const FINEST_YEARS: f64 = 50.0;
/// Beyond this, the grid would be too coarse to trust.
const MOST_YEARS: i64 = 120;
/// The years whose tables are kept, at up to 2.6 MB each.
const KEPT_YEARS: usize = 13;
/// An average this far above a rank's limit has missed the rank.
const JUST_OVER: f64 = 1e-8;
/// Points of the average kept for the stretches between the ranks' limits.
const FEWEST_BETWEEN_LIMITS: usize = 3;
/// With more unsaleable acres than this, wealth leaves them out, or it would blur whether the city can buy food.
const FEW_KEPT: i64 = 10;

/// The acres taken to be unsaleable.
pub fn kept(game: &Hammurabi) -> i64 {
    game.land.keep.min(game.start.acres)
}

/// A place between the point `below` and the one after it.
#[derive(Clone, Copy)]
pub struct Between {
    pub below: usize,
    pub toward_next: f32,
}

impl Between {
    /// Held within an axis of at least two `points`.
    #[inline]
    fn at(position: f32, points: usize) -> Self {
        let below = (position as i32).min(points as i32 - 2).max(0);
        Self { below: below as usize, toward_next: (position - below as f32).min(1.0) }
    }

    #[inline]
    pub fn among<T: Copy + PartialOrd>(points: &[T], value: T, float: impl Fn(T) -> f64) -> Self {
        let below = points[1..points.len() - 1].partition_point(|&point| point <= value);
        let (low, high) = (float(points[below]), float(points[below + 1]));
        Self { below, toward_next: ((float(value) - low) / (high - low)).clamp(0.0, 1.0) as f32 }
    }

    #[inline]
    pub fn weights(self) -> [(usize, f32); 2] {
        [(self.below, 1.0 - self.toward_next), (self.below + 1, self.toward_next)]
    }

    #[inline]
    pub fn blend(self, value_at: impl Fn(usize) -> f32) -> f32 {
        let low = value_at(self.below);
        if self.toward_next == 0.0 { low } else { low + self.toward_next * (value_at(self.below + 1) - low) }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Grid {
    /// The numbers of years still to play for which a table is kept.
    pub horizons: Vec<i64>,
    pub people: Vec<i64>,
    /// Each is an average starved, in percent, that the reign would end with if nobody else starved.
    pub averages: Vec<f64>,
    pub wealth_points: usize,
    pub land_share_points: usize,
    /// Acres that can never be sold, which wealth leaves out.
    pub reserved: i64,
    /// The wealth a head around which the points lie closest, in proportion.
    middling_wealth: f32,
    mean_price: f32,
}

impl Grid {
    pub fn new(game: &Hammurabi) -> Result<Self, Unsolved> {
        if game.years > MOST_YEARS {
            let years = number(game.years);
            return Err(Unsolved::TooLarge(format!(
                "{years} years are too many to plan; shrink `years` to {MOST_YEARS}"
            )));
        }
        let averages = averages(game);
        let thinning = (LANES as f64 / averages.len() as f64).sqrt().sqrt();
        // Blur in wealth builds up over the years, so a long reign saves its time on people instead.
        let haste = (FINEST_YEARS / game.years as f64).min(1.0);

        let mean_price = (game.land.price.low + game.land.price.high) as f32 / 2.0;
        let asked = || game.ranking.ranks.iter().map(|rank| rank.acres).filter(|&acres| acres > 0);
        let middling_acres = ((asked().min().unwrap_or(1) * asked().max().unwrap_or(1)) as f32).sqrt();
        let reserved = Some(kept(game)).filter(|&acres| acres > FEW_KEPT).unwrap_or(0);
        let reserved_a_head = reserved as f32 / game.start.people as f32;
        let middling_acres = (middling_acres - reserved_a_head).max(middling_acres / 4.0);
        Ok(Self {
            horizons: horizons(game.years - 1),
            people: people(game, (PEOPLE_POINTS * thinning * haste) as i64, haste),
            averages,
            wealth_points: (WEALTH_POINTS * thinning * thinning) as usize,
            land_share_points: (LAND_SHARE_POINTS * thinning) as usize,
            reserved,
            middling_wealth: middling_acres * mean_price + game.need(1) as f32,
            mean_price,
        })
    }

    pub fn layers(&self) -> usize {
        self.averages.len() / LANES
    }

    pub fn place_horizon(&self, years_left: i64) -> Between {
        match self.horizons.binary_search(&years_left) {
            Ok(below) => Between { below, toward_next: 0.0 },
            Err(_) => Between::among(&self.horizons, years_left, |years| years as f64),
        }
    }

    #[inline]
    pub fn place_people(&self, people: i64) -> Between {
        Between::among(&self.people, people, |people| people as f64)
    }

    pub fn place_average(&self, average: f64) -> Between {
        Between::among(&self.averages, average, |average| average)
    }

    /// Wealth is divided by the heads that the ranks count, so that cities of all sizes look much alike.
    /// The points are even in `wealth / (wealth + middling)`, which leaves no city off the grid.
    #[inline]
    pub fn place_wealth(&self, wealth: f32, heads: i64) -> Between {
        let position = wealth / (wealth + self.middling_wealth * heads as f32);
        Between::at(position * self.wealth_points as f32, self.wealth_points)
    }

    pub fn wealth_at(&self, point: usize, heads: i64) -> f32 {
        let wealth = self.middling_wealth * heads as f32 * point as f32 / (self.wealth_points - point) as f32;
        wealth.min(CEILING as f32)
    }

    /// The wealth of a city at the mean price, and where the share of it that is land lies.
    #[inline]
    pub fn appraise(&self, acres: i64, grain: i64) -> (f32, Between) {
        let land = (acres - self.reserved).max(0) as f32 * self.mean_price;
        let wealth = land + grain as f32;
        (wealth, Between::at(land / wealth.max(1.0) * (self.land_share_points - 1) as f32, self.land_share_points))
    }

    /// The acres, beyond those reserved, and grain that [`Self::appraise`] would put at this wealth and point.
    pub fn holdings(&self, wealth: f32, land_share_point: usize) -> (f32, f32) {
        let share = land_share_point as f32 / (self.land_share_points - 1) as f32;
        (wealth * share / self.mean_price, wealth * (1.0 - share))
    }
}

/// Every year near the end, and ever fewer further from it, where one year's values are much like the next's.
fn horizons(longest: i64) -> Vec<i64> {
    let mut horizons: Vec<i64> = Vec::new();
    for to_come in (1..=KEPT_YEARS.min(longest as usize)).rev() {
        let last = horizons.last().copied().unwrap_or(0);
        // The standard library's power may differ between systems, and the advice must not.
        let even_growth = last as f64 * libm::pow(longest as f64 / last.max(1) as f64, 1.0 / to_come as f64);
        horizons.push((even_growth.round() as i64).clamp(last + 1, longest + 1 - to_come as i64));
    }
    horizons
}

/// Close together near the first population and below it, where plagues lead, and far apart above.
fn people(game: &Hammurabi, points: i64, haste: f64) -> Vec<i64> {
    // In a long reign plagues leave a handful, where each person counts. In 1978 newcomers refill the city.
    let dwindling = if game.is_original() { 1.0 } else { haste * haste };
    // An uneven share keeps the points off round numbers, for which the rules' rounding is unusually kind.
    let middling = (game.start.people as f64 * 0.618 * dwindling).max(points as f64 / 2.0);
    let mut people = vec![1];
    for point in 1..points {
        let next = (middling * point as f64 / (points - point) as f64) as i64;
        people.push(next.max(people[people.len() - 1] + 1));
    }
    people
}

/// A point on each side of every rank's limit, where values jump, and enough between them to fill whole layers.
fn averages(game: &Hammurabi) -> Vec<f64> {
    let limits = game.ranking.ranks.iter().map(|rank| rank.starved_pct).filter(|&limit| limit < 100);
    let mut averages: Vec<f64> = limits.flat_map(|limit| [limit as f64, limit as f64 + JUST_OVER]).collect();
    averages.push(0.0);
    averages.sort_by(f64::total_cmp);
    averages.dedup();
    let mut limits: Vec<f64> = averages.iter().copied().filter(|average| average.fract() == 0.0).collect();
    if limits.last() == Some(&0.0) {
        averages.push(100.0);
        limits.push(100.0);
    }

    // The room left under a limit matters less and less once it is more than one year's famine could use.
    let one_famine = game.food.overthrow_pct.max(1) as f64 / game.years as f64;
    let usefulness = |room: f64| room / (room + one_famine);
    let split = |pair: &[f64]| {
        let limit = limits.iter().find(|&&limit| limit >= pair[1])?;
        let (more, less) = (usefulness(limit - pair[0]), usefulness(limit - pair[1]));
        let middle = (more + less) / 2.0;
        (pair[1] - pair[0] > 2.0 * JUST_OVER).then(|| (more - less, limit - one_famine * middle / (1.0 - middle)))
    };
    for _ in averages.len()..(averages.len() + FEWEST_BETWEEN_LIMITS).next_multiple_of(LANES) {
        let widest = averages.windows(2).filter_map(split).max_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((_, middle)) = widest {
            averages.push(middle);
        }
        averages.sort_by(f64::total_cmp);
    }
    averages
}
