//! A morning's questions: the card, if there is one, then recruits, soldiers and workers.

use super::card::{Card, Kind};
use super::day::Chosen;
use super::game::Seasons;
use super::ids::CardId;
use super::position::OFFER_SIZE;
use super::rules::Orders;
use super::state::State;
use crate::engine::figure::Figure;
use crate::engine::questions::{Bounds, Questions};
use crate::games::settlement::roles::Roles;

impl Seasons {
    /// The card that these answers take, and the answers that follow it.
    pub(super) fn card_and_numbers<'a>(&self, state: &State, answers: &'a [i64]) -> (Option<CardId>, &'a [i64]) {
        if state.choices.is_empty() {
            return (None, answers);
        }
        let (place, numbers) = answers.split_first().unwrap_or((&0, &[]));
        let id = usize::try_from(*place).ok().and_then(|place| state.choices.get(place));
        (id.and_then(|id| self.deck.find(id)), numbers)
    }

    /// The morning under the card that these answers take; `None` if it is still to be chosen, or cannot be paid for.
    pub(super) fn chosen<'a>(&self, state: &State, answers: &'a [i64]) -> Option<(Chosen, &'a [i64])> {
        let (card, numbers) = self.card_and_numbers(state, answers);
        let is_chosen = state.choices.is_empty() || !answers.is_empty();
        Some((self.choose(&is_chosen.then(|| self.morning(state))?, card)?, numbers))
    }
}

impl Questions for Seasons {
    const QUESTIONS: &'static [&'static str] = &["choice", "recruit", "soldiers", "workers"];

    fn observe(&self, state: &State, mut tell: impl FnMut(Figure)) {
        tell(Figure::up_to(self.days + 1, "day", state.day));
        tell(Figure::quantity("workers", state.workers));
        tell(Figure::quantity("farmers", state.farmers));
        tell(Figure::quantity("soldiers", state.soldiers));
        tell(Figure::quantity("food", state.food));
        tell(Figure::quantity("products", state.products));
        tell(Figure::up_to(self.deck.year.len() as i64 - 1, "season", self.part_of_year(state.day) as i64));
        tell(Figure::up_to(100, "raid_chance", state.raid_chance));
        tell(Figure::quantity("travellers", state.travellers));
        for Card { id, kind, .. } in self.deck.cards() {
            let place = state.choices.iter().position(|offered| offered == id).map_or(0, |place| place + 1);
            tell(Figure::up_to(OFFER_SIZE as i64, "choice", place as i64).of_card(id));
            let days = state.answers().find(|&(answer, _)| answer == id).map_or(0, |(_, days)| days);
            tell(match kind {
                Kind::Building { .. } => Figure::up_to(1, "built", state.built.contains(id).into()).of_card(id),
                Kind::Answer { .. } => Figure::up_to(self.calendar.answers_last, "answer_days", days).of_card(id),
                Kind::Charter => Figure::up_to(1, "charter", (state.charter() == Some(id)).into()).of_card(id),
            });
        }
        for id in self.buildings.keys().chain(self.events.keys()) {
            tell(Figure::up_to(1, "shown", state.shown.contains(id).into()).of_card(id));
        }
        for id in self.winters.keys() {
            tell(Figure::up_to(1, "winter", (state.winter() == Some(id)).into()).of_card(id));
        }
        for (id, _) in self.events.iter().filter(|(_, event)| event.follows.is_some()) {
            let day = state.sequels.iter().find(|(sequel, _)| sequel == id).map_or(0, |&(_, day)| day);
            tell(Figure::up_to(self.days, "sequel_day", day).of_card(id));
        }
    }

    fn card_ids(&self) -> Vec<(String, &'static str)> {
        self.deck.cards().iter().map(|card| (card.id.clone(), card.kind.into())).collect()
    }

    fn question_count(&self, state: &State) -> usize {
        3 + usize::from(!state.choices.is_empty())
    }

    fn bounds(&self, state: &State, before: &[i64]) -> Bounds {
        let Some((chosen, numbers)) = self.chosen(state, before) else {
            let morning = self.morning(state);
            let options = self.options(morning.deal);
            let open = options.iter().map(|&card| self.choose(&morning, card).is_some());
            return Bounds::choice(open, options.len() as i64 - 1);
        };
        match *numbers {
            [] => Bounds::up_to(chosen.most_recruits(), self.usual_recruits(&chosen)),
            [recruit] => Bounds::up_to(chosen.soldier_limit(recruit), chosen.safe_guard(recruit)),
            [recruit, soldiers, ..] => {
                Bounds::up_to(chosen.people() + recruit - soldiers, self.usual_workers(&chosen, recruit, soldiers))
            }
        }
    }

    fn orders(&self, state: &State, answers: &[i64]) -> Orders {
        let (card, numbers) = self.card_and_numbers(state, answers);
        let [recruit, soldiers, workers] = [0, 1, 2].map(|question| *numbers.get(question).unwrap_or(&0));
        self.orders_for(
            card,
            Roles { recruit, workers, farmers: state.people() + recruit - soldiers - workers, soldiers },
        )
    }

    fn answers(&self, state: &State, orders: &Orders) -> Vec<i64> {
        let place = state.choices.iter().position(|id| Some(id) == orders.choice.as_ref());
        let card = (!state.choices.is_empty()).then(|| place.unwrap_or(state.choices.len()) as i64);
        card.into_iter().chain([orders.recruit, orders.soldiers, orders.workers]).collect()
    }
}
