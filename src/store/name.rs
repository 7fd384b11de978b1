//! People's names, which are typed a little differently each time.

use unicode_normalization::UnicodeNormalization;

/// Letters in order, each with its spelling in ASCII.
const LATIN: &[(char, &str)] = include!(concat!(env!("OUT_DIR"), "/latin.rs"));

/// A name's words, without case, accents or punctuation.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Name(Vec<String>);

impl Name {
    pub fn new(typed: &str) -> Self {
        // Other marks than these accents are letters in their own scripts.
        let is_dropped = |letter: char| matches!(letter, '\u{300}'..='\u{36f}' | '\u{200b}' | '\u{feff}' | '\'' | '’');
        let bare = String::from_iter(typed.nfd().filter(|&letter| !is_dropped(letter)).flat_map(char::to_lowercase));
        let words = bare.split(|letter: char| letter.is_whitespace() || letter.is_ascii_punctuation());
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()).map(String::from));
        Self(if words.is_empty() { Vec::from_iter(bare.split_whitespace().map(String::from)) } else { words })
    }

    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }

    /// As it would be typed on any keyboard: `Łukasz` is `lukasz`. Other scripts stay, since in Latin letters
    /// different names of theirs would read alike.
    pub fn folded(typed: &str) -> Self {
        let fold = |letter: char| match LATIN.binary_search_by_key(&letter, |&(own, _)| own) {
            Ok(place) => LATIN[place].1.into(),
            Err(_) => letter.to_string(),
        };
        Self::new(&String::from_iter(typed.chars().map(fold)))
    }

    /// What is the same however one person writes their name, as `Ada Lovelace` or as `LOVELACE, Ada`.
    pub fn of_person(typed: &str) -> Self {
        Self::folded(typed).in_any_order()
    }

    pub fn in_any_order(&self) -> Self {
        let mut words = self.0.clone();
        words.sort();
        Self(words)
    }

    pub fn words(&self) -> &[String] {
        &self.0
    }

    /// Whether each word is one of the other's, or its initial, as `Ada L` is of `Ada Lovelace`. Initials alone are not.
    pub fn is_short_for(&self, full: &Self) -> bool {
        let is_initial = |word: &str| word.len() == 1 && word.starts_with(char::is_alphabetic);
        let (initials, whole): (Vec<&String>, Vec<&String>) = self.0.iter().partition(|word| is_initial(word));
        let mut others = Vec::from_iter(&full.0);
        let mut take = |fits: &dyn Fn(&str) -> bool| {
            others.iter().position(|other| fits(other)).map(|place| others.remove(place)).is_some()
        };
        !whole.is_empty()
            && whole.iter().all(|word| take(&|other| other == *word))
            && initials.iter().all(|initial| take(&|other| other.starts_with(*initial)))
    }

    /// From 0 to 1.
    pub fn likeness(&self, other: &Self) -> f64 {
        strsim::jaro_winkler(&self.0.join(" "), &other.0.join(" "))
    }
}
