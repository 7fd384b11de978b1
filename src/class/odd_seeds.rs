//! Which of a class's records met other luck than the rest, and how their seeds differ.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A longer difference is plain to see.
const MOST_CHARACTERS_SPELLED: usize = 4;

/// A note for each seed that differs from the one that most have, or that only looks like another.
pub fn notes<'a>(seeds: impl IntoIterator<Item = &'a str>) -> BTreeMap<String, String> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    seeds.into_iter().for_each(|seed| *counts.entry(seed).or_default() += 1);
    let mut lookalikes: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    counts.keys().for_each(|seed| lookalikes.entry(outline(seed)).or_default().push(seed));
    let most = counts.values().copied().max().unwrap_or(0);
    let commonest: Vec<&str> = counts.keys().copied().filter(|seed| most > 1 && counts[seed] == most).collect();

    let noted = |(&seed, &count): (&&str, &usize)| {
        let rivals = lookalikes[&outline(seed)].iter().filter(|&&other| other != seed && counts[other] >= count);
        let usual = rivals.max_by_key(|&other| counts[other]).or(commonest.first().filter(|_| count < most))?;
        Some((seed.into(), note(seed, usual)))
    };
    counts.iter().filter_map(noted).collect()
}

pub fn note(seed: &str, usual: &str) -> String {
    format!("other luck: the seed is \"{seed}\", not \"{usual}\"{}", difference(seed, usual))
}

/// What is left of a seed without its case, accents, spaces and punctuation.
fn outline(seed: &str) -> String {
    seed.nfkd()
        .filter(|&letter| letter.is_alphanumeric() && !is_combining_mark(letter))
        .flat_map(char::to_lowercase)
        .collect()
}

fn difference(seed: &str, usual: &str) -> String {
    let [mut own, mut other] = [seed, usual].map(|text| text.chars().collect::<Vec<_>>());
    let shared = own.iter().zip(&other).take_while(|(own, other)| own == other).count();
    for letters in [&mut own, &mut other] {
        letters.drain(..shared);
    }
    while !own.is_empty() && own.last() == other.last() {
        own.pop();
        other.pop();
    }
    let is_short = own.len().max(other.len()) <= MOST_CHARACTERS_SPELLED;
    match (spelled(&own), spelled(&other)) {
        _ if !is_short && outline(seed) != outline(usual) => String::new(),
        (added, _) if other.is_empty() => format!(" ({added} added)"),
        (_, lacking) if own.is_empty() => format!(" ({lacking} left out)"),
        (own, other) => format!(" ({own} for {other})"),
    }
}

/// Characters in a form that tells them from any that look the same.
fn spelled(letters: &[char]) -> String {
    let spell = |&letter: &char| match letter {
        ' '..='~' => letter.to_string(),
        _ => format!("<U+{:04X}>", u32::from(letter)),
    };
    if letters == [' '] { "a space".into() } else { format!("\"{}\"", letters.iter().map(spell).collect::<String>()) }
}

#[cfg(test)]
mod tests {
    use super::notes;

    #[test]
    fn a_seed_that_differs_from_most_is_noted_with_the_difference() {
        let cases = [
            ("café-7b ", " (a space added)"),
            ("Café-7b", r#" ("C" for "c")"#),
            ("cafe\u{301}-7b", r#" ("e<U+0301>" for "<U+00E9>")"#),
            ("café7b", r#" ("-" left out)"#),
            ("123456789", ""),
        ];
        for (odd, difference) in cases {
            let note = format!(r#"other luck: the seed is "{odd}", not "café-7b"{difference}"#);
            assert_eq!(notes(["café-7b", odd, "café-7b"]), [(odd.to_owned(), note)].into());
        }
    }

    #[test]
    fn with_no_usual_seed_only_lookalikes_are_noted() {
        assert_eq!(Vec::from_iter(notes(["x", "X ", "1", "2"]).into_keys()), ["X ", "x"]);
    }
}
