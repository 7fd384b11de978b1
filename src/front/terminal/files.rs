//! Reading users' files as text, and writing files so that a failure leaves the old ones whole.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use atomic_write_file::AtomicWriteFile;

/// Bytes as text, honouring a byte-order mark.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    (!malformed).then(|| text.into_owned())
}

/// `limit_name` says `most_bytes` in words.
pub fn read_text(path: &Path, most_bytes: usize, limit_name: &str) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= most_bytes, "it is larger than the limit of {limit_name}");
    let text = decode(&bytes).filter(|text| !text.contains('\0'));
    text.ok_or_else(|| anyhow::anyhow!("it is not UTF-8 text; if you edited it, save it again as UTF-8"))
}

/// Whether something other than an ordinary file is there, such as a pipe or a device.
pub fn is_special(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file())
}

/// Starts a file that takes the place of `path` when committed. A link is followed, not replaced.
pub fn replace(path: &Path) -> io::Result<AtomicWriteFile> {
    if is_special(path) {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path))
}

pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = replace(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Puts a file's data on the disk, where the file system can.
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_data()
}

/// The ordinary files in a folder that have this extension; none if it cannot be read.
pub fn files_in(folder: &Path, extension: &'static str) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(move |path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)))
}

/// Removes what writes to `path` left beside it when they were killed half way.
pub fn sweep_beside(path: &Path) {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return };
    let prefix = format!(".{}.", name.to_string_lossy());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            // Litter that will not go does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}
