//! What is stored, as texts under keys, which is what a browser's `localStorage` holds.
//!
//! It has no locks. Instead a tab may replace a record only while that is still what the tab last saw.

mod keys;
mod logs;
mod records;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use jiff::Timestamp;
pub use keys::KeyValues;
use keys::{Keys, stamp_of, unpacked};
use logs::Logs;
use strum::VariantArray;

use super::brief::Brief;
use super::failure::Failure;
use super::host::Host;
use super::packing::pack;
use super::storage::{Lock, Log, Place, Shelf, Storage};
use crate::engine::record::MOST_BYTES;
use crate::engine::scenario_file::LIMIT;
use crate::play::{Scenario, Session, Source};

/// Then the settings' fingerprint and the name, so that one file never replaces another.
const SCENARIOS: &str = "scenarios/";

pub struct KeyValueStorage {
    keys: Keys,
    logs: Logs,
    /// What each open game's key held when this tab last read or wrote it.
    seen: RefCell<HashMap<String, Option<String>>>,
    has_made_room: Cell<bool>,
}

fn key_of(place: &Place) -> String {
    match place {
        Place::Stored(shelf, name) => records::key(*shelf, name),
        Place::Preferences => "preferences".into(),
        Place::Assignments => "assignments".into(),
        Place::OnlyAssignment => "assignment".into(),
        Place::CopyList(_) | Place::Outside(_) => "nowhere".into(),
    }
}

/// Holds when a record was written.
fn stamp_key(name: &str) -> String {
    format!("written/{name}")
}

impl KeyValueStorage {
    pub fn new(store: Rc<dyn KeyValues>, host: Rc<dyn Host>) -> Self {
        let keys = Keys { store, host };
        Self { logs: Logs::new(keys.clone()), keys, seen: RefCell::default(), has_made_room: Cell::new(false) }
    }

    /// The first time that the browser is full, all that can be made smaller is, and the write is tried again.
    fn with_room<T>(&self, write: impl Fn() -> Result<T, Failure>) -> Result<T, Failure> {
        match write() {
            Err(Failure::Full) if !self.has_made_room.replace(true) => {
                records::shrink_finished(&self.keys);
                Log::VARIANTS.iter().for_each(|&log| self.logs.bundle(log, 2));
                write()
            }
            written => written,
        }
    }

    /// Each with its key.
    fn kept_scenarios(&self) -> impl Iterator<Item = (String, Source)> {
        self.keys.names_in(SCENARIOS).into_iter().filter_map(|key| {
            let (name, key) = (key.split_once('/')?.1.to_owned(), format!("{SCENARIOS}{key}"));
            let toml = unpacked(&self.keys.get(&key)?, LIMIT.0)?;
            Some((key, Source { name, toml: Some(toml) }))
        })
    }
}

impl Storage for KeyValueStorage {
    fn was_changed_elsewhere(&self, name: &str) -> bool {
        let [playing, finished] = Shelf::BOTH.map(|shelf| self.keys.get(&records::key(shelf, name)));
        let now = finished.or(playing);
        now.is_some() && self.seen.borrow().get(name).is_some_and(|seen| *seen != now)
    }

    fn is_blocked(&self) -> bool {
        self.keys.store.is_blocked()
    }

    fn note_visit(&self) {
        // If this fails, the tutorial is only offered once more.
        let _ = self.keys.set("visited", "");
    }

    fn own_scenarios(&self) -> (Vec<Source>, Vec<String>) {
        (self.kept_scenarios().map(|(_, source)| source).collect(), Vec::new())
    }

    fn keep_scenario(&self, scenario: &Scenario) -> Result<(), Failure> {
        let key = format!("{SCENARIOS}{}/{}", scenario.fingerprint(), scenario.name());
        self.with_room(|| self.keys.set(&key, &pack(scenario.standalone.as_bytes())))
    }

    fn forget_scenario(&self, source: &Source) {
        self.kept_scenarios().filter(|(_, kept)| kept == source).for_each(|(key, _)| self.keys.remove(&key));
    }

    fn place_name(&self, place: &Place) -> String {
        match place {
            Place::Preferences => "What is stored of your settings".into(),
            _ => "this browser's storage".into(),
        }
    }

    fn log_name(&self, log: Log) -> String {
        format!("The stored {}", logs::folder(log).trim_end_matches('/'))
    }

    fn is_new(&self) -> bool {
        self.keys.names_in("").is_empty()
    }

    fn names(&self, shelf: Shelf) -> Vec<String> {
        self.keys.names_in(records::folder(shelf))
    }

    fn newest_first(&self, shelves: &[Shelf]) -> Vec<Place> {
        let mut all = Vec::from_iter(
            shelves.iter().flat_map(|&shelf| self.names(shelf).into_iter().map(move |name| (shelf, name))),
        );
        all.sort_by_cached_key(|(_, name)| std::cmp::Reverse(self.keys.get(&stamp_key(name))));
        all.into_iter().map(|(shelf, name)| Place::Stored(shelf, name)).collect()
    }

    fn is_taken(&self, place: &Place) -> bool {
        self.keys.get(&key_of(place)).is_some()
    }

    fn read(&self, place: &Place) -> Result<String, Failure> {
        let stored = self.keys.get(&key_of(place)).ok_or(Failure::Missing)?;
        match Brief::key_in(&stored) {
            Some(_) => Ok(records::open(&self.keys, &stored)?.to_record()),
            None => unpacked(&stored, MOST_BYTES).ok_or(Failure::Damaged),
        }
    }

    fn write(&self, place: &Place, text: &str) -> Result<(), Failure> {
        self.with_room(|| self.keys.set(&key_of(place), &pack(text.as_bytes())))
    }

    fn read_game(&self, place: &Place) -> Result<Session, Failure> {
        records::open(&self.keys, &self.keys.get(&key_of(place)).ok_or(Failure::Missing)?)
    }

    fn write_game(&self, name: &str, session: &Session) -> Result<(), Failure> {
        if self.was_changed_elsewhere(name) || self.is_taken(&Place::Stored(Shelf::Finished, name.into())) {
            return Err(Failure::PlayedElsewhere);
        }
        let stored = self.with_room(|| records::put(&self.keys, &records::key(Shelf::Playing, name), session))?;
        self.seen.borrow_mut().insert(name.into(), Some(stored));
        // Without this the game is only listed out of order.
        let _ = self.keys.next_stamp().and_then(|stamp| self.keys.set(&stamp_key(name), &stamp));
        Ok(())
    }

    fn import_game(&self, shelf: Shelf, name: &str, session: &Session, played: Timestamp) -> Result<(), Failure> {
        self.with_room(|| records::put(&self.keys, &records::key(shelf, name), session))?;
        let stamp = stamp_of(played.as_millisecond().try_into().unwrap_or(0));
        let _ = self.keys.set(&stamp_key(name), &self.keys.get(&stamp_key(name)).unwrap_or_default().max(stamp));
        Ok(())
    }

    fn shelve_finished(&self, name: &str) -> Result<(), Failure> {
        let [from, to] = Shelf::BOTH.map(|shelf| records::key(shelf, name));
        self.with_room(|| self.keys.set(&to, &self.keys.get(&from).ok_or(Failure::Missing)?))?;
        self.keys.remove(&from);
        Ok(())
    }

    fn delete(&self, shelf: Shelf, name: &str) -> Result<(), Failure> {
        [records::key(shelf, name), stamp_key(name)].iter().for_each(|key| self.keys.remove(key));
        Ok(())
    }

    fn tidy(&self) {
        records::drop_unused_settings(&self.keys);
    }

    fn lock(&self, name: &str) -> Option<Lock> {
        self.seen.borrow_mut().insert(name.into(), self.keys.get(&records::key(Shelf::Playing, name)));
        Some(Box::new(()))
    }

    fn append(&self, log: Log, lines: &str) -> Result<(), Failure> {
        self.with_room(|| self.logs.append(log, lines))
    }

    fn read_log(&self, log: Log) -> Result<String, Failure> {
        Ok(self.logs.read(log))
    }
}
