//! A village of Seasons as the network sees it. The features are rough guides, in units that suit any scenario.

use crate::advisor::learner::Row;
use crate::advisor::learner::inputs::{Features, InputNames, Inputs};
use crate::advisor::learner::network::Network;
use crate::games::seasons::game::Seasons;
use crate::games::seasons::ids::Id;
use crate::games::seasons::numbers::Number;
use crate::games::seasons::position::Dawn;
use crate::games::seasons::today::Today;
use crate::games::seasons::winter::SOME_RISK;
use crate::games::settlement::state::Settlement;

/// What a day asks of a village, in a form that is quick to apply to any size.
struct Demands {
    guard_a_head: f32,
    guard_spared: f32,
    farmer_surplus: f32,
    /// Against a farmer.
    soldier_lack: f32,
    food: f32,
}

impl Demands {
    fn of(today: &Today) -> Self {
        let base = |number| today.base(number, false) as f32;
        let sun = today.work.sun_chance as f32 / 100.0;
        let mean = |figure: &dyn Fn(bool) -> i64| sun * figure(true) as f32 + (1.0 - sun) * figure(false) as f32;
        let grown = mean(&|sunny| today.work.grown(today.base(Number::Harvest, sunny), sunny)) / 100.0;
        let farmer_surplus = grown - today.meals.farmer as f32;
        Self {
            guard_a_head: ((today.raids.dice * today.raids.sides) as f32 + base(Number::RaidSize))
                / base(Number::Strength),
            guard_spared: 100.0 * base(Number::Wall) / base(Number::Strength),
            farmer_surplus,
            soldier_lack: farmer_surplus + today.meals.soldier as f32,
            food: mean(&|sunny| today.base(Number::Food, sunny)),
        }
    }

    fn guard(&self, people: f32) -> f32 {
        (people * self.guard_a_head - self.guard_spared).max(0.0).min(people)
    }

    fn surplus(&self, people: f32) -> f32 {
        people * self.farmer_surplus - self.guard(people) * self.soldier_lack + self.food
    }
}

/// All that the features need to know about a dawn, apart from its village.
pub struct Encoder {
    pub flags: Vec<usize>,
    today: Demands,
    winter: Demands,
    last_night: Demands,
    winter_days: f32,
    /// From 0, a week or more ahead, to 1.
    winter_nearness: f32,
    end_nearness: f32,
    time: f32,
    travellers_to_come: f32,
    /// A middling number of people, and the usual guard and meal for one.
    size: f32,
    threat_a_head: f32,
    meal: f32,
    soldiers_a_product: f32,
    recruits_a_food: f32,
    building_cost: f32,
    free_products: f32,
    losses: f32,
}

/// There is a flag for each dawn, the one after the last day included, and then one for each card.
pub fn input_names(game: &Seasons) -> InputNames {
    let dawn = game.first_dawn();
    let days = (1..=game.days + 1).map(|day| format!("day {day}"));
    let cards = game.deck.cards().iter().map(|card| card.id.clone());
    InputNames::new(&DawnFeatures(&Encoder::new(game, &dawn), &dawn.village), days.chain(cards))
}

impl Encoder {
    pub fn new(game: &Seasons, dawn: &Dawn) -> Self {
        let (day, deck, today) = (dawn.village.day, &game.deck, game.today(dawn, SOME_RISK));
        let first_winter_day = game.first_winter_day();
        // An answer that was only an exchange leaves nothing behind to value.
        let cards = dawn.cards_in_force().filter(|&card| deck[card].is_building() || !deck[card].modifiers.is_empty());
        let cards = cards.map(|card| game.days as usize + 1 + card.index());
        let travellers = (game.travellers.low + game.travellers.high) as f32 / 2.0;
        let travellers_from = |first: i64| {
            travellers
                * (first..=game.days).filter(|&day| deck.seasons[game.season_index(day)].has_travellers).count() as f32
        };
        let nearness = |then: i64| (1.0 - (then - day) as f32 / 7.0).clamp(0.0, 1.0);
        let building_costs: i64 = deck.buildings.iter().map(|card| deck[card].cost.products).sum();
        Self {
            flags: std::iter::once(day as usize - 1).chain(cards).collect(),
            today: Demands::of(&today),
            winter: Demands::of(&game.rules_on(first_winter_day, dawn)),
            last_night: Demands::of(&game.rules_on(game.days, dawn)),
            winter_days: game.winter_days_from(day) as f32,
            winter_nearness: nearness(first_winter_day),
            end_nearness: nearness(game.days),
            time: day as f32 / game.days as f32,
            travellers_to_come: travellers_from(day),
            size: game.start.people as f32 + travellers_from(1) / 3.0,
            threat_a_head: ((game.raids.dice * game.raids.sides) as f32 / 100.0).min(1.0),
            meal: game.meals.farmer.max(1) as f32,
            soldiers_a_product: 1.0 / (today.costs.soldier as f32).max(0.1),
            recruits_a_food: 1.0 / (today.costs.recruit as f32 * game.travellers.high.max(1) as f32),
            building_cost: (building_costs as f32 / deck.buildings.count().max(1) as f32).max(1.0),
            free_products: today.base(Number::Products, true) as f32,
            losses: (today.base(Number::Losses, true) as f32 / 20.0).clamp(-2.0, 2.0),
        }
    }

    #[inline]
    pub fn value(&self, network: &Network, flag_sum: &Row, village: &Settlement) -> f32 {
        self.scale(village) * network.value(flag_sum, &DawnFeatures(self, village))
    }

    /// With their scale.
    pub fn inputs(&self, village: &Settlement) -> (Inputs, f32) {
        (Inputs::new(&DawnFeatures(self, village), self.flags.clone()), self.scale(village))
    }

    /// The score that an output of 1 stands for: about what the village could grow to.
    #[inline]
    fn scale(&self, village: &Settlement) -> f32 {
        village.people().max(1) as f32 + 0.6 * self.travellers_to_come
    }
}

struct DawnFeatures<'a>(&'a Encoder, &'a Settlement);

impl Features for DawnFeatures<'_> {
    #[inline(always)]
    fn each(&self, mut give: impl FnMut(&str, f32)) {
        let &Self(encoder, village) = self;
        let (people, food, products) = (village.people().max(1) as f32, village.food as f32, village.products as f32);
        let (a_meal, a_guard) = (1.0 / (people * encoder.meal), 1.0 / (people * encoder.threat_a_head));
        let (size, guard) = ((people / encoder.size).min(4.0), encoder.today.guard(people));
        let arms = village.soldiers as f32 + products * encoder.soldiers_a_product;
        let spare_arms = (arms - guard) * a_guard;
        let winter_need = -encoder.winter.surplus(people) * encoder.winter_days;
        let spare_food = (food - winter_need) * a_meal;
        give("size", 2.0 * size - 2.0);
        give("root_size", 3.0 * size.sqrt() - 3.0);
        give("share_grown", 3.0 * people / encoder.scale(village) - 2.0);
        give("soldiers", (village.soldiers as f32 * a_guard).min(3.0) * 1.5 - 1.0);
        give("food", (food * a_meal).min(8.0) * 0.6 - 1.0);
        give("food_when_scarce", (food * a_meal).min(0.6) * 3.0 - 1.4);
        give("food_for_recruits", (food * encoder.recruits_a_food).min(1.5) * 1.5 - 1.2);
        give("products", (products / encoder.building_cost).min(3.0) - 1.0);
        give("arms_lacking", spare_arms.clamp(-1.0, 0.0) * 4.0 + 0.3);
        give("arms_just_spare", spare_arms.clamp(0.0, 0.6) * 3.0 - 1.0);
        give("arms_to_spare", spare_arms.clamp(0.0, 3.0) - 0.7);
        give(
            "arms_for_last_night",
            ((arms - encoder.last_night.guard(people)) * a_guard).clamp(-1.5, 1.0) * 2.0 * encoder.end_nearness,
        );
        give("food_for_winter", spare_food.clamp(-4.0, 4.0) * 0.7 * encoder.winter_nearness);
        give("food_at_winter", spare_food.clamp(-0.7, 1.0) * 2.0 * encoder.winter_nearness * encoder.winter_nearness);
        give("winter_need", (winter_need * a_meal).clamp(-3.0, 6.0) * 0.7 - 1.0);
        give("surplus", (encoder.today.surplus(people) * a_meal).clamp(-3.0, 4.0) - 0.8);
        give("guard", (guard * a_guard).min(3.0) * 3.0 - 2.5);
        give("free_products", (encoder.free_products * encoder.soldiers_a_product * a_guard).clamp(-0.5, 0.5) * 6.0);
        give("losses", encoder.losses);
        give("time", 3.0 * encoder.time - 1.5);
    }
}
