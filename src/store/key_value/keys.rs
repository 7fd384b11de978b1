//! The program's own part of a store that it may share with other pages.

use std::rc::Rc;

use crate::store::failure::Failure;
use crate::store::host::Host;
use crate::store::packing::unpack;

/// With the format's version. Pages opened from a disk may share their storage with any other.
const PREFIX: &str = "granary/1/";

/// Texts under keys, which other tabs change too.
pub trait KeyValues {
    fn is_blocked(&self) -> bool;
    /// In any order.
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Failure>;
    fn remove(&self, key: &str);
}

#[derive(Clone)]
pub struct Keys {
    pub store: Rc<dyn KeyValues>,
    pub host: Rc<dyn Host>,
}

pub fn unpacked(packed: &str, most_bytes: usize) -> Option<String> {
    String::from_utf8(unpack(packed, most_bytes)?).ok()
}

pub fn stamp_of(milliseconds: u64) -> String {
    format!("{milliseconds:016}")
}

impl Keys {
    pub fn get(&self, key: &str) -> Option<String> {
        self.store.get(&format!("{PREFIX}{key}"))
    }

    pub fn set(&self, key: &str, value: &str) -> Result<(), Failure> {
        self.store.set(&format!("{PREFIX}{key}"), value)
    }

    pub fn remove(&self, key: &str) {
        self.store.remove(&format!("{PREFIX}{key}"));
    }

    /// The rest of each key that begins so, sorted.
    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let (keys, start) = (self.store.keys(), format!("{PREFIX}{folder}"));
        let mut names = Vec::from_iter(keys.iter().filter_map(|key| Some(key.strip_prefix(&start)?.to_owned())));
        names.sort();
        names
    }

    /// A text that sorts after every earlier one, whatever is done to the clock.
    pub fn next_stamp(&self) -> Result<String, Failure> {
        let count = self.get("count").and_then(|count| count.parse::<u64>().ok()).unwrap_or(0);
        let stamp = stamp_of(count.saturating_add(1).max(self.host.now().as_millisecond().unsigned_abs()));
        self.set("count", &stamp).map(|()| stamp)
    }
}
