//! Records under keys: brief where they can be, and otherwise packed whole.

use std::collections::HashSet;

use super::keys::{Keys, unpacked};
use crate::engine::record::MOST_BYTES;
use crate::play::Session;
use crate::store::brief::Brief;
use crate::store::failure::Failure;
use crate::store::packing::pack;
use crate::store::storage::Shelf;

const SETTINGS: &str = "settings/";

pub fn folder(shelf: Shelf) -> &'static str {
    match shelf {
        Shelf::Playing => "playing/",
        Shelf::Finished => "finished/",
    }
}

pub fn key(shelf: Shelf, name: &str) -> String {
    format!("{}{name}", folder(shelf))
}

pub fn open(keys: &Keys, stored: &str) -> Result<Session, Failure> {
    match Brief::key_in(stored) {
        Some(_) => Brief::open(stored, |key| unpacked(&keys.get(&format!("{SETTINGS}{key}"))?, MOST_BYTES)),
        None => Ok(Session::from_record(&unpacked(stored, MOST_BYTES).ok_or(Failure::Damaged)?)?),
    }
}

/// Gives what the key now holds.
pub fn put(keys: &Keys, key: &str, session: &Session) -> Result<String, Failure> {
    let whole = || Brief { text: pack(session.to_record().as_bytes()), settings: None };
    let Brief { text, settings } = Brief::of(session).unwrap_or_else(whole);
    let keep_settings = || match settings.as_ref().map(|(own, text)| (format!("{SETTINGS}{own}"), text)) {
        Some((key, text)) if keys.get(&key).is_none() => keys.set(&key, &pack(text.as_bytes())),
        _ => Ok(()),
    };
    keep_settings()?;
    keys.set(key, &text)?;
    // Another tab may have found them unused in between.
    keep_settings().map(|()| text)
}

/// Each key of a shelf, with what it holds.
fn shelved(keys: &Keys, shelf: Shelf) -> impl Iterator<Item = (String, String)> {
    let all = keys.names_in(folder(shelf)).into_iter().map(move |name| key(shelf, &name));
    all.filter_map(|key| Some((key.clone(), keys.get(&key)?)))
}

/// Makes brief the finished games that an earlier release stored whole.
pub fn shrink_finished(keys: &Keys) {
    for (key, stored) in shelved(keys, Shelf::Finished).filter(|(_, stored)| Brief::key_in(stored).is_none()) {
        // One that cannot be shrunk stays as it is.
        let _ = open(keys, &stored).and_then(|session| put(keys, &key, &session));
    }
}

pub fn drop_unused_settings(keys: &Keys) {
    let kept = keys.names_in(SETTINGS);
    if kept.is_empty() {
        return;
    }
    let records = Shelf::BOTH.into_iter().flat_map(|shelf| shelved(keys, shelf));
    let used = HashSet::<String>::from_iter(records.filter_map(|(_, stored)| Some(Brief::key_in(&stored)?.into())));
    kept.iter().filter(|key| !used.contains(*key)).for_each(|key| keys.remove(&format!("{SETTINGS}{key}")));
}
