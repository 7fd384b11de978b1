//! The network's flags: all that it is told of a dawn which today's numbers cannot change.

use strum::VariantArray;

use super::demands::Demands;
use crate::advisor::learner::inputs::Flag;
use crate::games::seasons::card::{Card, Kind};
use crate::games::seasons::game::Seasons;
use crate::games::seasons::ids::Id;
use crate::games::seasons::kinds::BuildingKind;
use crate::games::seasons::numbers::Number;
use crate::games::seasons::position::Dawn;
use crate::games::seasons::today::Today;

/// Levels that one network serves differ in how many hardships they have.
const MOST_HARDSHIPS: usize = 6;
const PERIODS: [&str; 3] = ["today", "usual", "winter"];
const RULES: [&str; 12] = [
    "farmer_food",
    "worker_food",
    "soldier_food",
    "worker_products",
    "worker_wall",
    "recruit_cost",
    "soldier_cost",
    "losses",
    "spoils",
    "captives",
    "spoilage",
    "raid_chance",
];

/// A card has a flag if it leaves anything behind to value, and a second if it stands all year.
fn flags_of(card: &Card) -> usize {
    match card.kind {
        Kind::Answer { .. } => usize::from(!card.modifiers.is_empty()),
        Kind::Building { .. } | Kind::Charter => 2,
    }
}

/// Where each group of a scenario's flags begins.
pub struct Layout {
    days: u32,
    hardships: u32,
    winters: u32,
    kinds: u32,
    /// For each card, and each event that is a sequel.
    cards: Vec<u32>,
    sequels: Vec<u32>,
    pub names: Vec<String>,
}

impl Layout {
    pub fn of(game: &Seasons) -> Self {
        let mut names = Vec::from_iter(PERIODS.iter().flat_map(|period| RULES.map(|rule| format!("{period} {rule}"))));
        let mut add = |more: &mut dyn Iterator<Item = String>| {
            let first = names.len() as u32;
            names.extend(more);
            first
        };
        let kinds = BuildingKind::VARIANTS.iter().map(|kind| kind.word());
        let card_flags = |card: &Card| [card.id.clone(), format!("{}+", card.id)].into_iter().take(flags_of(card));
        Self {
            days: add(&mut (1..=game.days + 1).map(|day| format!("day {day}"))),
            hardships: add(&mut (0..=MOST_HARDSHIPS).map(|count| format!("{count} hardships"))),
            winters: add(&mut game.winters.keys().flat_map(|id| [id.clone(), format!("{id}+")])),
            kinds: add(&mut kinds.map(|kind| format!("{kind} buildings"))),
            cards: game.deck.cards().iter().map(|card| add(&mut card_flags(card))).collect(),
            sequels: (game.events.iter())
                .map(|(id, event)| add(&mut event.follows.iter().map(|_| format!("{id} due"))))
                .collect(),
            names,
        }
    }

    /// `periods` are the rules of today, of the day before winter, and of winter.
    pub fn flags(&self, game: &Seasons, dawn: &Dawn, periods: [(&Today, &Demands); 3]) -> Vec<Flag> {
        let (day, mut flags) = (dawn.village.day, Vec::with_capacity(64));
        let year_left = (game.days + 1 - day) as f32 / game.days as f32;
        let days_to_winter = (game.first_winter_day() - day).max(0) as f32 / game.days as f32;
        let winter_left = game.winter_days_from(day) as f32 / game.winter_days_from(1) as f32;
        let rules =
            periods.into_iter().zip([0.5, 1.5 * days_to_winter, winter_left]).flat_map(|((today, demands), weight)| {
                figures(game, today, demands).map(|figure| weight * figure.clamp(-3.0, 3.0))
            });
        flags.extend((0..).zip(rules));
        flags.push((self.days + day as u32 - 1, 1.0));
        flags.push((self.hardships + game.hardships.len().min(MOST_HARDSHIPS) as u32, 1.0));
        if let Some(winter) = dawn.winter {
            let first = self.winters + 2 * winter as u32;
            flags.extend([(first, 1.0), (first + 1, winter_left)]);
        }
        let standing = BuildingKind::VARIANTS.iter().map(|&kind| game.standing_of_kind(kind, dawn).min(6) as f32);
        flags.extend((self.kinds..).zip(standing.map(|count| count * days_to_winter)));
        for card in dawn.cards_in_force() {
            let first = self.cards[card.index()];
            flags.extend([(first, 1.0), (first + 1, 2.0 * year_left)].into_iter().take(flags_of(&game.deck[card])));
        }
        flags.extend(dawn.sequels.iter().map(|(_, event)| (self.sequels[event.index()], 1.0)));
        flags.retain(|&(_, strength)| strength != 0.0);
        flags
    }
}

/// For each of the [`RULES`], how far it lies from the scenario's plain one.
fn figures(game: &Seasons, today: &Today, demands: &Demands) -> [f32; RULES.len()] {
    let (number, meal) = (|number| today.base(number, false) as f32, game.meals.farmer.max(1) as f32);
    let against = |now: i64, plain: i64| 3.0 * (now - plain) as f32 / plain.max(1) as f32;
    [
        demands.farmer_food / meal - 0.5,
        (demands.worker_food + game.meals.worker as f32) / meal / 2.0,
        (demands.soldier_food + game.meals.soldier as f32) / meal / 3.0,
        demands.worker_products / game.work.products.max(1) as f32 - 1.0,
        8.0 * demands.worker_wall,
        against(today.costs.recruit, game.costs.recruit),
        against(today.costs.soldier, game.costs.soldier),
        number(Number::Losses) / 20.0,
        (number(Number::Loot) + number(Number::Plunder) / 3.0) / 200.0,
        number(Number::Captives) / 25.0,
        number(Number::Spoilage) / 15.0,
        today.flat(Number::RaidChance, false) as f32 / 30.0,
    ]
}
