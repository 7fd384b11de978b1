//! Numbers as they appear in sentences.

use std::borrow::Cow;

use num_format::{Locale, ToFormattedString};

pub const PEOPLE: Noun = Noun::new("person", "people");

/// A word in the singular and the plural.
#[derive(Clone, Debug, PartialEq)]
pub struct Noun {
    one: Cow<'static, str>,
    many: Cow<'static, str>,
}

impl Noun {
    pub const fn new(one: &'static str, many: &'static str) -> Self {
        Self { one: Cow::Borrowed(one), many: Cow::Borrowed(many) }
    }

    /// From words that are known only once the program runs.
    pub fn owned(one: String, many: String) -> Self {
        Self { one: one.into(), many: many.into() }
    }

    pub fn one(&self) -> &str {
        &self.one
    }

    pub fn many(&self) -> &str {
        &self.many
    }

    pub fn of(&self, count: i64) -> &str {
        if count == 1 { self.one() } else { self.many() }
    }

    /// `1 acre`, `2,000 acres`
    pub fn count(&self, count: i64) -> String {
        format!("{} {}", number(count), self.of(count))
    }

    /// `3 more soldiers`, `1 fewer worker`
    pub fn change(&self, by: i64) -> String {
        let size = by.saturating_abs();
        format!("{} {} {}", number(size), if by > 0 { "more" } else { "fewer" }, self.of(size))
    }

    /// `1 acre costs`, `2 acres cost`
    pub fn doing(&self, count: i64, one: &str, many: &str) -> String {
        format!("{} {}", self.count(count), if count == 1 { one } else { many })
    }
}

/// `2,800`
pub fn number(value: impl Into<i128>) -> String {
    value.into().to_formatted_string(&Locale::en)
}

/// `+2,489`, `-1,120`, `0`
pub fn signed(value: i64) -> String {
    if value > 0 { format!("+{}", number(value)) } else { number(value) }
}

/// `5-8`, or `5` if both ends are the same.
pub fn span(low: i64, high: i64) -> String {
    match low {
        _ if low == high => number(low),
        ..0 => format!("{} to {}", number(low), number(high)),
        _ => format!("{}-{}", number(low), number(high)),
    }
}

/// A probability as a percentage, which never shows a real risk as none or a likelihood as certain.
pub fn chance(probability: f64) -> String {
    match 100.0 * probability {
        ..=0.0 => "0%".into(),
        ..0.05 => "<0.1%".into(),
        // Sums of probabilities miss 1 by a rounding error.
        99.999_999_999.. => "100%".into(),
        99.95.. => ">99.9%".into(),
        percent => format!("{}%", format!("{percent:.1}").trim_end_matches(".0")),
    }
}

/// The value, but 0.0 for -0.0.
pub fn unsigned_zero(value: f64) -> f64 {
    value + 0.0
}

/// A ratio to one decimal, rounded down so that it never seems to reach a limit that it misses.
pub fn tenths_down(numerator: i64, denominator: i64) -> String {
    let tenths = 10 * numerator / denominator.max(1);
    format!("{}.{}", number(tenths / 10), tenths % 10)
}

/// `a, b and c`
pub fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// The first three of so many, and the number of the rest.
pub fn a_few<'a>(names: impl IntoIterator<Item = &'a String>, count: usize) -> String {
    let mut shown = Vec::from_iter(names.into_iter().take(3).cloned());
    let rest = count - shown.len();
    shown.extend((rest > 0).then(|| format!("{rest} more")));
    listed(&shown)
}

pub fn uncapitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn with_full_stop(text: &str) -> String {
    if text.ends_with(['.', '?']) { text.into() } else { format!("{text}.") }
}

/// `second`, `third` and so on, for a run of like turns; `None` for the first, and once counting would bore.
pub fn ordinal(count: usize) -> Option<&'static str> {
    ["second", "third", "fourth", "fifth", "sixth", "seventh"].get(count.checked_sub(2)?).copied()
}

/// Users' text with control codes and direction overrides spelled out, so that it cannot command a terminal.
pub fn escape_controls(text: &str) -> String {
    let commands = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if commands(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// The known name that `typed` most resembles, if any is close.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(40).collect();
    let scored = known.into_iter().map(|name| (strsim::jaro_winkler(&typed, &name.to_lowercase()), name));
    scored.filter(|&(likeness, _)| likeness > 0.75).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_hides_a_risk_or_crosses_a_limit() {
        let shown = [0.0, 1e-7, 0.005, 0.4, 0.9999, 1.0 - 1e-15].map(chance);
        assert_eq!(shown, ["0%", "<0.1%", "0.5%", "40%", ">99.9%", "100%"]);
        assert_eq!(tenths_down(999, 100), "9.9");
    }

    #[test]
    fn control_codes_are_spelled_out() {
        assert_eq!(escape_controls("Zoë\x1b[2J\n"), "Zoë\\u{1b}[2J\\n");
    }
}
