//! What one card contributes: the difference between a day under the rules as they are, and the same day without it.

use std::ops::Add;

use super::card::Kind;
use super::day::Fortune;
use super::game::Seasons;
use super::ids::CardId;
use super::numbers::Number;
use super::phrases::change;
use super::position::{Dawn, Morning};
use super::state::State;
use super::today::Today;
use crate::engine::limits::Cap;
use crate::engine::rules::Turn;
use crate::engine::view::{Holding, Share};
use crate::engine::words::{Noun, listed, number};
use crate::games::settlement::state::Settlement;

const LIVES: Noun = Noun::new("life", "lives");
/// Of the people, at least, in the ordinary day by which a card on offer is measured.
const USUAL_WORKERS_PCT: i64 = 15;

#[derive(Clone, Copy, Default, PartialEq)]
struct Gift {
    food: i64,
    products: i64,
    people: i64,
    travellers: i64,
    stopped: i64,
    lives: i64,
}

impl Gift {
    fn combined(self, other: Self, sign: i64) -> Self {
        Self {
            food: self.food + sign * other.food,
            products: self.products + sign * other.products,
            people: self.people + sign * other.people,
            travellers: self.travellers + sign * other.travellers,
            stopped: self.stopped + sign * other.stopped,
            lives: self.lives + sign * other.lives,
        }
    }
}

impl Add for Gift {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combined(other, 1)
    }
}

/// A day's orders and its luck.
struct Trial {
    dawn: Settlement,
    noon: Settlement,
    sunny: bool,
    /// Its size and the percentage that it kills, and whether it is held.
    raid: Option<(i64, i64, bool)>,
}

impl Trial {
    fn under(&self, today: &Today) -> Gift {
        let (Self { dawn, noon, sunny, .. }, cap) = (self, &mut Cap::default());
        let labour = today.labour(noon, *sunny, cap);
        let (night, stopped) = self.raid.map_or((*noon, 0), |(size, loss, is_held)| {
            let night =
                if is_held { today.after_holding(noon, size, loss, cap) } else { today.after_overrun(noon, loss) };
            (night, today.defence(noon) - today.raiders(noon, size))
        });
        let (deaths, captives) = (today.deaths(noon, *sunny), (night.farmers - noon.farmers).max(0));
        Gift {
            food: labour.grown - labour.eaten - labour.spoiled + night.food
                - today.costs.recruiting(noon.people() - dawn.people()),
            products: labour.made + night.products - today.costs.training(dawn.soldiers, noon.soldiers),
            people: today.waking(noon, *sunny, noon, cap).people() - today.joining + deaths + captives,
            travellers: 0,
            stopped,
            lives: night.people() - captives - deaths,
        }
    }

    fn gain(&self, with: &Today, without: &Today) -> Gift {
        self.under(with).combined(self.under(without), -1)
    }
}

impl Seasons {
    fn gift(&self, turn: &Turn<Self>, card: CardId) -> Gift {
        let (chosen, report) = (&turn.plan.chosen, &turn.report);
        let Fortune { raid_pct, soldier_loss_pct, civilian_loss_pct, .. } = turn.fortune;
        let loss = if report.overrun { civilian_loss_pct } else { soldier_loss_pct };
        let raid = report.raid.then_some((raid_pct, loss, !report.overrun));
        let trial = Trial { dawn: chosen.dawn.village, noon: turn.plan.noon, sunny: report.sunny, raid };
        let without = self.today_without(Some(card), &chosen.dawn, chosen.today.raids.chance);
        let gift = trial.gain(&chosen.today, &without);
        let tomorrow = chosen.dawn.followed_by(turn.after.village());
        let [more, fewer] = [None, Some(card)].map(|idle| self.added_without(idle, Number::Travellers, &tomorrow));
        let travellers = (more - fewer).min(turn.after.travellers);
        let stopped = if report.overrun { 0 } else { gift.stopped.min(without.raiders(&trial.noon, raid_pct)) };
        Gift { travellers: if turn.after.travellers > 0 { travellers } else { 0 }, stopped, ..gift }
    }

    /// The weightiest first.
    fn gift_in_words(&self, gift: Gift) -> Vec<String> {
        let words = &self.words;
        let said = |amount: i64, noun: &Noun, good: &str, bad: &str| {
            format!("{} {} {}", number(amount.abs()), noun.of(amount.abs()), if amount > 0 { good } else { bad })
        };
        let mut parts = [
            (20 * gift.people, change(gift.people, &words.people)),
            (20 * gift.lives, said(gift.lives, &LIVES, "saved", "lost")),
            (10 * gift.stopped, said(gift.stopped, &words.raiders, "stopped", "more")),
            (8 * gift.travellers, change(gift.travellers, &words.travellers)),
            (3 * gift.products, change(gift.products, &words.products)),
            (gift.food, change(gift.food, &words.food)),
        ];
        parts.sort_by_key(|(weight, _)| (*weight < 0, -weight.abs()));
        parts.into_iter().filter(|(weight, _)| *weight != 0).map(|(_, words)| words).collect()
    }

    /// The charter, and then the buildings in the order in which they went up.
    pub(super) fn standing<'a>(&'a self, state: &'a State) -> impl Iterator<Item = CardId> + 'a {
        state.charter().into_iter().chain(&state.built).filter_map(|id| self.deck.find(id))
    }

    pub(super) fn shares_of(&self, turn: &Turn<Self>) -> Vec<Share> {
        let share = |(holding, card)| {
            let gave = self.gift_in_words(self.gift(turn, card));
            (!gave.is_empty()).then(|| Share { holding, name: self.deck[card].name.clone(), gave })
        };
        self.standing(&turn.after).enumerate().filter_map(share).collect()
    }

    pub(super) fn holdings_after(&self, state: &State, turns: &[Turn<Self>]) -> Vec<Holding> {
        let holding = |card| {
            let working = turns.iter().filter(|turn| turn.plan.chosen.dawn.cards_in_force().any(|own| own == card));
            let given = match self.gift_in_words(working.fold(Gift::default(), |sum, turn| sum + self.gift(turn, card)))
            {
                nothing if nothing.is_empty() => "It has given nothing yet.".into(),
                gifts => format!("So far: {}.", listed(&gifts)),
            };
            let kind = self.deck[card].building_kind().map(|kind| format!("A {}.", kind.noun().one()));
            let does = [kind.unwrap_or_default(), self.card_in_words(card), self.deck[card].flavour.clone()].join(" ");
            let does = does.trim().into();
            Holding { name: self.deck[card].name.clone(), does, given }
        };
        self.standing(state).map(holding).collect()
    }

    /// What a card adds to an ordinary day of this village, in one sentence; empty if it adds nothing that can be counted.
    pub(super) fn worth_today(&self, card: CardId, morning: &Morning) -> String {
        let (today, mut with) = (morning.dawn.village.day, morning.dawn.clone());
        self.put_in_force(card, &mut with);
        // It would say nothing of what a charter is for, or of any day but the first.
        if self.deck[card].kind == Kind::Charter {
            return String::new();
        }
        let under = |raid_chance: i64, day: i64, sunny: bool, is_raided: bool| {
            let then = |dawn: &Dawn, idle| {
                let dawn = Dawn { village: Settlement { day, ..dawn.village }, ..dawn.clone() };
                self.today_without(idle, &dawn, raid_chance)
            };
            // A building also changes what others do, by standing there.
            let without = if self.deck[card].is_answer() { then(&with, Some(card)) } else { then(&morning.dawn, None) };
            let (dawn, recruit) = (morning.dawn.village, if day == today { morning.travellers } else { 0 });
            let (people, raids) = (dawn.people() + recruit, &without.raids);
            let workers = (people * USUAL_WORKERS_PCT / 100).max(dawn.workers);
            let soldiers = without.full_guard(people, workers).min(people - workers);
            let noon = Settlement { workers, soldiers, farmers: people - workers - soldiers, ..dawn };
            let loss = (raids.soldier_loss_pct.low + raids.soldier_loss_pct.high) / 2;
            let raid = is_raided.then_some((raids.dice * raids.sides, loss, true));
            let gifts = self.gift_in_words(Trial { dawn, noon, sunny, raid }.gain(&then(&with, None), &without));
            (!gifts.is_empty()).then(|| gifts[..gifts.len().min(2)].join(", "))
        };
        let on = |day, sunny, is_raided| under(morning.raid_chance, day, sunny, is_raided);
        let raid = self.words.raid.one();
        let in_a_certain_raid = || match self.deck[card].is_answer() {
            true => under(100, today, true, true).map(|_| format!("Nothing tonight, since the {raid} is not certain")),
            false => under(100, today, true, true).map(|gift| format!("In a {raid} that is certain: {gift}")),
        };
        let is_sunny = self.today(&with, morning.raid_chance).work.sun_chance >= 50;
        let is_raided = morning.raid_chance >= 100;
        let season_starts = (today + 1..=self.days).filter(|&day| self.season_index(day) != self.season_index(day - 1));
        let mut later = season_starts.filter(|_| !self.deck[card].is_answer());
        let told = match [is_sunny, !is_sunny].map(|sunny| on(today, sunny, is_raided)) {
            [Some(gift), Some(_)] => Some(format!("Today: {gift}")),
            [Some(gift), None] => Some(format!("Today, in {}: {gift}", self.weather(is_sunny))),
            [None, Some(gift)] => Some(format!("Today, in {}: {gift}", self.weather(!is_sunny))),
            [None, None] => (on(today, true, true).map(|gift| format!("In a large {raid}: {gift}")))
                .or_else(in_a_certain_raid)
                .or_else(|| later.find_map(|day| Some(format!("From day {day}: {} a day", on(day, true, false)?)))),
        };
        told.map(|words| words + ".").unwrap_or_default()
    }
}
