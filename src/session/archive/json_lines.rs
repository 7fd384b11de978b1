//! Reading what is stored as JSON with a `format`. Damage to a log costs only the lines that it touches.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::records::Archive;
use crate::session::storage::Log;

pub const NEWER: &str = "is from a newer Granary";

pub trait Versioned: DeserializeOwned {
    const FORMAT: u64;

    fn format(&self) -> u64;

    /// The error completes a sentence about the text.
    fn parse(text: &str) -> Result<Self, &'static str> {
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        match serde_json::from_str::<Self>(text) {
            Ok(read) if read.format() == Self::FORMAT => Ok(read),
            _ if serde_json::from_str::<Version>(text).is_ok_and(|read| read.format > Self::FORMAT) => Err(NEWER),
            _ => Err("is damaged"),
        }
    }
}

impl Archive {
    /// Hands over each line of a log, oldest first, and says what is wrong with any that were skipped.
    pub(super) fn each_line<T: Versioned>(&self, log: Log, mut take: impl FnMut(T)) -> Vec<String> {
        let log_name = self.storage.log_name(log);
        let text = match self.storage.read_log(log) {
            Ok(text) => text,
            Err(failure) => return vec![format!("cannot read {log_name}: {failure}")],
        };
        let mut skipped = Vec::new();
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            T::parse(line).map_or_else(|cause| skipped.push(format!("line {number} {cause}")), &mut take);
        }
        let summary = |first| format!("{log_name}: {first}; {} skipped in all, and left as they are", skipped.len());
        skipped.first().map(summary).into_iter().collect()
    }
}
