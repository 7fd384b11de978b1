//! One day's rules: the settlement's steps, with their numbers moved by all that is in force.

use strum::{EnumCount, VariantArray};

use super::game::Seasons;
use super::ids::CardId;
use super::kinds::BuildingKind;
use super::modifier::{Modifier, When};
use super::numbers::{Number, Numbers, Per};
use super::position::Dawn;
use crate::engine::limits::{CEILING, Cap, divide_up};
use crate::games::settlement::lookahead::RaidSizes;
use crate::games::settlement::raid::{after_overrun, holds, raiders, share};
use crate::games::settlement::settings::{Costs, Meals, Raids, Work};
use crate::games::settlement::state::{Settlement, next_dawn, starves, with_stores_changed};

#[derive(Clone, Debug)]
pub struct Today {
    pub costs: Costs,
    pub work: Work,
    pub meals: Meals,
    pub raids: Raids,
    raid_sizes: RaidSizes,
    pub spare_soldiers_live: bool,
    /// The people whom today's answer brings tonight, or takes away.
    pub joining: i64,
    /// In rain, and in sun.
    totals: [Numbers; 2],
    /// The effects that count heads or products, and so wait for the orders.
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
        let (deck, day) = (&self.deck, dawn.village.day);
        let (season, winter) = (self.season_index(day), self.winter_on(day, dawn));
        let last_night = winter.filter(|_| day == self.days).map_or(&[][..], |winter| &winter.on_last_night);
        let of_the_year = (deck.seasons[season].modifiers.iter().chain(&deck.hardships))
            .chain(winter.map_or(&[][..], |winter| &winter.modifiers).iter().chain(last_night));
        let of_cards = dawn.cards_in_force().filter(move |&card| Some(card) != idle).flat_map(move |card| {
            let times = 1 + self.doublers_of(card, dawn).filter(|&doubler| Some(doubler) != idle).count() as i64;
            deck[card].modifiers.iter().map(move |&modifier| Modifier { add: times * modifier.add, ..modifier })
        });
        let applying = of_the_year.copied().chain(of_cards).filter(move |modifier| match modifier.when {
            When::Season(wanted) => wanted == season,
            When::Built(building) => dawn.built.contains(building),
            When::Several(kind, least) => self.standing_of_kind(kind, dawn) >= least,
            When::BuildingDay => dawn.is_building_day,
            When::Always | When::Weather { .. } | When::Certain => true,
        });
        applying.map(|modifier| match modifier.per {
            Some((per, each)) if !per.waits_for_orders() => {
                Modifier { add: modifier.total(self.count(per, dawn), each), per: None, ..modifier }
            }
            _ => modifier,
        })
    }

    /// The standing buildings that make this one work once more.
    pub(super) fn doublers_of<'a>(&'a self, card: CardId, dawn: &'a Dawn) -> impl Iterator<Item = CardId> + 'a {
        let kind = self.deck[card].building_kind();
        let doubles = move |&other: &CardId| other != card && self.deck[other].doubles() == kind;
        self.deck.doublers.iter().filter(|&other| dawn.built.contains(other)).filter(doubles)
    }

    pub(super) fn standing_of_kind(&self, kind: BuildingKind, dawn: &Dawn) -> i64 {
        dawn.built.among(self.deck.of_kind(kind)).count()
    }

    /// Of anything that does not wait for the orders.
    pub(super) fn count(&self, per: Per, dawn: &Dawn) -> i64 {
        let stands = |kind: &&BuildingKind| self.standing_of_kind(**kind, dawn) > 0;
        match per {
            Per::Days => dawn.village.day,
            Per::Kinds => BuildingKind::VARIANTS.iter().filter(stands).count() as i64,
            _ => per.kind().map_or_else(|| dawn.built.count(), |kind| self.standing_of_kind(kind, dawn)),
        }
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
            (Number::RaidSize, if dawn.village.day == self.days { self.warband(dawn) } else { 0 }),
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
            spare_soldiers_live: raids.spare_soldiers_live,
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

    /// What one more head of some sort adds to a number, on average over the steps in which it counts.
    pub fn rate(&self, number: Number, heads: Per, sunny: bool) -> f32 {
        let own = (self.by_heads.iter())
            .filter(|modifier| modifier.number == number && modifier.when != (When::Weather { sunny: !sunny }));
        let rate = |modifier: &Modifier| {
            let (per, each) = modifier.per?;
            (per == heads || (per == Per::People && heads != Per::Products)).then(|| modifier.add as f32 / each as f32)
        };
        own.filter_map(rate).sum()
    }

    /// The most that a store of products can add to a number.
    pub fn most_for_products(&self, number: Number) -> f32 {
        let own =
            self.by_heads.iter().filter(|own| own.number == number && matches!(own.per, Some((Per::Products, _))));
        own.map(|own| own.total(CEILING, 1).abs() as f32).sum()
    }

    /// A number without the effects that count heads, and before it is held within its limits.
    pub fn flat(&self, number: Number, sunny: bool) -> i64 {
        self.totals[usize::from(sunny)][number as usize]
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
                    Per::Products => village.products,
                    _ => village.people(),
                };
                total = total.saturating_add(modifier.total(heads, each));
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
        let (raiders, number) = (self.raiders(evening, raid_pct), |number| self.by_night(number, evening));
        let fighting = match self.spare_soldiers_live {
            true => divide_up(100 * (raiders - number(Number::Wall)).max(0), number(Number::Strength)),
            false => evening.soldiers,
        };
        let dead = share(fighting.min(evening.soldiers), (loss_pct + number(Number::Losses)).clamp(0, 100));
        let taken = |spoils| raiders * number(spoils) / 100;
        let farmers = evening.farmers + share(raiders, number(Number::Captives));
        // It comes too late for a village that has starved.
        let food = if starves(evening.food) { 0 } else { taken(Number::Plunder) };
        let night = Settlement { soldiers: evening.soldiers - dead, farmers, ..*evening };
        with_stores_changed(&night, food, taken(Number::Loot), cap)
    }

    /// Those whom the night takes, raid or no raid.
    #[inline]
    pub fn deaths(&self, noon: &Settlement, sunny: bool) -> i64 {
        self.number(Number::Deaths, noon, sunny)
    }

    #[inline]
    pub fn after_overrun(&self, evening: &Settlement, loss_pct: i64) -> Settlement {
        after_overrun(evening, (loss_pct - self.by_night(Number::Shelter, evening)).clamp(0, 100))
    }

    /// The village that wakes after a night, with whoever has come or gone.
    #[inline]
    pub fn waking(&self, noon: &Settlement, sunny: bool, night: &Settlement, cap: &mut Cap) -> Settlement {
        // Those who come are farmers. Those who go are farmers first, and soldiers last.
        let farmers =
            night.farmers + self.joining + self.number(Number::Newcomers, noon, sunny) - self.deaths(noon, sunny);
        let workers = night.workers + farmers.min(0);
        let soldiers = (night.soldiers + workers.min(0)).max(0);
        next_dawn(&Settlement { farmers: farmers.max(0), workers: workers.max(0), soldiers, ..*night }, cap)
    }
}
