//! The scenario files that were opened here, kept so that they can be played and passed on again.

use super::address::Source;
use super::storage::LocalStorage;
use crate::engine::scenario_file::{LIMIT, ScenarioFile};
use crate::play::Scenario;
use crate::store::Failure;
use crate::store::packing::{pack, unpack};

/// Then the settings' fingerprint and the name, so that one file never replaces another.
const FOLDER: &str = "scenarios/";

impl LocalStorage {
    /// Each with the key to remove it by.
    pub fn own_scenarios(&self) -> Vec<(String, Source)> {
        let source = |key: String| {
            let (name, key) = (key.split_once('/')?.1.to_owned(), format!("{FOLDER}{key}"));
            let toml = String::from_utf8(unpack(&self.get(&key)?, LIMIT.0)?).ok()?;
            Some((key, Source { name, toml: Some(toml) }))
        };
        self.keys_in(FOLDER).into_iter().filter_map(source).collect()
    }

    pub fn keep_scenario(&self, scenario: &Scenario, toml: &str) -> Result<(), Failure> {
        self.set(&format!("{FOLDER}{}/{}", scenario.fingerprint(), scenario.name()), &pack(toml.as_bytes()))
    }

    /// Reads a file, whose `base` may be one that was opened before. What it gives needs no other file.
    pub fn read_scenario(&self, stem: &str, text: &str) -> Result<(Scenario, Source), Failure> {
        let name = Scenario::name_for_file(stem);
        let wanted = ScenarioFile::parse(text).ok().and_then(|file| file.header("base").map(String::from));
        let wanted = wanted.filter(|base| Scenario::builtin(base).is_err());
        let is_wanted =
            |source: &Source| wanted.as_ref().is_some_and(|base| base.trim_end_matches(".toml") == source.name);
        let base = self.own_scenarios().into_iter().map(|(_, source)| source).find(is_wanted);
        let scenario = Scenario::from_toml_on(&name, text, base.as_ref().map(Source::load).transpose()?.as_ref())?;
        let toml = Some(scenario.standalone.to_string());
        Ok((scenario, Source { name, toml }))
    }

    /// How a link can carry a scenario; `None` for one known only from a record.
    pub fn source_of(&self, scenario: &Scenario) -> Option<Source> {
        if scenario.is_builtin() {
            return Some(Source::builtin(scenario.name()));
        }
        let start = format!("{FOLDER}{}/", scenario.fingerprint());
        let kept = self.own_scenarios().into_iter().find(|(key, _)| key.starts_with(&start)).map(|(_, source)| source);
        let whole = || Source { name: scenario.name().into(), toml: Some(scenario.toml.to_string()) };
        kept.or_else(|| (!scenario.toml.is_empty()).then(whole))
    }
}
