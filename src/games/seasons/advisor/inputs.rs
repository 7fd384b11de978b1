//! A village of Seasons as the network sees it. The features are rough guides, in units that suit any scenario.

use super::demands::Demands;
use super::flags::Layout;
use crate::advisor::learner::Row;
use crate::advisor::learner::inputs::{Features, Flag, InputNames, Inputs};
use crate::advisor::learner::network::Network;
use crate::games::seasons::game::Seasons;
use crate::games::seasons::numbers::Number;
use crate::games::seasons::position::Dawn;
use crate::games::seasons::winter::SOME_RISK;
use crate::games::settlement::state::Settlement;

/// In meals a head: about the most that an event asks for.
const EVENT_FOOD: f32 = 1.0;

/// A scenario, with what the network needs of it worked out once.
pub struct Setting {
    pub game: Seasons,
    layout: Layout,
    /// A middling number of people.
    size: f32,
    building_cost: f32,
}

impl Setting {
    pub fn new(game: &Seasons) -> Self {
        let (deck, dawn) = (&game.deck, game.first_dawn());
        let building_costs: i64 = deck.buildings.iter().map(|card| deck[card].cost.products).sum();
        let open_days = (1..=game.days).filter(|&day| game.has_travellers(day, &dawn)).count() as f32;
        Self {
            game: game.clone(),
            layout: Layout::of(game),
            size: game.start.people as f32 + open_days * (game.travellers.low + game.travellers.high) as f32 / 6.0,
            building_cost: (building_costs as f32 / deck.buildings.count().max(1) as f32).max(1.0),
        }
    }

    pub fn input_names(&self) -> InputNames {
        let dawn = self.game.first_dawn();
        InputNames::new(&DawnFeatures(&Encoder::new(self, &dawn), &dawn.village), self.layout.names.clone())
    }

    /// The value of a position before its signs are drawn.
    pub fn value(&self, network: &Network, dawn: &Dawn) -> f32 {
        let encoder = Encoder::new(self, dawn);
        encoder.value(network, &network.flag_sum(&encoder.flags), &dawn.village)
    }
}

/// All that the features need to know about a dawn, apart from its village.
pub struct Encoder {
    pub flags: Vec<Flag>,
    today: Demands,
    /// On the last day before winter.
    usual: Demands,
    winter: Demands,
    last_night: Demands,
    days_to_winter: f32,
    /// Before the last.
    winter_days: f32,
    /// From 0, a week or more ahead, to 1.
    winter_nearness: f32,
    end_nearness: f32,
    time: f32,
    travellers_to_come: f32,
    /// The most food that can still be used: for each head, and for those travellers.
    appetite: f32,
    recruits_food: f32,
    size: f32,
    /// The usual guard and meal for one.
    threat_a_head: f32,
    meal: f32,
    soldiers_a_product: f32,
    recruits_a_food: f32,
    building_cost: f32,
    /// 1 if this morning has an offer.
    offer: f32,
}

impl Encoder {
    pub fn new(setting: &Setting, dawn: &Dawn) -> Self {
        let (game, day) = (&setting.game, dawn.village.day);
        let (first_winter_day, today) = (game.first_winter_day(), game.today(dawn, SOME_RISK));
        let [usual, winter, last_night] =
            [(first_winter_day - 1).max(1), first_winter_day, game.days].map(|day| game.rules_on(day, dawn));
        let [today_asks, usual_asks, winter_asks] = [&today, &usual, &winter].map(Demands::of);
        let (days_to_winter, winter_days) = ((first_winter_day - day).max(0), game.winter_days_from(day));
        let travellers_on = |then: i64| {
            let rules = match then {
                _ if !game.has_travellers(then, dawn) => return 0.0,
                _ if then == day => &today,
                _ if then >= first_winter_day => &winter,
                _ => &usual,
            };
            // The season's own part is counted on its own days.
            let of_season = |day: i64| {
                let own = game.deck.seasons[game.season_index(day)].modifiers.iter();
                own.filter(|own| own.number == Number::Travellers && own.per.is_none()).map(|own| own.add).sum::<i64>()
            };
            let shift = if then > day && then < first_winter_day {
                of_season(then) - of_season(first_winter_day - 1)
            } else {
                0
            };
            let added = rules.flat(Number::Travellers, false) + shift;
            ((game.travellers.low + game.travellers.high) as f32 / 2.0 + added as f32).max(0.0)
        };
        let travellers_to_come = (day..=game.days).map(travellers_on).sum::<f32>();
        let nearness = |then: i64| (1.0 - (then - day) as f32 / 7.0).clamp(0.0, 1.0);
        let meals = &game.meals;
        let (meal, most_eaten) = (meals.farmer.max(1) as f32, meals.farmer.max(meals.worker).max(meals.soldier) as f32);
        let last_night = Demands::of(&last_night);
        let hunger = [&winter_asks, &last_night].map(|asks| most_eaten.max(-asks.worker_food));
        let events_left = (day..=game.days).filter(|&day| game.is_event_day(day)).count() as f32;
        Self {
            flags: setting.layout.flags(
                game,
                dawn,
                [(&today, &today_asks), (&usual, &usual_asks), (&winter, &winter_asks)],
            ),
            today: today_asks,
            usual: usual_asks,
            winter: winter_asks,
            last_night,
            days_to_winter: days_to_winter as f32,
            winter_days: (winter_days - 1).max(0) as f32,
            winter_nearness: nearness(first_winter_day),
            end_nearness: nearness(game.days),
            time: day as f32 / game.days as f32,
            travellers_to_come,
            appetite: hunger[0] * (game.days - day) as f32 + hunger[1] + EVENT_FOOD * meal * events_left,
            recruits_food: 2.0 * travellers_to_come * winter.costs.recruit.max(today.costs.recruit) as f32,
            size: setting.size,
            threat_a_head: ((game.raids.dice * game.raids.sides) as f32 / 100.0).min(1.0),
            meal,
            soldiers_a_product: 1.0 / (today.costs.soldier as f32).max(0.1),
            recruits_a_food: 1.0
                / (today.costs.recruit as f32 * travellers_on(day).max(game.travellers.high.max(1) as f32)),
            building_cost: setting.building_cost,
            offer: f32::from(game.is_offer_day(day)),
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

    /// Those who will come or die, whatever the orders.
    #[inline(always)]
    fn growth(&self, people: f32) -> f32 {
        let later = people + 0.4 * self.travellers_to_come;
        let before_winter = self.today.growth(people) * self.days_to_winter.min(1.0)
            + self.usual.growth(later) * (self.days_to_winter - 1.0).max(0.0);
        (before_winter + self.winter.growth(later) * self.winter_days + self.last_night.growth(later))
            .max(-0.8 * people)
    }

    /// The score that an output of 1 stands for: about what the village could grow to.
    #[inline(always)]
    fn scale(&self, village: &Settlement) -> f32 {
        let people = village.people().max(1) as f32;
        people + 0.6 * self.travellers_to_come + 0.8 * self.growth(people)
    }
}

struct DawnFeatures<'a>(&'a Encoder, &'a Settlement);

impl Features for DawnFeatures<'_> {
    #[inline(always)]
    fn each(&self, mut give: impl FnMut(&str, f32)) {
        let &Self(encoder, village) = self;
        let (people, products) = (village.people().max(1) as f32, village.products as f32);
        // What can never be eaten is worth nothing.
        let food = (village.food as f32).min(people * encoder.appetite + encoder.recruits_food);
        let (a_meal, a_guard) = (1.0 / (people * encoder.meal), 1.0 / (people * encoder.threat_a_head));
        let (size, guard) = ((people / encoder.size).min(5.0), encoder.today.guard(people));
        let arms = village.soldiers as f32 + products * encoder.soldiers_a_product;
        let spare_arms = (arms - guard) * a_guard;
        let winter_need = -encoder.winter.surplus(people) * encoder.winter_days - encoder.last_night.surplus(people);
        let spare_food = (food - winter_need) * a_meal;
        let (surplus, a_scale) = (encoder.today.surplus(people), 1.0 / encoder.scale(village));
        let food_by_winter =
            spare_food + encoder.usual.surplus(people) * a_meal * encoder.days_to_winter.min(6.0) * 0.6;
        give("size", 2.0 * size - 2.0);
        give("root_size", 3.0 * size.sqrt() - 3.0);
        give("share_grown", 3.0 * (people * a_scale).min(2.0) - 2.0);
        give("share_to_come", 2.0 * (encoder.travellers_to_come * a_scale).min(3.0) - 1.0);
        give("soldiers", (village.soldiers as f32 * a_guard).min(3.0) * 1.5 - 1.0);
        give("food", (food * a_meal).min(14.0) * 0.4 - 1.0);
        give("root_food", (food * a_meal).min(14.0).sqrt() * 1.2 - 1.5);
        give("food_when_scarce", (food * a_meal).min(0.6) * 3.0 - 1.4);
        give("food_for_recruits", (food * encoder.recruits_a_food).min(1.5) * 1.5 - 1.2);
        give("products", (products / encoder.building_cost).min(4.0) - 1.0);
        give("products_for_offer", (products / encoder.building_cost).min(1.6) * 1.5 * encoder.offer);
        give("arms_lacking", spare_arms.clamp(-1.0, 0.0) * 4.0 + 0.3);
        give("arms_just_spare", spare_arms.clamp(0.0, 0.6) * 3.0 - 1.0);
        give("arms_to_spare", spare_arms.clamp(0.0, 4.0) * 0.8 - 0.7);
        let for_last_night = (arms - encoder.last_night.guard(people)) * a_guard;
        give("arms_for_last_night", for_last_night.clamp(-1.5, 1.0) * 2.0 * encoder.end_nearness);
        give("food_for_winter", spare_food.clamp(-4.0, 8.0) * 0.5 * encoder.winter_nearness);
        give("food_at_winter", spare_food.clamp(-0.7, 1.0) * 2.0 * encoder.winter_nearness * encoder.winter_nearness);
        give("food_by_winter", food_by_winter.clamp(-2.0, 3.0) * 0.7);
        give("winter_need", (winter_need * a_meal).clamp(-3.0, 8.0) * 0.6 - 1.0);
        give("surplus", (surplus * a_meal).clamp(-3.0, 4.0) - 0.8);
        give("surplus_for_recruits", (surplus * encoder.recruits_a_food).clamp(-0.5, 2.5) - 0.8);
        give("guard", (guard * a_guard).min(3.0) * 3.0 - 2.5);
        give("usual_guard", (encoder.usual.guard(people) * a_guard).min(3.0) * 3.0 * (1.0 - encoder.time) - 1.0);
        give("winter_guard", (encoder.winter.guard(people) * a_guard).min(3.0) * 2.0 - 1.5);
        let free_arms = encoder.today.free_products.at(people) * encoder.soldiers_a_product * a_guard;
        give("free_products", free_arms.clamp(-0.8, 0.8) * 4.0);
        let drawn = encoder.usual.drawn_by(products) * (encoder.days_to_winter + encoder.winter_days + 1.0) * a_scale;
        give("drawn_by_products", (6.0 * drawn).clamp(-4.0, 4.0));
        give("time", 3.0 * encoder.time - 1.5);
    }
}
