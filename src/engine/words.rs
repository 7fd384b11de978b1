//! Numbers as they appear in sentences.

use num_format::{Locale, ToFormattedString};

pub const PEOPLE: Noun = Noun("person", "people");
pub const ACRES: Noun = Noun("acre", "acres");
pub const BUSHELS: Noun = Noun("bushel", "bushels");

/// The singular and the plural.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Noun(pub &'static str, pub &'static str);

impl Noun {
    pub fn of(self, count: i64) -> &'static str {
        if count == 1 { self.0 } else { self.1 }
    }

    /// `1 acre`, `2,000 acres`
    pub fn count(self, count: i64) -> String {
        format!("{} {}", number(count), self.of(count))
    }

    /// `1 acre costs`, `2 acres cost`
    pub fn doing(self, count: i64, one: &'static str, many: &'static str) -> String {
        format!("{} {}", self.count(count), Noun(one, many).of(count))
    }
}

/// `2,800`
pub fn number(value: impl Into<i128>) -> String {
    value.into().to_formatted_string(&Locale::en)
}

/// The known name that `typed` most resembles, if any is close.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(40).collect();
    let scored = known.into_iter().map(|name| (strsim::jaro_winkler(&typed, &name.to_lowercase()), name));
    scored.filter(|&(likeness, _)| likeness > 0.75).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}
