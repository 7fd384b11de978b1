//! The order in which files were last used. Their times cannot be trusted for that, since a clock can be set back.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::front::terminal::files::read_ordinary;
use crate::front::terminal::replacement::write_whole;

const FORMAT: u64 = 1;
const FILE: &str = "recent.list";
/// Older files go by their times.
const MOST_NAMES: usize = 100;

#[derive(Serialize, Deserialize)]
struct Recent {
    format: u64,
    /// The latest first.
    names: Vec<String>,
}

fn names(folder: &Path) -> Vec<String> {
    let recent = read_ordinary(&folder.join(FILE)).and_then(|bytes| serde_json::from_slice::<Recent>(&bytes).ok());
    recent.map(|recent| recent.names).unwrap_or_default()
}

/// Puts a file's name at the head of the folder's list.
pub fn note_use(folder: &Path, name: &str) {
    let known = names(folder);
    if known.first().is_none_or(|first| first != name) {
        let others = known.into_iter().filter(|other| other != name);
        let recent =
            Recent { format: FORMAT, names: [name.into()].into_iter().chain(others).take(MOST_NAMES).collect() };
        // Without the list, the files' times give the order.
        let _ = write_whole(&folder.join(FILE), &serde_json::to_vec(&recent).unwrap_or_default());
    }
}

/// Sorts by the folder's list, after any files that were put there by other means since it was written.
pub fn sort_newest_first(folder: &Path, files: &mut [PathBuf]) {
    let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    let (names, listed_at, now) = (names(folder), modified(&folder.join(FILE)), Some(SystemTime::now()));
    files.sort_by_cached_key(|path| {
        let time = modified(path);
        let rank = match names.iter().position(|name| path.ends_with(name)) {
            Some(place) => 1 + place,
            None if listed_at < time && time <= now => 0,
            None => usize::MAX,
        };
        (rank, Reverse(time), Reverse(path.clone()))
    });
}
