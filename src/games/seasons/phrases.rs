//! What cards do, in words made from their numbers.

use super::card::Kind;
use super::game::Seasons;
use super::goods::Goods;
use super::ids::CardId;
use super::modifier::{Modifier, When};
use super::numbers::{Number, Per};
use super::settings::Amounts;
use crate::engine::words::{Noun, capitalised, number, signed};
use crate::games::settlement::state::Settlement;
use crate::games::settlement::words::DAYS;

const BUILDINGS: Noun = Noun::new("building", "buildings");

/// `+3 travellers`, `-1 person`
pub fn change(amount: i64, noun: &Noun) -> String {
    format!("{} {}", signed(amount), noun.of(amount.saturating_abs()))
}

impl Seasons {
    /// `harvest +20% in winter`
    fn modifier_in_words(&self, modifier: &Modifier) -> String {
        let (words, add, size) = (&self.words, modifier.add, modifier.add.abs());
        let (percent, more) = (format!("{}%", signed(add)), if add < 0 { "less" } else { "more" });
        let what = match modifier.number {
            Number::Travellers => format!("{} a day", change(add, &words.travellers)),
            Number::RaidChance => format!("{} chance {percent}", words.raid.one()),
            Number::SunChance => format!("chance of {} {percent}", words.sun.one()),
            Number::RecruitCost => format!("{} cost {size} {more}", words.recruits.many()),
            Number::SoldierCost => format!("{} cost {size} {more}", words.soldiers.many()),
            Number::WorkerMeal => format!("{} eat {size} {more}", words.workers.many()),
            Number::SoldierMeal => format!("{} eat {size} {more}", words.soldiers.many()),
            Number::Harvest => format!("{} {percent}", words.harvest.one()),
            Number::Craft => format!("{} made {percent}", words.products.many()),
            Number::Food => format!("{} a day", change(add, &words.food)),
            Number::Products => format!("{} a day", change(add, &words.products)),
            Number::Spoilage => format!("daily spoilage {percent}"),
            Number::Newcomers => format!("{} a day", change(add, &words.people)),
            Number::RaidSize => format!("{} per 100 {}", change(add, &words.raiders), words.people.many()),
            Number::Wall if add < 0 => format!("stops {}", words.raiders.change(add)),
            Number::Wall => format!("stops {}", words.raiders.count(add)),
            Number::Strength => {
                format!("{} {size}% {}", words.soldiers.many(), if add < 0 { "weaker" } else { "stronger" })
            }
            Number::Losses => format!("{} deaths {percent} in a held {}", words.soldiers.one(), words.raid.one()),
            Number::Shelter => format!("deaths {}% if overrun", signed(-add)),
            Number::Loot if add % 100 == 0 => {
                format!("{} per {} beaten", change(add / 100, &words.products), words.raiders.one())
            }
            Number::Loot => format!("{} per 100 {} beaten", change(add, &words.products), words.raiders.many()),
        };
        let per = modifier.per.map(|(per, each)| {
            let noun = match per {
                Per::Buildings => &BUILDINGS,
                Per::People => &words.people,
                Per::Workers => &*words.workers,
                Per::Farmers => &words.farmers,
                Per::Soldiers => &words.soldiers,
            };
            format!(" per {}", if each == 1 { noun.one().into() } else { noun.count(each) })
        });
        let when = match modifier.when {
            When::Always => String::new(),
            When::Weather { sunny } => format!(" in {}", self.weather(sunny)),
            When::Certain => format!(" when the {} is certain", words.raid.one()),
            When::Season(place) => {
                format!(" in {}", self.seasons.values().nth(place).map_or("", |season| &season.name))
            }
            When::Built(card) => format!(" with {}", self.deck[card].name),
        };
        format!("{what}{}{when}", per.unwrap_or_default())
    }

    pub(super) fn weather(&self, sunny: bool) -> &str {
        if sunny { self.words.sun.one() } else { self.words.rain.one() }
    }

    pub(super) fn modifiers_in_words(&self, modifiers: &[Modifier]) -> String {
        Vec::from_iter(modifiers.iter().map(|modifier| self.modifier_in_words(modifier))).join("; ")
    }

    /// What the season of a day does; empty if nothing.
    pub(super) fn season_in_words(&self, day: i64) -> String {
        let effects =
            self.deck.seasons[self.season_index(day)].modifiers.iter().map(|modifier| self.modifier_in_words(modifier));
        let closed = self.season(day).no_travellers.then(|| format!("no {}", self.words.travellers.many()));
        Vec::from_iter(effects.chain(closed)).join("; ")
    }

    /// Each of the goods that is not 0, with what the scenario calls it.
    pub(super) fn named_goods(&self, Goods { food, products, people }: Goods) -> Vec<(i64, Noun)> {
        let all = [(food, &self.words.food), (products, &self.words.products), (people, &self.words.people)];
        all.into_iter().filter(|&(amount, _)| amount != 0).map(|(amount, word)| (amount, word.noun())).collect()
    }

    /// Amounts for a village of so many people, or else as the scenario gives them.
    fn amounts_in_words(&self, amounts: &Amounts, sign: i64, people: Option<i64>) -> Option<String> {
        let goods = self.named_goods(amounts.among(people.unwrap_or(amounts.per_people)));
        let changes = Vec::from_iter(goods.iter().map(|(amount, noun)| change(sign * amount, noun))).join(", ");
        let rate = (people.is_none() && amounts.per_people > 0)
            .then(|| format!(" per {} {}", number(amounts.per_people), self.words.people.many()));
        (!goods.is_empty()).then(|| changes + &rate.unwrap_or_default())
    }

    /// What a card does in this village, apart from its cost. With no village, the cost is told too.
    pub(super) fn card_in_words(&self, card: CardId, village: Option<&Settlement>) -> String {
        let days_left = village.map_or(i64::MAX, |village| self.days + 1 - village.day);
        let (people, days) = (village.map(Settlement::people), self.calendar.answers_last.min(days_left));
        let card = &self.deck[card];
        let (cost, lasting) = match card.kind {
            Kind::Building { .. } => (None, String::new()),
            Kind::Answer { .. } => (
                self.amounts_in_words(&card.cost, -1, None).filter(|_| people.is_none()),
                format!(" ({})", DAYS.count(days)),
            ),
        };
        let modifiers = (!card.modifiers.is_empty()).then(|| self.modifiers_in_words(&card.modifiers) + &lasting);
        match Vec::from_iter([cost, self.amounts_in_words(&card.gives, 1, people), modifiers].into_iter().flatten()) {
            parts if parts.is_empty() && card.cost == Amounts::default() => "Nothing changes.".into(),
            parts if parts.is_empty() => "No harm comes of it.".into(),
            parts => capitalised(&parts.join("; ")) + ".",
        }
    }
}
