//! Writing files so that a failure leaves the old ones whole.
//!
//! Network drives, FAT and drop folders may have no modes, owners or syncing. The data is saved without them.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::files::is_special;
use super::system;

/// Of a file's name, so that its draft's name is never too long.
const MOST_NAME_BYTES: usize = 200;

/// A hidden draft that takes a file's place when committed, and is removed if dropped.
pub struct Replacement {
    draft: NamedTempFile,
    path: PathBuf,
}

impl Replacement {
    /// A link is followed, not replaced.
    pub fn begin(path: &Path) -> io::Result<Self> {
        if is_special(path) || system::is_descriptor(path) {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
        let draft =
            tempfile::Builder::new().prefix(&draft_prefix(&path)).make_in(folder, |own| File::create_new(own))?;
        if let Ok(old) = fs::metadata(&path) {
            system::copy_owner(&old, draft.as_file());
            let _ = draft.as_file().set_permissions(old.permissions());
        }
        Ok(Self { draft, path })
    }

    pub fn file(&self) -> &File {
        self.draft.as_file()
    }

    pub fn draft_path(&self) -> &Path {
        self.draft.path()
    }

    pub fn commit(self) -> io::Result<()> {
        sync(self.file())?;
        // Not `persist`, which on Windows fails while anything reads the old file.
        let mut draft = self.draft.into_temp_path();
        rename(&draft, &self.path)?;
        draft.disable_cleanup(true);
        // The file is in place by now, so a folder that cannot be opened or synced is no failure.
        if let Some(folder) = self.path.parent() {
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
        Ok(())
    }
}

pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let replacement = Replacement::begin(path)?;
    replacement.file().write_all(bytes)?;
    replacement.commit()
}

/// Waits for up to a second while another program holds either file.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    for wait in (0..10).map(|doublings| Duration::from_millis(1 << doublings)) {
        match fs::rename(from, to) {
            Err(error) if system::is_held_elsewhere(&error) => std::thread::sleep(wait),
            settled => return settled,
        }
    }
    fs::rename(from, to)
}

/// Puts a file's data on the disk, where the file system can.
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_data().or_else(|error| if system::is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn draft_prefix(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    format!(".{}.", &name[..name.floor_char_boundary(MOST_NAME_BYTES)])
}

/// Removes what writes to `path` left beside it when they were killed half way.
pub fn sweep_beside(path: &Path) {
    let (Some(folder), prefix) = (path.parent(), draft_prefix(path)) else { return };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            // Litter that will not go does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}
