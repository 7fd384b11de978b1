//! How a card on offer works together with what stands, and what a village has become.

use strum::VariantArray;

use super::card::{Card, Kind};
use super::game::Seasons;
use super::ids::CardId;
use super::kinds::BuildingKind;
use super::modifier::{Modifier, When};
use super::numbers::Per;
use super::position::Dawn;
use crate::engine::words::listed;

/// So many buildings of one kind make an engine.
const ENGINE_SIZE: i64 = 3;
const MOST_NAMED: usize = 2;

impl Seasons {
    /// Whether a card does more because this building stands. Counting all buildings alike is no fit.
    fn draws_on(&self, card: &Card, building: CardId, dawn: &Dawn) -> bool {
        let kind = self.deck[building].building_kind();
        let is_first = kind.is_some_and(|kind| self.standing_of_kind(kind, dawn) == 1);
        let counts_it = |modifier: &Modifier| {
            let per = modifier.per.map(|(per, _)| per);
            modifier.when == When::Built(building)
                || matches!(modifier.when, When::Several(wanted, _) if Some(wanted) == kind)
                || (kind.is_some() && per.and_then(Per::kind) == kind)
                || (is_first && per == Some(Per::Kinds))
        };
        (kind.is_some() && card.doubles() == kind) || card.modifiers.iter().any(counts_it)
    }

    /// In a few sentences; empty if there is nothing to say.
    pub(super) fn fit(&self, id: CardId, dawn: &Dawn) -> String {
        let (card, mut with) = (&self.deck[id], dawn.clone());
        self.put_in_force(id, &mut with);
        if let Kind::Answer { .. } = card.kind {
            return match card.needs.map(|needed| dawn.built.among(&needed).iter().next()) {
                Some(Some(building)) => format!("Open to you, thanks to {}.", self.deck[building].name),
                _ => String::new(),
            };
        }
        let is_partner = |&other: &CardId| {
            let is_building = self.deck[other].is_building();
            (is_building && self.draws_on(card, other, &with)) || self.draws_on(&self.deck[other], id, &with)
        };
        let partners = dawn.built.iter().chain(dawn.charter).filter(is_partner);
        let names = Vec::from_iter(partners.map(|other| self.deck[other].name.clone()));
        match names.len() {
            0 => String::new(),
            1..=MOST_NAMED => format!("Fits {}.", listed(&names)),
            count => format!("Fits {count} of your cards."),
        }
    }

    /// A card in force that does more once this one is taken.
    pub(super) fn helped_by(&self, id: CardId, dawn: &Dawn) -> Option<CardId> {
        let mut with = dawn.clone();
        self.put_in_force(id, &mut with);
        dawn.built.iter().chain(dawn.charter).find(|&other| self.draws_on(&self.deck[other], id, &with))
    }

    /// The kind of which most buildings stand, if they are enough to work together.
    pub(super) fn engine(&self, dawn: &Dawn) -> Option<BuildingKind> {
        let kinds = BuildingKind::VARIANTS.iter().copied();
        let most = kinds.max_by_key(|&kind| self.standing_of_kind(kind, dawn))?;
        (self.standing_of_kind(most, dawn) >= ENGINE_SIZE).then_some(most)
    }
}
