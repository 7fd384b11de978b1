//! Scenario files: TOML that either gives all of a game's settings, or changes some of a built-in scenario's.

mod overlay;

use serde_json::Value as Json;
use toml_edit::{Document, DocumentMut, Item, TableLike};

use self::overlay::Overlay;
use super::limits::{Fault, from_json};
use super::rules::Rules;
use super::words::nearest;

const FORMAT: i64 = 1;
pub const MOST_BYTES: usize = 64 * 1024;
/// The keys that are about the file; all others are settings.
const HEADER: [&str; 4] = ["format", "game", "base", "description"];

/// What is wrong with a scenario file, and where.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}{problem}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct Mistake {
    pub line: Option<usize>,
    pub problem: String,
}

/// A scenario, checked.
pub struct Loaded<G> {
    pub game: G,
    pub description: String,
    /// Every setting, under the comments of the built-in file that has the same keys.
    pub complete: DocumentMut,
}

/// A file that is valid TOML of a known format.
pub struct ScenarioFile<'a>(Document<&'a str>);

impl<'a> ScenarioFile<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Mistake> {
        if text.len() > MOST_BYTES {
            return Err(Mistake { line: None, problem: "a scenario file may be 64 KiB at most".into() });
        }
        let file = Self(Document::parse(text).map_err(|error| syntax_mistake(text, &error))?);
        match file.0.get("format").map_or(Some(FORMAT), Item::as_integer) {
            Some(FORMAT) => {}
            Some(newer) if newer > FORMAT => {
                let problem = format!("is {newer}, from a newer Granary; this one reads format {FORMAT}, so update it");
                return Err(file.mistake("format", &problem));
            }
            _ => return Err(file.mistake("format", &format!("must be {FORMAT}"))),
        }
        match HEADER[1..].iter().find(|key| file.0.get(key).is_some_and(|item| !item.is_str())) {
            Some(key) => Err(file.mistake(key, "must be text in quotes")),
            None => Ok(file),
        }
    }

    /// The text of a header key: `game`, `base` or `description`.
    pub fn header(&self, key: &str) -> Option<&str> {
        self.0.get(key)?.as_str()
    }

    /// Reads the settings. The caller has chosen `G` by the file's `base` or `game`.
    pub fn load<G: Rules>(&self) -> Result<Loaded<G>, Mistake> {
        let base = self.header("base");
        let mut complete = match base {
            Some(base) => self.base::<G>(base)?,
            None => self.closest_template::<G>()?,
        };
        if self.header("game").is_some_and(|game| !game.eq_ignore_ascii_case(G::NAME)) {
            return Err(self.mistake("game", &format!("must be \"{}\" to match `base`, or left out", G::NAME)));
        }
        let overlay = Overlay { file: self, template: complete.as_table().clone(), whole: base.is_none() };
        overlay.apply(self.0.as_table(), complete.as_table_mut(), "")?;

        let description = match (self.header("description"), base) {
            (Some(own), _) => own.to_owned(),
            (None, Some(base)) => format!("A variation on {}.", base.to_lowercase()),
            (None, None) => format!("A scenario for {}.", G::NAME),
        };
        complete["description"] = toml_edit::value(&description);
        let mut settings: serde_json::Map<String, Json> = toml_edit::de::from_document(complete.clone())
            .map_err(|error| Mistake { line: None, problem: error.message().into() })?;
        settings.retain(|key, _| !HEADER.contains(&key.as_str()));
        let game = settings_from_json(&settings.into()).map_err(|fault| self.mistake(&fault.key, &fault.problem))?;
        Ok(Loaded { game, description, complete })
    }

    fn base<G: Rules>(&self, base: &str) -> Result<DocumentMut, Mistake> {
        let found = G::SCENARIOS.iter().find(|(name, _)| name.eq_ignore_ascii_case(base));
        let (_, text) = found.ok_or_else(|| self.mistake("base", "is not a built-in scenario"))?;
        Ok(ScenarioFile::parse(text)?.load::<G>()?.complete)
    }

    /// One game can have sets of keys that exclude each other; the file means the set that it shares most with.
    fn closest_template<G: Rules>(&self) -> Result<DocumentMut, Mistake> {
        let templates = G::SCENARIOS.iter().filter_map(|(_, text)| Document::parse(*text).ok());
        templates
            .filter(|template| !template.contains_key("base"))
            .max_by_key(|template| shared_keys(template.as_table(), self.0.as_table()))
            .map(Document::into_mut)
            .ok_or_else(|| self.mistake("game", "has no complete built-in scenario"))
    }

    /// The mistake of a file that names neither a scenario to change nor a game.
    pub fn lacks_base(&self) -> Mistake {
        let keys = self.0.iter().map(|(key, _)| key);
        match keys.filter_map(|key| Some((key, nearest(key, ["base", "game"])?))).next() {
            Some((key, meant)) => self.mistake(key, &format!("is not a setting; did you mean `{meant}`?")),
            None => self.mistake("base", "is missing; begin the file with a line such as base = \"hammurabi\""),
        }
    }

    /// A mistake at a key such as `ranks[2].score`, on the line of as much of that path as the file has.
    pub fn mistake(&self, key: &str, problem: &str) -> Mistake {
        let mut item = self.0.as_item();
        let mut start = None;
        for part in key.split(['.', '[', ']']).filter(|part| !part.is_empty()) {
            let Some(inner) = item.get(part).or_else(|| item.get(part.parse::<usize>().ok()?)) else { break };
            let key_span = item.as_table_like().and_then(|table| table.key(part)?.span());
            start = key_span.or(inner.span()).map(|span| span.start).or(start);
            item = inner;
        }
        let fault = Fault { key: key.into(), problem: problem.into() };
        Mistake { line: start.map(|start| line_at(self.0.raw(), start)), problem: fault.to_string() }
    }
}

/// Reads and checks a game's settings, from a scenario file or a record.
pub fn settings_from_json<G: Rules>(settings: &Json) -> Result<G, Fault> {
    let game: G = from_json(settings)?;
    game.vet()?;
    Ok(game)
}

fn shared_keys(a: &dyn TableLike, b: &dyn TableLike) -> usize {
    let within = |a: &Item, b: &Item| Some(shared_keys(a.as_table_like()?, b.as_table_like()?));
    a.iter().filter_map(|(key, item)| Some(1 + within(item, b.get(key)?).unwrap_or(0))).sum()
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

fn syntax_mistake(text: &str, error: &toml_edit::TomlError) -> Mistake {
    let line = error.span().map(|span| line_at(text, span.start));
    let written = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
    let cause = error.message().trim().replace('\n', "; ");
    let problem = match written.split_once('=').map(|(key, value)| (key.trim(), value.trim())) {
        _ if written.contains('\r') => {
            "its lines end in a bare carriage return; save it with Unix or Windows line ends".into()
        }
        _ if written.contains(['\u{a0}', '\u{202f}', '\u{200b}', '\u{3000}']) => {
            "it has a special space, as text pasted from a web page often does; type the line again".into()
        }
        Some((key, _)) if cause.contains("duplicate") => format!("`{key}` is set twice; keep one"),
        Some((key, value)) if value.starts_with(|first: char| first.is_numeric()) => format!(
            "`{key}` cannot be read ({cause}); write numbers as bare digits, such as 2800 or 2_800, \
             and ranges as [17, 26]"
        ),
        Some((key, value)) if !value.starts_with('[') => {
            format!("`{key}` cannot be read ({cause}); text goes between straight quotes, \"like this\"")
        }
        _ => format!("this is not TOML ({cause}); a setting is written `key = value`"),
    };
    Mistake { line, problem }
}
