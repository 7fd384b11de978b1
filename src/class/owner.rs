//! Whose a hand-in is, by the name in it, by what a platform calls its file, and by the teacher's word.

use super::assignment::{Assignment, Join};
use super::platforms;
use super::roster::Roster;
use crate::store::name::Name;

/// More students than this are no guess.
const MOST_LIKELY: usize = 4;

/// All that may say whose a hand-in is.
pub struct Evidence<'a> {
    pub id: &'a str,
    /// Empty if it has none that can be trusted.
    pub name: &'a str,
    pub file: &'a str,
    pub receipt: Option<&'a str>,
    pub clues: &'a [String],
}

#[derive(Default)]
pub struct Owner {
    /// The student on the roster, if there is no doubt.
    pub listed: Option<String>,
    /// Otherwise those whose it may be.
    pub likely: Vec<String>,
    /// Whether its name is as good for several people.
    pub fits_several: bool,
    /// The student from whom a platform had it.
    pub sender: Option<String>,
}

impl Evidence<'_> {
    pub fn weigh(&self, Assignment { roster, joins, .. }: &Assignment) -> Owner {
        let sender = (self.receipt.and_then(|name| roster.find(name)))
            .or_else(|| platforms::senders_parts(self.file).find_map(|part| roster.named_in(part)))
            .or_else(|| self.row().and_then(|row| roster.named_in(row)));
        let hinted = || sender.or_else(|| self.hinted(roster));
        let mut fitting = roster.fitting(self.name);
        // Part of a name is weaker than what stands around it.
        let is_part =
            matches!(fitting[..], [only] if Name::new(self.name).words().len() < 2 && !is_same_person(only, self.name));
        let rivals = match hinted() {
            _ if !is_part => Vec::new(),
            Some(other) => Vec::from_iter(Some(other).filter(|&other| other != fitting[0])),
            None => roster.names().filter(|&own| own != fitting[0] && begins_a_word_of(own, self.name)).collect(),
        };
        let is_doubted = !rivals.is_empty() || (is_part && hinted().is_none() && self.names_a_stranger());
        fitting.splice(..0, rivals);
        let student_of = |join: &Join| roster.find(&join.student);
        let under_its_name = || joins.iter().filter(|join| join.name == self.name);
        let joined = under_its_name().find(|join| join.hand_in == self.id).and_then(student_of);
        // A slip in a whole name will be made again, but anyone may call themselves "me".
        let as_before = under_its_name().find_map(student_of).filter(|_| !self.name.is_empty() && fitting.is_empty());
        let listed = joined.or_else(|| match fitting[..] {
            [only] => Some(only).filter(|_| !is_doubted),
            [] if self.name.is_empty() => hinted(),
            [] => as_before.filter(|&own| self.name.trim().contains(' ') && sender.is_none_or(|sender| sender == own)),
            _ => hinted().filter(|own| fitting.contains(own) && (!is_doubted || begins_a_word_of(own, self.name))),
        });
        let guess =
            || hinted().or(as_before).or_else(|| roster.named_in(self.name)).or_else(|| roster.nearest(self.name));
        let likely = match () {
            () if listed.is_some() => Vec::new(),
            () if !fitting.is_empty() => fitting.clone(),
            () if let Some(only) = guess() => vec![only],
            () => roster.resembling(self.name),
        };
        Owner {
            listed: listed.map(String::from),
            likely: likely.iter().filter(|_| likely.len() <= MOST_LIKELY).map(|&own| own.into()).collect(),
            fits_several: listed.is_none() && !fitting.is_empty(),
            sender: sender.map(String::from),
        }
    }

    /// What stands before it in its row, if it is in a form's table.
    fn row(&self) -> Option<&str> {
        self.clues
            .first()
            .filter(|_| !self.name.is_empty() && self.file.to_lowercase().contains(".csv:"))
            .map(String::as_str)
    }

    /// Whether the platform's name for it, or the words beside it, have more to its name than the roster has.
    fn names_a_stranger(&self) -> bool {
        let name = Name::folded(self.name);
        let has_name = |words: &str| name.words().iter().all(|own| Name::folded(words).words().concat().contains(own));
        let mut around = self
            .receipt
            .into_iter()
            .chain(platforms::senders_parts(self.file))
            .chain(self.clues.iter().map(String::as_str));
        around.any(|words| has_name(words) && Name::folded(words) != name)
    }

    /// By the words beside it, or else by its file's name or a folder's.
    fn hinted<'a>(&self, roster: &'a Roster) -> Option<&'a str> {
        let mut words = self.clues.iter().map(String::as_str).chain(platforms::parts(self.file).rev());
        words.find_map(|words| roster.named_in(words)).or_else(|| self.clues.iter().find_map(|clue| roster.find(clue)))
    }
}

fn is_same_person(listed: &str, typed: &str) -> bool {
    Name::of_person(listed) == Name::of_person(typed)
}

/// As Alex does of Alexandra Kim.
fn begins_a_word_of(listed: &str, typed: &str) -> bool {
    let typed = Name::folded(typed).words().concat();
    Name::folded(listed).words().iter().any(|word| word.starts_with(&typed))
}
