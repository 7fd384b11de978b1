//! Effects and amounts, in words made from their numbers.

use super::game::Seasons;
use super::goods::Goods;
use super::ids::CardId;
use super::kinds::BuildingKind;
use super::modifier::{Modifier, When};
use super::numbers::{Number, Per};
use crate::engine::words::{Noun, number, signed};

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
            Number::Deaths if add < 0 => {
                format!("{size} fewer {} of sickness or cold a night", if size == 1 { "dies" } else { "die" })
            }
            Number::Deaths => format!("{} a night", words.people.doing(add, "dies", "die")),
            Number::Captives => {
                format!("{percent} of beaten {} join you", words.raiders.many()).trim_start_matches('+').into()
            }
            Number::RaidSize => format!("{} per 100 {}", change(add, &words.raiders), words.people.many()),
            Number::Wall if add < 0 => format!("walls stop {}", words.raiders.change(add)),
            Number::Wall => format!("stops {}", words.raiders.count(add)),
            Number::Strength => {
                format!("{} {size}% {}", words.soldiers.many(), if add < 0 { "weaker" } else { "stronger" })
            }
            Number::Losses => format!("{} deaths {percent} in a held {}", words.soldiers.one(), words.raid.one()),
            Number::Shelter => format!("deaths {}% if overrun", signed(-add)),
            Number::Loot => self.spoils_in_words(add, &words.products),
            Number::Plunder => self.spoils_in_words(add, &words.food),
        };
        let per = modifier.per.map(|(per, each)| {
            let noun = match per {
                Per::People => words.people.noun(),
                Per::Workers => words.workers.noun(),
                Per::Farmers => words.farmers.noun(),
                Per::Soldiers => words.soldiers.noun(),
                Per::Products => Noun::owned(
                    format!("{} in store", words.products.one()),
                    format!("{} in store", words.products.many()),
                ),
                Per::Kinds => Noun::new("kind of building", "kinds of building"),
                Per::Days => Noun::new("day of the year so far", "days of the year so far"),
                _ => per.kind().map_or(BUILDINGS, BuildingKind::noun),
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
            When::Several(kind, least) => format!(" with {}", kind.noun().count(least)),
            When::BuildingDay => " when you build".into(),
        };
        // It is not every day that one builds.
        let what = if modifier.when == When::BuildingDay { what.trim_end_matches(" a day") } else { &what };
        let most = modifier.most.map(|most| format!(" (up to {})", number(size * most)));
        format!("{what}{}{}{when}", per.unwrap_or_default(), most.unwrap_or_default())
    }

    fn spoils_in_words(&self, per_hundred: i64, goods: &Noun) -> String {
        match per_hundred % 100 {
            0 => format!("{} per {} beaten", change(per_hundred / 100, goods), self.words.raiders.one()),
            _ => format!("{} per 100 {} beaten", change(per_hundred, goods), self.words.raiders.many()),
        }
    }

    /// `a faith building or Infirmary`
    pub(super) fn needs_in_words(&self, card: CardId) -> String {
        let needs = self.answer(card).into_iter().flat_map(|(_, answer)| &answer.needs);
        let named =
            |id: &String| self.buildings.get(id).map_or_else(|| format!("a {id} building"), |own| own.name.clone());
        Vec::from_iter(needs.map(named)).join(" or ")
    }

    /// What one of the deck's winters does, beside its season, in sentences.
    pub(super) fn winter_in_words(&self, place: usize) -> String {
        let Some((winter, entry)) = self.winters.values().zip(&self.deck.winters).nth(place) else {
            return String::new();
        };
        let words = &self.words;
        let open = winter.travellers.then(|| format!("{} still come", words.travellers.many()));
        let rule =
            Vec::from_iter(open.into_iter().chain(entry.modifiers.iter().map(|own| self.modifier_in_words(own))));
        let raid = (entry.warband > 0).then(|| {
            let more = format!("{} per 100 {}", change(entry.warband, &words.raiders), words.people.many());
            format!("a certain {}, with {more}", words.raid.one())
        });
        let last =
            Vec::from_iter(raid.into_iter().chain(entry.on_last_night.iter().map(|own| self.modifier_in_words(own))));
        let clauses = [(format!("From day {}", self.first_winter_day()), rule), ("Last night".into(), last)];
        let told = clauses.into_iter().filter(|(_, parts)| !parts.is_empty());
        Vec::from_iter(told.map(|(when, parts)| format!("{when}: {}.", parts.join("; ")))).join(" ")
    }

    /// The last season, after a word such as "for": `winter`, `the eclipse`.
    pub(super) fn winter_name(&self) -> String {
        let name = &self.season(self.days).name;
        let stands_alone = is_usual_season(name) || name.starts_with("the ") || !name.starts_with(char::is_lowercase);
        if stands_alone { name.clone() } else { format!("the {name}") }
    }

    pub(super) fn name_of_passing(&self, day: i64) -> &'static str {
        if self.is_charter_day(day) { "No charter" } else { "Build nothing" }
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
