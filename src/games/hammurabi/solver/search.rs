//! The search for this year's orders: a scan over the few famines that make sense and over land, then a climb.

use super::values::{Values, top_score};
use crate::engine::limits::{CEILING, last_passing, percent_up};
use crate::engine::questions::Questions;
use crate::engine::rules::Rules;
use crate::games::hammurabi::players::store_after;
use crate::games::hammurabi::rules::{Orders, State};
use crate::games::hammurabi::settings::Hammurabi;

/// What orders must gain, as a part of the top score, to be worth any deaths or any departure from steady play.
/// The tables are not accurate enough for smaller gains to be real.
const GAIN_FOR_DEATHS: f64 = 1e-4;
const GAIN_FOR_NOVELTY: f64 = 5e-6;
/// The last year is exact, so there these only break ties, and one life outweighs any novelty.
const LAST_YEAR_DISCOUNT: f64 = 1e-3;
const LESSER_FAMINES_PCT: [i64; 4] = [2, 5, 10, 18];
const LAND_STEPS: i64 = 8;
/// A climb's first step is halved at most this often.
const HALVINGS: u32 = 12;

/// Orders in terms that stay sensible when one of them is changed alone.
#[derive(Clone, Copy, PartialEq)]
struct Choice {
    starved: i64,
    /// Acres beyond the most that leave enough for food and seed; negative keeps grain in store.
    land: i64,
    /// Acres left unplanted that could be planted.
    fallow: i64,
    /// Bushels given out beyond the rations, which in 1978 draws fewer newcomers than storing them.
    waste: i64,
}

#[derive(Clone, Copy)]
struct Tried {
    choice: Choice,
    orders: Orders,
    /// Their worth, less what they must gain to be preferred.
    merit: f64,
}

pub struct Search<'a> {
    values: &'a Values,
    game: &'a Hammurabi,
    state: &'a State,
    fewest_starved: i64,
    most_starved: i64,
    /// The trade that others must gain on: the steady player's, or in the last year as much land as can be had.
    usual_buy: i64,
    /// The acres that all the city's wealth would buy.
    span: i64,
    cost_of_deaths: f64,
    cost_of_novelty: f64,
}

impl<'a> Search<'a> {
    /// `most_starved` must be no fewer than have to starve.
    pub fn new(values: &'a Values, game: &'a Hammurabi, state: &'a State, most_starved: i64) -> Self {
        let (deaths, novelty) = if state.year == game.years {
            (GAIN_FOR_DEATHS * LAST_YEAR_DISCOUNT, GAIN_FOR_NOVELTY * LAST_YEAR_DISCOUNT / state.people as f64)
        } else {
            (GAIN_FOR_DEATHS, GAIN_FOR_NOVELTY)
        };
        Self {
            values,
            game,
            state,
            fewest_starved: game.fewest_starved(state),
            most_starved,
            usual_buy: if state.year == game.years {
                state.grain / state.price
            } else {
                game.bounds(state, &[]).default
            },
            span: game.most_to_sell(state) + state.grain / state.price + 1,
            cost_of_deaths: deaths * top_score(game).max(1.0),
            cost_of_novelty: novelty * top_score(game).max(1.0),
        }
    }

    pub fn run(&self) -> Orders {
        let steady = self.attempt(self.buying(self.fewest_starved, self.usual_buy));
        if steady.merit >= top_score(self.game) - self.cost_of_novelty {
            return steady.orders;
        }
        let kindest = self.polish(self.scan_land(steady));
        let harsher = self.famines().into_iter().map(|starved| self.starving(starved, kindest.choice)).reduce(better);
        let Some(harsher) = harsher.map(|harsher| self.scan_land(harsher)) else { return kindest.orders };
        let harsher = climb(harsher, harsher.choice.starved / 2, |best, step| {
            let starved = (best.choice.starved + step).clamp(self.fewest_starved, self.most_starved);
            better(best, self.starving(starved, best.choice))
        });
        better(kindest, self.polish(harsher)).orders
    }

    /// The better of a choice's own land and all that can be afforded, with another number starved.
    fn starving(&self, starved: i64, choice: Choice) -> Tried {
        let tried = self.attempt(Choice { starved, ..choice });
        // The last year's worth is cheap, and has steps that no climb would find.
        if self.state.year == self.game.years {
            return self.scan_land(tried);
        }
        self.improve(tried, Choice { land: 0, ..tried.choice })
    }

    /// As many starved as each rank forgives, some lesser famines, and one that ends the reign if that could pay.
    fn famines(&self) -> Vec<i64> {
        let Self { game, state, .. } = self;
        let tolerated = game.most_tolerated(state.people);
        let forgiven = game.ranking.ranks.iter().map(|rank| {
            last_passing(0, tolerated, |starved| rank.forgives(game.final_average(state, state.people - starved)))
        });
        let overthrow_pays = game.ranking.ranks.iter().any(|rank| rank.score < game.overthrown().score);
        let lesser = LESSER_FAMINES_PCT.map(|percent| self.fewest_starved + percent_up(state.people, percent));
        let mut famines: Vec<i64> = forgiven.chain(lesser).chain(overthrow_pays.then_some(tolerated + 1)).collect();
        famines.retain(|starved| (self.fewest_starved + 1..=self.most_starved).contains(starved));
        famines.sort_unstable();
        famines.dedup();
        famines
    }

    fn scan_land(&self, start: Tried) -> Tried {
        let Self { game, state, .. } = self;
        let starved = start.choice.starved;
        let (least, most) = (-game.most_to_sell(state), self.balanced_purchase(starved));
        let evenly = (0..=LAND_STEPS).map(|step| least + (most - least) * step / LAND_STEPS);
        let landmarks = [game.tillable(state.people) - state.acres, self.usual_buy, self.span];
        let choices = evenly.chain(landmarks).map(|buy| self.buying(starved, buy));
        let bare = Choice { fallow: CEILING, ..self.buying(starved, self.span) };
        let wasteful = [game.food.ration - 1, CEILING].map(|waste| Choice { waste, ..bare });
        let wasteful = wasteful.into_iter().filter(|_| game.is_original() && state.year == game.years);
        choices.chain([bare]).chain(wasteful).fold(start, |best, choice| self.improve(best, choice))
    }

    /// Adjusts everything but the number starved.
    fn polish(&self, start: Tried) -> Tried {
        let mut best = climb(start, self.span / LAND_STEPS / 2, |best, step| {
            self.improve(best, Choice { land: best.choice.land + step, ..best.choice })
        });
        for fallow in [best.orders.plant / 8 + 1, CEILING] {
            best = self.improve(best, Choice { fallow, ..best.choice });
        }
        if best.choice.fallow > 0 {
            best = climb(best, (best.choice.fallow + best.orders.plant) / 2, |best, step| {
                self.improve(best, Choice { fallow: (best.choice.fallow + step).max(0), ..best.choice })
            });
        }
        best
    }

    fn balanced_purchase(&self, starved: i64) -> i64 {
        -self.game.balancing_sale(self.state, self.game.need(self.state.people - starved))
    }

    fn buying(&self, starved: i64, buy: i64) -> Choice {
        Choice { starved, land: buy - self.balanced_purchase(starved), fallow: 0, waste: 0 }
    }

    /// The legal orders nearest to a choice, and the choice that they amount to.
    fn settle(&self, choice: Choice) -> (Choice, Orders) {
        let Self { game, state, .. } = self;
        let (food, balanced) = (game.need(state.people - choice.starved), self.balanced_purchase(choice.starved));
        let buy =
            (balanced + choice.land).min((state.grain - food).div_euclid(state.price)).max(-game.most_to_sell(state));
        // Waste must not feed those who are counted as starved.
        let waste = if choice.starved > 0 { choice.waste.min(game.food.ration - 1) } else { choice.waste };
        let feed = (food + waste).min(store_after(state, buy));
        let (most, _) = game.plantable(state, buy, feed);
        let fallow = choice.fallow.min(most);
        (Choice { land: buy - balanced, fallow, ..choice }, Orders { buy, feed, plant: most - fallow })
    }

    fn improve(&self, best: Tried, choice: Choice) -> Tried {
        if self.settle(choice).1 == best.orders { best } else { better(best, self.attempt(choice)) }
    }

    fn attempt(&self, choice: Choice) -> Tried {
        let Self { values, game, state, .. } = self;
        let (choice, orders) = self.settle(choice);
        let worth = game.check(state, &orders).map_or(f64::MIN, |plan| values.expected_score(game, state, &plan));
        // Any at all has a cost, and more has more.
        let cost = |amount: i64, of: i64| if amount == 0 { 0.0 } else { 1.0 + amount as f64 / of as f64 };
        let deaths = cost(choice.starved - self.fewest_starved, state.people);
        // The last harvest counts for nothing, so there it is planting that needs a reason.
        let odd_acres = if state.year == game.years { orders.plant } else { choice.fallow };
        let novelty = cost((orders.buy - self.usual_buy).abs(), self.span)
            + cost(odd_acres, choice.fallow + orders.plant)
            + cost(choice.waste, CEILING);
        Tried { choice, orders, merit: worth - self.cost_of_deaths * deaths - self.cost_of_novelty * novelty }
    }
}

fn better(first: Tried, second: Tried) -> Tried {
    if second.merit > first.merit { second } else { first }
}

/// Tries a step each way, and again with the step halved. `stepped` gives the better of before and after.
fn climb(mut best: Tried, first_step: i64, stepped: impl Fn(Tried, i64) -> Tried) -> Tried {
    let mut step = first_step.max(1);
    for _ in 0..=HALVINGS {
        let from = best.choice;
        best = stepped(best, -step);
        if best.choice == from {
            best = stepped(best, step);
        }
        if step == 1 && best.choice == from {
            break;
        }
        step = (step + 1) / 2;
    }
    best
}
