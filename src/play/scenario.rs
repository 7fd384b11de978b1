//! A game with all of its numbers chosen.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use serde_json::Value;

use super::erased::{AnyGame, KINDS, builtin, is_reserved, kind_named, newest_names};
use super::error::{Error, ErrorKind};
use crate::engine::chance::fingerprint;
use crate::engine::limits::{quote, unknown};
use crate::engine::rules::{family_of, file_named, without_edition};
use crate::engine::scenario_file::{Mistake, ScenarioFile};
use crate::games::roles;

/// Each built-in scenario is read once, when it is first wanted.
static READ: LazyLock<BTreeMap<&str, OnceLock<Result<Scenario, Error>>>> =
    LazyLock::new(|| KINDS.iter().flat_map(|kind| kind.scenarios).map(|&(name, _)| (name, OnceLock::new())).collect());

/// A game with all of its numbers chosen. It is cheap to clone.
///
/// ```
/// let long = granary::Scenario::from_toml("long-reign", "base = 'hammurabi'\nyears = 100")?;
/// assert_eq!(long.settings()["years"], 100);
/// # Ok::<(), granary::Error>(())
/// ```
#[derive(Clone)]
pub struct Scenario {
    name: Arc<str>,
    pub(crate) description: Arc<str>,
    /// The complete, commented file; empty for a scenario that came from a record.
    pub(crate) toml: Arc<str>,
    /// The shortest text at hand that needs no other file.
    pub(crate) standalone: Arc<str>,
    pub(crate) rules: Arc<dyn AnyGame>,
    fingerprint: Arc<OnceLock<String>>,
}

impl Scenario {
    /// The names that [`Scenario::builtin`] knows.
    pub fn builtin_names() -> impl Iterator<Item = &'static str> {
        newest_names().map(without_edition)
    }

    /// A built-in scenario, by its name in any letter case.
    ///
    /// A land has editions. `coast` means the newest, and its [`Scenario::name`] is the one that lasts, such as `coast@1`.
    pub fn builtin(name: &str) -> Result<Self, Error> {
        let (_, name, text) = builtin(name).ok_or_else(|| Self::unknown(name, Self::builtin_names()))?;
        let read = || Self::from_toml(name, text);
        READ.get(name).map_or_else(read, |scenario| scenario.get_or_init(read).clone())
    }

    /// A scenario from the text of a scenario file, under a name of your choice.
    pub fn from_toml(name: &str, text: &str) -> Result<Self, Error> {
        Self::from_toml_on(name, text, None)
    }

    /// `base` is the scenario that the file's `base` names, if that is another file.
    pub(crate) fn from_toml_on(name: &str, text: &str, base: Option<&Self>) -> Result<Self, Error> {
        let (rules, description, toml) = read(text, base).map_err(|mistake| ErrorKind::BadScenario.because(mistake))?;
        let standalone = if base.is_some() { &toml } else { text }.into();
        Ok(Self { description: description.into(), toml: toml.into(), standalone, ..Self::of_rules(name, rules) })
    }

    /// The name that records and scores carry.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Every setting, under the keys of a scenario file.
    pub fn settings(&self) -> Value {
        self.rules.settings()
    }

    /// What the file says that is allowed but can hardly be meant, each as `key` and problem, like an error's message.
    pub(crate) fn warnings(&self) -> Vec<String> {
        self.rules.oddities()
    }

    /// The game that comes first in the menus, and is their daily.
    pub(crate) fn foremost() -> Result<Self, Error> {
        Self::builtin(roles::MAIN_GAME)
    }

    /// The first scenario of each game that has a tutorial.
    pub(crate) fn tutorial_names() -> impl Iterator<Item = &'static str> {
        KINDS.iter().filter(|kind| kind.has_lessons).filter_map(|kind| Some(kind.scenarios.first()?.0))
    }

    /// The first scenario of the game with this name, or of the first game, if it has a tutorial.
    pub(crate) fn with_tutorial(game: Option<&str>) -> Result<Self, Error> {
        let name = Self::tutorial_names().find(|name| game.is_none_or(|game| name.eq_ignore_ascii_case(game)));
        Self::builtin(name.ok_or_else(|| {
            let (game, names) = (game.unwrap_or_default(), Self::tutorial_names().map(|name| -> &str { name }));
            ErrorKind::UnknownScenario
                .because(format!("there is no tutorial for `{game:.80}`; {}", unknown(names, game)))
        })?)
    }

    pub(crate) fn tutorial_after(done: &Self) -> Option<Self> {
        Self::builtin(Self::tutorial_names().skip_while(|&name| name != done.name()).nth(1)?).ok()
    }

    /// A file's name, given without its extension, keeps that only where it could pass for a built-in scenario.
    pub(crate) fn name_for_file(stem: &str) -> String {
        let stem: String = stem.chars().take(60).collect();
        if is_reserved(&stem) { stem + ".toml" } else { stem }
    }

    /// The level that follows this one, if it is a built-in level.
    pub(crate) fn next_level(&self) -> Option<Self> {
        let (kind, name, _) = builtin(&self.name).filter(|(kind, ..)| kind.has_levels && self.is_builtin())?;
        let (next, _) = kind.scenarios.iter().skip_while(|&&(level, _)| level != name).nth(1)?;
        Self::builtin(next).ok().filter(|_| family_of(next) == family_of(name))
    }

    /// Whether it is a built-in level, in which new luck is always some that the advisor passes.
    pub(crate) fn is_level(&self) -> bool {
        builtin(&self.name).is_some_and(|(kind, ..)| kind.has_levels) && self.is_builtin()
    }

    pub(crate) fn unknown<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
        let shown: String = name.chars().take(80).collect();
        ErrorKind::UnknownScenario.because(format!("there is no scenario `{shown}`; {}", unknown(known, name)))
    }

    pub(crate) fn no_file(path: &str) -> Error {
        let shown: String = path.chars().take(200).collect();
        ErrorKind::UnknownScenario.because(format!("there is no scenario file {shown}; `granary list` shows the names"))
    }

    fn of_rules(name: &str, rules: Arc<dyn AnyGame>) -> Self {
        let (name, none, fingerprint) = (name.into(), Arc::<str>::from(""), Arc::default());
        Self { name, description: none.clone(), toml: none.clone(), standalone: none, rules, fingerprint }
    }

    /// As a stored game has it.
    pub(crate) fn from_settings(game: &str, name: &str, settings: &Value) -> Result<Self, String> {
        let kind = kind_named(game).ok_or("it is of a game that this Granary does not have")?;
        let rules = (kind.from_json)(settings).map_err(|fault| format!("its settings are damaged: {fault}"))?;
        Ok(Self::of_rules(name, rules))
    }

    /// The same for equal settings, whatever they are called. Scores are grouped by it, so it must never change.
    pub(crate) fn fingerprint(&self) -> String {
        let settings = || format!("{}{}", self.rules.game_name(), self.rules.settings_without_wording());
        self.fingerprint.get_or_init(|| format!("{:016x}", fingerprint(settings().as_bytes()))).clone()
    }

    pub(crate) fn is_builtin(&self) -> bool {
        is_reserved(&self.name)
            && Self::builtin(&self.name).is_ok_and(|builtin| builtin.fingerprint() == self.fingerprint())
    }
}

impl fmt::Debug for Scenario {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Scenario").field("name", &self.name).finish_non_exhaustive()
    }
}

fn read(text: &str, base_file: Option<&Scenario>) -> Result<(Arc<dyn AnyGame>, String, String), Mistake> {
    let file = ScenarioFile::parse(text)?;
    let kind = match (file.header("base"), file.header("game")) {
        (Some(base), _) => (base_file.and_then(|base| kind_named(base.rules.game_name())))
            .or_else(|| builtin(base).map(|(kind, ..)| kind))
            .or_else(|| KINDS.iter().find(|kind| file_named(kind.bases, base).is_some()))
            .ok_or_else(|| {
                let (named, instead) = (quote(&base.into()), unknown(Scenario::builtin_names(), base));
                file.mistake(
                    "base",
                    &format!("is {named}, which is not a built-in scenario or a file beside this one; {instead}"),
                )
            }),
        (None, Some(game)) => kind_named(game).ok_or_else(|| {
            let (named, instead) = (quote(&game.into()), unknown(KINDS.iter().map(|kind| kind.name), game));
            file.mistake("game", &format!("is {named}, which is not a game; {instead}"))
        }),
        (None, None) => Err(file.lacks_base(roles::EXAMPLES[0])),
    }?;
    (kind.from_file)(&file, base_file.map(|base| &*base.toml))
}
