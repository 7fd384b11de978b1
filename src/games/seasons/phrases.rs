//! Effects and amounts, in words made from their numbers.

use super::game::Seasons;
use super::goods::Goods;
use super::modifier::{Modifier, When};
use super::numbers::{Number, Per};
use crate::engine::words::{Noun, signed};

const BUILDINGS: Noun = Noun::new("building", "buildings");
/// The names that need no "the", and that can stand for the turn of a year.
const USUAL_SEASONS: [&str; 5] = ["spring", "summer", "autumn", "fall", "winter"];

pub fn is_usual_season(name: &str) -> bool {
    USUAL_SEASONS.iter().any(|usual| usual.eq_ignore_ascii_case(name))
}

/// `+3 travellers`, `-1 person`
pub fn change(amount: i64, noun: &Noun) -> String {
    format!("{} {}", signed(amount), noun.of(amount.saturating_abs()))
}

impl Seasons {
    /// `harvest +20% in winter`
    pub(super) fn modifier_in_words(&self, modifier: &Modifier) -> String {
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
            // Neither this nor a wall goes below nothing: nobody leaves, and no soldier is weakened.
            Number::Newcomers if add < 0 => format!("{} joining a day", words.people.change(add)),
            Number::Newcomers => format!("{} a day", change(add, &words.people)),
            Number::RaidSize => format!("{} per 100 {}", change(add, &words.raiders), words.people.many()),
            Number::Wall if add < 0 => format!("walls stop {}", words.raiders.change(add)),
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

    /// The last season, after a word such as "for": `winter`, `the eclipse`.
    pub(super) fn winter_name(&self) -> String {
        let name = &self.season(self.days).name;
        let stands_alone = is_usual_season(name) || name.starts_with("the ") || !name.starts_with(char::is_lowercase);
        if stands_alone { name.clone() } else { format!("the {name}") }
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
}
