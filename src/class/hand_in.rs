//! One record, code or other file that was handed in, and what is known of it.

use super::assignment::Assignment;
use super::fault::Fault;
use super::inbox::{Content, Excuse, Item};
use super::owner::{Evidence, Owner};
use crate::advisor::review::Review;
use crate::engine::record::Practice;
use crate::engine::words::a_few;
use crate::play::Session;
use crate::store::name::Name;

pub struct HandIn {
    /// With the line, for a code.
    pub file: String,
    /// The same wherever its file is moved, and in every record and code of one game. Its first letter keeps a
    /// spreadsheet from reading it as a number.
    pub id: String,
    /// As it was handed in.
    pub name: Option<String>,
    pub owner: Owner,
    /// Words in it or beside it that may say whose it is.
    pub clues: Vec<String>,
    /// `None` if it is not valid.
    pub game: Option<Session>,
    /// Why it is no game of the class's.
    pub fault: Option<Fault>,
    /// What it is, if it is no hand-in at all.
    pub excuse: Option<Excuse>,
    /// The fingerprint of the game's scenario.
    pub settings: Option<String>,
    /// Whether it is the one game that stands for its student.
    pub counts: bool,
    pub awaits_review: bool,
    /// Only its figures.
    pub review: Option<Review>,
    pub notes: Vec<String>,
}

/// Hand-ins with the same one are one student's.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Person {
    Listed(String),
    Named(Name),
    /// By the hand-in's id, since its name is missing or fits several.
    Unknown(String),
}

impl HandIn {
    /// `set` is the assignment, with the fingerprint of its scenario.
    pub fn new(item: Item, receipt: Option<&str>, set: Option<(&Assignment, &str)>) -> Self {
        let (tag, name, game) = match item.content {
            Content::Game(game) => (game.id().0 as u32, Some(game.meta.name.clone()), Ok(*game)),
            Content::Code(code) => {
                let played = set.map(|(assignment, settings)| code.play_out(assignment, settings));
                let game = match played {
                    Some(game) => game.map_err(|cause| (cause.into(), cause.to_string())),
                    None => Err((Fault::NeedsAssignment, "a code can be read only beside its assignment".into())),
                };
                (code.game_tag(), Some(code.name), game)
            }
            Content::Problem(fault, cause) => (item.checksum, None, Err((fault, cause))),
        };
        let (fault, notes) = match &game {
            Ok(game) => (None, game.meta.practice.iter().map(|own| format!("practice: {}", own.cause())).collect()),
            Err((fault, cause)) => (Some(*fault), vec![cause.clone()]),
        };
        let game = game.ok();
        let mut hand_in = Self {
            file: item.file,
            id: format!("h{tag:08x}"),
            name,
            owner: Owner::default(),
            clues: item.clues,
            settings: game.as_ref().map(|game| game.scenario.fingerprint()),
            fault,
            excuse: item.excuse,
            counts: false,
            awaits_review: game.as_ref().is_some_and(Session::is_over),
            game,
            review: None,
            notes,
        };
        if let Some((assignment, settings)) = set {
            hand_in.find_owner(assignment, receipt);
            hand_in.hold_against(assignment, settings);
        }
        hand_in
    }

    fn find_owner(&mut self, assignment: &Assignment, receipt: Option<&str>) {
        let name = self.typed_name().unwrap_or_default();
        let owner = Evidence { id: &self.id, name, file: &self.file, receipt, clues: &self.clues }.weigh(assignment);
        let guesses = a_few(&owner.likely, owner.likely.len());
        let note = match &owner.listed {
            _ if name.is_empty() => self.game.as_ref().map(|_| "it has no name in it".into()),
            Some(listed) => (Name::of_person(listed) != Name::of_person(name)).then(|| format!("played as {name}")),
            None if assignment.roster.is_empty() => None,
            None if owner.likely.is_empty() => Some("not on the roster".into()),
            None if owner.fits_several => Some(format!("the name fits {guesses}")),
            None => Some(format!("not on the roster (perhaps {guesses})")),
        };
        self.notes.extend(note);
        self.excuse = self.excuse.filter(|&excuse| match excuse {
            Excuse::Receipt => true,
            Excuse::Row => owner.listed.is_none(),
            _ => owner.sender.is_none(),
        });
        self.owner = owner;
    }

    fn hold_against(&mut self, assignment: &Assignment, settings: &str) {
        let Some(game) = &self.game else { return };
        if self.settings.as_deref() != Some(settings) {
            self.notes.push("played with other settings than the assignment's".into());
            // Or one odd file could keep the advisor busy for a minute.
            (self.fault, self.awaits_review) = (Some(Fault::OtherGame), false);
        }
        if game.meta.seed != assignment.seed {
            self.notes.push(super::odd_seeds::note(&game.meta.seed, &assignment.seed));
            self.fault = Some(Fault::OtherGame);
        }
        if game.meta.practice.contains(&Practice::Position) {
            self.fault = Some(Fault::OtherGame);
        }
        if !assignment.conditions.hints && game.allows_help() {
            self.notes.push("played outside the assignment's conditions, with hints at hand".into());
        }
    }

    /// Whether the student knew this luck already.
    pub fn is_a_later_try(&self) -> bool {
        let is_later = |cause: &Practice| matches!(cause, Practice::SecondTry | Practice::Replayed | Practice::Retry);
        self.game.as_ref().is_some_and(|game| game.meta.practice.iter().any(is_later))
    }

    /// Whether the name in it is all of its student's.
    pub fn has_whole_name(&self) -> bool {
        self.student().map(Name::of_person) == self.typed_name().map(Name::of_person)
    }

    /// Only a roster can tell.
    pub fn is_of_another_class(&self) -> bool {
        self.fault == Some(Fault::OtherGame) && self.owner.listed.is_none() && self.owner.likely.is_empty()
    }

    pub fn typed_name(&self) -> Option<&str> {
        self.name.as_deref().filter(|name| !Name::new(name).is_blank())
    }

    /// A name on the roster if there is one, and otherwise the name as given.
    pub fn student(&self) -> Option<&str> {
        self.owner.listed.as_deref().or(self.typed_name())
    }

    pub fn person(&self) -> Person {
        match (&self.owner.listed, self.typed_name()) {
            (Some(listed), _) => Person::Listed(listed.clone()),
            (None, Some(name)) if !self.owner.fits_several => Person::Named(Name::of_person(name)),
            _ => Person::Unknown(self.id.clone()),
        }
    }

    /// How a table names it.
    pub fn label(&self) -> &str {
        self.student().unwrap_or("(no name)")
    }
}
