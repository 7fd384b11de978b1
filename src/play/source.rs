//! A scenario that has yet to be read, as lists and links have it.

use super::erased::{builtin, title_of};
use super::error::{Error, ErrorKind};
use super::scenario::Scenario;
use crate::engine::scenario_file::ScenarioFile;
use crate::games::roles::MAIN_GAME;

/// A built-in scenario by name, or the name and text of a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub name: String,
    pub toml: Option<String>,
}

impl Source {
    pub fn builtin(name: &str) -> Self {
        Self { name: builtin(name).map_or(name, |(_, proper, _)| proper).into(), toml: None }
    }

    /// The scenario that comes first in the menus.
    pub fn foremost() -> Self {
        Self::builtin(MAIN_GAME)
    }

    /// `None` for a scenario that is not built in, and is known only from a record.
    pub fn of(scenario: &Scenario) -> Option<Self> {
        if scenario.is_builtin() {
            return Some(Self::builtin(scenario.name()));
        }
        let file = || Self { name: scenario.name().into(), toml: Some(scenario.standalone.to_string()) };
        (!scenario.standalone.is_empty()).then(file)
    }

    pub fn title(&self) -> &str {
        title_of(&self.name)
    }

    /// Only the head of a built-in file is read, so that a menu opens at once.
    pub fn description(&self) -> String {
        let Some((_, _, text)) = builtin(&self.name).filter(|_| self.toml.is_none()) else {
            return self.load().map(|scenario| scenario.description.to_string()).unwrap_or_default();
        };
        let head = ScenarioFile::parse(text.split("\n\n").next().unwrap_or(text)).ok();
        head.and_then(|head| head.header("description").map(String::from)).unwrap_or_default()
    }

    pub fn load(&self) -> Result<Scenario, Error> {
        let Some(toml) = &self.toml else { return Scenario::builtin(&self.name) };
        let name = Scenario::name_for_file(&self.name);
        Scenario::from_toml(&name, toml).map_err(|error| ErrorKind::BadScenario.because(format!("{name}: {error}")))
    }
}
