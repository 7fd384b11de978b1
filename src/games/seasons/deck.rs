//! A scenario's cards by number instead of by name, so that a day is quick to work out.

use super::numbers::{Number, Per};
use super::settings::{Amounts, Effect, Settings};
use crate::games::settlement::lookahead::RaidSizes;

/// Of buildings and events together.
pub const MOST_CARDS: usize = 200;
/// What `when` can name, beside a season or a building.
pub const CONDITIONS: [(&str, When); 3] =
    [("sun", When::Weather { sunny: true }), ("rain", When::Weather { sunny: false }), ("certain_raid", When::Certain)];

/// Buildings or events, by their places in the deck.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Set([u64; MOST_CARDS.div_ceil(64)]);

impl Set {
    pub fn has(&self, place: usize) -> bool {
        self.0.get(place / 64).is_some_and(|word| word >> (place % 64) & 1 == 1)
    }

    pub fn with(mut self, place: usize) -> Self {
        self.0.iter_mut().skip(place / 64).take(1).for_each(|word| *word |= 1 << (place % 64));
        self
    }

    pub fn count(&self) -> i64 {
        self.0.iter().map(|word| i64::from(word.count_ones())).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(index, word)| {
            let remains = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            remains.take_while(|&rest| rest != 0).map(move |rest| 64 * index + rest.trailing_zeros() as usize)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    Always,
    Weather {
        sunny: bool,
    },
    /// A raid is certain tonight.
    Certain,
    Season(usize),
    Built(usize),
}

impl When {
    pub fn named(name: &str, settings: &Settings) -> Option<Self> {
        (CONDITIONS.iter().find(|(known, _)| *known == name).map(|&(_, when)| when))
            .or_else(|| settings.seasons.keys().position(|id| id == name).map(Self::Season))
            .or_else(|| settings.buildings.keys().position(|id| id == name).map(Self::Built))
    }
}

/// An effect, with its condition looked up.
#[derive(Clone, Copy, Debug)]
pub struct Shift {
    pub number: Number,
    pub add: i64,
    pub when: When,
    /// What is counted, and how many of it make one.
    pub per: Option<(Per, i64)>,
}

/// Something that can be chosen: a building, or an answer to an event.
pub struct Card {
    pub id: String,
    pub name: String,
    pub cost: Amounts,
    pub gives: Amounts,
    pub shifts: Vec<Shift>,
}

pub struct Deck {
    /// The buildings, then each event's `yes` and `no`.
    pub cards: Vec<Card>,
    pub building_count: usize,
    pub season_shifts: Vec<Vec<Shift>>,
    pub has_travellers: Vec<bool>,
    /// The season of each part of the year.
    pub year: Vec<usize>,
    /// For each season, the events that can come in it.
    pub events_in: Vec<Set>,
    pub hardships: Vec<Shift>,
    pub raid_sizes: RaidSizes,
}

impl Deck {
    /// Names that mean nothing are passed over here; vetting reports them.
    pub fn new(settings: &Settings) -> Self {
        let shift = |effect: &Effect| {
            let when = effect.when.as_ref().map_or(Some(When::Always), |name| When::named(name, settings))?;
            Some(Shift {
                number: effect.to,
                add: effect.add,
                when,
                per: effect.per.map(|per| (per, effect.each.max(1))),
            })
        };
        let shifts = |effects: &[Effect]| Vec::from_iter(effects.iter().filter_map(shift));
        let card = |id, name: &String, cost, gives, effects| Card {
            id,
            name: name.clone(),
            cost,
            gives,
            shifts: shifts(effects),
        };
        let buildings = (settings.buildings.iter()).map(|(id, building)| {
            card(id.clone(), &building.name, building.cost, Amounts::default(), &building.effects)
        });
        let answers = settings.events.iter().flat_map(|(id, event)| {
            [("yes", &event.yes), ("no", &event.no)].map(|(word, answer)| {
                card(format!("{id}.{word}"), &answer.name, answer.cost, answer.gives, &answer.effects)
            })
        });
        let events_in = |season| {
            let fitting = (settings.events.values().enumerate())
                .filter(|(_, event)| event.seasons.is_empty() || event.seasons.contains(season));
            fitting.fold(Set::default(), |set, (place, _)| set.with(place))
        };
        let place_of = |name| settings.seasons.keys().position(|id| id == name);
        Self {
            cards: buildings.chain(answers).collect(),
            building_count: settings.buildings.len(),
            season_shifts: settings.seasons.values().map(|season| shifts(&season.effects)).collect(),
            has_travellers: settings.seasons.values().map(|season| !season.no_travellers).collect(),
            year: settings.calendar.seasons.iter().filter_map(place_of).collect(),
            events_in: settings.seasons.keys().map(events_in).collect(),
            hardships: settings.hardships.values().flat_map(|hardship| shifts(&hardship.effects)).collect(),
            raid_sizes: RaidSizes::new(settings.raids.dice, settings.raids.sides),
        }
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.cards.iter().position(|card| card.id == id)
    }

    pub fn is_building(&self, card: usize) -> bool {
        card < self.building_count
    }

    /// An event's `yes` and `no`.
    pub fn answers_to(&self, event: usize) -> [usize; 2] {
        [0, 1].map(|answer| self.building_count + 2 * event + answer)
    }

    pub fn event_of(&self, card: usize) -> Option<usize> {
        card.checked_sub(self.building_count).map(|answer| answer / 2)
    }
}
