//! Logs under keys. Each addition has a key of its own, so that two tabs can lose nothing of each other's. Single lines
//! are packed into a bundle from time to time; if two tabs do that at once, some lines only stand twice.

use std::cell::RefCell;
use std::collections::HashMap;

use super::keys::{Keys, unpacked};
use crate::store::backup::LIMIT;
use crate::store::failure::Failure;
use crate::store::packing::pack;
use crate::store::storage::Log;

/// Ends the key of a bundle, with its version.
const BUNDLE: &str = "/2";
const MOST_SINGLE_LINES: usize = 200;

pub struct Logs {
    keys: Keys,
    /// A bundle never changes, so each is unpacked once.
    bundles: RefCell<HashMap<String, String>>,
}

pub fn folder(log: Log) -> &'static str {
    match log {
        Log::Scores => "scores/",
        Log::Luck => "luck/",
        Log::Puzzles => "puzzles/",
        Log::Tutorials => "tutorials/",
    }
}

impl Logs {
    pub fn new(keys: Keys) -> Self {
        Self { keys, bundles: RefCell::default() }
    }

    fn keys_of(&self, log: Log) -> Vec<String> {
        self.keys.names_in(folder(log)).into_iter().map(|name| format!("{}{name}", folder(log))).collect()
    }

    /// Keeps apart what two tabs add in one millisecond.
    fn suffix(&self) -> u64 {
        self.keys.host.random() % 1_000_000
    }

    pub fn append(&self, log: Log, lines: &str) -> Result<(), Failure> {
        let key = format!("{}{}-{}", folder(log), self.keys.next_stamp()?, self.suffix());
        if lines.contains('\n') {
            return self.keys.set(&(key + BUNDLE), &pack(lines.as_bytes()));
        }
        self.keys.set(&key, lines)?;
        self.bundle(log, MOST_SINGLE_LINES);
        Ok(())
    }

    /// Packs the single lines, if there are `at_least` so many and there is room to do it.
    pub fn bundle(&self, log: Log, at_least: usize) {
        let single = Vec::from_iter(self.keys_of(log).into_iter().filter(|key| !key.ends_with(BUNDLE)));
        let Some(first) = single.first().filter(|_| single.len() >= at_least) else { return };
        let lines = Vec::from_iter(single.iter().filter_map(|key| self.keys.get(key))).join("\n");
        if self.keys.set(&format!("{first}-{}{BUNDLE}", self.suffix()), &pack(lines.as_bytes())).is_ok() {
            single.iter().for_each(|key| self.keys.remove(key));
        }
    }

    pub fn read(&self, log: Log) -> String {
        let (mut bundles, mut text) = (self.bundles.borrow_mut(), String::new());
        for key in self.keys_of(log) {
            let stored = || self.keys.get(&key).unwrap_or_default();
            if key.ends_with(BUNDLE) {
                // One that is damaged shows as a damaged line.
                let lines = || unpacked(&stored(), LIMIT.0).unwrap_or_else(stored);
                text.push_str(bundles.entry(key.clone()).or_insert_with(lines));
            } else {
                text.push_str(&stored());
            }
            text.push('\n');
        }
        text
    }
}
