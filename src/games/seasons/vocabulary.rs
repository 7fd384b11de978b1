//! What a scenario calls things.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use crate::engine::limits::quote;
use crate::engine::words::{Noun, capitalised};

const MOST_LETTERS: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    pub village: Word,
    pub people: Word,
    pub travellers: Word,
    pub recruits: Word,
    pub farmers: Word,
    pub workers: Word,
    pub soldiers: Word,
    pub raiders: Word,
    pub raid: Word,
    pub warband: Word,
    pub food: Word,
    pub products: Word,
    pub harvest: Word,
    pub sun: Word,
    pub rain: Word,
}

/// Written as the singular and the plural, or as one word that serves for both.
#[derive(Clone, Debug, PartialEq)]
pub struct Word(Noun);

impl Word {
    pub fn noun(&self) -> Noun {
        self.0.clone()
    }

    /// The plural, to head a row or a sentence.
    pub fn label(&self) -> String {
        capitalised(self.many())
    }
}

impl std::ops::Deref for Word {
    type Target = Noun;

    fn deref(&self) -> &Noun {
        &self.0
    }
}

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.one(), self.many()].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(deserializer)?;
        let forms = match value.as_array().map(Vec::as_slice) {
            Some([one, many]) => [one, many],
            _ => [&value, &value],
        };
        let fits = |word: &&str| (1..=MOST_LETTERS).contains(&word.trim().chars().count());
        match forms.map(|form| form.as_str().filter(fits)) {
            [Some(one), Some(many)] => Ok(Self(Noun::owned(one.trim().into(), many.trim().into()))),
            _ => Err(D::Error::custom(format!(
                "must be a word of 1 to {MOST_LETTERS} letters, or two such as [\"person\", \"people\"], not {}",
                quote(&value)
            ))),
        }
    }
}
