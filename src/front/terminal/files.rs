//! Finding users' files, and reading them as text.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::app;
use crate::engine::page::{Text, Tone};
use crate::store::text_file::{is_hidden, text_within};

/// The `limit` is in bytes, and in words.
pub fn read_text(path: &Path, limit: (usize, &'static str)) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit.0 as u64 + 1).read_to_end(&mut bytes)?;
    Ok(text_within(&bytes, limit)?)
}

/// Writes to the first free name in the current folder, and says what came of it.
pub fn write_new(app::File { stem, extension, text }: &app::File) -> Text {
    let mut number = 1;
    loop {
        let name = format!("{stem}-{number}.{extension}");
        let path = std::path::absolute(&name).unwrap_or(name.into());
        match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Tone::Bad.on(format!("Cannot write {}: {error}.", path.display())),
            Ok(()) => return Tone::Good.on(format!("The game is in {}.", path.display())),
        }
    }
}

/// One of the program's own files. A pipe in its place is not opened, since that could wait for ever.
pub fn read_ordinary(path: &Path) -> Option<Vec<u8>> {
    path.is_file().then(|| fs::read(path).ok())?
}

/// Whether something other than an ordinary file is there, such as a pipe or a device.
pub fn is_special(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file())
}

/// The ordinary, visible files in a folder that have this extension; none if it cannot be read.
pub fn files_in(folder: &Path, extension: &'static str) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter(|entry| !is_hidden(&entry.file_name().to_string_lossy()));
    // The listing gives the type for nothing, so only a link costs a look.
    let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()) || entry.path().is_file());
    let paths = files.map(|entry| entry.path());
    paths.filter(move |path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)))
}
