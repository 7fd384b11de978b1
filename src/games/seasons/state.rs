//! A position as records, bots and the protocol have it, with cards by id.

use serde::{Deserialize, Deserializer, Serialize};

use super::deck::winter_index;
use super::game::Seasons;
use super::ids::{CardId, Set};
use super::position::{Dawn, Deal, Morning, OFFER_SIZE};
use super::settings::is_unset;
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
    /// Each is left out in a scenario that has none, and null until there is one.
    #[serde(default, deserialize_with = "given", skip_serializing_if = "is_unset")]
    pub charter: Option<Option<String>>,
    #[serde(default, deserialize_with = "given", skip_serializing_if = "is_unset")]
    pub winter: Option<Option<String>>,
    /// Where answers overlap: those before `answer` that are still in force, each with its days left.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub earlier_answers: Vec<(String, i64)>,
    /// The events that answers have set going, each with its day.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub sequels: Vec<(String, i64)>,
}

/// Tells a field that is null from one that is left out.
fn given<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<String>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

impl State {
    pub fn village(&self) -> Settlement {
        let Self { day, workers, farmers, soldiers, food, products, .. } = *self;
        Settlement { day, workers, farmers, soldiers, food, products }
    }

    pub fn people(&self) -> i64 {
        self.village().people()
    }

    pub fn charter(&self) -> Option<&String> {
        self.charter.as_ref()?.as_ref()
    }

    pub fn winter(&self) -> Option<&String> {
        self.winter.as_ref()?.as_ref()
    }

    /// The answers in force with their days left, the oldest first.
    pub fn answers(&self) -> impl Iterator<Item = (&String, i64)> {
        let earlier = self.earlier_answers.iter().map(|(id, days)| (id, *days));
        earlier.chain(self.answer.as_ref().map(|id| (id, self.answer_days)))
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
        for (answer, days) in state.answers().filter_map(|(id, days)| Some((deck.find(id)?, days))) {
            timed.start(answer, days);
        }
        let dawn = Dawn {
            village: state.village(),
            built: state.built.iter().filter_map(building).collect(),
            is_building_day: false,
            charter: state.charter().and_then(|id| deck.find(id)),
            winter: state.winter().and_then(|id| winter_index(self, id)),
            timed,
            sequels: state.sequels.iter().filter_map(|(id, day)| Some((*day, deck.find_event(id)?))).collect(),
            offered: shown().chain(&state.built).filter_map(building).collect(),
            met: shown().filter_map(|id| deck.find_event(id)).collect(),
        };
        let deal = match state.event.as_ref().and_then(|id| deck.find_event(id)) {
            Some(event) => Deal::Event(event),
            None => Deal::offer(std::array::from_fn(|place| deck.find(state.choices.get(place)?))),
        };
        Morning { dawn, raid_chance: state.raid_chance, travellers: state.travellers, deal }
    }

    /// `built` gives the order in which the morning's buildings went up.
    pub(super) fn state(&self, morning: &Morning, built: Vec<String>) -> State {
        let (deck, dawn, id) = (&self.deck, &morning.dawn, |card: CardId| self.deck[card].id.clone());
        let Settlement { day, workers, farmers, soldiers, food, products } = dawn.village;
        let answers = dawn.timed.iter().filter(|effect| deck[effect.card].is_answer());
        let mut earlier_answers = Vec::from_iter(answers.map(|effect| (id(effect.card), effect.days_left)));
        let (answer, answer_days) = earlier_answers.pop().unzip();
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
            answer,
            answer_days: answer_days.unwrap_or(0),
            shown: dawn.offered.iter().map(id).chain(met).collect(),
            charter: (!self.charters.is_empty()).then(|| dawn.charter.map(id)),
            winter: (!self.winters.is_empty()).then(|| self.winters.keys().nth(dawn.winter?).cloned()),
            earlier_answers,
            sequels: dawn.sequels.iter().map(|&(day, event)| (deck[event].id.clone(), day)).collect(),
        }
    }

    /// Checks what a state has beyond its people and stores.
    pub(super) fn vet_cards(&self, state: &State) -> Result<(), Fault> {
        let (season, buildings) = (self.season_id(state.day), || self.buildings.keys().map(String::as_str));
        require(state.season == season, "season", format!("must be \"{season}\" on day {}", state.day))?;
        self.vet_year(state)?;
        let is_open = self.has_travellers(state.day, &self.morning(state).dawn);
        require(is_open || state.travellers == 0, "travellers", format!("must be 0 in {season}"))?;
        let offer = if state.event.is_none() { &state.choices[..] } else { &[] };
        require(offer.len() <= OFFER_SIZE, "choices", "may hold three buildings at most")?;
        let (charters, offer) = offer.split_at(if self.is_charter_day(state.day) { offer.len() } else { 0 });
        let is_new = |place: usize| {
            self.charters.contains_key(&charters[place]) && !charters[..place].contains(&charters[place])
        };
        require((0..charters.len()).all(is_new), "choices", "may hold only different charters on the first day")?;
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
        let (lasts, is_answer) =
            (self.calendar.answers_last, |id| self.deck.find(id).is_some_and(|card| self.deck[card].is_answer()));
        let most = if self.calendar.answers_overlap { lasts as usize } else { 0 };
        let earlier = &state.earlier_answers;
        let are_sound =
            earlier.len() <= most && earlier.iter().all(|(id, days)| is_answer(id) && (1..=lasts).contains(days));
        require(are_sound, "earlier_answers", format!("may hold {most} answers at most, each with its days left"))?;
        let Some(answer) = &state.answer else { return require_within("answer_days", state.answer_days, 0, 0) };
        require(is_answer(answer), "answer", "must be null, or an event's id followed by .yes or .no")?;
        require_within("answer_days", state.answer_days, 1, lasts)
    }

    /// The charter, the winter and the sequels.
    fn vet_year(&self, state: &State) -> Result<(), Fault> {
        if let Some(id) = state.charter() {
            let known = self.charters.keys().map(String::as_str);
            require(self.charters.contains_key(id), "charter", format!("is no charter; {}", unknown(known, id)))?;
            require(!self.is_charter_day(state.day), "charter", "must be null on the first day")?;
        }
        match (state.winter(), self.is_winter_known(state.day)) {
            (Some(id), true) if self.winters.contains_key(id) => {}
            (winter, true) => {
                let instead = unknown(self.winters.keys().map(String::as_str), winter.map_or("", String::as_str));
                require(
                    false,
                    "winter",
                    format!("must name a winter from day {} on; {instead}", self.calendar.winter_known),
                )?;
            }
            (winter, false) => require(winter.is_none(), "winter", "must be null, since none has been announced")?,
        }
        let is_due = |(id, day): &(String, i64)| {
            self.events.get(id).is_some_and(|event| event.follows.is_some())
                && (state.day + 1..=self.days).contains(day)
        };
        let are_due = state.sequels.len() <= self.events.len() && state.sequels.iter().all(is_due);
        require(are_due, "sequels", "may hold only sequels, each with a day that is still to come")
    }
}
