//! The session layer's records and logs, in the browser's `localStorage`, which can be written before a turn is shown.
//!
//! It has no locks. Instead a tab may replace a record only while that is still what the tab last saw, and each line of
//! a log has a key of its own, so that two tabs can lose nothing of each other's.

use std::cell::RefCell;
use std::collections::HashMap;

use wasm_bindgen::JsCast;

use crate::engine::record::MOST_BYTES;
use crate::store::Failure;
use crate::store::packing::{pack, unpack};
use crate::store::storage::{Lock, Log, Place, Shelf, Storage};

/// With the format's version. Pages opened from a disk may share their storage with any other.
const PREFIX: &str = "granary/1/";
const BLOCKED: &str = "the browser does not let this page store anything";
const FULL: &str = "the browser has no room left for this page";

pub struct LocalStorage {
    store: Option<web_sys::Storage>,
    /// What each open game's key held when this tab last read or wrote it.
    seen: RefCell<HashMap<String, Option<String>>>,
}

fn folder(shelf: Shelf) -> &'static str {
    match shelf {
        Shelf::Playing => "playing/",
        Shelf::Finished => "finished/",
    }
}

fn key_of(place: &Place) -> String {
    match place {
        Place::Stored(shelf, name) => format!("{}{name}", folder(*shelf)),
        Place::Preferences => "preferences".into(),
        Place::CopyList(_) | Place::Outside(_) => "nowhere".into(),
    }
}

fn log_folder(log: Log) -> &'static str {
    match log {
        Log::Scores => "scores/",
        Log::Luck => "luck/",
        Log::Puzzles => "puzzles/",
    }
}

impl LocalStorage {
    pub fn open() -> Self {
        Self { store: web_sys::window().and_then(|window| window.local_storage().ok()?), seen: RefCell::default() }
    }

    pub fn is_blocked(&self) -> bool {
        self.store.is_none()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.store.as_ref()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    pub fn set(&self, key: &str, value: &str) -> Result<(), Failure> {
        let store = self.store.as_ref().ok_or_else(|| Failure(BLOCKED.into()))?;
        store.set_item(&format!("{PREFIX}{key}"), value).map_err(|error| {
            let is_full = error.dyn_ref::<web_sys::DomException>().is_some_and(|error| error.name().contains("Quota"));
            Failure(if is_full { FULL } else { BLOCKED }.into())
        })
    }

    pub fn remove(&self, key: &str) {
        let _ = self.store.as_ref().map(|store| store.remove_item(&format!("{PREFIX}{key}")));
    }

    /// The rest of each key that begins so, sorted.
    pub fn keys_in(&self, folder: &str) -> Vec<String> {
        let (keys, start) =
            (self.store.iter().flat_map(|store| js_sys::Object::keys(store)), format!("{PREFIX}{folder}"));
        let mut names = Vec::from_iter(keys.filter_map(|key| Some(key.as_string()?.strip_prefix(&start)?.to_owned())));
        names.sort();
        names
    }

    /// A text that sorts after every earlier one, whatever is done to the clock.
    fn next_stamp(&self) -> Result<String, Failure> {
        let count = self.get("count").and_then(|count| count.parse::<u64>().ok()).unwrap_or(0);
        let stamp = format!("{:016}", count.saturating_add(1).max(js_sys::Date::now() as u64));
        self.set("count", &stamp).map(|()| stamp)
    }

    /// Whether another tab has played on in an open game, or finished it.
    pub fn was_changed_elsewhere(&self, name: &str) -> bool {
        let [playing, finished] =
            [Shelf::Playing, Shelf::Finished].map(|shelf| self.get(&format!("{}{name}", folder(shelf))));
        let now = finished.or(playing);
        now.is_some() && self.seen.borrow().get(name).is_some_and(|seen| *seen != now)
    }
}

impl Storage for LocalStorage {
    fn place_name(&self, place: &Place) -> String {
        match place {
            Place::Preferences => "What is stored of your settings".into(),
            _ => "this browser's storage".into(),
        }
    }

    fn log_name(&self, log: Log) -> String {
        format!("The stored {}", log_folder(log).trim_end_matches('/'))
    }

    fn is_new(&self) -> bool {
        self.keys_in("").is_empty()
    }

    fn names(&self, shelf: Shelf) -> Vec<String> {
        self.keys_in(folder(shelf))
    }

    fn newest_first(&self, shelves: &[Shelf]) -> Vec<Place> {
        let mut all = Vec::from_iter(
            shelves.iter().flat_map(|&shelf| self.names(shelf).into_iter().map(move |name| (shelf, name))),
        );
        all.sort_by_cached_key(|(_, name)| std::cmp::Reverse(self.get(&format!("written/{name}"))));
        all.into_iter().map(|(shelf, name)| Place::Stored(shelf, name)).collect()
    }

    fn is_taken(&self, place: &Place) -> bool {
        self.get(&key_of(place)).is_some()
    }

    fn read(&self, place: &Place) -> Result<String, Failure> {
        let packed = self.get(&key_of(place)).ok_or_else(|| Failure("there is no such game".into()))?;
        let text = unpack(&packed, MOST_BYTES).and_then(|bytes| String::from_utf8(bytes).ok());
        text.ok_or_else(|| Failure("it is damaged".into()))
    }

    fn write(&self, place: &Place, text: &str) -> Result<(), Failure> {
        let packed = pack(text.as_bytes());
        let Place::Stored(_, name) = place else { return self.set(&key_of(place), &packed) };
        if self.was_changed_elsewhere(name) || self.is_taken(&Place::Stored(Shelf::Finished, name.clone())) {
            return Err(Failure("another tab has played on in this game".into()));
        }
        self.set(&key_of(place), &packed)?;
        self.seen.borrow_mut().insert(name.clone(), Some(packed));
        // Without this the game is only listed out of order.
        let _ = self.next_stamp().and_then(|stamp| self.set(&format!("written/{name}"), &stamp));
        Ok(())
    }

    fn shelve_finished(&self, name: &str) -> Result<(), Failure> {
        let [from, to] = [Shelf::Playing, Shelf::Finished].map(|shelf| format!("{}{name}", folder(shelf)));
        self.set(&to, &self.get(&from).ok_or_else(|| Failure("the game has gone".into()))?)?;
        self.remove(&from);
        Ok(())
    }

    fn delete(&self, shelf: Shelf, name: &str) -> Result<(), Failure> {
        [format!("{}{name}", folder(shelf)), format!("written/{name}")].iter().for_each(|key| self.remove(key));
        Ok(())
    }

    fn lock(&self, name: &str) -> Option<Lock> {
        self.seen.borrow_mut().insert(name.into(), self.get(&key_of(&Place::Stored(Shelf::Playing, name.into()))));
        Some(Box::new(()))
    }

    fn append(&self, log: Log, line: &str) -> Result<(), Failure> {
        let tab = (js_sys::Math::random() * 1e6) as u32;
        self.set(&format!("{}{}-{tab}", log_folder(log), self.next_stamp()?), line)
    }

    fn read_log(&self, log: Log) -> Result<String, Failure> {
        let keys = self.keys_in(log_folder(log)).into_iter();
        Ok(keys.filter_map(|key| self.get(&format!("{}{key}", log_folder(log)))).map(|line| line + "\n").collect())
    }
}
