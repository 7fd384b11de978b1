//! The user's own scenario files, kept so that they can be played and passed on again.

use super::failure::Failure;
use super::records::Archive;
use crate::engine::scenario_file::ScenarioFile;
use crate::play::{Scenario, Source};

impl Archive {
    /// With what is wrong with those that cannot be played.
    pub fn own_scenarios(&self) -> (Vec<Source>, Vec<String>) {
        self.storage.own_scenarios()
    }

    pub fn keep_scenario(&self, scenario: &Scenario) -> Result<(), Failure> {
        self.storage.keep_scenario(scenario)
    }

    pub fn forget_scenario(&self, source: &Source) {
        self.storage.forget_scenario(source);
    }

    /// Reads a file, whose `base` may be one that is kept.
    pub fn read_scenario(&self, stem: &str, text: &str) -> Result<Scenario, Failure> {
        let wanted = ScenarioFile::parse(text).ok().and_then(|file| file.header("base").map(String::from));
        let kept =
            |name: String| self.own_scenarios().0.into_iter().find(|own| own.name == name.trim_end_matches(".toml"));
        let base = wanted.filter(|name| Scenario::builtin(name).is_err()).and_then(kept);
        let base = base.as_ref().map(Source::load).transpose()?;
        Ok(Scenario::from_toml_on(&Scenario::name_for_file(stem), text, base.as_ref())?)
    }

    /// How a link can carry a scenario; `None` if it is known only from a record, and no kept file has its settings.
    pub fn source_of(&self, scenario: &Scenario) -> Option<Source> {
        let is_same = |own: &Source| own.load().is_ok_and(|own| own.fingerprint() == scenario.fingerprint());
        Source::of(scenario).or_else(|| self.own_scenarios().0.into_iter().find(is_same))
    }
}
