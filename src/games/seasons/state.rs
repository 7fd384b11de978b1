//! A position as records, bots and the protocol have it, with cards by id.

use serde::{Deserialize, Serialize};

use super::game::Seasons;
use super::ids::{CardId, Set};
use super::position::{Dawn, Deal, Morning, OFFER_SIZE};
use super::timed::TimedEffects;
use crate::engine::limits::{Fault, percent, quantity, quote, require, require_within, unknown};
use crate::games::settlement::state::Settlement;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    #[serde(deserialize_with = "quantity")]
    pub day: i64,
    #[serde(deserialize_with = "quantity")]
    pub workers: i64,
    #[serde(deserialize_with = "quantity")]
    pub farmers: i64,
    #[serde(deserialize_with = "quantity")]
    pub soldiers: i64,
    #[serde(deserialize_with = "quantity")]
    pub food: i64,
    #[serde(deserialize_with = "quantity")]
    pub products: i64,
    pub season: String,
    #[serde(deserialize_with = "percent")]
    pub raid_chance: i64,
    #[serde(deserialize_with = "quantity")]
    pub travellers: i64,
    /// The oldest first.
    pub built: Vec<String>,
    pub event: Option<String>,
    pub choices: Vec<String>,
    /// An earlier answer that is still in force, and for how many days, today included.
    #[serde(default)]
    pub answer: Option<String>,
    #[serde(default, deserialize_with = "quantity")]
    pub answer_days: i64,
    /// The buildings and events that have come up, and so will not again.
    #[serde(default)]
    pub shown: Vec<String>,
}

impl State {
    pub fn village(&self) -> Settlement {
        let Self { day, workers, farmers, soldiers, food, products, .. } = *self;
        Settlement { day, workers, farmers, soldiers, food, products }
    }

    pub fn people(&self) -> i64 {
        self.village().people()
    }
}

impl Seasons {
    pub(super) fn built_names(&self, state: &State) -> Vec<String> {
        state.built.iter().filter_map(|id| Some(self.buildings.get(id)?.name.clone())).collect()
    }

    /// Ids that mean nothing are passed over here; [`Seasons::vet_cards`] reports them.
    pub(super) fn morning(&self, state: &State) -> Morning {
        let (deck, building) = (&self.deck, |id: &String| self.deck.find_building(id));
        let shown = || state.shown.iter().chain(&state.choices).chain(&state.event);
        let mut timed = TimedEffects::default();
        if let Some(answer) = state.answer.as_ref().and_then(|id| deck.find(id)) {
            timed.start(answer, state.answer_days);
        }
        let dawn = Dawn {
            village: state.village(),
            built: state.built.iter().filter_map(building).collect(),
            timed,
            offered: shown().chain(&state.built).filter_map(building).collect(),
            met: shown().filter_map(|id| deck.find_event(id)).collect(),
        };
        let deal = match state.event.as_ref().and_then(|id| deck.find_event(id)) {
            Some(event) => Deal::Event(event),
            None => Deal::offer(std::array::from_fn(|place| building(state.choices.get(place)?))),
        };
        Morning { dawn, raid_chance: state.raid_chance, travellers: state.travellers, deal }
    }

    /// `built` gives the order in which the morning's buildings went up.
    pub(super) fn state(&self, morning: &Morning, built: Vec<String>) -> State {
        let (deck, dawn, id) = (&self.deck, &morning.dawn, |card: CardId| self.deck[card].id.clone());
        let Settlement { day, workers, farmers, soldiers, food, products } = dawn.village;
        let answer = dawn.timed.iter().find(|effect| deck[effect.card].is_answer());
        let met = dawn.met.iter().map(|event| deck[event].id.clone());
        State {
            day,
            workers,
            farmers,
            soldiers,
            food,
            products,
            season: self.season_id(day).into(),
            raid_chance: morning.raid_chance,
            travellers: morning.travellers,
            built,
            event: match morning.deal {
                Deal::Event(event) => Some(deck[event].id.clone()),
                Deal::Nothing | Deal::Offer(_) => None,
            },
            choices: self.options(morning.deal).into_iter().flatten().map(id).collect(),
            answer: answer.map(|effect| id(effect.card)),
            answer_days: answer.map_or(0, |effect| effect.days_left),
            shown: dawn.offered.iter().map(id).chain(met).collect(),
        }
    }

    /// Checks what a state has beyond its people and stores.
    pub(super) fn vet_cards(&self, state: &State) -> Result<(), Fault> {
        let (season, buildings) = (self.season_id(state.day), || self.buildings.keys().map(String::as_str));
        require(state.season == season, "season", format!("must be \"{season}\" on day {}", state.day))?;
        let is_open = !self.season(state.day).no_travellers;
        require(is_open || state.travellers == 0, "travellers", format!("must be 0 in {season}"))?;
        let offer = if state.event.is_none() { &state.choices[..] } else { &[] };
        require(offer.len() <= OFFER_SIZE, "choices", "may hold three buildings at most")?;
        let mut seen = Set::EMPTY;
        for (key, id) in (state.built.iter().map(|id| ("built", id))).chain(offer.iter().map(|id| ("choices", id))) {
            let named = quote(&id.as_str().into());
            let problem = || format!("has {named}, which is no building; {}", unknown(buildings(), id));
            let card = self.deck.find_building(id).ok_or_else(|| Fault { key: key.into(), problem: problem() })?;
            require(!seen.contains(card), key, format!("has {named}, which is already built or on offer"))?;
            seen.insert(card);
        }
        if let Some(id) = &state.event {
            let events = self.events.keys().map(String::as_str);
            require(self.events.contains_key(id), "event", format!("is no event; {}", unknown(events, id)))?;
            let answers = [format!("{id}.yes"), format!("{id}.no")];
            require(state.choices == answers, "choices", format!("must be the event's answers, {answers:?}"))?;
        }
        let is_card = |id: &String| self.buildings.contains_key(id) || self.events.contains_key(id);
        require(state.shown.iter().all(is_card), "shown", "may hold only the ids of buildings and events")?;
        let Some(answer) = &state.answer else { return require_within("answer_days", state.answer_days, 0, 0) };
        let is_answer = self.deck.find(answer).is_some_and(|card| self.deck[card].is_answer());
        require(is_answer, "answer", "must be null, or an event's id followed by .yes or .no")?;
        require_within("answer_days", state.answer_days, 1, self.calendar.answers_last)
    }
}
