//! One record or code that was handed in, and what is known of it.

use super::assignment::Assignment;
use super::inbox::Content;
use crate::advisor::review::Review;
use crate::engine::record::Practice;
use crate::engine::words::a_few;
use crate::play::Session;
use crate::store::name::Name;

pub struct HandIn {
    /// With the line, for a code.
    pub file: String,
    /// As it was handed in.
    pub name: Option<String>,
    /// Whose it is taken to be: a name on the roster if there is one, and otherwise the name as given.
    pub student: Option<String>,
    /// `None` if it is not valid.
    pub game: Option<Session>,
    /// The fingerprint of the game's scenario.
    pub settings: Option<String>,
    /// Whether it met other luck or other rules than the class.
    pub is_astray: bool,
    /// Whether it is the one game that stands for its student.
    pub counts: bool,
    pub awaits_review: bool,
    /// Only its figures.
    pub review: Option<Review>,
    pub notes: Vec<String>,
}

impl HandIn {
    /// `set` is the assignment, with the fingerprint of its scenario.
    pub fn new(file: String, content: Content, set: Option<(&Assignment, &str)>) -> Self {
        let (name, game) = match (content, set) {
            (Content::Game(game), _) => (Some(game.meta.name.clone()), Ok(*game)),
            (Content::Code(code), Some((assignment, settings))) => {
                (Some(code.name.clone()), code.play_out(assignment, settings).map_err(|cause| cause.to_string()))
            }
            (Content::Code(code), None) => {
                (Some(code.name), Err("a code can be read only beside its assignment".into()))
            }
            (Content::Problem(cause), _) => (None, Err(cause)),
        };
        let notes = match &game {
            Ok(game) => game.meta.practice.iter().map(|cause| format!("practice: {}", cause.cause())).collect(),
            Err(cause) => vec![cause.clone()],
        };
        let game = game.ok();
        let mut hand_in = Self {
            file,
            student: name.clone().filter(|name| !Name::new(name).is_blank()),
            name,
            settings: game.as_ref().map(|game| game.scenario.fingerprint()),
            is_astray: false,
            counts: false,
            awaits_review: game.as_ref().is_some_and(Session::is_over),
            game,
            review: None,
            notes,
        };
        if let Some((assignment, settings)) = set {
            hand_in.find_student(assignment);
            hand_in.hold_against(assignment, settings);
        }
        hand_in
    }

    fn find_student(&mut self, Assignment { roster, .. }: &Assignment) {
        let Some(name) = self.student.clone() else {
            self.student = roster.find_in(&self.file).map(String::from);
            return self.notes.extend(self.game.as_ref().map(|_| "it has no name in it".into()));
        };
        match roster.find(&name) {
            Some(listed) => {
                let is_shortened = Name::new(listed).in_any_order() != Name::new(&name).in_any_order();
                self.notes.extend(is_shortened.then(|| format!("played as {name}")));
                self.student = Some(listed.into());
            }
            None if roster.is_empty() => {}
            None if let several @ [_, _, ..] = &roster.lengthened(&name)[..] => {
                self.notes.push(format!("the name fits {}", a_few(several, several.len())));
            }
            None => {
                let guess = roster.nearest(&name).map(|listed| format!(" (perhaps {listed})"));
                self.notes.push(format!("not on the roster{}", guess.unwrap_or_default()));
            }
        }
    }

    fn hold_against(&mut self, assignment: &Assignment, settings: &str) {
        let Some(game) = &self.game else { return };
        if self.settings.as_deref() != Some(settings) {
            self.notes.push("played with other settings than the assignment's".into());
            // Or one odd file could keep the advisor busy for a minute.
            (self.is_astray, self.awaits_review) = (true, false);
        }
        if game.meta.seed != assignment.seed {
            self.notes.push(super::odd_seeds::note(&game.meta.seed, &assignment.seed));
            self.is_astray = true;
        }
        if game.meta.practice.contains(&Practice::Position) {
            self.is_astray = true;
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

    /// The same in every record and code of one game.
    pub fn game_tag(&self) -> Option<u32> {
        self.game.as_ref().map(|game| game.id().0 as u32)
    }

    /// How a table names it.
    pub fn label(&self) -> &str {
        self.student.as_deref().unwrap_or("(no name)")
    }
}
