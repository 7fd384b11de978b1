//! Reading what is stored as JSON with a `format`.

use serde::Deserialize;
use serde::de::DeserializeOwned;

/// Each text completes a sentence about what was read.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum Unread {
    #[error("is from a newer Granary")]
    Newer,
    #[error("is damaged")]
    Damaged,
    #[error("cannot be read")]
    Unreadable,
    #[error("has a name of over 256 bytes")]
    LongName,
}

pub trait Versioned: DeserializeOwned {
    const FORMAT: u64;
    /// The first format that still reads as this one.
    const OLDEST: u64 = Self::FORMAT;

    fn format(&self) -> u64;

    fn parse(text: &str) -> Result<Self, Unread> {
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        let is_newer = || serde_json::from_str::<Version>(text).is_ok_and(|read| read.format > Self::FORMAT);
        match serde_json::from_str::<Self>(text) {
            Ok(read) if (Self::OLDEST..=Self::FORMAT).contains(&read.format()) => Ok(read),
            _ if is_newer() => Err(Unread::Newer),
            _ => Err(Unread::Damaged),
        }
    }
}
