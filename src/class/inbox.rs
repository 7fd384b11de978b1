//! Finding records and codes in whatever a class hands in. Nothing that one file holds can stop the rest.

use rayon::prelude::*;

use super::assignment::Assignment;
use super::code::Code;
use super::code_search::{Sighted, codes_in, words_beside};
use super::fault::Fault;
use super::platforms::{self, Mail, Receipt};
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
/// Every student may have sent the assignment back, and each takes a while to read.
const MOST_ASSIGNMENTS: usize = 20;
/// Records are checked in batches of about so many bytes, which keeps every core busy and little in memory.
const BATCH_BYTES: usize = 4 * 1024 * 1024;

/// How a file came to be looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Found {
    Named,
    /// In a folder, where the assignment, the roster or an earlier table may lie too.
    AmongOthers,
}

#[derive(Clone)]
pub enum Content {
    Game(Box<Session>),
    Code(Code),
    /// Why it is neither, in brief and in detail.
    Problem(Fault, String),
}

#[derive(Clone)]
pub struct Item {
    /// With the line, for a code.
    pub file: String,
    pub content: Content,
    /// Tells one that is no game from others, wherever its file is moved.
    pub checksum: u32,
    /// Words in it or beside it that may say whose it is.
    pub clues: Vec<String>,
    /// What it is taken for unless a student turns out to have sent it.
    pub excuse: Option<Excuse>,
}

/// What a file may be that is no student's work.
#[derive(Clone, Copy, strum::Display)]
pub enum Excuse {
    #[strum(to_string = "a receipt")]
    Receipt,
    #[strum(to_string = "an assignment")]
    Assignment,
    #[strum(to_string = "an earlier report")]
    Report,
    #[strum(to_string = "a scenario")]
    Scenario,
    #[strum(to_string = "a table with no code in it")]
    Table,
    #[strum(to_string = "a row with no code and no student's name")]
    Row,
}

/// An assignment that lay among the hand-ins.
#[derive(Clone, PartialEq)]
pub enum Enclosed {
    File { path: String, text: String },
    Link(String),
}

#[derive(Clone, Default)]
pub struct Inbox {
    items: Vec<Item>,
    /// The texts of records that are yet to be checked, by their places in `items`.
    unchecked: Vec<(usize, String)>,
    /// What the paths of each attempt begin with, and the name on its receipt.
    receipts: Vec<(String, String)>,
    pub enclosed: Vec<Enclosed>,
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

    /// Whether a file that begins so can only be for collecting.
    pub fn is_a_batch(beginning: &[u8]) -> bool {
        let text = decode_roughly(beginning);
        let is_other = text.trim_start().starts_with('{') || Assignment::is_one(&text);
        zip::is_one(beginning) || (!is_other && codes_in(&text).any(|found| found.code.is_ok()))
    }

    /// Whether nothing in it can be a student's.
    pub fn is_empty(&self) -> bool {
        self.items.iter().all(|item| item.excuse.is_some())
    }

    pub fn add(&mut self, file: &str, bytes: &[u8], found: Found) {
        self.add_within(file, bytes, found, (0, &mut Allowance::default()));
    }

    /// For a file that cannot be read.
    pub fn add_problem(&mut self, file: &str, cause: impl ToString) {
        self.push(file, &[], Content::Problem(Fault::Unreadable, cause.to_string()));
    }

    /// How many games are of an assignment, and how many of those have a name on its roster.
    pub fn fit_to(&mut self, assignment: &Assignment) -> (usize, usize) {
        self.check_records();
        let (seed, settings) = (&assignment.seed, assignment.scenario.fingerprint());
        let names = self.items.iter().filter_map(|item| match &item.content {
            Content::Game(game) if game.meta.seed == *seed && game.scenario.fingerprint() == settings => {
                Some(&game.meta.name)
            }
            Content::Code(code) if code.is_of(seed, &settings) => Some(&code.name),
            _ => None,
        });
        names
            .fold((0, 0), |(all, listed), name| (all + 1, listed + usize::from(assignment.roster.find(name).is_some())))
    }

    /// Each with the name on its receipt, if it has one.
    pub(super) fn into_items(mut self) -> Vec<(Item, Option<String>)> {
        self.check_records();
        self.receipts.sort();
        let receipt = |file: &str| {
            let before = self.receipts.partition_point(|(stem, _)| **stem <= *file).checked_sub(1)?;
            Some(&self.receipts[before]).filter(|(stem, _)| file.starts_with(stem)).map(|(_, name)| name.clone())
        };
        self.items.into_iter().map(|item| (receipt(&item.file), item)).map(|(name, item)| (item, name)).collect()
    }

    fn push(&mut self, file: &str, bytes: &[u8], content: Content) -> &mut Item {
        let name = platforms::parts(file).next_back().unwrap_or(file);
        let checksum = crc32fast::hash(name.as_bytes()) ^ crc32fast::hash(bytes);
        self.items.push_mut(Item { file: file.into(), content, checksum, clues: Vec::new(), excuse: None })
    }

    fn add_within(&mut self, file: &str, bytes: &[u8], found: Found, (depth, allowance): (usize, &mut Allowance)) {
        if let Some(refusal) = Self::refusal(bytes, bytes.len() as u64) {
            return self.add_problem(file, refusal);
        }
        if !zip::is_one(bytes) {
            return self.add_text(file, bytes, found == Found::AmongOthers && depth == 0);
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
                Ok(bytes) => self.add_within(&inner, &bytes, found, (depth + 1, allowance)),
                Err(cause) => self.add_problem(&inner, cause),
            }
        }
        if self.items.len() == before {
            self.push(file, bytes, Content::Problem(Fault::NoGame, "it holds no record and no code".into()));
        }
    }

    /// `may_be_teachers` if it lies loose in a folder.
    fn add_text(&mut self, file: &str, bytes: &[u8], may_be_teachers: bool) {
        let (text, before) = (decode_roughly(bytes), self.items.len());
        let has_extension =
            |wanted: &str| file.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(wanted));
        let is_json = text.trim_start().starts_with('{') && !text.starts_with("{\\rtf");
        let is_report = text[..text.floor_char_boundary(300)].contains(REPORT_MARK);
        let receipt = Receipt::read(file, &text);
        self.receipts.extend(receipt.as_ref().map(|own| (own.stem.clone(), own.student.clone())));
        // A record's seed or name may look like a code.
        let is_searched = !(is_report || is_json && text.contains("\"turns\""));
        let has_assignment = is_searched && self.note_assignment(file, &text);
        if is_searched {
            self.add_codes(file, &text, true);
        }
        let mail = if has_extension("eml") { Mail::read(&text) } else { Mail::default() };
        mail.encoded_parts.iter().for_each(|part| self.add_codes(file, part, false));
        if self.items.len() > before {
            self.items[before..].iter_mut().for_each(|item| item.clues.extend(mail.sender.clone()));
            let rows = if has_extension("csv") { platforms::answers_without_a_code(&text) } else { Vec::new() };
            for (line, row) in rows.into_iter().take(MOST_CODES) {
                let content = Content::Problem(Fault::NoGame, "its answer has no code in it".into());
                let item = self.push(&format!("{file}:{line}"), &[], content);
                (item.checksum, item.excuse) = (crc32fast::hash(row.as_bytes()), Some(Excuse::Row));
                item.clues.push(row);
            }
            return;
        }
        if is_json || has_extension("json") {
            return self.add_record(file, bytes);
        }
        let (fault, excuse) = match () {
            () if receipt.is_some_and(|own| own.has_files) => (Fault::NoGame, Some(Excuse::Receipt)),
            () if has_assignment => (Fault::Link, Some(Excuse::Assignment)),
            () if is_report => (Fault::NoGame, Some(Excuse::Report)),
            () if text.trim_start_matches('"').starts_with("turn") && text.contains("order_") => (Fault::Table, None),
            () if may_be_teachers && has_extension("toml") => (Fault::NoGame, Some(Excuse::Scenario)),
            () if may_be_teachers && has_extension("csv") => (Fault::NoGame, Some(Excuse::Table)),
            () => (Fault::NoGame, None),
        };
        let cause = match fault {
            Fault::Table => "it is an exported table, which cannot be checked",
            _ => "it is not a Granary record, and holds no code",
        };
        let item = self.push(file, bytes, Content::Problem(fault, cause.into()));
        (item.excuse, item.clues) = (excuse, Vec::from_iter(mail.sender));
    }

    /// Says whether the text is an assignment, or has the link of one.
    fn note_assignment(&mut self, file: &str, text: &str) -> bool {
        let link = || {
            let link = text[text.find("#assignment=")? + 1..]
                .split(|mark: char| mark.is_whitespace() || "\"'<>".contains(mark));
            Some(Enclosed::Link(
                link.into_iter().next()?.replace("&amp;", "&").trim_end_matches(['.', ',', ')']).into(),
            ))
        };
        let found = match text.len() <= Assignment::LIMIT.0 && Assignment::is_one(text) {
            true => Enclosed::File { path: file.into(), text: text.into() },
            false if let Some(link) = link() => link,
            false => return false,
        };
        if self.enclosed.len() < MOST_ASSIGNMENTS && !self.enclosed.contains(&found) {
            self.enclosed.push(found);
        }
        true
    }

    fn add_record(&mut self, file: &str, bytes: &[u8]) {
        match text_within(bytes, record::LIMIT) {
            Ok(text) => {
                self.push(file, bytes, Content::Problem(Fault::Damaged, String::new()));
                self.unchecked.push((self.items.len() - 1, text));
            }
            Err(failure) => drop(self.push(file, bytes, Content::Problem(Fault::Damaged, failure.to_string()))),
        }
        if self.unchecked.iter().map(|(_, text)| text.len()).sum::<usize>() > BATCH_BYTES {
            self.check_records();
        }
    }

    fn add_codes(&mut self, file: &str, text: &str, has_lines: bool) {
        let found = Vec::from_iter(codes_in(text).take(MOST_CODES + 1));
        let (mut line, mut counted) = (1, 0);
        for (number, Sighted { span, code, letters }) in found.iter().enumerate() {
            if number == MOST_CODES {
                return self.add_problem(file, "only its first 10,000 codes were read; split it");
            }
            line += text[counted..span.start].matches('\n').count();
            counted = span.start;
            let name = code.as_ref().err().and_then(|_| Code::name_in_damaged(letters));
            self.items.push(Item {
                file: if has_lines { format!("{file}:{line}") } else { file.into() },
                content: code
                    .clone()
                    .map_or_else(|cause| Content::Problem(cause.into(), cause.to_string()), Content::Code),
                checksum: crc32fast::hash(letters.as_bytes()),
                clues: name.into_iter().chain(words_beside(text, &found, number)).collect(),
                excuse: None,
            });
        }
    }

    fn check_records(&mut self) {
        let check = |(place, text): (usize, String)| {
            (place, Session::from_record(&text).map_err(|error| (error.to_string(), name_in_damaged(&text))))
        };
        let checked: Vec<_> = std::mem::take(&mut self.unchecked).into_par_iter().map(check).collect();
        for (place, session) in checked {
            let item = &mut self.items[place];
            match session {
                Ok(session) => item.content = Content::Game(session.into()),
                Err((cause, name)) => {
                    (item.content, item.clues) = (Content::Problem(Fault::Damaged, cause), Vec::from_iter(name))
                }
            }
        }
    }
}

/// A record has its player's name near the beginning.
fn name_in_damaged(record: &str) -> Option<String> {
    let (_, rest) = record[..record.floor_char_boundary(1_000)].split_once("\"name\":")?;
    serde_json::Deserializer::from_str(rest).into_iter().next()?.ok()
}
