//! What better orders buy, in bushels, acres and ranks.

use super::ladder::average;
use super::rules::{Plan, State};
use super::settings::{Hammurabi, LandPer};
use crate::engine::view::View;
use crate::engine::words::{PEOPLE, chance, number};
use crate::games::farming::{ACRES, BUSHELS};

/// A smaller difference in the risk of a short store is not what decides between two orders.
const NOTABLE_SHORTAGE_RISK: f64 = 0.02;

/// What the `better` orders of the last year do otherwise.
fn last_year_means(better: &Plan, worse: &Plan) -> String {
    let land = ACRES.change(better.acres - worse.acres);
    let hunger = match better.starved - worse.starved {
        // In 1978 that is all that the last year's grain can do.
        0 if better.acres == worse.acres => return "Changing the grain that draws newcomers".into(),
        0 => return format!("Ending with {land}"),
        more @ 1.. if worse.starved == 0 => format!("Letting {} starve", PEOPLE.count(more)),
        more @ 1.. => format!("Letting {} starve", PEOPLE.change(more)),
        fewer => format!("Feeding {}", PEOPLE.change(-fewer)),
    };
    if better.acres == worse.acres { hunger } else { format!("{hunger}, with {land},") }
}

impl Hammurabi {
    /// The one or two things that count most.
    pub fn reasons(&self, state: &State, better: &Plan, worse: &Plan) -> String {
        if self.overthrows(state.people, worse.starved) && !self.overthrows(state.people, better.starved) {
            return format!(
                "Starving {} of {} brings an overthrow at once.",
                number(worse.starved),
                PEOPLE.count(state.people)
            );
        }
        let waste = |plan: &Plan| (plan.feed - self.need(state.people)).max(0);
        let wasted = (waste(worse) > waste(better) + self.food.ration).then(|| {
            format!("Food beyond {} a person is wasted: {} here.", self.food.ration, BUSHELS.count(waste(worse)))
        });
        let reasons = if self.is_last_turn(state) {
            vec![self.last_year_reason(state, better, worse), wasted]
        } else {
            let sown = better.plant - worse.plant;
            let crop = self.mean_harvest(sown);
            let planting = (20 * sown > better.plant).then(|| {
                format!(
                    "Planting {} brings {} on average, for {} of seed.",
                    ACRES.change(sown),
                    BUSHELS.count(crop),
                    number(self.seed_cost(sown))
                )
            });
            let sparing = (sown < 0 && -crop < self.seed_cost(-sown)).then(|| {
                let (acres, seed) = (ACRES.change(sown), BUSHELS.count(self.seed_cost(-sown)));
                format!("Planting {acres} saves {seed} of seed, for a harvest of {} on average.", number(-crop))
            });
            let mut others = [
                (waste(worse) - waste(better), wasted),
                (crop - self.seed_cost(sown), planting.or(sparing)),
                (self.land_stake(state, better.acres - worse.acres), self.land_reason(state, better, worse)),
            ];
            // Deaths come first, and then whatever is worth most bushels.
            others.sort_by_key(|&(bushels, _)| -bushels);
            [self.hunger_reason(state, better, worse)].into_iter().chain(others.map(|(_, reason)| reason)).collect()
        };
        let reasons: Vec<String> = reasons.into_iter().flatten().take(2).collect();
        if !reasons.is_empty() {
            return reasons.join(" ");
        }
        let [good, bad] = [better, worse].map(|plan| self.odds(state, plan));
        if bad.short - good.short > NOTABLE_SHORTAGE_RISK {
            let (from, to) = (chance(bad.short), chance(good.short));
            return format!("More grain cuts the risk of lacking food and seed next year from {from} to {to}.");
        }
        format!(
            "Better orders end the year with {} and about {}, instead of {} and {}.",
            ACRES.count(better.acres),
            BUSHELS.count(good.mean_grain as i64),
            number(worse.acres),
            number(bad.mean_grain as i64)
        )
    }

    /// The best rank that these orders leave open, if nobody starves afterwards.
    fn rank_left_open(&self, state: &State, plan: &Plan) -> usize {
        let final_average = self.final_average(state, plan.rations);
        self.ranking.ranks.iter().position(|rank| rank.forgives(final_average)).unwrap_or(0)
    }

    fn hunger_reason(&self, state: &State, better: &Plan, worse: &Plan) -> Option<String> {
        let (open, closed) = (self.rank_left_open(state, better), self.rank_left_open(state, worse));
        if better.starved < worse.starved {
            let (dead, ruler) = (PEOPLE.count(worse.starved), &self.ranking.ranks[open].ruler);
            let [kept, raised] = [better, worse].map(|plan| average(self.average_after(state, plan.rations)));
            return Some(match open < closed && !self.is_original() {
                true => format!("Starving {dead} puts {ruler}'s rank out of reach for good."),
                false => format!("Starving {dead} takes the average starved to {raised} instead of {kept}."),
            });
        }
        (better.starved > worse.starved).then(|| {
            let more = better.starved - worse.starved;
            let saved = BUSHELS.count(self.need(more));
            let more = if worse.starved > 0 { PEOPLE.change(more) } else { PEOPLE.count(more) };
            let shares =
                if self.ranking.land_per == LandPer::Living { " and leaves fewer to share the land" } else { "" };
            format!("Letting {more} starve saves {saved}{shares}.")
        })
    }

    /// What holding `more` acres gains by next year's average price.
    fn land_stake(&self, state: &State, more: i64) -> i64 {
        more * (self.land.price.low + self.land.price.high - 2 * state.price) / 2
    }

    fn land_reason(&self, state: &State, better: &Plan, worse: &Plan) -> Option<String> {
        let (more, price) = (better.acres - worse.acres, state.price);
        let usual = (self.land.price.low + self.land.price.high) as f64 / 2.0;
        let (acres, bushels) = (ACRES.change(more), BUSHELS.count(more.abs() * price));
        let gain = BUSHELS.count(self.land_stake(state, more));
        // A few acres either way only balance the other orders.
        if 50 * more.abs() < state.acres {
            None
        } else if more > 0 && (price as f64) < usual {
            Some(format!("Land is cheap at {price}, against {usual} on average: holding {acres} gains about {gain}."))
        } else if more < 0 && price as f64 > usual {
            Some(format!(
                "Land is dear at {price}, against {usual} on average: holding {acres} and buying later gains about {gain}."
            ))
        } else if more > 0 && better.left < worse.left {
            Some(format!("Holding {acres} keeps {bushels} safe from rats."))
        } else {
            (more < 0 && better.left > worse.left).then(|| {
                format!("Holding {acres} keeps {} in store, not {}.", BUSHELS.count(better.left), number(worse.left))
            })
        }
    }

    fn last_year_reason(&self, state: &State, better: &Plan, worse: &Plan) -> Option<String> {
        let [good, bad] = [better, worse].map(|plan| self.odds(state, plan).ranks);
        let at_least = |odds: &[f64], place: usize| odds[..=place].iter().sum::<f64>();
        let gain = |place: &usize| at_least(&good, *place) - at_least(&bad, *place);
        let place =
            (0..good.len()).rev().max_by(|a, b| gain(a).total_cmp(&gain(b))).filter(|place| gain(place) > 1e-9)?;
        Some(format!(
            "{} raises the chance of {}'s rank or better from {} to {}.",
            last_year_means(better, worse),
            self.ranking.ranks[place].ruler,
            chance(at_least(&bad, place)),
            chance(at_least(&good, place))
        ))
    }
}
