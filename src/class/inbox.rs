//! Finding records and codes in whatever a class hands in. Nothing that one file holds can stop the rest.

use rayon::prelude::*;

use super::code::Code;
use super::zip;
use super::zip::{Allowance, Zip};
use crate::engine::record;
use crate::play::Session;
use crate::store::text_file::{decode_roughly, is_hidden, text_within};

/// At the head of a report, by which an earlier one is passed over.
pub const REPORT_MARK: &str = "Granary class report";
/// A platform's zip may hold a student's, and that one more.
const MOST_NESTED_ZIPS: usize = 3;
const MOST_CODES: usize = 10_000;
/// Records are checked in batches of about so many bytes, which keeps every core busy and little in memory.
const BATCH_BYTES: usize = 4 * 1024 * 1024;
/// So much of what stands before a mistyped code is quoted, since it may say whose it is.
const MOST_LETTERS_QUOTED: usize = 60;

/// How a file came to be looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Found {
    Named,
    /// In a folder or a zip, where the assignment, the roster or an earlier table may lie too.
    AmongOthers,
}

#[derive(Clone)]
pub enum Content {
    Game(Box<Session>),
    Code(Code),
    /// Why it is neither.
    Problem(String),
}

#[derive(Clone, Default)]
pub struct Inbox {
    /// Each with its file, and the line of a code.
    items: Vec<(String, Content)>,
    /// The texts of records that are yet to be checked, by their places in `items`.
    unchecked: Vec<(usize, String)>,
}

impl Inbox {
    /// A front end need read only one byte more than this of a file that begins so.
    pub fn most_bytes(beginning: &[u8]) -> usize {
        if zip::is_one(beginning) { zip::MOST_BYTES } else { record::MOST_BYTES }
    }

    /// Why a file of this size, which begins so, is not read at all.
    pub fn refusal(beginning: &[u8], size: u64) -> Option<&'static str> {
        let limit = match zip::is_one(beginning) {
            true => "a zip may be 256 MiB at most; split it",
            false => "it is larger than the limit of 64 MiB",
        };
        (size > Self::most_bytes(beginning) as u64).then_some(limit)
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn add(&mut self, file: &str, bytes: &[u8], found: Found) {
        self.add_within(file, bytes, found, (0, &mut Allowance::default()));
    }

    pub fn add_problem(&mut self, file: &str, cause: impl ToString) {
        self.items.push((file.into(), Content::Problem(cause.to_string())));
    }

    pub(super) fn into_items(mut self) -> Vec<(String, Content)> {
        self.check_records();
        self.items
    }

    fn add_within(&mut self, file: &str, bytes: &[u8], found: Found, (depth, allowance): (usize, &mut Allowance)) {
        if let Some(refusal) = Self::refusal(bytes, bytes.len() as u64) {
            return self.add_problem(file, refusal);
        }
        if !zip::is_one(bytes) {
            return self.add_text(file, bytes, found);
        }
        let zip = match Zip::open(bytes, allowance) {
            _ if depth >= MOST_NESTED_ZIPS => {
                return self.add_problem(file, "it is a zip in too many others; unpack it");
            }
            Ok(zip) => zip,
            Err(cause) => return self.add_problem(file, cause),
        };
        let (before, is_a_document) = (self.items.len(), zip.is_a_document());
        for (path, contents) in zip.files() {
            let inner = format!("{file}/{path}");
            match contents {
                _ if path.split('/').any(|part| is_hidden(part) && !matches!(part, "." | "..")) => {}
                Ok(bytes) if is_a_document => self.add_codes(file, &decode_roughly(&bytes), false),
                Ok(bytes) => self.add_within(&inner, &bytes, Found::AmongOthers, (depth + 1, allowance)),
                Err(cause) => self.add_problem(&inner, cause),
            }
        }
        if self.items.len() == before {
            self.add_problem(file, "it holds no record and no code");
        }
    }

    fn add_text(&mut self, file: &str, bytes: &[u8], found: Found) {
        let (text, before) = (decode_roughly(bytes), self.items.len());
        let has_extension =
            |wanted: &str| file.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(wanted));
        let is_json = text.trim_start().starts_with('{') && !text.starts_with("{\\rtf");
        let is_report = text[..text.floor_char_boundary(300)].contains(REPORT_MARK);
        // A record's seed or name may look like a code.
        if !(is_report || is_json && text.contains("\"turns\"")) {
            self.add_codes(file, &text, true);
        }
        let is_teachers = has_extension("toml") || has_extension("csv") || is_report;
        if self.items.len() > before || (is_teachers && !is_json && found == Found::AmongOthers) {
            return;
        }
        if !is_json && !has_extension("json") {
            return self.add_problem(file, "it is not a Granary record, and holds no code");
        }
        match text_within(bytes, record::LIMIT) {
            Ok(text) => {
                self.unchecked.push((self.items.len(), text));
                self.add_problem(file, "");
            }
            Err(failure) => self.add_problem(file, failure),
        }
        if self.unchecked.iter().map(|(_, text)| text.len()).sum::<usize>() > BATCH_BYTES {
            self.check_records();
        }
    }

    fn add_codes(&mut self, file: &str, text: &str, has_lines: bool) {
        let (mut line, mut counted) = (1, 0);
        for (number, (place, code)) in Code::all_in(text).enumerate() {
            if number == MOST_CODES {
                return self.add_problem(file, "only its first 10,000 codes were read; split it");
            }
            line += text[counted..place].matches('\n').count();
            let before = text[counted..place].rsplit(['\n', '\r', '>']).next().unwrap_or_default();
            counted = place;
            let problem = |cause| match before.trim_matches(|letter: char| !letter.is_alphanumeric()) {
                "" => format!("{cause}"),
                clue => {
                    let start = clue.char_indices().rev().nth(MOST_LETTERS_QUOTED - 1).map_or(0, |(place, _)| place);
                    format!("{cause} (it follows: {})", &clue[start..])
                }
            };
            let source = if has_lines { format!("{file}:{line}") } else { file.into() };
            self.items.push((source, code.map_or_else(|cause| Content::Problem(problem(cause)), Content::Code)));
        }
    }

    fn check_records(&mut self) {
        let check = |(place, text): (usize, String)| (place, Session::from_record(&text));
        let checked: Vec<_> = std::mem::take(&mut self.unchecked).into_par_iter().map(check).collect();
        for (place, session) in checked {
            self.items[place].1 = session
                .map_or_else(|error| Content::Problem(error.to_string()), |session| Content::Game(session.into()));
        }
    }
}
