//! What a teacher sets. Its file is a whole scenario file, under a few keys that begin `assignment.`.

use serde::Deserialize;
use toml_edit::{Array, DocumentMut, Value};

use super::error::ClassError;
use super::roster::Roster;
use crate::engine::limits::clipped;
use crate::engine::record::Conditions;
use crate::engine::scenario_file::ScenarioFile;
use crate::play::pages::about;
use crate::play::{MOST_TEXT_BYTES, Scenario, Session};
use crate::store::packing::pack;

const FORMAT: i64 = 1;
const KEY: &str = "assignment";
/// It keeps the code of a game of Hammurabi under 300 characters.
const MOST_NAME_BYTES: usize = 90;

#[derive(Clone, Debug)]
pub struct Assignment {
    pub scenario: Scenario,
    pub seed: String,
    pub conditions: Conditions,
    pub roster: Roster,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Head {
    #[serde(rename = "format")]
    _format: i64,
    scenario: String,
    seed: String,
    hints: bool,
    #[serde(default)]
    roster: Vec<String>,
}

impl Assignment {
    /// With the words for it.
    pub const LIMIT: (usize, &str) = (1024 * 1024, "1 MiB for an assignment");

    pub fn new(scenario: Scenario, seed: String, hints: bool, roster: Roster) -> Result<Self, ClassError> {
        Session::new(&scenario, &seed)?;
        Ok(Self { scenario, seed, conditions: Conditions { hints }, roster })
    }

    /// Whether a text is meant as an assignment, sound or not.
    pub fn is_one(text: &str) -> bool {
        let follows = |line: &str| {
            line.trim_start_matches([' ', '\t', '['])
                .strip_prefix(KEY)
                .map(str::trim_start)
                .is_some_and(|rest| rest.starts_with(['.', ']', '=']))
        };
        text.lines().any(follows)
    }

    pub fn from_toml(text: &str) -> Result<Self, ClassError> {
        let syntax = |error| ClassError::Malformed(ScenarioFile::syntax_mistake(text, &error).to_string());
        let mut file: DocumentMut = text.parse().map_err(syntax)?;
        let head = file.remove(KEY).and_then(|head| head.into_table().ok());
        let head = head.ok_or(ClassError::NotAnAssignment)?;
        match head.get("format").and_then(|format| format.as_integer()) {
            Some(FORMAT) => {}
            Some(newer) if newer > FORMAT => return Err(ClassError::NewerFormat(newer)),
            _ => return Err(ClassError::WrongFormat(FORMAT)),
        }
        let head: Head = serde_path_to_error::deserialize(toml_edit::de::Deserializer::from(DocumentMut::from(head)))
            .map_err(|error| {
            ClassError::Malformed(format!("`{KEY}.{}`: {}", error.path(), clipped(error.inner().message())))
        })?;
        if head.scenario.len() > MOST_TEXT_BYTES {
            return Err(ClassError::LongScenarioName);
        }
        // Empty lines stand in for the head, so that a mistake is given its own line.
        let settings = file.to_string();
        let gap = "\n".repeat(text.lines().count().saturating_sub(settings.lines().count()));
        let scenario = Scenario::from_toml(&head.scenario, &(gap + &settings))?;
        Self::new(scenario, head.seed, head.hints, Roster::of(head.roster)?)
    }

    pub fn to_toml(&self) -> String {
        let mut roster = Array::from_iter(self.roster.names());
        roster.iter_mut().for_each(|name| name.decor_mut().set_prefix("\n    "));
        if !roster.is_empty() {
            roster.set_trailing(",\n");
        }
        let (name, seed) = (Value::from(self.scenario.name()), Value::from(&self.seed));
        format!(
            "# An assignment. Open it on Granary's page, or play it with: granary play FILE\n\
             assignment.format = {FORMAT}\nassignment.scenario = {name}\nassignment.seed = {seed}\n\
             assignment.hints = {}\nassignment.roster = {roster}\n\n{}",
            self.conditions.hints, self.scenario.toml
        )
    }

    /// What follows the `#` of its link. The roster stays out of it, since links get passed around.
    pub fn fragment(&self) -> String {
        let toml = (!self.scenario.is_builtin()).then_some(&*self.scenario.standalone);
        link_fragment(self.scenario.name(), toml, &self.seed, self.conditions.hints)
    }

    /// `Hammurabi, seed 7b, without hints`.
    pub fn title(&self) -> String {
        let hints = if self.conditions.hints { "" } else { ", without hints" };
        format!("{}, seed {}{hints}", about::title(&self.scenario), self.seed)
    }

    /// Its conditions, as a student is told them.
    pub fn terms(&self) -> &'static str {
        match self.conditions.hints {
            true => "Everyone meets the same luck. A hint or an undo is noted on what you hand in.",
            false => "Everyone meets the same luck. There are no hints, and no undo.",
        }
    }
}

/// `toml` is the scenario's file, unless it is built in.
pub fn link_fragment(scenario: &str, toml: Option<&str>, seed: &str, hints: bool) -> String {
    let mut pairs = vec![(KEY, scenario.to_owned()), ("seed", seed.into())];
    pairs.extend((!hints).then(|| ("hints", "0".into())));
    pairs.extend(toml.map(|toml| ("toml", pack(toml.as_bytes()))));
    pairs.push(("v", "1".into()));
    form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
}

/// A name that a game can be handed in under.
pub fn student_name(typed: &str) -> Result<String, ClassError> {
    match typed.trim() {
        "" => Err(ClassError::NoName),
        long if long.len() > MOST_NAME_BYTES => Err(ClassError::LongName(MOST_NAME_BYTES)),
        name => Ok(name.into()),
    }
}

/// A file's name, without its extension, that tells a teacher whose record it is.
pub fn record_stem(session: &Session) -> String {
    let words = session.meta.name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = Vec::from_iter([session.scenario.rules.game_name()].into_iter().chain(words)).join("-");
    stem[..stem.floor_char_boundary(MOST_NAME_BYTES)].into()
}
