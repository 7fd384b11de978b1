//! A stored game. These types are the file format, and hold the games' own data only as JSON.

use std::fmt::Write;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::limits::to_json;

pub const FORMAT: u64 = 1;
pub const MOST_BYTES: usize = 16 * 1024 * 1024;

/// What made a game a practice game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Practice {
    Undo,
    Hint,
    Tutor,
    Review,
    Replayed,
    Retry,
}

impl Practice {
    pub fn cause(self) -> &'static str {
        match self {
            Self::Undo => "a turn was undone",
            Self::Hint => "a hint was shown",
            Self::Tutor => "the tutor was on",
            Self::Review => "it was reviewed before its end",
            Self::Replayed => "its seed was played before",
            Self::Retry => "it retries a turn of another game",
        }
    }
}

/// All that a record says about a game apart from its settings and turns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub seed: String,
    /// The player's.
    pub name: String,
    /// When the game began, which also tells two games on one seed apart.
    pub started: String,
    pub practice: Vec<Practice>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    pub format: u64,
    pub game: String,
    pub scenario: String,
    #[serde(flatten)]
    pub label: Label,
    pub settings: Value,
    pub start: Value,
    pub turns: Vec<StoredTurn>,
    /// Orders that were played and then undone, the next to redo last.
    pub undone: Vec<Value>,
    pub outcome: Value,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct StoredTurn {
    pub orders: Value,
    pub fortune: Value,
    pub report: Value,
    pub state: Value,
}

impl Record {
    /// Reads the layout; whether the turns follow the rules is checked by replaying them.
    pub fn parse(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        if text.len() > MOST_BYTES {
            return Err("a record may be 16 MiB at most".into());
        }
        let damaged = |error: serde_json::Error| match error.is_eof() {
            true if text.is_empty() => "it is empty".into(),
            true => format!("it is cut short ({error})"),
            false => format!("it is damaged, or not a Granary record ({error})"),
        };
        match serde_json::from_str::<Version>(text).map_err(damaged)?.format {
            FORMAT => serde_json::from_str(text).map_err(damaged),
            0 => Err("it is damaged: there is no format 0".into()),
            newer => Err(format!(
                "it has format {newer}, from a newer Granary; this one reads format {FORMAT}, so update it"
            )),
        }
    }

    /// JSON with a line for each key and each turn.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for (key, value) in to_json(self).as_object().into_iter().flatten() {
            let opening = if text.is_empty() { "{" } else { "," };
            // Writing to a string cannot fail.
            let _ = match value.as_array().filter(|list| key == "turns" && !list.is_empty()) {
                Some(turns) => {
                    let lines: Vec<String> = turns.iter().map(Value::to_string).collect();
                    write!(text, "{opening}\n  \"{key}\": [\n    {}\n  ]", lines.join(",\n    "))
                }
                None => write!(text, "{opening}\n  \"{key}\": {value}"),
            };
        }
        text + "\n}\n"
    }
}
