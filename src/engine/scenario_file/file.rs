//! The text of a scenario file, and the place of each mistake in it.

use toml_edit::{Document, Item};

use crate::engine::limits::{Fault, clipped};
use crate::engine::words::nearest;

const FORMAT: i64 = 1;
const MOST_BYTES: usize = 128 * 1024;
/// With the words for it.
pub const LIMIT: (usize, &str) = (MOST_BYTES, "128 KiB for a scenario file");
/// The keys that are about the file; all others are settings.
pub(super) const HEADER: [&str; 4] = ["format", "game", "base", "description"];

/// What is wrong with a scenario file, and where.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}{problem}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct Mistake {
    pub line: Option<usize>,
    pub problem: String,
}

/// A file that is valid TOML of a known format.
pub struct ScenarioFile<'a>(pub(super) Document<&'a str>);

impl<'a> ScenarioFile<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Mistake> {
        if text.len() > MOST_BYTES {
            return Err(Mistake { line: None, problem: "a scenario file may be 128 KiB at most".into() });
        }
        let file = Self(Document::parse(text).map_err(|error| Self::syntax_mistake(text, &error))?);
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

    /// Why a text is not TOML, and what would be.
    pub fn syntax_mistake(text: &str, error: &toml_edit::TomlError) -> Mistake {
        let line = error.span().map(|span| line_at(text, span.start));
        let written = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
        let cause = error.message().trim().replace('\n', "; ");
        let problem = match written.split_once('=').map(|(key, value)| (clipped(key.trim()), value.trim())) {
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

    /// The text of a header key: `game`, `base` or `description`.
    pub fn header(&self, key: &str) -> Option<&str> {
        self.0.get(key)?.as_str()
    }

    /// The mistake of a file that names neither a scenario to change nor a game.
    pub fn lacks_base(&self, example: &str) -> Mistake {
        let keys = self.0.iter().map(|(key, _)| key);
        match keys.filter_map(|key| Some((key, nearest(key, ["base", "game"])?))).next() {
            Some((key, meant)) => self.mistake(key, &format!("is not a setting; did you mean `{meant}`?")),
            None => {
                self.mistake("base", &format!("is missing; begin the file with a line such as base = \"{example}\""))
            }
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

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
