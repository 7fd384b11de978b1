//! The games by name: where a game's type is chosen, and then forgotten.

use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::any_game::AnyGame;
use crate::engine::Game;
use crate::engine::advice::Feat;
use crate::engine::limits::Fault;
use crate::engine::rules::{family_of, file_named, without_edition};
use crate::engine::scenario_file::{Mistake, ScenarioFile, settings_from_json};
use crate::games::{self, Visitor};

/// A scenario file's rules, description, and complete text.
type FromFile = (Arc<dyn AnyGame>, String, String);

pub struct Kind {
    pub name: &'static str,
    pub title: &'static str,
    pub scenarios: &'static [(&'static str, &'static str)],
    pub bases: &'static [(&'static str, &'static str)],
    scenario_titles: &'static [&'static str],
    pub has_lessons: bool,
    pub has_levels: bool,
    pub feats: Vec<Feat>,
    pub from_file: fn(&ScenarioFile, Option<&str>) -> Result<FromFile, Mistake>,
    pub from_json: fn(&Value) -> Result<Arc<dyn AnyGame>, Fault>,
}

impl Visitor for Vec<Kind> {
    fn visit<G: Game>(&mut self) {
        self.push(Kind {
            name: G::NAME,
            title: G::TITLE,
            scenarios: G::SCENARIOS,
            bases: G::BASES,
            scenario_titles: G::SCENARIO_TITLES,
            has_lessons: !G::LESSONS.is_empty(),
            has_levels: G::HAS_LEVELS,
            feats: G::FEATS.iter().map(|&(feat, _)| feat).collect(),
            from_file: |file, base_file| {
                let loaded = file.load_onto::<G>(base_file)?;
                Ok((Arc::new(loaded.game), loaded.description, loaded.complete.to_string()))
            },
            from_json: |settings| Ok(Arc::new(settings_from_json::<G>(settings)?)),
        });
    }
}

pub static KINDS: LazyLock<Vec<Kind>> = LazyLock::new(|| {
    let mut kinds = Vec::new();
    games::each(&mut kinds);
    kinds
});

pub fn kind_named(name: &str) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| kind.name.eq_ignore_ascii_case(name))
}

/// The game, the proper name and the file of a built-in scenario.
pub fn builtin(name: &str) -> Option<(&'static Kind, &'static str, &'static str)> {
    KINDS.iter().find_map(|kind| file_named(kind.scenarios, name).map(|(name, text)| (kind, name, text)))
}

/// The proper names of the built-in scenarios, each in its newest edition.
pub fn newest_names() -> impl Iterator<Item = &'static str> {
    let names = KINDS.iter().flat_map(|kind| kind.scenarios).map(|&(name, _)| name);
    names.filter(|&name| builtin(without_edition(name)).is_some_and(|(_, newest, _)| newest == name))
}

/// Whether a name can only mean a built-in scenario. A user's file may have had a land's short name first, and keeps it.
pub fn is_reserved(name: &str) -> bool {
    builtin(name).is_some_and(|(_, proper, _)| proper.eq_ignore_ascii_case(name))
}

/// What a scenario is called on screen. One of the user's own is called what its file is.
pub fn title_of(name: &str) -> &str {
    let title = |kind: &'static Kind| {
        let place = kind.scenarios.iter().position(|&(known, _)| known == name)?;
        Some(*kind.scenario_titles.get(place).unwrap_or(&kind.title))
    };
    KINDS.iter().find_map(title).unwrap_or(name)
}

/// `The Coast`, for any of its levels.
pub fn land_title(name: &str) -> &str {
    title_of(name).split(", ").next().unwrap_or(name)
}

/// The levels of each land, in their newest editions.
pub fn lands() -> Vec<Vec<&'static str>> {
    let levels = Vec::from_iter(newest_names().filter(|name| builtin(name).is_some_and(|(kind, ..)| kind.has_levels)));
    levels.chunk_by(|a, b| family_of(a) == family_of(b)).map(Vec::from).collect()
}
