//! Records and logs as texts under keys, as a browser's `localStorage` has them.
//!
//! It has no locks. Instead a tab may replace a record only while that is still what the tab last saw, and each line of
//! a log has a key of its own, so that two tabs can lose nothing of each other's.

use std::cell::RefCell;
use std::collections::HashMap;

use std::rc::Rc;

use super::failure::Failure;
use super::host::Host;
use super::packing::{pack, unpack};
use super::storage::{Lock, Log, Place, Shelf, Storage};
use crate::engine::record::MOST_BYTES;
use crate::engine::scenario_file::LIMIT;
use crate::play::{Scenario, Source};

/// With the format's version. Pages opened from a disk may share their storage with any other.
const PREFIX: &str = "granary/1/";
/// Then the settings' fingerprint and the name, so that one file never replaces another.
const SCENARIOS: &str = "scenarios/";

/// Texts under keys, which other tabs change too.
pub trait KeyValues {
    fn is_blocked(&self) -> bool;
    /// In any order.
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Failure>;
    fn remove(&self, key: &str);
}

pub struct KeyValueStorage {
    store: Rc<dyn KeyValues>,
    host: Rc<dyn Host>,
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
        Place::Assignment => "assignment".into(),
        Place::CopyList(_) | Place::Outside(_) => "nowhere".into(),
    }
}

fn log_folder(log: Log) -> &'static str {
    match log {
        Log::Scores => "scores/",
        Log::Luck => "luck/",
        Log::Puzzles => "puzzles/",
        Log::Tutorials => "tutorials/",
    }
}

impl KeyValueStorage {
    pub fn new(store: Rc<dyn KeyValues>, host: Rc<dyn Host>) -> Self {
        Self { store, host, seen: RefCell::default() }
    }

    fn get(&self, key: &str) -> Option<String> {
        self.store.get(&format!("{PREFIX}{key}"))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Failure> {
        self.store.set(&format!("{PREFIX}{key}"), value)
    }

    fn remove(&self, key: &str) {
        self.store.remove(&format!("{PREFIX}{key}"));
    }

    /// The rest of each key that begins so, sorted.
    fn keys_in(&self, folder: &str) -> Vec<String> {
        let (keys, start) = (self.store.keys(), format!("{PREFIX}{folder}"));
        let mut names = Vec::from_iter(keys.iter().filter_map(|key| Some(key.strip_prefix(&start)?.to_owned())));
        names.sort();
        names
    }

    /// Each with its key.
    fn kept_scenarios(&self) -> impl Iterator<Item = (String, Source)> {
        self.keys_in(SCENARIOS).into_iter().filter_map(|key| {
            let (name, key) = (key.split_once('/')?.1.to_owned(), format!("{SCENARIOS}{key}"));
            let toml = String::from_utf8(unpack(&self.get(&key)?, LIMIT.0)?).ok()?;
            Some((key, Source { name, toml: Some(toml) }))
        })
    }

    /// A text that sorts after every earlier one, whatever is done to the clock.
    fn next_stamp(&self) -> Result<String, Failure> {
        let count = self.get("count").and_then(|count| count.parse::<u64>().ok()).unwrap_or(0);
        let stamp = format!("{:016}", count.saturating_add(1).max(self.host.now().as_millisecond().unsigned_abs()));
        self.set("count", &stamp).map(|()| stamp)
    }
}

impl Storage for KeyValueStorage {
    fn was_changed_elsewhere(&self, name: &str) -> bool {
        let [playing, finished] =
            [Shelf::Playing, Shelf::Finished].map(|shelf| self.get(&format!("{}{name}", folder(shelf))));
        let now = finished.or(playing);
        now.is_some() && self.seen.borrow().get(name).is_some_and(|seen| *seen != now)
    }

    fn is_blocked(&self) -> bool {
        self.store.is_blocked()
    }

    fn note_visit(&self) {
        // If this fails, the tutorial is only offered once more.
        let _ = self.set("visited", "");
    }

    fn own_scenarios(&self) -> (Vec<Source>, Vec<String>) {
        (self.kept_scenarios().map(|(_, source)| source).collect(), Vec::new())
    }

    fn keep_scenario(&self, scenario: &Scenario) -> Result<(), Failure> {
        let key = format!("{SCENARIOS}{}/{}", scenario.fingerprint(), scenario.name());
        self.set(&key, &pack(scenario.standalone.as_bytes()))
    }

    fn forget_scenario(&self, source: &Source) {
        self.kept_scenarios().filter(|(_, kept)| kept == source).for_each(|(key, _)| self.remove(&key));
    }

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
        let packed = self.get(&key_of(place)).ok_or(Failure::Missing)?;
        let text = unpack(&packed, MOST_BYTES).and_then(|bytes| String::from_utf8(bytes).ok());
        text.ok_or(Failure::Damaged)
    }

    fn write(&self, place: &Place, text: &str) -> Result<(), Failure> {
        let packed = pack(text.as_bytes());
        let Place::Stored(_, name) = place else { return self.set(&key_of(place), &packed) };
        if self.was_changed_elsewhere(name) || self.is_taken(&Place::Stored(Shelf::Finished, name.clone())) {
            return Err(Failure::PlayedElsewhere);
        }
        self.set(&key_of(place), &packed)?;
        self.seen.borrow_mut().insert(name.clone(), Some(packed));
        // Without this the game is only listed out of order.
        let _ = self.next_stamp().and_then(|stamp| self.set(&format!("written/{name}"), &stamp));
        Ok(())
    }

    fn shelve_finished(&self, name: &str) -> Result<(), Failure> {
        let [from, to] = [Shelf::Playing, Shelf::Finished].map(|shelf| format!("{}{name}", folder(shelf)));
        self.set(&to, &self.get(&from).ok_or(Failure::Missing)?)?;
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
        let tab = self.host.random() % 1_000_000;
        self.set(&format!("{}{}-{tab}", log_folder(log), self.next_stamp()?), line)
    }

    fn read_log(&self, log: Log) -> Result<String, Failure> {
        let keys = self.keys_in(log_folder(log)).into_iter();
        Ok(keys.filter_map(|key| self.get(&format!("{}{key}", log_folder(log)))).map(|line| line + "\n").collect())
    }
}
