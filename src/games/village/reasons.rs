//! What better orders buy, in odds, soldiers, people and stores.

use super::nouns::{PRODUCTS, RECRUITS, SOLDIERS, WORKERS};
use super::odds::Odds;
use super::rules::{Plan, State};
use super::settings::{Aim, Village};
use crate::engine::words::{PEOPLE, chance, listed, number};
use crate::games::settlement::words::{DAYS, NOTABLE_RISK};

/// Sums of probabilities that differ by less are equal.
const ANY_RISK: f64 = 1e-12;

/// The one or two things that count most.
pub fn reasons(game: &Village, state: &State, better: &Plan, worse: &Plan) -> String {
    let pair = Pair { game, good: game.odds(better), bad: game.odds(worse), days_left: game.days - state.day };
    let tonight = |least| [pair.starving(least), pair.overrun(least), pair.winning(least)];
    let later = || match game.goal.of {
        Aim::Food => [pair.guard(), pair.growth(), pair.food(), pair.products(), pair.smaller_raids()],
        _ => [pair.guard(), pair.growth(), pair.products(), pair.food(), pair.smaller_raids()],
    };
    let mut reasons: Vec<String> = match pair.days_left {
        0 => [pair.winning(ANY_RISK), pair.starving(ANY_RISK), pair.overrun(ANY_RISK)].into_iter().flatten().collect(),
        _ => tonight(NOTABLE_RISK).into_iter().chain(later()).flatten().collect(),
    };
    if reasons.is_empty() {
        reasons.extend(tonight(ANY_RISK).into_iter().flatten());
    }
    reasons.truncate(2);
    if reasons.is_empty() { pair.evenings() } else { reasons.join(" ") }
}

/// Tonight under the better orders and under the worse.
struct Pair<'a> {
    game: &'a Village,
    good: Odds,
    bad: Odds,
    days_left: i64,
}

fn from_to(from: f64, to: f64) -> String {
    format!("from {} to {}", chance(from), chance(to))
}

impl Pair<'_> {
    /// How many more recruits, soldiers and workers the better orders have.
    fn more(&self) -> [i64; 3] {
        let (good, bad) = (&self.good.in_sun, &self.bad.in_sun);
        [good.people() - bad.people(), good.soldiers - bad.soldiers, good.workers - bad.workers]
    }

    /// Names the changes that go the way of these signs, for recruits, soldiers and workers.
    fn with(&self, signs: [i64; 3]) -> String {
        let changes = [RECRUITS, SOLDIERS, WORKERS].into_iter().zip(self.more()).zip(signs);
        let helping = changes.filter(|((_, more), sign)| more * sign > 0).map(|((noun, more), _)| noun.change(more));
        let means = listed(&Vec::from_iter(helping));
        format!("With {}", if means.is_empty() { "better orders" } else { &means })
    }

    fn starving(&self, least: f64) -> Option<String> {
        let (from, to) = (self.bad.starved, self.good.starved);
        (from - to > least)
            .then(|| format!("{}, the risk of starving falls {}.", self.with([-1; 3]), from_to(from, to)))
    }

    fn overrun(&self, least: f64) -> Option<String> {
        let (from, to, means) = (self.bad.overrun, self.good.overrun, self.with([-1, 1, 0]));
        (from - to > least).then(|| format!("{means}, the risk of being overrun falls {}.", from_to(from, to)))
    }

    fn winning(&self, least: f64) -> Option<String> {
        let (from, to) = (self.bad.won, self.good.won);
        let means = self.with(match self.game.goal.of {
            Aim::People => [1, 0, 0],
            Aim::Food => [-1; 3],
            Aim::Soldiers => [0, 1, 0],
        });
        (to - from > least).then(|| format!("{means}, the chance of winning tonight rises {}.", from_to(from, to)))
    }

    fn guard(&self) -> Option<String> {
        let (more, fewer) = (self.good.next_guard.0, self.bad.next_guard.0);
        let wanted = self.bad.guard_may_lapse() || self.game.goal.of == Aim::Soldiers;
        (wanted && more > fewer).then(|| {
            let (more, fewer) = (SOLDIERS.count(more), number(fewer));
            let means = match self.with([0, -1, 1]) {
                means if self.good.in_sun.products > self.bad.in_sun.products => format!("{means}, you"),
                _ => "You".into(),
            };
            format!("{means} can field {more} tomorrow even after a raid, not {fewer}.")
        })
    }

    fn growth(&self) -> Option<String> {
        let (more, fewer) = (self.good.in_sun.people(), self.bad.in_sun.people());
        (more > fewer && self.good.won <= self.bad.won).then(|| {
            let (means, people, days) = (self.with([1, 0, 0]), PEOPLE.count(more), DAYS.count(self.days_left));
            format!("{means}, {people} work for the {days} left, not {}.", number(fewer))
        })
    }

    fn products(&self) -> Option<String> {
        let (more, fewer) = (self.good.in_sun.products, self.bad.in_sun.products);
        (more > fewer && self.game.costs.soldier > 0 && self.guard().is_none()).then(|| {
            let (means, products) = (self.with([0, -1, 1]), PRODUCTS.count(more));
            format!("{means}, you have {products} to arm new soldiers, not {}.", number(fewer))
        })
    }

    fn food(&self) -> Option<String> {
        let least = |odds: &Odds| odds.in_sun.food.min(odds.in_rain.food);
        let (more, less) = (least(&self.good), least(&self.bad));
        (more > less && self.bad.starved <= self.good.starved).then(|| {
            let recruits = self.game.costs.most_recruits(&State { food: more - less, ..self.good.in_sun });
            let sequel = match self.game.goal.of {
                Aim::Food => format!(", towards the goal of {}", number(self.game.goal.amount)),
                _ if recruits > 0 => format!(": enough for {} later", RECRUITS.change(recruits)),
                _ => String::new(),
            };
            format!("{}, at least {} food is left, not {}{sequel}.", self.with([-1; 3]), number(more), number(less))
        })
    }

    fn smaller_raids(&self) -> Option<String> {
        let [fewer, more] = [&self.good, &self.bad].map(|odds| self.game.largest_raid(odds.in_sun.people()));
        (fewer < more).then(|| {
            format!("{}, a full guard takes {}, not {}.", self.with([-1, 0, 0]), SOLDIERS.count(fewer), number(more))
        })
    }

    fn evenings(&self) -> String {
        let [good, bad] = [&self.good, &self.bad].map(|Odds { in_sun: village, .. }| {
            let (soldiers, products) = (SOLDIERS.count(village.soldiers), PRODUCTS.count(village.products));
            format!("{soldiers}, {} food and {products}", number(village.food))
        });
        format!("With better orders, a sunny day ends with {good}, instead of {bad}.")
    }
}
