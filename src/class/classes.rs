//! A teacher's assignments, one for each class and lesson. Keeping one never loses another, or a name.

use super::assignment::Assignment;
use super::error::ClassError;
use super::roster::Roster;
use crate::store::Archive;

#[derive(Default)]
pub struct Classes {
    /// The one that was used last comes first.
    pub all: Vec<Assignment>,
    /// Texts that do not open here, such as those of a newer release.
    unread: Vec<String>,
}

impl Assignment {
    /// Whether they set the same game to the same class, although a roster may have been amended since.
    pub fn is_version_of(&self, other: &Self) -> bool {
        let is_same_class = match self.class.is_empty() || other.class.is_empty() {
            false => self.class == other.class,
            true => {
                let shared = self.roster.names().filter(|name| other.roster.find_exactly(name).is_some()).count();
                let fewest = self.roster.len().min(other.roster.len());
                fewest == 0 || 2 * shared > fewest
            }
        };
        (&self.seed, self.conditions) == (&other.seed, other.conditions)
            && is_same_class
            && self.scenario.fingerprint() == other.scenario.fingerprint()
    }

    /// Adds the names and the joins that only another version has.
    fn take_in(&mut self, other: Self) {
        let added = other.roster.names().filter(|name| self.roster.find_exactly(name).is_none());
        if let Ok(roster) = Roster::of(self.roster.names().chain(added).map(String::from).collect()) {
            self.roster = roster;
        }
        for join in other.joins {
            if !self.joins.iter().any(|own| own.hand_in == join.hand_in) {
                self.joins.push(join);
            }
        }
        if self.class.is_empty() {
            self.class = other.class;
        }
    }
}

impl Classes {
    pub fn kept_in(archive: &Archive) -> Result<Self, ClassError> {
        let mut classes = Self::default();
        for text in archive.assignments()? {
            match Assignment::from_toml(&text) {
                Ok(assignment) => drop(classes.add(assignment)),
                Err(_) => classes.unread.push(text),
            }
        }
        Ok(classes)
    }

    pub fn keep_in(&self, archive: &Archive) -> Result<(), ClassError> {
        let texts = self.all.iter().map(Assignment::to_brief_toml).chain(self.unread.iter().cloned());
        Ok(archive.keep_assignments(texts.collect())?)
    }

    pub fn place_of(&self, assignment: &Assignment) -> Option<usize> {
        let is_itself = |own: &Assignment| own.class == assignment.class && own.is_version_of(assignment);
        self.all.iter().position(is_itself).or_else(|| self.all.iter().position(|own| own.is_version_of(assignment)))
    }

    /// Says where it stands, by itself or in the version that was there.
    pub fn add(&mut self, assignment: Assignment) -> usize {
        let place = self.place_of(&assignment).unwrap_or(self.all.len());
        match self.all.get_mut(place) {
            Some(kept) => kept.take_in(assignment),
            None => self.all.push(assignment),
        }
        place
    }

    /// As [`Classes::add`], and makes it the first.
    pub fn choose(&mut self, assignment: Assignment) -> &mut Assignment {
        let place = self.add(assignment);
        self.all[..=place].rotate_right(1);
        &mut self.all[0]
    }
}
