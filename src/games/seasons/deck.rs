//! A scenario's cards, events and seasons in tables, with every name looked up.

use std::ops::Index;

use fnv::FnvHashMap;

use super::card::{Card, Kind, Reply};
use super::ids::{CardId, EventId, Id, Set};
use super::modifier::{CONDITIONS, Modifier, When};
use super::settings::{Amounts, Effect, Settings};
use crate::games::settlement::lookahead::RaidSizes;

pub struct EventEntry {
    pub id: String,
    /// `yes`, then `no`.
    pub answers: [CardId; 2],
}

pub struct SeasonEntry {
    pub modifiers: Vec<Modifier>,
    pub has_travellers: bool,
    /// Those that can come in it.
    pub events: Set<EventId>,
}

pub struct Deck {
    /// Their order is that of draws, of a bot's observations and of the advisor's flags, so new kinds go last.
    cards: Vec<Card>,
    card_ids: FnvHashMap<String, CardId>,
    /// Sorted by id.
    events: Vec<EventEntry>,
    pub buildings: Set<CardId>,
    pub seasons: Vec<SeasonEntry>,
    /// The season of each part of the year.
    pub year: Vec<usize>,
    pub hardships: Vec<Modifier>,
    pub raid_sizes: RaidSizes,
}

fn season_index(settings: &Settings, id: &str) -> Option<usize> {
    settings.seasons.keys().position(|known| known == id)
}

impl Deck {
    /// Names that mean nothing are passed over here; vetting reports them.
    pub fn new(settings: &Settings) -> Self {
        let mut deck = Self {
            cards: Vec::new(),
            card_ids: FnvHashMap::default(),
            events: Vec::new(),
            buildings: Set::EMPTY,
            seasons: Vec::new(),
            year: settings.calendar.seasons.iter().filter_map(|id| season_index(settings, id)).collect(),
            hardships: Vec::new(),
            raid_sizes: RaidSizes::new(settings.raids.dice, settings.raids.sides),
        };
        // An effect can name a card, so all cards get their ids first.
        for (card, effects) in [deck.add_buildings(settings), deck.add_events(settings)].concat() {
            deck.cards[card.index()].modifiers = deck.modifiers(effects, settings);
        }
        for (id, season) in &settings.seasons {
            let events = (settings.events.values().enumerate())
                .filter(|(_, event)| event.seasons.is_empty() || event.seasons.contains(id));
            deck.seasons.push(SeasonEntry {
                modifiers: deck.modifiers(&season.effects, settings),
                has_travellers: !season.no_travellers,
                events: events.map(|(index, _)| EventId::at(index)).collect(),
            });
        }
        deck.hardships =
            settings.hardships.values().flat_map(|hardship| deck.modifiers(&hardship.effects, settings)).collect();
        deck
    }

    fn add(&mut self, card: Card) -> CardId {
        let id = CardId::at(self.cards.len());
        self.card_ids.insert(card.id.clone(), id);
        self.cards.push(card);
        id
    }

    /// Gives each new card with the effects that are still to be looked up.
    fn add_buildings<'a>(&mut self, settings: &'a Settings) -> Vec<(CardId, &'a [Effect])> {
        let mut added = Vec::new();
        for (id, building) in &settings.buildings {
            let card = self.add(Card {
                id: id.clone(),
                name: building.name.clone(),
                kind: Kind::Building { look: building.look },
                flavour: building.text.clone(),
                cost: building.cost,
                gives: Amounts::default(),
                modifiers: Vec::new(),
            });
            self.buildings.insert(card);
            added.push((card, &building.effects[..]));
        }
        added
    }

    fn add_events<'a>(&mut self, settings: &'a Settings) -> Vec<(CardId, &'a [Effect])> {
        let mut added = Vec::new();
        for (id, event) in &settings.events {
            let answers = [(Reply::Yes, &event.yes), (Reply::No, &event.no)].map(|(reply, answer)| {
                let card = self.add(Card {
                    id: format!("{id}.{reply}"),
                    name: answer.name.clone(),
                    kind: Kind::Answer { event: EventId::at(self.events.len()), reply },
                    flavour: String::new(),
                    cost: answer.cost,
                    gives: answer.gives,
                    modifiers: Vec::new(),
                });
                added.push((card, &answer.effects[..]));
                card
            });
            self.events.push(EventEntry { id: id.clone(), answers });
        }
        added
    }

    fn modifiers(&self, effects: &[Effect], settings: &Settings) -> Vec<Modifier> {
        let modifier = |effect: &Effect| {
            let when = effect.when.as_ref().map_or(Some(When::Always), |name| self.condition(name, settings))?;
            Some(Modifier {
                number: effect.to,
                add: effect.add,
                when,
                per: effect.per.map(|per| (per, effect.each.max(1))),
            })
        };
        effects.iter().filter_map(modifier).collect()
    }

    /// What an effect's `when` means.
    pub fn condition(&self, name: &str, settings: &Settings) -> Option<When> {
        (CONDITIONS.iter().find(|(known, _)| *known == name).map(|&(_, when)| when))
            .or_else(|| season_index(settings, name).map(When::Season))
            .or_else(|| self.find_building(name).map(When::Built))
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn find(&self, id: &str) -> Option<CardId> {
        self.card_ids.get(id).copied()
    }

    pub fn find_building(&self, id: &str) -> Option<CardId> {
        self.find(id).filter(|&card| self[card].is_building())
    }

    pub fn find_event(&self, id: &str) -> Option<EventId> {
        self.events.binary_search_by(|event| event.id.as_str().cmp(id)).ok().map(EventId::at)
    }

    pub fn events(&self) -> &[EventEntry] {
        &self.events
    }
}

impl Index<CardId> for Deck {
    type Output = Card;

    fn index(&self, card: CardId) -> &Card {
        &self.cards[card.index()]
    }
}

impl Index<EventId> for Deck {
    type Output = EventEntry;

    fn index(&self, event: EventId) -> &EventEntry {
        &self.events[event.index()]
    }
}
