//! A day from dawn to dawn: the signs, the card, the orders and the night.

use serde::{Deserialize, Serialize};

use super::card::Kind;
use super::deal::CARD_ROLLS;
use super::game::Seasons;
use super::goods::Goods;
use super::ids::{CardId, Set};
use super::numbers::Number;
use super::position::{Dawn, Deal, Morning, OFFER_SIZE};
use super::settings::is_unset;
use super::timed::TimedEffects;
use super::today::Today;
use crate::engine::chance::Dice;
use crate::engine::limits::{Cap, quantity};
use crate::engine::rules::Outcome;
use crate::games::settlement::roles::{Roles, RolesError};
use crate::games::settlement::state::{Settlement, starves, with_stores_changed};

/// Chances differ from day to day, so a fortune holds rolls: a roll no higher than the chance means that it happens.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fortune {
    #[serde(deserialize_with = "quantity")]
    pub sun_roll: i64,
    #[serde(deserialize_with = "quantity")]
    pub raid_roll: i64,
    #[serde(deserialize_with = "quantity")]
    pub raid_pct: i64,
    #[serde(deserialize_with = "quantity")]
    pub soldier_loss_pct: i64,
    #[serde(deserialize_with = "quantity")]
    pub civilian_loss_pct: i64,
    /// The rest are the next morning's signs.
    #[serde(deserialize_with = "quantity")]
    pub omen_roll: i64,
    #[serde(deserialize_with = "quantity")]
    pub travellers_roll: i64,
    pub card_rolls: [i64; OFFER_SIZE],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Report {
    pub sunny: bool,
    pub grown: i64,
    pub eaten: i64,
    pub spoiled: i64,
    pub made: i64,
    pub raid: bool,
    pub raiders: i64,
    pub overrun: bool,
    pub soldiers_lost: i64,
    pub civilians_lost: i64,
    pub loot: i64,
    /// Food taken from beaten raiders.
    #[serde(skip_serializing_if = "is_unset")]
    pub plunder: i64,
    /// Beaten raiders who joined, and people who died apart from any raid. Both count in `newcomers`.
    #[serde(skip_serializing_if = "is_unset")]
    pub captives: i64,
    #[serde(skip_serializing_if = "is_unset")]
    pub deaths: i64,
    /// Negative if more people went than came.
    pub newcomers: i64,
    pub capped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    Survived,
    Starved,
    WipedOut,
}

/// A morning once its card is paid for and in force.
#[derive(Clone, Debug)]
pub struct Chosen {
    pub card: Option<CardId>,
    pub dawn: Dawn,
    pub today: Today,
    pub travellers: i64,
    capped: bool,
}

impl Chosen {
    pub fn most_recruits(&self) -> i64 {
        self.travellers.min(self.today.costs.most_recruits(&self.dawn.village))
    }

    pub fn people(&self) -> i64 {
        self.dawn.village.people()
    }

    /// The village once these roles are given out and paid for.
    pub fn noon(&self, roles: &Roles) -> Result<Settlement, RolesError> {
        roles.paid_for(&self.dawn.village, &self.today.costs)
    }

    /// The rest of the day, from noon to the next dawn.
    pub fn play(&self, noon: &Settlement, fortune: &Fortune) -> (Dawn, Report) {
        let (today, mut cap) = (&self.today, Cap { reached: self.capped });
        let sunny = fortune.sun_roll <= today.work.sun_chance;
        let labour = today.labour(noon, sunny, &mut cap);
        let (evening, raid) = (labour.evening, fortune.raid_roll <= today.raids.chance);
        let overrun = raid && !today.repels(&evening, fortune.raid_pct);
        let night = match raid {
            false => evening,
            true if overrun => today.after_overrun(&evening, fortune.civilian_loss_pct),
            true => today.after_holding(&evening, fortune.raid_pct, fortune.soldier_loss_pct, &mut cap),
        };
        let village = today.waking(noon, sunny, &night, &mut cap);
        let more_civilians = night.workers + night.farmers - evening.workers - evening.farmers;
        let report = Report {
            sunny,
            grown: labour.grown,
            eaten: labour.eaten,
            spoiled: labour.spoiled,
            made: labour.made,
            raid,
            raiders: if raid { today.raiders(&evening, fortune.raid_pct) } else { 0 },
            overrun,
            soldiers_lost: evening.soldiers - night.soldiers,
            civilians_lost: (-more_civilians).max(0),
            loot: night.products - evening.products,
            plunder: night.food - evening.food,
            captives: more_civilians.max(0),
            deaths: today.deaths(noon, sunny).min(night.people()),
            newcomers: village.people() - night.people() + more_civilians.max(0),
            capped: cap.reached,
        };
        (self.dawn.followed_by(village), report)
    }
}

impl Seasons {
    pub(super) fn first_dawn(&self) -> Dawn {
        Dawn {
            village: self.start.settlement(),
            built: Set::EMPTY,
            is_building_day: false,
            charter: None,
            winter: None,
            timed: TimedEffects::default(),
            sequels: Vec::new(),
            offered: Set::EMPTY,
            met: Set::EMPTY,
        }
    }

    pub(super) fn omen_weights(&self) -> i64 {
        self.omens.iter().map(|omen| omen.weight).sum()
    }

    pub(super) fn roll_fortune(&self, dice: &mut Dice) -> Fortune {
        let raids = &self.raids;
        Fortune {
            sun_roll: dice.roll(1, 100),
            raid_roll: dice.roll(1, 100),
            raid_pct: (0..raids.dice).map(|_| dice.roll(1, raids.sides)).sum(),
            soldier_loss_pct: dice.within(raids.soldier_loss_pct),
            civilian_loss_pct: dice.within(raids.civilian_loss_pct),
            omen_roll: dice.roll(1, self.omen_weights()),
            travellers_roll: dice.within(self.travellers),
            card_rolls: [(); OFFER_SIZE].map(|()| dice.roll(0, CARD_ROLLS - 1)),
        }
    }

    /// Nothing stops the warband.
    fn raid_chance(&self, dawn: &Dawn, total: i64) -> i64 {
        if self.is_warband_night(dawn.village.day, dawn) { 100 } else { Number::RaidChance.clamped(total) }
    }

    pub(super) fn with_signs(&self, mut dawn: Dawn, fortune: &Fortune) -> Morning {
        let (day, mut roll) = (dawn.village.day, fortune.omen_roll);
        if self.is_winter_known(day) && dawn.winter.is_none() {
            // The draw of a card goes by the roll's first digits, and this by its last.
            dawn.winter = Some(fortune.card_rolls[0] as usize % self.winters.len());
        }
        let omen = self.omens.iter().find(|omen| {
            roll -= omen.weight;
            roll <= 0
        });
        let raid_chance = self.chance_under(omen.map_or(0, |omen| omen.raid_chance), &dawn);
        let travellers = self.travellers_with(fortune.travellers_roll, &dawn);
        let deal = self.deal(&mut dawn, fortune.card_rolls);
        Morning { dawn, raid_chance, travellers, deal }
    }

    pub(super) fn is_winter_known(&self, day: i64) -> bool {
        !self.winters.is_empty() && day >= self.calendar.winter_known
    }

    /// Tonight's chance of a raid, where the omen alone gives this one.
    pub(super) fn chance_under(&self, omen: i64, dawn: &Dawn) -> i64 {
        self.raid_chance(dawn, omen + self.added_to(Number::RaidChance, dawn))
    }

    pub(super) fn travellers_with(&self, roll: i64, dawn: &Dawn) -> i64 {
        match self.has_travellers(dawn.village.day, dawn) {
            true => Number::Travellers.clamped(roll + self.added_to(Number::Travellers, dawn)),
            false => 0,
        }
    }

    /// What taking no card gives this morning.
    pub(super) fn gift_for_passing(&self, morning: &Morning) -> Goods {
        let is_offer = matches!(morning.deal, Deal::Offer(_)) && !self.is_charter_day(morning.dawn.village.day);
        if is_offer { self.building_nothing_gives.among(morning.dawn.village.people()) } else { Goods::NONE }
    }

    /// Whether a building stands that the card needs, if it needs one.
    pub(super) fn is_open(&self, card: CardId, dawn: &Dawn) -> bool {
        self.deck[card].needs.is_none_or(|needed| dawn.built.among(&needed).count() > 0)
    }

    pub(super) fn put_in_force(&self, card: CardId, dawn: &mut Dawn) {
        match self.deck[card].kind {
            Kind::Building { .. } => {
                dawn.built.insert(card);
                dawn.is_building_day = true;
            }
            Kind::Charter => dawn.charter = Some(card),
            Kind::Answer { sequel, .. } => {
                dawn.timed.end_early(|earlier| !self.calendar.answers_overlap && self.deck[earlier].is_answer());
                dawn.timed.start(card, self.calendar.answers_last);
                let due = sequel.and_then(|sequel| Some((self.day_of_a_sequel(dawn)?, sequel)));
                dawn.sequels.extend(due);
            }
        }
    }

    /// Takes one of the morning's [`Seasons::options`]; `None` if it is closed, or cannot be paid for.
    pub(super) fn choose(&self, morning: &Morning, card: Option<CardId>) -> Option<Chosen> {
        let (village, mut cap) = (&morning.dawn.village, Cap::default());
        let [cost, gives] = match card {
            Some(card) if !self.is_open(card, &morning.dawn) => return None,
            Some(card) => [self.deck[card].cost, self.deck[card].gives].map(|own| own.among(village.people())),
            None => [Goods::NONE, self.gift_for_passing(morning)],
        };
        if cost.food > village.food || cost.products > village.products {
            return None;
        }
        let village = with_stores_changed(village, gives.food - cost.food, gives.products - cost.products, &mut cap);
        let mut dawn = Dawn { village, ..morning.dawn.clone() };
        if let Some(card) = card {
            self.put_in_force(card, &mut dawn);
        }
        // The omen already allows for what was in force at dawn.
        let change = self.added_to(Number::RaidChance, &dawn) - self.added_to(Number::RaidChance, &morning.dawn);
        let mut today = self.today(&dawn, self.raid_chance(&dawn, morning.raid_chance + change));
        today.joining = gives.people;
        Some(Chosen { card, dawn, today, travellers: morning.travellers, capped: cap.reached })
    }

    /// How the game ends, if it does, when this village wakes.
    #[inline]
    pub(super) fn outcome(&self, village: &Settlement) -> Option<Outcome<Ending>> {
        let people = village.people();
        if starves(village.food) {
            Some(Outcome::loss(Ending::Starved, 0))
        } else if people < self.fewest_people.max(1) {
            Some(Outcome::loss(Ending::WipedOut, 0))
        } else if village.day > self.days {
            let won = self.passing_title().is_none_or(|title| people >= title.score);
            Some(Outcome { ending: Ending::Survived, score: people, won })
        } else {
            None
        }
    }
}
