//! The user's own files that are kept up to date with a game.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::records::Archive;
use super::storage::Place;
use crate::engine::chance::fingerprint;

const FORMAT: u64 = 2;

/// Kept beside the record and not in it, since a record may be handed to others.
#[derive(Serialize, Deserialize)]
struct CopyList {
    format: u64,
    copies: Vec<PathBuf>,
}

pub struct OutsideCopy {
    pub path: PathBuf,
    /// Of the text that the file held when it was last read or written. Any other text is not ours to replace.
    known: Option<u64>,
}

pub enum NotCopied {
    Changed,
    Failed(Failure),
}

impl OutsideCopy {
    /// A file that is yet to be made.
    pub fn new(path: PathBuf) -> Self {
        Self { path, known: None }
    }

    /// A file whose present text may be replaced.
    pub fn replacing(archive: &Archive, path: PathBuf) -> Self {
        let text = archive.copy_text(&path);
        Self { path, known: text.map(|text| fingerprint(text.as_bytes())) }
    }

    pub fn write(&mut self, archive: &Archive, text: &str) -> Result<(), NotCopied> {
        let (storage, place) = (&archive.storage, Place::Outside(self.path.clone()));
        // A file in a drop folder cannot be read back, and is taken on trust once it has been written.
        let is_ours = || match archive.copy_text(&self.path) {
            Some(found) => Some(fingerprint(found.as_bytes())) == self.known,
            None => self.known.is_some() && storage.is_unreadable(&place),
        };
        if storage.is_taken(&place) && !is_ours() {
            return Err(NotCopied::Changed);
        }
        storage.write(&place, text).map_err(NotCopied::Failed)?;
        self.known = Some(fingerprint(text.as_bytes()));
        Ok(())
    }
}

impl Archive {
    pub(super) fn copy_text(&self, path: &Path) -> Option<String> {
        let place = Some(Place::Outside(path.into())).filter(|place| !self.storage.is_stream(place))?;
        self.storage.read(&place).ok()
    }

    pub(super) fn listed_copies(&self, record: &str) -> Vec<PathBuf> {
        let Ok(text) = self.storage.read(&Place::CopyList(record.into())) else { return Vec::new() };
        // In format 1 the list is one bare path.
        serde_json::from_str::<CopyList>(&text).map_or_else(|_| vec![text.into()], |list| list.copies)
    }

    pub(super) fn list_copies(&self, record: &str, copies: &[OutsideCopy]) -> Result<(), Failure> {
        // JSON cannot hold a path that is not text, so such a copy is kept up only until the game is closed.
        let copies: Vec<PathBuf> =
            copies.iter().map(|copy| copy.path.clone()).filter(|path| path.to_str().is_some()).collect();
        if copies == self.listed_copies(record) {
            return Ok(());
        }
        let list = serde_json::to_string(&CopyList { format: FORMAT, copies }).unwrap_or_default();
        self.storage.write(&Place::CopyList(record.into()), &list)
    }
}
