//! A day from dawn to dawn: the signs, the card, the orders and the night.

use serde::{Deserialize, Serialize};

use super::card::Kind;
use super::game::Seasons;
use super::ids::{CardId, Id, Set};
use super::numbers::Number;
use super::position::{Dawn, Deal, Morning, OFFER_SIZE};
use super::timed::TimedEffects;
use super::today::Today;
use crate::engine::chance::Dice;
use crate::engine::limits::{Cap, quantity};
use crate::engine::rules::Outcome;
use crate::games::settlement::roles::{Roles, RolesError};
use crate::games::settlement::state::{Settlement, starves, with_stores_changed};

/// A card's roll lies below this, and gives its place as that fraction of the cards left.
pub const CARD_ROLLS: i64 = 1_000_000;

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
            civilians_lost: evening.workers + evening.farmers - night.workers - night.farmers,
            loot: night.products - evening.products,
            newcomers: village.people() - night.people(),
            capped: cap.reached,
        };
        (self.dawn.followed_by(village), report)
    }
}

/// Takes one of a `pile` by its place among those that are not yet `shown`.
fn draw<I: Id>(pile: &Set<I>, shown: &mut Set<I>, roll: i64) -> Option<I> {
    let left = pile.without(shown);
    let drawn = left.iter().nth((roll * left.count() / CARD_ROLLS) as usize)?;
    shown.insert(drawn);
    Some(drawn)
}

impl Seasons {
    pub(super) fn first_dawn(&self) -> Dawn {
        let (village, timed) = (self.start.settlement(), TimedEffects::default());
        Dawn { village, built: Set::EMPTY, timed, offered: Set::EMPTY, met: Set::EMPTY }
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
    fn raid_chance(&self, day: i64, total: i64) -> i64 {
        if self.is_warband_night(day) { 100 } else { Number::RaidChance.clamped(total) }
    }

    pub(super) fn with_signs(&self, mut dawn: Dawn, fortune: &Fortune) -> Morning {
        let (deck, day, mut roll) = (&self.deck, dawn.village.day, fortune.omen_roll);
        let omen = self.omens.iter().find(|omen| {
            roll -= omen.weight;
            roll <= 0
        });
        let omen = omen.map_or(0, |omen| omen.raid_chance);
        let raid_chance = self.raid_chance(day, omen + self.added_to(Number::RaidChance, &dawn));
        let season = &deck.seasons[self.season_index(day)];
        let travellers = match season.has_travellers {
            true => Number::Travellers.clamped(fortune.travellers_roll + self.added_to(Number::Travellers, &dawn)),
            false => 0,
        };
        let deal = if self.is_offer_day(day) {
            Deal::offer(fortune.card_rolls.map(|roll| draw(&deck.buildings, &mut dawn.offered, roll)))
        } else if self.is_event_day(day) {
            draw(&season.events, &mut dawn.met, fortune.card_rolls[0]).map_or(Deal::Nothing, Deal::Event)
        } else {
            Deal::Nothing
        };
        Morning { dawn, raid_chance, travellers, deal }
    }

    /// What can be chosen, whether or not it can be paid for. The last is always free, and is the default.
    pub(super) fn options(&self, deal: Deal) -> Vec<Option<CardId>> {
        match deal {
            Deal::Nothing => vec![None],
            Deal::Offer(offer) => offer.into_iter().filter(Option::is_some).chain([None]).collect(),
            Deal::Event(event) => self.deck[event].answers.map(Some).into(),
        }
    }

    /// The village once a card is paid for, and the people whom it brings tonight; `None` if it cannot be paid for.
    fn after_paying(&self, village: &Settlement, card: CardId, cap: &mut Cap) -> Option<(Settlement, i64)> {
        let card = &self.deck[card];
        let (cost, gives) = (card.cost.among(village.people()), card.gives.among(village.people()));
        if cost.food > village.food || cost.products > village.products {
            return None;
        }
        Some((with_stores_changed(village, gives.food - cost.food, gives.products - cost.products, cap), gives.people))
    }

    pub(super) fn put_in_force(&self, card: CardId, dawn: &mut Dawn) {
        match self.deck[card].kind {
            Kind::Building { .. } => dawn.built.insert(card),
            Kind::Answer { .. } => {
                dawn.timed.end_early(|earlier| self.deck[earlier].is_answer());
                dawn.timed.start(card, self.calendar.answers_last);
            }
        }
    }

    /// Takes one of the morning's [`Seasons::options`]; `None` if it cannot be paid for.
    pub(super) fn choose(&self, morning: &Morning, card: Option<CardId>) -> Option<Chosen> {
        let (mut dawn, mut joining, mut cap) = (morning.dawn.clone(), 0, Cap::default());
        if let Some(card) = card {
            (dawn.village, joining) = self.after_paying(&dawn.village, card, &mut cap)?;
            self.put_in_force(card, &mut dawn);
        }
        // The omen already allows for what was in force at dawn.
        let change = self.added_to(Number::RaidChance, &dawn) - self.added_to(Number::RaidChance, &morning.dawn);
        let mut today = self.today(&dawn, self.raid_chance(dawn.village.day, morning.raid_chance + change));
        today.joining = joining;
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
