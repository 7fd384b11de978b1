//! Finding users' files, and reading them as text.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::session::text_file::text_within;

/// The `limit` is in bytes, and in words.
pub fn read_text(path: &Path, limit: (usize, &str)) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit.0 as u64 + 1).read_to_end(&mut bytes)?;
    Ok(text_within(&bytes, limit)?)
}

/// One of the program's own files. A pipe in its place is not opened, since that could wait for ever.
pub fn read_ordinary(path: &Path) -> Option<Vec<u8>> {
    path.is_file().then(|| fs::read(path).ok())?
}

/// Whether something other than an ordinary file is there, such as a pipe or a device.
pub fn is_special(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file())
}

/// Whether a file is one that a system or an editor makes for itself, and that people do not see.
pub fn is_hidden(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    name.starts_with('.') || name.starts_with("~$") || ["thumbs.db", "desktop.ini", "__macosx"].contains(&&*name)
}

/// The ordinary, visible files in a folder that have this extension; none if it cannot be read.
pub fn files_in(folder: &Path, extension: &'static str) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().filter(|entry| !is_hidden(&entry.file_name()));
    // The listing gives the type for nothing, so only a link costs a look.
    let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()) || entry.path().is_file());
    let paths = files.map(|entry| entry.path());
    paths.filter(move |path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)))
}
