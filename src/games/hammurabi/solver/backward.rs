//! Works out each year's values from the next year's, undoing the year one step at a time.
//!
//! Land trades without a spread, so once the price is known, acres and grain count only as their joint wealth.

use std::array;

use super::grid::{Between, Grid, LANES, kept};
use super::odds::ThinnedOdds;
use super::shortcuts::{average_of_one_death, most_rations, spend, wealth_after_food};
use super::table::{Cell, Row, Table};
use crate::engine::solver::{Progress, Unsolved};
use crate::games::hammurabi::events::Autumn;
use crate::games::hammurabi::rules::{State, unfed};
use crate::games::hammurabi::settings::Hammurabi;

/// Those who starve still till the land, and in 1978 deter newcomers. So the rest of the year is worked out twice:
/// with no famine, and after one of this part of the size that overthrows a ruler.
const GRAVE_FAMINE: f64 = 0.7;
/// Even steps from the least land to the most, at which holdings are tried.
const LAND_STEPS: i64 = 5;

/// The value between years, at each of the grid's horizons, by people, share of land and wealth at the mean price.
pub fn year_ends(
    game: &Hammurabi,
    grid: &Grid,
    odds: &ThinnedOdds,
    progress: &Progress,
) -> Result<Vec<Table>, Unsolved> {
    let famines = [0.0, GRAVE_FAMINE * game.food.overthrow_pct.max(1) as f64 / 100.0];
    let mut year_ends: Vec<Table> = Vec::new();
    for years_done in 0..game.years as usize - 1 {
        let steps = YearBackwards { game, grid, odds, famines, progress, years_done };
        let after_famine = |famine| match year_ends.last() {
            None => steps.before_verdict(famine),
            Some(year_end) => steps.before_trade(&steps.before_census(year_end, famine)?, famine),
        };
        let fed = [after_famine(famines[0])?, after_famine(famines[1])?];
        if !grid.horizons.contains(&(years_done as i64)) {
            year_ends.pop();
        }
        year_ends.push(steps.before_price(&steps.before_food(&fed)?)?);
    }
    progress.reached(1, 1)?;
    Ok(year_ends)
}

struct YearBackwards<'a> {
    game: &'a Hammurabi,
    grid: &'a Grid,
    odds: &'a ThinnedOdds,
    /// Shares of the people starved.
    famines: [f64; 2],
    progress: &'a Progress,
    years_done: usize,
}

/// Where starving some people leads, in the tables of [`YearBackwards::before_trade`].
struct Famine {
    survivors: i64,
    heads: i64,
    size: Between,
    people: Between,
    average: Between,
}

impl YearBackwards<'_> {
    fn overthrown(&self) -> f32 {
        self.game.overthrown().score as f32
    }

    /// The unsaleable acres that count in wealth.
    fn kept(&self) -> i64 {
        kept(self.game) - self.grid.reserved
    }

    fn build(&self, columns: usize, fill: impl Fn(Row, &mut [Cell]) + Sync) -> Result<Table, Unsolved> {
        Table::build(self.grid, columns, |row, cells| {
            fill(row, cells);
            self.progress.reached(self.years_done, self.game.years as usize - 1)
        })
    }

    /// A table whose cells depend on their row, its people and their own wealth.
    fn tabulate(&self, columns: usize, value: impl Fn(Row, i64, f32) -> Cell + Sync) -> Result<Table, Unsolved> {
        self.build(columns, |row, cells| {
            let people = self.grid.people[row.people];
            for (point, cell) in cells.iter_mut().enumerate() {
                *cell = value(row, people, self.grid.wealth_at(point, self.game.heads(people)));
            }
        })
    }

    /// The mean over plague and newcomers of a `value` of the people alive at the end of the year.
    fn over_people_changes(&self, autumn: &Autumn, mut add_value: impl FnMut(&mut Cell, f32, i64)) -> Cell {
        let mut mean = Cell::default();
        for change in &self.odds.people_changes {
            let (living, chance) = (change.living(self.game, autumn), change.chance as f32);
            match self.game.died_out(living) {
                Some(outcome) => mean.add(chance, &Cell::all(outcome.score as f32)),
                None => add_value(&mut mean, chance, living),
            }
        }
        mean
    }

    /// The last year, by survivors, price and wealth before their food. All that they do not eat buys land.
    fn before_verdict(&self, famine: f64) -> Result<Table, Unsolved> {
        let Self { game, grid, odds, .. } = self;
        self.tabulate(odds.prices.len(), |row, survivors, wealth| {
            let bought = wealth_after_food(game, wealth.round() as i64, survivors) / odds.prices[row.column].0;
            let acres = grid.reserved + bought;
            let autumn = Autumn { people_in_spring: before_famine(survivors, famine), survivors, acres, grain: 0 };
            let averages = &grid.averages[row.layer * LANES..];
            self.over_people_changes(&autumn, |mean, chance, people| {
                let score = |lane: usize| game.served(averages[lane], acres, people).score as f32;
                mean.add(chance, &Cell(array::from_fn(score)));
            })
        })
    }

    /// After the harvest, by survivors, share of land and wealth at the mean price.
    fn before_census(&self, year_end: &Table, famine: f64) -> Result<Table, Unsolved> {
        let Self { game, grid, .. } = self;
        self.tabulate(grid.land_share_points, |row, survivors, wealth| {
            let (acres, grain) = grid.holdings(wealth, row.column);
            let people_in_spring = before_famine(survivors, famine);
            let autumn =
                Autumn { people_in_spring, survivors, acres: grid.reserved + acres as i64, grain: grain as i64 };
            self.over_people_changes(&autumn, |mean, chance, people| {
                let wealth = grid.place_wealth(wealth, game.heads(people));
                for (people, weight) in grid.place_people(people).weights() {
                    mean.add_from(chance * weight, year_end.row(Row { people, ..row }), wealth);
                }
            })
        })
    }

    /// With the best holding of land, by survivors, price and wealth before their food.
    fn before_trade(&self, autumn: &Table, famine: f64) -> Result<Table, Unsolved> {
        let Self { game, grid, odds, .. } = self;
        self.tabulate(odds.prices.len(), |row, survivors, wealth| {
            let (hands, price) = (before_famine(survivors, famine), odds.prices[row.column].0);
            let grain = wealth_after_food(game, wealth.round() as i64, survivors);
            let sold_out = State { year: 1, people: hands, acres: grid.reserved, grain, price, avg_starved_pct: 0.0 };
            let fewest = self.kept().min(grain / price);
            let most = if self.sowing_pays() { -game.balancing_sale(&sold_out, 0) } else { grain / price }.max(fewest);

            let busy = game.tillable(hands) - grid.reserved;
            let evenly = (0..=LAND_STEPS).map(|step| fewest + (most - fewest) * step / LAND_STEPS);
            let mut best = Cell::default();
            for bought in evenly.chain((fewest..most).contains(&busy).then_some(busy)) {
                let (plant, left) = spend(game, &sold_out, bought, self.sowing_pays());
                best.raise_to(&self.over_harvests(autumn, row, grid.reserved + bought, left, plant));
            }
            best
        })
    }

    fn sowing_pays(&self) -> bool {
        let farming = self.game.farming;
        (farming.crop.low + farming.crop.high) * farming.seed_acres > 2 * farming.seed_bushels
    }

    #[inline]
    fn over_harvests(&self, autumn: &Table, row: Row, acres: i64, left: i64, plant: i64) -> Cell {
        let heads = self.game.heads(self.grid.people[row.people]);
        let mut mean = Cell::default();
        for harvest in &self.odds.harvests {
            let grain = harvest.store(self.game, left, plant);
            let (wealth, share) = self.grid.appraise(acres, grain);
            let wealth = self.grid.place_wealth(wealth, heads);
            for (column, weight) in share.weights() {
                mean.add_from(harvest.chance as f32 * weight, autumn.row(Row { column, ..row }), wealth);
            }
        }
        mean
    }

    /// With the best number fed, by people, price and wealth. `fed` has a table for each of [`Self::famines`].
    fn before_food(&self, fed: &[Table]) -> Result<Table, Unsolved> {
        let Self { game, grid, odds, .. } = self;
        self.build(odds.prices.len(), |row, cells| {
            let (people, price) = (grid.people[row.people], odds.prices[row.column].0);
            let tolerated = game.most_tolerated(people);
            for (lane, &average) in grid.averages[row.layer * LANES..][..LANES].iter().enumerate() {
                let famines = self.famines_to_try(people, average, tolerated);
                for (point, cell) in cells.iter_mut().enumerate() {
                    let wealth = grid.wealth_at(point, game.heads(people));
                    let value = |famine: &Famine| {
                        let wealth = grid.place_wealth(wealth, famine.heads);
                        famine.size.blend(|size| fed[size].value(famine.average, famine.people, row.column, wealth))
                    };
                    let rations = most_rations(game, wealth.round() as i64, self.kept(), price);
                    let forced = (people - tolerated..people).contains(&rations);
                    let forced = forced.then(|| self.famine(people, average, unfed(people, rations)));
                    let affordable = famines.iter().filter(|famine| famine.survivors <= rations);
                    cell.0[lane] = affordable.chain(&forced).map(value).fold(self.overthrown(), f32::max);
                }
            }
        })
    }

    /// Nobody starved, the most tolerated, and as many as bring the average up to each later point.
    fn famines_to_try(&self, people: i64, average: f64, tolerated: i64) -> Vec<Famine> {
        // The nudge keeps an exact tie from rounding down.
        let up_to = |later: &f64| ((later - average).max(0.0) / average_of_one_death(self.game, people) + 1e-3) as i64;
        let mut counts: Vec<i64> = self.grid.averages.iter().map(up_to).filter(|&count| count < tolerated).collect();
        counts.push(tolerated);
        counts.dedup();
        counts.into_iter().map(|starved| self.famine(people, average, starved)).collect()
    }

    fn famine(&self, people: i64, average: f64, starved: i64) -> Famine {
        let survivors = people - starved;
        Famine {
            survivors,
            heads: self.game.heads(survivors),
            size: Between::among(&self.famines, starved as f64 / people as f64, |share| share),
            people: self.grid.place_people(survivors),
            average: self.grid.place_average(average + starved as f64 * average_of_one_death(self.game, people)),
        }
    }

    /// The end of the year before, by people, share of land and wealth at the mean price.
    fn before_price(&self, spring: &Table) -> Result<Table, Unsolved> {
        let Self { game, grid, odds, .. } = self;
        self.tabulate(grid.land_share_points, |row, people, wealth| {
            let (acres, grain) = grid.holdings(wealth, row.column);
            let mut mean = Cell::default();
            for (column, &(price, chance)) in odds.prices.iter().enumerate() {
                let wealth = grid.place_wealth(acres * price as f32 + grain, game.heads(people));
                mean.add_from(chance as f32, spring.row(Row { column, ..row }), wealth);
            }
            mean
        })
    }
}

/// The people of whom a famine of this share leaves so many `survivors`.
fn before_famine(survivors: i64, famine: f64) -> i64 {
    (survivors as f64 / (1.0 - famine)).round() as i64
}
