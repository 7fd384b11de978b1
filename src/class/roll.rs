//! One entry for each student: where they stand, and what to ask them for.

use std::collections::BTreeMap;

use super::collection::Collection;
use super::fault::{ASK_FOR_CODE, Fault};
use super::hand_in::{HandIn, Person};
use super::platforms;
use crate::engine::chance::fingerprint;
use crate::engine::words::{listed, uncapitalised};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum State {
    Counted,
    Unfinished,
    Unusable,
    Nothing,
}

pub struct Entry<'a> {
    /// Games that count have theirs by rank, and the others follow in an order that gives no name away.
    pub number: usize,
    pub name: String,
    pub person: Person,
    pub state: State,
    /// The game that counts for them, if it is known which.
    pub game: Option<&'a HandIn>,
    /// What to ask them for. It names nobody.
    pub ask: String,
}

/// A hand-in that matches no one on the roster.
pub struct Stray {
    pub id: String,
    /// The name in it; empty if there is none.
    pub name: String,
    /// What it is, and whose it may be, in sentences.
    pub words: String,
    pub likely: Vec<String>,
}

pub struct Roll<'a> {
    /// By state, and then by number.
    pub entries: Vec<Entry<'a>>,
}

/// All that may be one student's.
#[derive(Default)]
struct Post<'a> {
    own: Vec<&'a HandIn>,
    likely: Vec<&'a HandIn>,
    /// Whether they sent a game with another student's name in it.
    has_classmates: bool,
}

impl State {
    pub fn heading(self) -> &'static str {
        match self {
            Self::Counted => "Counted",
            Self::Unfinished => "Unfinished",
            Self::Unusable => "Sent something that cannot be used",
            Self::Nothing => "Sent nothing",
        }
    }
}

impl Collection {
    #[cfg(not(target_family = "wasm"))]
    pub fn is_assigned(&self) -> bool {
        self.assignment.is_some()
    }

    /// The different hand-ins that have this id, name or file.
    #[cfg(not(target_family = "wasm"))]
    pub fn called(&self, words: &str) -> Vec<Stray> {
        let is_meant = |own: &&HandIn| own.id == words || own.typed_name() == Some(words) || own.file == words;
        each_once(self.hand_ins.iter().filter(is_meant))
    }

    pub fn has_roster(&self) -> bool {
        self.assignment.as_ref().is_some_and(|set| !set.roster.is_empty())
    }

    pub(super) fn roll(&self) -> Roll<'_> {
        let listed = self.assignment.iter().flat_map(|set| set.roster.names());
        let mut post = BTreeMap::from_iter(listed.map(|name| (Person::Listed(name.into()), Post::default())));
        for hand_in in &self.hand_ins {
            let (owner, listed) = (&hand_in.owner, |name: &String| Person::Listed(name.clone()));
            owner.likely.iter().for_each(|name| post.entry(listed(name)).or_default().likely.push(hand_in));
            // Beside a roster, only a game of the class's makes a student of a stranger.
            let is_a_student = if self.has_roster() { hand_in.fault.is_none() } else { hand_in.student().is_some() };
            if owner.listed.is_some() || (owner.likely.is_empty() && (is_a_student || hand_in.counts)) {
                post.entry(hand_in.person()).or_default().own.push(hand_in);
            }
            if let Some(sender) =
                owner.sender.as_ref().filter(|&own| owner.listed.as_ref().is_some_and(|other| other != own))
            {
                post.entry(listed(sender)).or_default().has_classmates = true;
            }
        }
        let has_strangers = self.strays().iter().any(|stray| stray.likely.is_empty());
        let mut entries = Vec::from_iter(post.into_iter().map(|(person, post)| post.entry(person, has_strangers)));
        let ranked = self.ranked();
        let ranks = BTreeMap::from_iter((1..).zip(&ranked).map(|(rank, own)| (own.person(), rank)));
        entries.sort_by_cached_key(|entry| (entry.state, fingerprint(entry.name.as_bytes())));
        let mut spare = ranked.len() + 1..;
        for entry in &mut entries {
            entry.number =
                entry.game.and_then(|own| ranks.get(&own.person()).copied()).or_else(|| spare.next()).unwrap_or(0);
        }
        entries.sort_by_key(|entry| (entry.state, entry.number));
        Roll { entries }
    }

    /// Each once, however often it was handed in. Another class's games are not among them.
    pub fn strays(&self) -> Vec<Stray> {
        let is_stray = |own: &&HandIn| match self.has_roster() {
            true => own.owner.listed.is_none() && !own.is_of_another_class(),
            false => own.student().is_none() && !own.counts,
        };
        each_once(self.hand_ins.iter().filter(is_stray))
    }
}

impl<'a> Post<'a> {
    fn entry(self, person: Person, has_strangers: bool) -> Entry<'a> {
        let name = match &person {
            Person::Listed(name) => name.clone(),
            _ => self.own.iter().max_by_key(|own| own.counts).map(|own| own.label().into()).unwrap_or_default(),
        };
        let (own, maybe) =
            (self.own.iter().find(|own| own.counts), Vec::from_iter(self.likely.iter().filter(|own| own.counts)));
        let fault = |all: &[&HandIn]| all.iter().map(|own| own.fault.unwrap_or(Fault::OtherGame)).min();
        // Two games that are each one of two students' leave neither without.
        let is_covered = maybe.first().is_some_and(|first| maybe.len() >= first.owner.likely.len());
        let game =
            own.or(maybe.first().copied().filter(|only| maybe.len() == 1 && only.owner.likely.len() == 1)).copied();
        let (state, ask) = match game {
            Some(game) if own.is_some() => match standing(game) {
                (State::Unfinished, _) if maybe.iter().any(|own| standing(own).0 == State::Counted) => {
                    (State::Unfinished, "A finished game under another name may be theirs. Ask whether it is.".into())
                }
                standing => standing,
            },
            Some(game) => match standing(game) {
                (State::Counted, _) => {
                    (State::Counted, "Their game probably came under another name. Ask which name they typed.".into())
                }
                (state, ask) => (state, format!("Their game probably came under another name. {ask}")),
            },
            None if is_covered && maybe.iter().all(|own| standing(own).0 == State::Counted) => (
                State::Counted,
                "The name that they typed fits a classmate too. Ask for their score, to tell which game is theirs."
                    .into(),
            ),
            None if !maybe.is_empty() => {
                (State::Unusable, "A game with an unclear name may be theirs. Ask which name they typed.".into())
            }
            None if let Some(fault) = fault(&self.own) => {
                (State::Unusable, format!("They sent {}. {}", fault.what(), fault.remedy()))
            }
            None if self.has_classmates => {
                (State::Unusable, "They sent a classmate's game. Ask them for the code of their own.".into())
            }
            None if let Some(fault) = fault(&self.likely) => {
                (State::Unusable, format!("They probably sent {}. {}", fault.what(), fault.remedy()))
            }
            None if has_strangers => (
                State::Nothing,
                format!("Nothing came under their name, but a hand-in with no owner may be theirs. {ASK_FOR_CODE}"),
            ),
            None => (State::Nothing, ASK_FOR_CODE.into()),
        };
        Entry { number: 0, name, person, state, game, ask }
    }
}

fn standing(hand_in: &HandIn) -> (State, String) {
    match hand_in.game.as_ref().filter(|game| !game.is_over()) {
        Some(game) => {
            let date = uncapitalised(&game.view().date);
            (State::Unfinished, format!("They stopped at {date}. Ask them to finish the game, and send its code."))
        }
        None if hand_in.is_a_later_try() => (
            State::Counted,
            "That name had played this luck on that device before. Ask whether they have an earlier code.".into(),
        ),
        None => (State::Counted, String::new()),
    }
}

/// Those with a likely owner come first.
fn each_once<'a>(hand_ins: impl Iterator<Item = &'a HandIn>) -> Vec<Stray> {
    let mut strays = Vec::from_iter(hand_ins.map(stray));
    strays.sort_by_cached_key(|own| (own.likely.is_empty(), own.name.clone(), own.id.clone()));
    strays.dedup_by(|a, b| (&a.id, &a.name) == (&b.id, &b.name));
    strays
}

fn stray(hand_in: &HandIn) -> Stray {
    let (name, likely) = (hand_in.typed_name().unwrap_or_default(), &hand_in.owner.likely);
    let what = match (hand_in.fault, hand_in.game.as_ref().and_then(|game| game.score())) {
        (Some(fault), _) => fault.what().to_owned(),
        (None, Some(score)) => format!("a game with a score of {score}"),
        (None, None) => "an unfinished game".into(),
    };
    let source = match (name, hand_in.clues.first()) {
        ("", Some(clue)) => format!("Somebody sent {what}, with the words \"{clue}\"."),
        ("", None) => {
            format!("Somebody sent {what}, in {}.", platforms::parts(&hand_in.file).next_back().unwrap_or_default())
        }
        (name, _) => format!("\"{name}\" sent {what}."),
    };
    let whose = match &likely[..] {
        [] => String::new(),
        [only] => format!(" It is probably from {only}."),
        several => format!(" It may be from {}.", several.join(", or from ")),
    };
    let words = source + &whose;
    Stray { id: hand_in.id.clone(), name: name.into(), words, likely: likely.clone() }
}

impl Entry<'_> {
    pub fn called(&self, hide_names: bool) -> String {
        if hide_names { format!("Student {}", self.number) } else { self.name.clone() }
    }

    /// [`Entry::ask`], also where there is nothing.
    pub fn sentence(&self) -> &str {
        if self.ask.is_empty() { "There is nothing to ask for." } else { &self.ask }
    }
}

impl Roll<'_> {
    pub fn in_state(&self, state: State) -> impl Iterator<Item = &Entry<'_>> {
        self.entries.iter().filter(move |entry| entry.state == state)
    }

    /// `Of 18 students, 14 are counted, 1 is unfinished and 3 sent nothing.`
    pub fn summary(&self) -> String {
        let part = |&state: &State| {
            let count = self.in_state(state).count();
            let verb = if state > State::Unfinished {
                ""
            } else if count == 1 {
                "is "
            } else {
                "are "
            };
            (count > 0).then(|| format!("{count} {verb}{}", state.heading().to_lowercase()))
        };
        let parts = Vec::from_iter(<State as strum::VariantArray>::VARIANTS.iter().filter_map(part));
        match self.entries.len() {
            0 => "No student has handed anything in.".into(),
            count => format!("Of {count} {}, {}.", if count == 1 { "student" } else { "students" }, listed(&parts)),
        }
    }

    /// A line for each student who is to be asked for something, by name.
    pub fn to_chase(&self) -> Vec<String> {
        let asked = self.entries.iter().filter(|entry| !entry.ask.is_empty());
        let mut lines = Vec::from_iter(asked.map(|entry| format!("{}: {}", entry.name, entry.ask)));
        lines.sort();
        lines
    }
}
