//! All that the lands can bring, and what the player has made of each. Nothing here is stored: it follows from the games.

use std::collections::BTreeMap;

use jiff::SignedDuration;

use crate::engine::catalogue::{CatalogueEntry, Encounter, EntryId, Section};
use crate::engine::words::uncapitalised;
use crate::games::roles::MAIN_GAME;
use crate::play::erased::{land_title, lands, title_of};
use crate::play::{Scenario, Session};
use crate::store::World;
use crate::store::storage::Place;

/// So long is worked before the screen is seen to again.
const SLICE: SignedDuration = SignedDuration::from_millis(25);

#[derive(Default)]
pub struct Known {
    /// As each land has it, by the land's title. Their numbers differ.
    versions: Vec<(&'static str, CatalogueEntry)>,
    /// The place of the version that was met last.
    last_met: usize,
    pub met: usize,
    pub taken: usize,
    /// The best score of a game that counts, with the title of its level.
    pub best: Option<(i64, String)>,
}

impl Known {
    pub fn entry(&self) -> &CatalogueEntry {
        &self.versions[self.last_met].1
    }

    /// With the land that it is told for, if another has other numbers.
    pub fn does(&self) -> String {
        let (land, entry) = &self.versions[self.last_met];
        let differs = self.versions.iter().any(|(_, other)| other.does != entry.does);
        if differs { format!("In {land}: {}", uncapitalised(&entry.does)) } else { entry.does.clone() }
    }

    pub fn lands(&self) -> Vec<&'static str> {
        self.versions.iter().map(|(land, _)| *land).collect()
    }
}

pub struct Almanac {
    known: BTreeMap<EntryId, Known>,
    /// What is still to be read, from the end: the first level of each land, and then the games from the oldest on.
    levels: Vec<&'static str>,
    games: Vec<Place>,
}

impl Almanac {
    pub fn new(world: &World) -> Self {
        let mut games = world.archive.places();
        games.retain(|place| matches!(place, Place::Stored(_, name) if name.starts_with(MAIN_GAME)));
        let levels = lands().iter().rev().filter_map(|levels| levels.first().copied()).collect();
        Self { known: BTreeMap::new(), levels, games }
    }

    /// How many lands and games are still to be read.
    pub fn left(&self) -> usize {
        self.levels.len() + self.games.len()
    }

    pub fn advance(&mut self, world: &World) {
        let began = world.host.now();
        while self.left() > 0 && world.host.now().duration_since(began).abs() < SLICE {
            if let Some(level) = self.levels.pop() {
                for entry in Scenario::builtin(level).iter().flat_map(|land| land.rules.cards()) {
                    self.known.entry(entry.id.clone()).or_default().versions.push((land_title(level), entry));
                }
            } else if let Some(Ok(game)) = self.games.pop().map(|place| world.archive.read(&place)) {
                self.count(&game);
            }
        }
    }

    fn count(&mut self, game: &Session) {
        if game.is_retry() || !game.scenario.is_level() {
            return;
        }
        let (level, score) = (game.scenario.name(), game.score().filter(|&score| score > 0 && !game.is_practice()));
        for Encounter { id, is_taken } in game.play.encounters() {
            let Some(known) = self.known.get_mut(&id) else { continue };
            (known.met, known.taken) = (known.met + 1, known.taken + usize::from(is_taken));
            known.last_met = known.lands().iter().position(|&land| land == land_title(level)).unwrap_or(0);
            let is_part_of_year = is_taken || id.0 == Section::Events;
            if is_part_of_year && score > known.best.as_ref().map(|(best, _)| *best) {
                known.best = score.map(|score| (score, title_of(level).into()));
            }
        }
    }

    /// By name, and then those that were not met.
    pub fn section(&self, section: Section) -> Vec<&Known> {
        let mut all = Vec::from_iter(self.known.iter().filter(|((own, _), _)| *own == section).map(|(_, known)| known));
        all.sort_by_cached_key(|known| if known.met > 0 { Ok(known.entry().name.clone()) } else { Err(known.lands()) });
        all
    }
}
