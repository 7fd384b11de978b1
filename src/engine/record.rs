//! A stored game. These types are the file format, and hold the games' own data only as JSON.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{DeserializeOwned, Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::chance::fingerprint;
use super::limits::{MOST_TURNS, clipped, to_json};

const FORMAT: u64 = 2;
/// Room for the longest game that a scenario file can describe.
pub const MOST_BYTES: usize = 64 * 1024 * 1024;
pub const LIMIT: (usize, &str) = (MOST_BYTES, "64 MiB for a record");
/// Parsed JSON takes dozens of times the room of its text, so no one part of a record may be larger.
const MOST_PART_BYTES: usize = 512 * 1024;

/// What made a game a practice game.
/// New causes go last, since brief records hold their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Practice {
    Undo,
    Hint,
    Tutor,
    Review,
    Replayed,
    Retry,
    Position,
    OtherDay,
    SecondTry,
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
            Self::Position => "it began from a set position",
            Self::OtherDay => "it is the daily of another day",
            Self::SecondTry => "it is a second try by the same name",
        }
    }
}

/// What a game that was set as an assignment is played under.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conditions {
    /// Whether there may be hints, the tutor, undo and an early review.
    pub hints: bool,
}

/// Tells one game from every other, and stays the same in all copies of its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub u64);

impl GameId {
    /// The id of a game of format 1, which was known by the time that it began.
    pub fn of_format_1(started: &str, seed: &str) -> Self {
        Self(fingerprint(format!("{started}\n{seed}").as_bytes()))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let id = u64::from_str_radix(&text, 16).ok().filter(|_| text.len() == 16);
        id.map(Self).ok_or("an id is 16 hexadecimal digits")
    }
}

/// All that a record says about a game apart from its settings and turns.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RecordMeta {
    /// `None` until the game is first written, if nobody handed it one.
    pub id: Option<GameId>,
    pub seed: String,
    /// The player's.
    pub name: String,
    /// When the game began; empty for a game played through the library.
    pub started: String,
    pub practice: Vec<Practice>,
    pub assignment: Option<Conditions>,
    /// The code of the game that this one races, or the word for the advisor's.
    pub rival: Option<String>,
}

impl RecordMeta {
    pub fn began(&self) -> Option<jiff::Timestamp> {
        self.started.parse().ok()
    }
}

/// A part of a record that is kept as text until it is needed.
#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Part(Box<RawValue>);

impl Part {
    pub fn of(value: &impl Serialize) -> Self {
        Self(serde_json::value::to_raw_value(value).unwrap_or_default())
    }

    pub fn read<T: DeserializeOwned>(&self, name: &str) -> Result<T, String> {
        if self.0.get().len() > MOST_PART_BYTES {
            return Err(format!("it is damaged at {name} (larger than 512 KiB)"));
        }
        let damaged = |error: serde_json::Error| format!("it is damaged at {name} ({})", clipped(&error.to_string()));
        serde_json::from_str(self.0.get()).map_err(damaged)
    }
}

/// The keys that format 2 added have defaults, which is all that format 1 needs.
#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    format: u64,
    id: Option<GameId>,
    pub game: String,
    pub scenario: String,
    seed: String,
    name: String,
    started: String,
    practice: Vec<Practice>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    assignment: Option<Conditions>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rival: Option<String>,
    pub settings: Part,
    /// Whether `start` is some possible position, and not the one that the seed gives.
    #[serde(default)]
    pub from_position: bool,
    pub start: Part,
    #[serde(deserialize_with = "one_a_turn")]
    pub turns: Vec<Part>,
    /// Orders that were played and then undone, the next to redo last.
    #[serde(deserialize_with = "one_a_turn")]
    pub undone: Vec<Part>,
    #[serde(default)]
    pub resigned: bool,
    pub outcome: Part,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredTurn {
    pub orders: Value,
    pub fortune: Value,
    pub report: Value,
    pub state: Value,
}

/// The moves of a game, as JSON.
#[derive(PartialEq)]
pub struct StoredPlay {
    pub from_position: bool,
    pub start: Value,
    pub turns: Vec<StoredTurn>,
    pub undone: Vec<Value>,
    pub resigned: bool,
    pub outcome: Value,
}

impl Record {
    pub fn new(game: &str, scenario: &str, settings: &Value, meta: RecordMeta, play: &StoredPlay) -> Self {
        let RecordMeta { id, seed, name, started, practice, assignment, rival } = meta;
        let mut record = Self {
            format: FORMAT,
            id,
            game: game.into(),
            scenario: scenario.into(),
            seed,
            name,
            started,
            practice,
            assignment,
            rival,
            settings: Part::of(settings),
            from_position: play.from_position,
            start: Part::of(&play.start),
            turns: play.turns.iter().map(Part::of).collect(),
            undone: play.undone.iter().map(Part::of).collect(),
            resigned: play.resigned,
            outcome: Part::of(&play.outcome),
        };
        // A game that was handed no id takes one from its moves, so that the library needs no clock and no dice.
        record.id = id.or_else(|| Some(GameId(fingerprint(record.to_text().as_bytes()))));
        record
    }

    /// Reads the layout; whether the turns follow the rules is checked by replaying them.
    pub fn parse(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        if text.len() > MOST_BYTES {
            return Err("a record may be 64 MiB at most".into());
        }
        let damaged = |error: serde_json::Error| match error.is_eof() {
            true if text.is_empty() => "it is empty".into(),
            true => format!("it is cut short ({error})"),
            false => format!("it is damaged, or not a Granary record ({})", clipped(&error.to_string())),
        };
        match serde_json::from_str::<Version>(text).map_err(damaged)?.format {
            1..=FORMAT => serde_json::from_str(text).map_err(damaged),
            0 => Err("it is damaged: there is no format 0".into()),
            newer => Err(format!(
                "it has format {newer}, from a newer Granary; this one reads formats up to {FORMAT}, so update it"
            )),
        }
    }

    pub fn meta(&self) -> RecordMeta {
        let by_time = || (!self.started.is_empty()).then(|| GameId::of_format_1(&self.started, &self.seed));
        RecordMeta {
            id: self.id.or_else(by_time),
            seed: self.seed.clone(),
            name: self.name.clone(),
            started: self.started.clone(),
            practice: self.practice.clone(),
            assignment: self.assignment,
            rival: self.rival.clone(),
        }
    }

    /// JSON with a line for each key and each turn.
    pub fn to_text(&self) -> String {
        let line = |(key, value): (&String, &Value)| match value.as_array() {
            Some(turns) if key == "turns" && !turns.is_empty() => {
                let lines: Vec<String> = turns.iter().map(Value::to_string).collect();
                format!("  \"{key}\": [\n    {}\n  ]", lines.join(",\n    "))
            }
            _ => format!("  \"{key}\": {value}"),
        };
        let lines: Vec<String> = to_json(self).as_object().into_iter().flatten().map(line).collect();
        format!("{{\n{}\n}}\n", lines.join(",\n"))
    }
}

/// A list that is refused as soon as it is longer than any game.
fn one_a_turn<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    struct Short<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Short<T> {
        type Value = Vec<T>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("a list of turns")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<Vec<T>, A::Error> {
            let all = std::iter::from_fn(|| entries.next_element().transpose());
            let list: Vec<T> = all.take(MOST_TURNS as usize + 1).collect::<Result<_, _>>()?;
            if list.len() as i64 > MOST_TURNS {
                Err(A::Error::custom("no game has over 1,000 turns"))
            } else {
                Ok(list)
            }
        }
    }
    deserializer.deserialize_seq(Short(PhantomData))
}
