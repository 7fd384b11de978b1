//! The user's own scenario files, kept so that they can be played and passed on again.

use super::failure::Failure;
use super::records::Archive;
use crate::engine::scenario_file::ScenarioFile;
use crate::play::erased::is_reserved;
use crate::play::{Scenario, Source};

impl Archive {
    /// With what is wrong with those that cannot be played.
    pub fn own_scenarios(&self) -> (Vec<Source>, Vec<String>) {
        self.storage.own_scenarios()
    }

    /// For a file that the user has just opened, which takes the place of any earlier one of its name.
    pub fn keep_scenario(&self, scenario: &Scenario) -> Result<(), Failure> {
        let earlier = self.own_scenarios().0.into_iter().filter(|own| own.name == scenario.name());
        let earlier = Vec::from_iter(earlier.filter(|own| own.toml.as_deref() != Some(&scenario.standalone)));
        self.storage.keep_scenario(scenario)?;
        earlier.iter().for_each(|own| self.forget_scenario(own));
        Ok(())
    }

    /// For a file from a link or a backup, which replaces nothing: if its name is taken, it gets a number.
    pub fn add_scenario(&self, name: &str, text: &str) -> Result<(), Failure> {
        let (scenario, (own, _)) = (self.read_scenario(name, text)?, self.own_scenarios());
        let stem = scenario.name().trim_end_matches(".toml");
        let names =
            [scenario.name().to_owned()].into_iter().chain((2..).map(|number| format!("{stem:.50} ({number})")));
        for name in names {
            match Vec::from_iter(own.iter().filter(|own| own.name.to_lowercase() == name.to_lowercase())) {
                free if free.is_empty() => {
                    return self.storage.keep_scenario(&self.read_scenario(&name, &scenario.standalone)?);
                }
                taken if taken.iter().any(|own| is_text_of(own, &scenario)) => break,
                _ => {}
            }
        }
        Ok(())
    }

    pub fn forget_scenario(&self, source: &Source) {
        self.storage.forget_scenario(source);
    }

    /// Reads a file, whose `base` may be one that is kept.
    pub fn read_scenario(&self, stem: &str, text: &str) -> Result<Scenario, Failure> {
        let wanted = ScenarioFile::parse(text).ok().and_then(|file| file.header("base").map(String::from));
        let base = match wanted.filter(|name| !is_reserved(name) && (name != stem || Scenario::builtin(name).is_err()))
        {
            Some(name) => self.kept_base(&name)?,
            None => None,
        };
        Ok(Scenario::from_toml_on(&Scenario::name_for_file(stem), text, base.as_ref())?)
    }

    fn kept_base(&self, name: &str) -> Result<Option<Scenario>, Failure> {
        let (own, _) = self.own_scenarios();
        match Vec::from_iter(own.iter().filter(|own| own.name == name.trim_end_matches(".toml")))[..] {
            [] => Ok(None),
            [only] => Ok(Some(only.load()?)),
            // An earlier release kept every edit.
            _ => Err(Failure::UnclearBase(name.into())),
        }
    }

    /// How a link can carry a scenario; `None` if it is known only from a record, and no kept file has its settings.
    pub fn source_of(&self, scenario: &Scenario) -> Option<Source> {
        let kept = || self.own_scenarios().0.into_iter().filter(|own| is_text_of(own, scenario));
        Source::of(scenario).or_else(|| kept().min_by_key(|own| own.name != scenario.name()))
    }
}

/// A fingerprint would not do, since it leaves the words out.
fn is_text_of(source: &Source, scenario: &Scenario) -> bool {
    source.load().is_ok_and(|own| own.settings() == scenario.settings())
}
