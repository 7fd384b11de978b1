//! Finding scenarios: built in, by path, or in the user's folder.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::folders::Disk;
use crate::class::Assignment;
use crate::engine::scenario_file::{LIMIT, ScenarioFile};
use crate::front::terminal::files::{files_in, read_text};
use crate::front::terminal::replacement::write_whole;
use crate::play::Scenario;
use crate::play::erased::is_reserved;

const MOST_BASES: usize = 16;

pub enum Playable {
    Scenario(Scenario),
    Assignment(Assignment),
}

impl Playable {
    fn scenario(self) -> Scenario {
        match self {
            Self::Scenario(scenario) | Self::Assignment(Assignment { scenario, .. }) => scenario,
        }
    }
}

impl Disk {
    /// An assignment stands for its scenario.
    pub fn scenario(&self, wanted: &str) -> Result<Scenario> {
        self.playable(wanted).map(Playable::scenario)
    }

    /// A built-in name comes first, then a path, then the name of a file in the scenario folder, and then a land's short name.
    pub fn playable(&self, wanted: &str) -> Result<Playable> {
        if is_reserved(wanted) {
            return Ok(Playable::Scenario(Scenario::builtin(wanted)?));
        }
        let path = Path::new(wanted);
        if path.exists() && !path.is_dir() {
            return read_below(path, &[]);
        }
        let own = self.own_files();
        let is_wanted = |name: &str| {
            [name, &format!("{name}.toml")].iter().any(|name| name.to_lowercase() == wanted.to_lowercase())
        };
        match own.iter().find(|(name, _)| is_wanted(name)) {
            Some((_, path)) => read_below(path, &[]),
            None if let Ok(land) = Scenario::builtin(wanted) => Ok(Playable::Scenario(land)),
            None if path.extension().is_some() || path.components().count() > 1 => {
                Err(Scenario::no_file(wanted).into())
            }
            None => {
                let builtin = Scenario::builtin_names().map(|name| -> &str { name });
                Err(Scenario::unknown(wanted, builtin.chain(own.iter().map(|(name, _)| name.as_str()))).into())
            }
        }
    }

    /// Every scenario that can be played, and what is wrong with the user's files that cannot.
    pub fn scenarios(&self) -> (Vec<Scenario>, Vec<String>) {
        let (own, problems) = self.scenarios_in_folder();
        (Scenario::builtin_names().flat_map(Scenario::builtin).chain(own).collect(), problems)
    }

    /// Only those of the user's folder.
    pub fn scenarios_in_folder(&self) -> (Vec<Scenario>, Vec<String>) {
        let (mut scenarios, mut problems) = (Vec::new(), Vec::new());
        for scenario in self.own_files().iter().map(|(_, path)| read(path)) {
            match scenario {
                Ok(scenario) => scenarios.push(scenario),
                Err(error) => problems.push(format!("{error:#}")),
            }
        }
        (scenarios, problems)
    }

    /// Adds a file to the user's folder, under its own name as far as every system allows that.
    pub fn add_scenario(&self, scenario: &Scenario) -> Result<()> {
        let is_forbidden = |letter: char| letter.is_control() || r#"<>:"/\|?*"#.contains(letter);
        let stem = scenario.name().trim_end_matches(".toml").replace(is_forbidden, "");
        let path = self.scenario_folder().join(format!("{}.toml", stem.trim_start_matches(['.', '~'])));
        if path.exists() {
            let is_same = read(&path).is_ok_and(|own| own.settings() == scenario.settings());
            return if is_same {
                Ok(())
            } else {
                bail!("{} holds another scenario, and is left as it is", path.display())
            };
        }
        std::fs::create_dir_all(self.scenario_folder())?;
        Ok(write_whole(&path, scenario.standalone.as_bytes())?)
    }

    fn own_files(&self) -> Vec<(String, PathBuf)> {
        let files = files_in(&self.scenario_folder(), "toml");
        let mut named: Vec<_> = files.map(|path| (name_of(&path), path)).collect();
        named.sort();
        named
    }
}

fn name_of(path: &Path) -> String {
    Scenario::name_for_file(&path.file_stem().unwrap_or_default().to_string_lossy())
}

fn read(path: &Path) -> Result<Scenario> {
    read_below(path, &[]).map(Playable::scenario)
}

/// `above` are the files that have led to this one through their `base`.
fn read_below(path: &Path, above: &[PathBuf]) -> Result<Playable> {
    let load = || {
        let text = read_text(path, (Assignment::LIMIT.0, LIMIT.1))?;
        if Assignment::is_one(&text) {
            return Ok(Playable::Assignment(Assignment::from_toml(&text)?));
        }
        let base = ScenarioFile::parse(&text).ok().map(|file| base_of(&file, path, above)).transpose()?.flatten();
        anyhow::Ok(Playable::Scenario(Scenario::from_toml_on(&name_of(path), &text, base.as_ref())?))
    };
    load().with_context(|| path.display().to_string())
}

/// The scenario that a file's `base` names, if that is a file: by its path from this one, with or without `.toml`.
fn base_of(file: &ScenarioFile, path: &Path, above: &[PathBuf]) -> Result<Option<Scenario>> {
    let Some(name) = file.header("base").filter(|name| !is_reserved(name)) else { return Ok(None) };
    let places = [name.to_owned(), format!("{name}.toml")].map(|name| path.with_file_name("").join(name));
    let Some(base) = places.into_iter().find(|place| place.is_file()) else { return Ok(None) };
    let chain = [above, &[path.canonicalize()?]].concat();
    if chain.contains(&base.canonicalize()?) {
        // As in a `coast.toml` that changes the coast.
        if Scenario::builtin(name).is_ok() {
            return Ok(None);
        }
        bail!(file.mistake("base", "makes a cycle of bases; one of the files must name a built-in scenario instead"));
    }
    if chain.len() > MOST_BASES {
        bail!(file.mistake("base", &format!("makes a chain of over {MOST_BASES} bases; merge some of the files")));
    }
    read_below(&base, &chain)
        .map(|base| Some(base.scenario()))
        .map_err(|error| file.mistake("base", &format!("has a mistake: {error:#}")).into())
}
