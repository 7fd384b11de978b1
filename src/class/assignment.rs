//! What a teacher sets. Its file is a whole scenario file, under a few keys that begin `assignment.`.

use serde::Deserialize;
use toml_edit::{Array, DocumentMut, InlineTable, Value};

use super::error::ClassError;
use super::roster::Roster;
use crate::engine::limits::clipped;
use crate::engine::record::Conditions;
use crate::engine::scenario_file::ScenarioFile;
use crate::play::pages::about;
use crate::play::{MOST_TEXT_BYTES, Scenario, Session};
use crate::store::packing::pack;

/// A file is written in format 1 unless it has a class's name or a join.
const FORMAT: i64 = 2;
const KEY: &str = "assignment";
/// It keeps the code of a game of Hammurabi under 300 characters.
const MOST_NAME_BYTES: usize = 90;

#[derive(Clone, Debug)]
pub struct Assignment {
    pub scenario: Scenario,
    pub seed: String,
    pub conditions: Conditions,
    pub roster: Roster,
    /// The class's name; it may be empty.
    pub class: String,
    pub joins: Vec<Join>,
}

/// A teacher's word on whose a hand-in is.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Join {
    /// The hand-in's id, and the name in it.
    pub hand_in: String,
    pub name: String,
    pub student: String,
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
    #[serde(default)]
    class: String,
    #[serde(default)]
    joined: Vec<Join>,
}

impl Assignment {
    /// With the words for it.
    pub const LIMIT: (usize, &str) = (1024 * 1024, "1 MiB for an assignment");

    pub fn new(scenario: Scenario, seed: String, hints: bool, roster: Roster) -> Result<Self, ClassError> {
        Session::new(&scenario, &seed)?;
        Ok(Self { scenario, seed, conditions: Conditions { hints }, roster, class: String::new(), joins: Vec::new() })
    }

    pub fn for_class(self, class: &str) -> Result<Self, ClassError> {
        match class.trim() {
            long if long.len() > MOST_NAME_BYTES => Err(ClassError::LongClassName(MOST_NAME_BYTES)),
            class => Ok(Self { class: class.into(), ..self }),
        }
    }

    /// Takes the place of any earlier join of that hand-in. With no student, it only undoes that.
    /// The name in the hand-in may be given as the student's, and is then added to the roster.
    pub fn join(&mut self, hand_in: &str, name: &str, student: Option<&str>) -> Result<(), ClassError> {
        let listed = match student {
            Some(student) if let Some(listed) = self.roster.find_exactly(student) => Some(listed.to_owned()),
            Some(student) if student == name => {
                self.roster = Roster::of(self.roster.names().chain([name]).map(String::from).collect())?;
                None
            }
            Some(student) => {
                let guess = self.roster.nearest(student).map(|listed| format!("; did you mean {listed}?"));
                let listed = self.roster.find(student).map(String::from);
                Some(listed.ok_or(ClassError::NotListed(clipped(student), guess.unwrap_or_default()))?)
            }
            None => None,
        };
        self.joins.retain(|join| join.hand_in != hand_in || join.name != name);
        self.joins.extend(listed.map(|student| Join { hand_in: hand_in.into(), name: name.into(), student }));
        Ok(())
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
            Some(1..=FORMAT) => {}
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
        let assignment = Self::new(scenario, head.seed, head.hints, Roster::of(head.roster)?)?;
        Self { joins: head.joined, ..assignment }.for_class(&head.class)
    }

    /// The keys after `assignment.`, each with its value unless it is left out.
    fn head(&self) -> [(&'static str, Option<Value>); 7] {
        let a_line_each = |mut items: Array| {
            items.iter_mut().for_each(|item| item.decor_mut().set_prefix("\n    "));
            if !items.is_empty() {
                items.set_trailing(",\n");
            }
            Value::from(items)
        };
        let joins = self.joins.iter().map(|Join { hand_in, name, student }| {
            InlineTable::from_iter([("hand_in", hand_in), ("name", name), ("student", student)])
        });
        let (has_class, has_joins) = (!self.class.is_empty(), !self.joins.is_empty());
        [
            ("format", Some(if has_class || has_joins { FORMAT } else { 1 }.into())),
            ("class", has_class.then(|| (&self.class).into())),
            ("scenario", Some(self.scenario.name().into())),
            ("seed", Some((&self.seed).into())),
            ("hints", Some(self.conditions.hints.into())),
            ("roster", Some(a_line_each(self.roster.names().collect()))),
            ("joined", has_joins.then(|| a_line_each(joins.collect()))),
        ]
    }

    pub fn to_toml(&self) -> String {
        self.above(&self.scenario.toml)
    }

    /// With a user's scenario as they wrote it, which keeps the link short enough for a QR code.
    pub(super) fn to_brief_toml(&self) -> String {
        if self.scenario.is_builtin() { self.to_toml() } else { self.above(self.scenario.standalone.trim_start()) }
    }

    fn above(&self, scenario: &str) -> String {
        let lines = self.head().into_iter().filter_map(|(key, value)| Some(format!("{KEY}.{key} = {}\n", value?)));
        let lead = "# An assignment. Open it on Granary's page, or play it with: granary play FILE";
        format!("{lead}\n{}\n{scenario}", String::from_iter(lines))
    }

    /// Its earlier file with this class, roster and joins, and with all that the teacher wrote there besides.
    #[cfg(not(target_family = "wasm"))]
    pub fn amended_file(&self, earlier: &str) -> Result<String, ClassError> {
        let mut file: DocumentMut = earlier.parse().map_err(|_| ClassError::NotAnAssignment)?;
        let head = file.get_mut(KEY).and_then(|head| head.as_table_like_mut()).ok_or(ClassError::NotAnAssignment)?;
        for (key, value) in self.head() {
            match value {
                Some(value) => *head.entry(key).or_insert(toml_edit::Item::None) = value.into(),
                None => drop(head.remove(key)),
            }
        }
        Ok(file.to_string())
    }

    /// What follows the `#` of its link. The roster stays out of it, since links get passed around.
    pub fn fragment(&self) -> String {
        let toml = (!self.scenario.is_builtin()).then_some(self.scenario.standalone.trim());
        link_fragment(self.scenario.name(), toml, &self.seed, self.conditions.hints)
    }

    /// `7B: Hammurabi, seed tuesday, without hints`.
    pub fn title(&self) -> String {
        let hints = if self.conditions.hints { "" } else { ", without hints" };
        let class = if self.class.is_empty() { String::new() } else { format!("{}: ", self.class) };
        format!("{class}{}, seed {}{hints}", about::title(&self.scenario), self.seed)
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
