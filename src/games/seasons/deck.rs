//! A scenario's cards, events and seasons in tables, with every name looked up.

use std::ops::Index;

use fnv::FnvHashMap;
use strum::EnumCount;

use super::card::{Card, Kind, Reply};
use super::ids::{CardId, EventId, Id, Set};
use super::kinds::BuildingKind;
use super::modifier::{BUILDING_DAY, CONDITIONS, Modifier, When};
use super::settings::{Effect, Settings};
use crate::games::settlement::lookahead::RaidSizes;

pub struct EventEntry {
    pub id: String,
    /// `yes`, then `no`.
    pub answers: [CardId; 2],
    /// The only winter in whose years it comes.
    pub winter: Option<usize>,
}

pub struct SeasonEntry {
    pub modifiers: Vec<Modifier>,
    pub has_travellers: bool,
    /// Those that can be drawn in it.
    pub events: Set<EventId>,
}

pub struct WinterEntry {
    pub modifiers: Vec<Modifier>,
    pub on_last_night: Vec<Modifier>,
    pub has_travellers: bool,
    pub warband: i64,
}

pub struct Deck {
    /// Their order is that of draws, of a bot's observations and of the advisor's flags, so new kinds go last.
    cards: Vec<Card>,
    card_ids: FnvHashMap<String, CardId>,
    /// Sorted by id.
    events: Vec<EventEntry>,
    pub buildings: Set<CardId>,
    /// The buildings of each kind.
    kinds: [Set<CardId>; BuildingKind::COUNT],
    /// The buildings that make others work twice.
    pub doublers: Set<CardId>,
    pub charters: Set<CardId>,
    /// The events that have a day of their own.
    pub dated: Vec<(i64, EventId)>,
    /// The events that belong to one winter.
    pub of_a_winter: Set<EventId>,
    pub winters: Vec<WinterEntry>,
    pub seasons: Vec<SeasonEntry>,
    /// The season of each part of the year.
    pub year: Vec<usize>,
    pub hardships: Vec<Modifier>,
    pub raid_sizes: RaidSizes,
}

fn season_index(settings: &Settings, id: &str) -> Option<usize> {
    settings.seasons.keys().position(|known| known == id)
}

pub fn winter_index(settings: &Settings, id: &str) -> Option<usize> {
    settings.winters.keys().position(|known| known == id)
}

impl Deck {
    /// Names that mean nothing are passed over here; vetting reports them.
    pub fn new(settings: &Settings) -> Self {
        let mut deck = Self {
            cards: Vec::new(),
            card_ids: FnvHashMap::default(),
            events: Vec::new(),
            buildings: Set::EMPTY,
            kinds: [Set::EMPTY; BuildingKind::COUNT],
            doublers: Set::EMPTY,
            charters: Set::EMPTY,
            dated: Vec::new(),
            of_a_winter: Set::EMPTY,
            winters: Vec::new(),
            seasons: Vec::new(),
            year: settings.calendar.seasons.iter().filter_map(|id| season_index(settings, id)).collect(),
            hardships: Vec::new(),
            raid_sizes: RaidSizes::new(settings.raids.dice, settings.raids.sides),
        };
        // An effect can name a card, so all cards get their ids first.
        for (card, effects) in
            [deck.add_buildings(settings), deck.add_events(settings), deck.add_charters(settings)].concat()
        {
            deck.cards[card.index()].modifiers = deck.modifiers(effects, settings);
        }
        for (id, season) in &settings.seasons {
            let events = (settings.events.values().enumerate())
                .filter(|(_, event)| event.day.is_none() && event.follows.is_none())
                .filter(|(_, event)| event.seasons.is_empty() || event.seasons.contains(id));
            deck.seasons.push(SeasonEntry {
                modifiers: deck.modifiers(&season.effects, settings),
                has_travellers: !season.no_travellers,
                events: events.map(|(index, _)| EventId::at(index)).collect(),
            });
        }
        for winter in settings.winters.values() {
            deck.winters.push(WinterEntry {
                modifiers: deck.modifiers(&winter.effects, settings),
                on_last_night: deck.modifiers(&winter.last_night.effects, settings),
                has_travellers: winter.travellers,
                warband: winter.last_night.warband,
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
            let kind = Kind::Building { look: building.look, kind: building.kind, doubles: building.doubles };
            let card = Card { cost: building.cost, ..Card::new(id.clone(), &building.name, &building.text, kind) };
            let card = self.add(card);
            self.buildings.insert(card);
            if let Some(kind) = building.kind {
                self.kinds[kind as usize].insert(card);
            }
            if building.doubles.is_some() {
                self.doublers.insert(card);
            }
            added.push((card, &building.effects[..]));
        }
        added
    }

    fn add_events<'a>(&mut self, settings: &'a Settings) -> Vec<(CardId, &'a [Effect])> {
        let mut added = Vec::new();
        for (id, event) in &settings.events {
            let own = EventId::at(self.events.len());
            let answers = [(Reply::Yes, &event.yes), (Reply::No, &event.no)].map(|(reply, answer)| {
                let id = format!("{id}.{reply}");
                let sequel = settings.events.values().position(|later| later.follows.as_ref() == Some(&id));
                let kind = Kind::Answer { event: own, reply, sequel: sequel.map(EventId::at) };
                let needed = answer.needs.iter().filter_map(|name| self.needed(name)).collect::<Vec<_>>();
                let needs = (!needed.is_empty()).then(|| needed.iter().flat_map(Set::iter).collect());
                let (cost, gives) = (answer.cost, answer.gives);
                let card = self.add(Card { cost, gives, needs, ..Card::new(id, &answer.name, "", kind) });
                added.push((card, &answer.effects[..]));
                card
            });
            let winter = event.winter.as_ref().and_then(|id| winter_index(settings, id));
            if winter.is_some() {
                self.of_a_winter.insert(own);
            }
            self.dated.extend(event.day.map(|day| (day.0, own)));
            self.events.push(EventEntry { id: id.clone(), answers, winter });
        }
        added
    }

    fn add_charters<'a>(&mut self, settings: &'a Settings) -> Vec<(CardId, &'a [Effect])> {
        let mut added = Vec::new();
        for (id, charter) in &settings.charters {
            let card = Card::new(id.clone(), &charter.name, &charter.text, Kind::Charter);
            let card = self.add(Card { gives: charter.gives, ..card });
            self.charters.insert(card);
            added.push((card, &charter.effects[..]));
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
                most: (effect.most > 0).then_some(effect.most),
            })
        };
        effects.iter().filter_map(modifier).collect()
    }

    /// What an effect's `when` means.
    pub fn condition(&self, name: &str, settings: &Settings) -> Option<When> {
        (CONDITIONS.iter().find(|(known, _)| *known == name).map(|&(_, when)| when))
            .or_else(|| season_index(settings, name).map(When::Season))
            .or_else(|| self.find_building(name).map(When::Built))
            .or_else(|| (name == BUILDING_DAY).then_some(When::BuildingDay))
            .or_else(|| {
                let (count, kind) = name.split_once(' ')?;
                Some(When::Several(kind.parse().ok()?, count.parse::<u8>().ok().filter(|&count| count > 0)?.into()))
            })
    }

    /// The buildings that an entry of an answer's `needs` means.
    pub fn needed(&self, name: &str) -> Option<Set<CardId>> {
        let one = self.find_building(name).map(|card| Set::from_iter([card]));
        one.or_else(|| Some(*self.of_kind(name.parse().ok()?)))
    }

    pub fn of_kind(&self, kind: BuildingKind) -> &Set<CardId> {
        &self.kinds[kind as usize]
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
