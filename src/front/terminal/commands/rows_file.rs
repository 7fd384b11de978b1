//! Where `sim --csv` puts its rows.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::front::terminal::files::is_special;
use crate::front::terminal::replacement::Replacement;
use crate::front::terminal::system;

/// An ordinary file is replaced only once the run has succeeded. Anything already open gets the rows as they come.
pub struct RowsFile {
    csv: csv::Writer<File>,
    replacement: Option<Replacement>,
}

impl RowsFile {
    pub fn open(path: &Path) -> io::Result<Self> {
        let (file, replacement) = match system::standard_stream(path) {
            Some(stream) => (stream, None),
            None if is_special(path) || system::is_descriptor(path) => (File::options().append(true).open(path)?, None),
            None => {
                let replacement = draft_that_no_signal_leaves_behind(path)?;
                (replacement.file().try_clone()?, Some(replacement))
            }
        };
        Ok(Self { csv: csv::Writer::from_writer(file), replacement })
    }

    pub fn add(&mut self, row: impl serde::Serialize) -> io::Result<()> {
        // The kind is kept, so that a closed pipe is known for one.
        self.csv.serialize(row).map_err(|error| match error.kind() {
            csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
            _ => error.into(),
        })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.csv.flush()?;
        drop(self.csv);
        self.replacement.map_or(Ok(()), Replacement::commit)
    }
}

fn draft_that_no_signal_leaves_behind(path: &Path) -> io::Result<Replacement> {
    let draft = Arc::new(Mutex::new(PathBuf::new()));
    let (to_remove, mut known) = (draft.clone(), draft.lock().unwrap_or_else(PoisonError::into_inner));
    system::on_termination(move || drop(fs::remove_file(&*to_remove.lock().unwrap_or_else(PoisonError::into_inner))))?;
    let replacement = Replacement::begin(path)?;
    *known = replacement.draft_path().into();
    Ok(replacement)
}
