//! Paths that stand for something already open, and what a file system may be unable to do.

use std::fs::{self, File, Metadata};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::Path;

use rustix::io::Errno;

const MOST_LINKS: usize = 40;

/// Standard output or standard error, if the path leads to where it goes.
pub fn standard_stream(path: &Path) -> Option<File> {
    let wanted = fs::metadata(path).ok()?;
    let streams = [io::stdout().as_fd().try_clone_to_owned(), io::stderr().as_fd().try_clone_to_owned()];
    let is_wanted = |own: Metadata| (own.dev(), own.ino()) == (wanted.dev(), wanted.ino());
    streams.into_iter().flatten().map(File::from).find(|stream| stream.metadata().is_ok_and(is_wanted))
}

/// Whether the path is one such as `/dev/fd/3`, or a link to one, such as `/dev/stdout`.
pub fn is_descriptor(path: &Path) -> bool {
    let followed = |link: &std::path::PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let mut steps = std::iter::successors(Some(path.into()), followed).take(MOST_LINKS);
    steps.any(|step| {
        let folder = step.parent().and_then(|folder| fs::canonicalize(folder).ok());
        folder
            .is_some_and(|folder| folder.ends_with("fd") && (folder.starts_with("/dev") || folder.starts_with("/proc")))
    })
}

/// Only a privileged user can give a file away, and only some file systems have owners.
pub fn copy_owner(from: &Metadata, to: &File) {
    let _ = fchown(to, Some(from.uid()), Some(from.gid()));
}

pub fn is_unsupported(error: &io::Error) -> bool {
    let answers = [Errno::INVAL, Errno::NOSYS, Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY];
    Errno::from_io_error(error).is_some_and(|code| answers.contains(&code))
}

/// Here an open file can be renamed or replaced.
pub fn is_held_elsewhere(_error: &io::Error) -> bool {
    false
}
