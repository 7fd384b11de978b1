//! What a day's rules ask of a village and give it, as rates that are quick to apply to any size.

use crate::games::seasons::numbers::{Number, Per};
use crate::games::seasons::today::Today;

/// Of the people: those who work where farming feeds better, and where it does not.
const WORKING: [f32; 2] = [0.2, 0.6];

/// So much for the whole village, and so much more for each head.
#[derive(Clone, Copy)]
pub struct Line {
    pub flat: f32,
    pub a_head: f32,
}

impl Line {
    #[inline(always)]
    pub fn at(self, people: f32) -> f32 {
        self.flat + self.a_head * people
    }
}

pub struct Demands {
    guard: Line,
    /// The food that each role brings in beyond its meal.
    pub farmer_food: f32,
    pub worker_food: f32,
    pub soldier_food: f32,
    free_food: f32,
    /// The products that come without a worker.
    pub free_products: Line,
    pub worker_products: f32,
    pub worker_wall: f32,
    /// Those who come for nothing, and those who die without a raid.
    newcomers: Line,
    deaths: Line,
    newcomers_a_product: f32,
    most_for_products: f32,
}

impl Demands {
    pub fn of(today: &Today) -> Self {
        let sun = today.work.sun_chance as f32 / 100.0;
        let mean = |figure: &dyn Fn(bool) -> f32| sun * figure(true) + (1.0 - sun) * figure(false);
        let flat = |number| mean(&|sunny| today.flat(number, sunny) as f32);
        let rate = |number, heads| mean(&|sunny| today.rate(number, heads, sunny));
        let grown = mean(&|sunny| today.work.grown(today.base(Number::Harvest, sunny), sunny) as f32) / 100.0;
        let farmer_food = grown - today.meals.farmer as f32 + rate(Number::Food, Per::Farmers);
        let worker_food = rate(Number::Food, Per::Workers) - today.meals.worker as f32;
        let working = WORKING[usize::from(worker_food > farmer_food)];
        let line = |number| {
            let shares = [(Per::Workers, working), (Per::Farmers, 0.88 - working), (Per::Soldiers, 0.12)];
            Line {
                flat: flat(number),
                a_head: shares.into_iter().map(|(heads, share)| share * rate(number, heads)).sum(),
            }
        };
        let (wall, soldiers_a_raider) = (line(Number::Wall), 100.0 / today.base(Number::Strength, false) as f32);
        let largest_raid = ((today.raids.dice * today.raids.sides) as f32 + flat(Number::RaidSize)) / 100.0;
        let craft = mean(&|sunny| today.work.made(today.base(Number::Craft, sunny)) as f32) / 100.0;
        Self {
            guard: Line {
                flat: -wall.flat * soldiers_a_raider,
                a_head: (largest_raid - wall.a_head) * soldiers_a_raider,
            },
            farmer_food,
            worker_food,
            soldier_food: rate(Number::Food, Per::Soldiers) - today.meals.soldier as f32,
            free_food: flat(Number::Food),
            free_products: line(Number::Products),
            worker_products: craft + rate(Number::Products, Per::Workers),
            worker_wall: rate(Number::Wall, Per::Workers),
            newcomers: line(Number::Newcomers),
            newcomers_a_product: rate(Number::Newcomers, Per::Products),
            most_for_products: today.most_for_products(Number::Newcomers),
            deaths: line(Number::Deaths),
        }
    }

    #[inline(always)]
    pub fn guard(&self, people: f32) -> f32 {
        self.guard.at(people).max(0.0).min(people)
    }

    /// With a full guard, and all others at whatever feeds best.
    #[inline(always)]
    pub fn surplus(&self, people: f32) -> f32 {
        let guard = self.guard(people);
        (people - guard) * self.farmer_food.max(self.worker_food) + guard * self.soldier_food + self.free_food
    }

    /// The newcomers that a store of products draws each night.
    #[inline(always)]
    pub fn drawn_by(&self, products: f32) -> f32 {
        (self.newcomers_a_product * products).min(self.most_for_products)
    }

    /// The people that a night adds, whatever the orders.
    #[inline(always)]
    pub fn growth(&self, people: f32) -> f32 {
        self.newcomers.at(people).max(0.0) - self.deaths.at(people).max(0.0)
    }
}
