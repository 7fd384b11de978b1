//! The sentence that says what a card will do, and on which days.

use super::card::{Card, Kind};
use super::game::Seasons;
use super::goods::Goods;
use super::ids::CardId;
use super::modifier::{Modifier, When};
use super::numbers::{Hour, Number};
use super::phrases::change;
use super::position::{Dawn, Morning, OFFER_SIZE};
use super::settings::Amounts;
use crate::engine::words::{capitalised, number};
use crate::games::settlement::words::DAYS;

/// An effect in words, and the words for when it holds.
type Clause = (String, String);

impl Seasons {
    /// The next day that brings an event, whose answer ends the one before. An event day with none left brings none.
    /// Where answers overlap, no day does.
    pub(super) fn next_event_day(&self, dawn: &Dawn) -> Option<i64> {
        let has_event =
            |day| self.event_due(day, dawn).is_some() || self.event_pile(day, dawn).without(&dawn.met).count() > 0;
        (dawn.village.day + 1..=self.days)
            .filter(|_| !self.calendar.answers_overlap)
            .find(|&day| self.is_event_day(day) && has_event(day))
    }

    /// The later days that bring an offer, while there are buildings left for one.
    pub(super) fn offers_to_come(&self, dawn: &Dawn) -> impl Iterator<Item = i64> {
        let offers = (self.deck.buildings.without(&dawn.offered).count() as usize).div_ceil(OFFER_SIZE);
        (dawn.village.day + 1..=self.days).filter(|&day| self.is_offer_day(day)).take(offers)
    }

    /// In products, of the buildings that tomorrow may offer; `None` if it brings no offer.
    pub(super) fn usual_price_tomorrow(&self, dawn: &Dawn) -> Option<i64> {
        self.offers_to_come(dawn).next().filter(|&day| day == dawn.village.day + 1)?;
        let left = self.deck.buildings.without(&dawn.offered);
        let mut prices =
            Vec::from_iter(left.iter().map(|card| self.deck[card].cost.among(dawn.village.people()).products));
        prices.sort_unstable();
        prices.get(prices.len() / 2).copied().filter(|&price| price > 0)
    }

    /// The earlier answer whose effects any answer this morning will end.
    pub(super) fn answer_in_force(&self, dawn: &Dawn) -> Option<CardId> {
        let mut ending = dawn.cards_in_force().filter(|_| !self.calendar.answers_overlap);
        ending.find(|&card| self.deck[card].is_answer() && !self.deck[card].modifiers.is_empty())
    }

    /// The days on which a card that is taken this morning moves a number.
    fn days_moved(&self, card: &Card, moved: Number, dawn: &Dawn) -> Vec<i64> {
        let (today, mut last) = (dawn.village.day, self.days);
        if card.is_answer() {
            // The travellers of the next event's day have come by the time it is answered.
            let cut = self.next_event_day(dawn).map(|day| day - i64::from(moved != Number::Travellers));
            last = last.min(today + self.calendar.answers_last - 1).min(cut.unwrap_or(last));
        }
        let is_moved = |&day: &i64| match moved {
            Number::Travellers => day > today && self.has_travellers(day, dawn),
            Number::RaidChance => !self.is_warband_night(day, dawn),
            _ => true,
        };
        (today..=last).filter(is_moved).collect()
    }

    /// `None` if the effect has no day on which to work.
    fn when_dealt(&self, card: &Card, moved: Number, dawn: &Dawn) -> Option<String> {
        let (days, today) = (self.days_moved(card, moved, dawn), dawn.village.day);
        let (first, last, count) = (*days.first()?, *days.last()?, days.len() as i64);
        Some(match (card.is_answer(), first - today) {
            (false, 0) => String::new(),
            (false, 1) => " from tomorrow".into(),
            (false, _) => format!(" from day {}", number(first)),
            (true, 0) => format!(" ({})", DAYS.count(count)),
            (true, _) if last - today == count => mornings(count),
            (true, _) => format!(" ({} of the next {})", number(count), DAYS.count(last - today)),
        })
    }

    /// As [`Seasons::when_dealt`], for a card whose day is not known.
    fn when_listed(&self, card: &Card, moved: Number) -> Option<String> {
        let lasts = self.calendar.answers_last;
        let is_cut = |day: i64| {
            !self.calendar.answers_overlap
                && self.is_event_day(day)
                && (day + 1..day + lasts).any(|later| later <= self.days && self.is_event_day(later))
        };
        let days = if moved == Number::Travellers { lasts - 1 } else { lasts };
        (days > 0 || !card.is_answer()).then(|| match (card.is_answer(), moved == Number::Travellers) {
            (false, false) => String::new(),
            (false, true) => " from the next day".into(),
            (true, late) => {
                let (next, end) = (if late { "next " } else { "" }, (1..=self.days).any(is_cut));
                format!(" ({next}{}{})", DAYS.count(days), if end { ", or until the next event" } else { "" })
            }
        })
    }

    /// `+70 food, -1 person`; `None` for nothing.
    fn changes_in_words(&self, goods: Goods, sign: i64) -> Option<String> {
        let goods = self.named_goods(goods);
        let changes = Vec::from_iter(goods.iter().map(|(amount, noun)| change(sign * amount, noun)));
        (!changes.is_empty()).then(|| changes.join(", "))
    }

    /// What a card costs and does, as the rules list it.
    pub(super) fn card_in_words(&self, id: CardId) -> String {
        let card = &self.deck[id];
        let amounts = |amounts: &Amounts, sign| {
            let rate =
                (amounts.per_people > 0).then(|| format!(" per {}", self.words.people.count(amounts.per_people)));
            Some(self.changes_in_words(amounts.among(amounts.per_people), sign)? + &rate.unwrap_or_default())
        };
        let goods = [amounts(&card.cost, -1).filter(|_| card.is_answer()), amounts(&card.gives, 1)];
        let clause = |effect: &Modifier| Some((self.modifier_in_words(effect), self.when_listed(card, effect.number)?));
        let does =
            sentence(goods.into_iter().flatten().chain(doubling(card)), card.modifiers.iter().filter_map(clause));
        let needs = card.needs.map(|_| format!(" Needs {}.", self.needs_in_words(id)));
        does.unwrap_or_else(|| idle(card)) + &needs.unwrap_or_default()
    }

    /// What the option that takes no card does.
    pub(super) fn passing_in_words(&self, morning: &Morning) -> String {
        match self.changes_in_words(self.gift_for_passing(morning), 1) {
            _ if self.is_charter_day(morning.dawn.village.day) => "Bend no rule.".into(),
            Some(gift) => capitalised(&gift) + ".",
            None => format!("Keep the {}.", self.words.products.many()),
        }
    }

    /// What a card does if it is taken this morning, apart from its cost.
    pub(super) fn promise(&self, id: CardId, morning: &Morning) -> String {
        let (card, dawn, chosen) = (&self.deck[id], &morning.dawn, self.choose(morning, Some(id)));
        let [cost, mut gives] = [card.cost, card.gives].map(|amounts| amounts.among(dawn.village.people()));
        // A card takes only what there is.
        if let Some(chosen) = &chosen {
            gives.food = chosen.dawn.village.food - dawn.village.food + cost.food;
            gives.products = chosen.dawn.village.products - dawn.village.products + cost.products;
        }
        let clause = |effect: &Modifier| {
            let limit = chosen.as_ref().and_then(|chosen| chosen.today.limit_reached(effect.number));
            let is_plain = effect.number.hour() == Hour::Morning && effect.when == When::Always;
            let limit = limit.filter(|_| is_plain).map_or_else(String::new, |limit| {
                let percent = if effect.number == Number::SunChance { "%" } else { "" };
                format!(", which leaves it at {}{percent}", number(limit))
            });
            Some((self.modifier_in_words(effect) + &limit, self.when_dealt(card, effect.number, dawn)?))
        };
        let at_once = self.changes_in_words(gives, 1).into_iter().chain(doubling(card));
        let own = sentence(at_once, card.modifiers.iter().filter_map(clause));
        let Some(ended) = self.answer_in_force(dawn).filter(|_| card.is_answer()) else {
            return own.unwrap_or_else(|| idle(card));
        };
        let ends = self.answer(ended).map(|(event, _)| format!("The effects of \"{}\" end.", event.name));
        // Ending one effect and starting another is too much to leave to the player's arithmetic.
        let tonight = chosen.map(|chosen| chosen.today.raids.chance).filter(|&chance| chance != morning.raid_chance);
        let tonight = tonight.map(|chance| format!("Tonight's {} chance becomes {chance}%.", self.words.raid.one()));
        Vec::from_iter([own, ends, tonight].into_iter().flatten()).join(" ")
    }
}

fn doubling(card: &Card) -> Option<String> {
    card.doubles().map(|kind| format!("your other {} work twice", kind.noun().many()))
}

fn mornings(count: i64) -> String {
    if count == 1 { " (tomorrow)".into() } else { format!(" (next {})", DAYS.count(count)) }
}

/// Neighbours that last equally long share one bracket, after the last of them.
fn sentence(goods: impl IntoIterator<Item = String>, clauses: impl Iterator<Item = Clause>) -> Option<String> {
    let clauses = Vec::from_iter(clauses);
    let runs = clauses.chunk_by(|a, b| a.1 == b.1 && a.1.ends_with(')'));
    let runs = runs.map(|run| Vec::from_iter(run.iter().map(|clause| &*clause.0)).join("; ") + &run[0].1);
    let parts = Vec::from_iter(goods.into_iter().chain(runs));
    (!parts.is_empty()).then(|| capitalised(&parts.join("; ")) + ".")
}

/// For a card with no effect of its own. Other cards may still count a building, or wait for it.
fn idle(card: &Card) -> String {
    match card.cost == Amounts::default() {
        _ if card.is_building() => "It does nothing by itself.".into(),
        true => "Nothing changes.".into(),
        false if matches!(card.kind, Kind::Answer { sequel: Some(_), .. }) => {
            "Something will come of it in a few days.".into()
        }
        false => "No harm comes of it.".into(),
    }
}
