//! Lines from a pipe, in bounded memory.

use std::io::{self, BufRead, Read};

use crate::play::typed::Unreadable;
use crate::store::text_file::decode;

pub const MOST_PROTOCOL_BYTES: usize = 1024 * 1024;

pub enum Line {
    Text(String),
    TooLong,
    NotText,
}

impl Line {
    pub fn typed(self) -> Result<String, Unreadable> {
        match self {
            Self::Text(text) => Ok(text),
            Self::TooLong => Err(Unreadable::TooLong),
            Self::NotText => Err(Unreadable::NotText),
        }
    }
}

pub struct Lines<R> {
    reader: R,
    most_bytes: usize,
    /// A long line is refused at once, and the rest of it skipped only when the next is wanted.
    inside_long_line: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R, most_bytes: usize) -> Self {
        Self { reader, most_bytes, inside_long_line: false }
    }

    /// `None` at the end of input.
    pub fn next_line(&mut self) -> io::Result<Option<Line>> {
        if std::mem::take(&mut self.inside_long_line) {
            self.reader.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        if self.reader.by_ref().take(self.most_bytes as u64 + 2).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let ended = bytes.pop_if(|last| *last == b'\n').is_some();
        bytes.pop_if(|last| ended && *last == b'\r');
        if bytes.len() > self.most_bytes {
            self.inside_long_line = !ended;
            return Ok(Some(Line::TooLong));
        }
        Ok(Some(decode(&bytes).map_or(Line::NotText, Line::Text)))
    }
}
