//! The assignments that a teacher keeps, as the texts of their files.

use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::records::Archive;
use super::storage::Place;
use super::versioned::{Unread, Versioned};

#[derive(Serialize, Deserialize)]
struct Kept {
    format: u64,
    assignments: Vec<String>,
}

impl Versioned for Kept {
    const FORMAT: u64 = 1;

    fn format(&self) -> u64 {
        self.format
    }
}

impl Archive {
    /// The one that was used last comes first.
    pub fn assignments(&self) -> Result<Vec<String>, Failure> {
        let mut all = match self.storage.is_taken(&Place::Assignments) {
            true => match Kept::parse(&self.storage.read(&Place::Assignments)?) {
                Ok(kept) => kept.assignments,
                Err(Unread::Newer) => return Err(Failure::Newer("The list of assignments".into())),
                Err(_) => return Err(Failure::Damaged),
            },
            false => Vec::new(),
        };
        all.extend(self.storage.read(&Place::OnlyAssignment).ok().filter(|text| !text.is_empty()));
        Ok(all)
    }

    pub fn keep_assignments(&self, assignments: Vec<String>) -> Result<(), Failure> {
        let text = serde_json::to_string(&Kept { format: Kept::FORMAT, assignments }).unwrap_or_default();
        self.storage.write(&Place::Assignments, &text)?;
        if self.storage.is_taken(&Place::OnlyAssignment) {
            self.storage.write(&Place::OnlyAssignment, "")?;
        }
        Ok(())
    }

    /// Says how many were new.
    pub(super) fn add_assignments(&self, texts: &[String]) -> Result<usize, Failure> {
        let kept = if texts.is_empty() { Vec::new() } else { self.assignments()? };
        let new = Vec::from_iter(texts.iter().filter(|text| !kept.contains(text)).cloned());
        let count = new.len();
        if count > 0 {
            self.keep_assignments([kept, new].concat())?;
        }
        Ok(count)
    }
}
