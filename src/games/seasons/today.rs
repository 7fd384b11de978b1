//! One day's rules: the settlement's steps, with their numbers moved by all that is in force.

use strum::EnumCount;

use super::game::Seasons;
use super::ids::CardId;
use super::modifier::{Modifier, When};
use super::numbers::{Number, Numbers, Per};
use super::position::Dawn;
use crate::engine::limits::{Cap, divide_up};
use crate::games::settlement::lookahead::RaidSizes;
use crate::games::settlement::raid::{after_holding, after_overrun, holds, raiders};
use crate::games::settlement::settings::{Costs, Meals, Raids, Work};
use crate::games::settlement::state::{Settlement, next_dawn, with_stores_changed};

#[derive(Clone, Debug)]
pub struct Today {
    pub costs: Costs,
    pub work: Work,
    pub meals: Meals,
    pub raids: Raids,
    raid_sizes: RaidSizes,
    /// The people whom today's answer brings tonight, or takes away.
    pub joining: i64,
    /// In rain, and in sun.
    totals: [Numbers; 2],
    /// The effects that count heads, and so wait for the orders.
    by_heads: Vec<Modifier>,
}

/// What a day's work came to.
#[derive(Clone, Copy)]
pub struct Labour {
    pub evening: Settlement,
    pub grown: i64,
    pub eaten: i64,
    pub made: i64,
    pub spoiled: i64,
}

impl Seasons {
    /// The effects in force, apart from those that wait on the weather or the omen.
    fn modifiers<'a>(&'a self, dawn: &'a Dawn, idle: Option<CardId>) -> impl Iterator<Item = Modifier> + 'a {
        let (deck, season) = (&self.deck, self.season_index(dawn.village.day));
        let all = (deck.seasons[season].modifiers.iter().chain(&deck.hardships)).chain(
            dawn.cards_in_force().filter(move |&card| Some(card) != idle).flat_map(|card| &deck[card].modifiers),
        );
        let applying = all.filter(move |modifier| match modifier.when {
            When::Season(wanted) => wanted == season,
            When::Built(building) => dawn.built.contains(building),
            When::Always | When::Weather { .. } | When::Certain => true,
        });
        applying.map(|&modifier| match modifier.per {
            Some((Per::Buildings, each)) => {
                Modifier { add: modifier.add * (dawn.built.count() / each), per: None, ..modifier }
            }
            _ => modifier,
        })
    }

    /// What is added to one of the morning's signs.
    pub(super) fn added_to(&self, sign: Number, dawn: &Dawn) -> i64 {
        self.added_without(None, sign, dawn)
    }

    pub(super) fn added_without(&self, idle: Option<CardId>, sign: Number, dawn: &Dawn) -> i64 {
        self.modifiers(dawn, idle).filter(|modifier| modifier.number == sign).map(|modifier| modifier.add).sum()
    }

    pub(super) fn today(&self, dawn: &Dawn, raid_chance: i64) -> Today {
        self.today_without(None, dawn, raid_chance)
    }

    /// The `idle` card still stands, and so is counted by others, but does nothing itself.
    pub(super) fn today_without(&self, idle: Option<CardId>, dawn: &Dawn, raid_chance: i64) -> Today {
        let mut plain = [0; Number::COUNT];
        for (number, value) in [
            (Number::SunChance, self.work.sun_chance),
            (Number::RecruitCost, self.costs.recruit),
            (Number::SoldierCost, self.costs.soldier),
            (Number::WorkerMeal, self.meals.worker),
            (Number::SoldierMeal, self.meals.soldier),
            (Number::Harvest, 100),
            (Number::Craft, 100),
            (Number::Strength, 100),
            (Number::RaidSize, if self.is_warband_night(dawn.village.day) { self.raids.warband } else { 0 }),
        ] {
            plain[number as usize] = value;
        }
        let (mut totals, mut by_heads) = ([plain; 2], Vec::new());
        self.modifiers(dawn, idle).for_each(|modifier| match (modifier.when, modifier.per) {
            (When::Certain, _) if raid_chance < 100 => {}
            (_, Some(_)) => by_heads.push(modifier),
            (When::Weather { sunny }, None) => totals[usize::from(sunny)][modifier.number as usize] += modifier.add,
            (_, None) => totals.iter_mut().for_each(|total| total[modifier.number as usize] += modifier.add),
        });
        let (total, raids) = (|number: Number| number.clamped(totals[0][number as usize]), &self.raids);
        Today {
            costs: Costs { recruit: total(Number::RecruitCost), soldier: total(Number::SoldierCost) },
            work: Work { sun_chance: total(Number::SunChance), ..self.work },
            meals: Meals { worker: total(Number::WorkerMeal), soldier: total(Number::SoldierMeal), ..self.meals },
            raids: Raids {
                chance: raid_chance,
                dice: raids.dice,
                sides: raids.sides,
                soldier_loss_pct: raids.soldier_loss_pct,
                civilian_loss_pct: raids.civilian_loss_pct,
            },
            raid_sizes: self.deck.raid_sizes.clone(),
            joining: 0,
            totals,
            by_heads,
        }
    }
}

impl Today {
    /// A number without the effects that count heads.
    pub fn base(&self, number: Number, sunny: bool) -> i64 {
        number.clamped(self.totals[usize::from(sunny)][number as usize])
    }

    /// The limit at which a number of the morning is held, if its effects would take it further.
    pub fn limit_reached(&self, number: Number) -> Option<i64> {
        Some(self.base(number, false)).filter(|&held| held != self.totals[0][number as usize])
    }

    #[inline(always)]
    fn number(&self, number: Number, village: &Settlement, sunny: bool) -> i64 {
        let mut total = self.totals[usize::from(sunny)][number as usize];
        for modifier in &self.by_heads {
            if modifier.number == number
                && modifier.when != (When::Weather { sunny: !sunny })
                && let Some((per, each)) = modifier.per
            {
                let heads = match per {
                    Per::Workers => village.workers,
                    Per::Farmers => village.farmers,
                    Per::Soldiers => village.soldiers,
                    Per::People | Per::Buildings => village.people(),
                };
                total = total.saturating_add(modifier.add * (heads / each));
            }
        }
        number.clamped(total)
    }

    /// The night's numbers never depend on the weather.
    #[inline(always)]
    fn by_night(&self, number: Number, village: &Settlement) -> i64 {
        self.number(number, village, false)
    }

    #[inline]
    pub fn labour(&self, noon: &Settlement, sunny: bool, cap: &mut Cap) -> Labour {
        let number = |number| self.number(number, noon, sunny);
        let grown =
            (self.work.grown(noon.farmers, sunny) * number(Number::Harvest) / 100 + number(Number::Food)).max(0);
        let made = (self.work.made(noon.workers) * number(Number::Craft) / 100 + number(Number::Products)).max(0);
        let eaten = self.meals.eaten(noon);
        let fed = with_stores_changed(noon, grown - eaten, made, cap);
        let spoiled = fed.food * number(Number::Spoilage) / 100;
        Labour { evening: Settlement { food: fed.food - spoiled, ..fed }, grown, eaten, made, spoiled }
    }

    #[inline]
    pub fn raiders(&self, village: &Settlement, raid_pct: i64) -> i64 {
        raiders(village.people(), (raid_pct + self.by_night(Number::RaidSize, village)).max(0))
    }

    /// The fewest and the most raiders that can come.
    pub fn raid_range(&self, village: &Settlement) -> (i64, i64) {
        let Raids { dice, sides, .. } = self.raids;
        (self.raiders(village, dice), self.raiders(village, dice * sides))
    }

    /// How many raiders the village can stop.
    #[inline]
    pub fn defence(&self, village: &Settlement) -> i64 {
        village.soldiers * self.by_night(Number::Strength, village) / 100 + self.by_night(Number::Wall, village)
    }

    #[inline]
    pub fn repels(&self, village: &Settlement, raid_pct: i64) -> bool {
        holds(self.defence(village), self.raiders(village, raid_pct))
    }

    /// The fewest soldiers whose [`Today::defence`] stops any raid, or else everyone.
    pub fn full_guard(&self, people: i64, workers: i64) -> i64 {
        self.guard_against(people, workers, self.raids.dice * self.raids.sides)
    }

    /// The sum of the raid dice that at most `pct` percent of raids exceed.
    pub fn largest_raid_but(&self, pct: i64) -> i64 {
        self.raid_sizes.largest_but(pct)
    }

    /// The fewest soldiers who stop a raid with this sum of the dice, or else everyone.
    pub fn guard_against(&self, people: i64, workers: i64, raid_pct: i64) -> i64 {
        let village = Settlement { day: 0, workers, farmers: people - workers, soldiers: 0, food: 0, products: 0 };
        let unstopped = (self.raiders(&village, raid_pct) - self.defence(&village)).max(0);
        divide_up(100 * unstopped, self.by_night(Number::Strength, &village)).min(people)
    }

    #[inline]
    pub fn after_holding(&self, evening: &Settlement, raid_pct: i64, loss_pct: i64, cap: &mut Cap) -> Settlement {
        let loot = self.raiders(evening, raid_pct) * self.by_night(Number::Loot, evening) / 100;
        let night = after_holding(evening, (loss_pct + self.by_night(Number::Losses, evening)).clamp(0, 100));
        with_stores_changed(&night, 0, loot, cap)
    }

    #[inline]
    pub fn after_overrun(&self, evening: &Settlement, loss_pct: i64) -> Settlement {
        after_overrun(evening, (loss_pct - self.by_night(Number::Shelter, evening)).clamp(0, 100))
    }

    /// The village that wakes after a night, with whoever has come or gone.
    #[inline]
    pub fn waking(&self, noon: &Settlement, sunny: bool, night: &Settlement, cap: &mut Cap) -> Settlement {
        // Those who come are farmers. Those who go are farmers first, and soldiers last.
        let farmers = night.farmers + self.joining + self.number(Number::Newcomers, noon, sunny);
        let workers = night.workers + farmers.min(0);
        let soldiers = (night.soldiers + workers.min(0)).max(0);
        next_dawn(&Settlement { farmers: farmers.max(0), workers: workers.max(0), soldiers, ..*night }, cap)
    }
}
