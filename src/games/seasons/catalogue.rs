//! A scenario's charters, winters, buildings and events, and which of them a game met.

use super::game::Seasons;
use super::ids::{CardId, Id};
use crate::engine::catalogue::{CatalogueEntry, Encounter, Section};
use crate::engine::rules::Turn;
use crate::engine::scene::Shape;
use crate::engine::words::capitalised;

impl Seasons {
    /// `None` for an answer, which stands under its event.
    fn section_of(&self, card: CardId) -> Option<Section> {
        let card = &self.deck[card];
        (!card.is_answer()).then_some(if card.is_building() { Section::Buildings } else { Section::Charters })
    }

    pub(super) fn catalogue_entries(&self) -> Vec<CatalogueEntry> {
        let cards = (0..self.deck.cards().len()).map(CardId::at).filter_map(|id| {
            let card = &self.deck[id];
            let kind = card.building_kind().map(|kind| format!("A {} building. ", kind.word())).unwrap_or_default();
            Some(CatalogueEntry {
                id: (self.section_of(id)?, card.id.clone()),
                name: card.name.clone(),
                does: kind + &self.card_in_words(id),
                taking: if card.is_building() { "Built" } else { "Chosen" }.into(),
                look: card.look()?,
            })
        });
        let winters = self.winters.iter().enumerate().map(|(place, (id, winter))| CatalogueEntry {
            id: (Section::Winters, id.clone()),
            name: capitalised(&winter.name),
            does: self.winter_in_words(place),
            taking: String::new(),
            look: Shape::Beacon,
        });
        let events = self.events.iter().zip(self.deck.events()).map(|((id, event), entry)| CatalogueEntry {
            id: (Section::Events, id.clone()),
            name: event.name.clone(),
            does: entry.answers.map(|card| format!("{}: {}", self.deck[card].name, self.card_in_words(card))).join(" "),
            taking: format!("Answered \"{}\"", event.yes.name),
            look: Shape::Tent,
        });
        cards.chain(winters).chain(events).collect()
    }

    pub(super) fn encounters_in(&self, turns: &[Turn<Self>]) -> Vec<Encounter> {
        let mut met = Vec::new();
        for Turn { before, orders, .. } in turns {
            let is_chosen = |id: Option<&String>| orders.choice.as_ref() == id;
            let event = before.event.clone().map(|id| (Section::Events, id));
            met.extend(event.map(|id| Encounter { id, is_taken: is_chosen(before.choices.first()) }));
            met.extend(before.choices.iter().filter_map(|id| {
                Some(Encounter {
                    id: (self.section_of(self.deck.find(id)?)?, id.clone()),
                    is_taken: is_chosen(Some(id)),
                })
            }));
        }
        let winter = turns.last().and_then(|turn| turn.after.winter().cloned());
        met.extend(winter.map(|id| Encounter { id: (Section::Winters, id), is_taken: true }));
        met
    }
}
