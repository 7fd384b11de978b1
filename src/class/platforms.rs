//! What learning platforms, forms and mail add to the files that a class hands in.

use data_encoding::BASE64;

use super::code_search::codes_in;
use crate::store::text_file::decode_roughly;

#[derive(Default)]
pub struct Mail {
    pub sender: Option<String>,
    /// The texts that it carries in Base64.
    pub encoded_parts: Vec<String>,
}

impl Mail {
    pub fn read(text: &str) -> Self {
        let sender =
            text.lines().find_map(|line| line.strip_prefix("From:")).map(|name| format!("{:.100}", name.trim()));
        let lines = Vec::from_iter(text.lines().map(str::trim));
        let paragraphs = lines.split(|line| line.is_empty() || line.starts_with("--"));
        let decoded = paragraphs.filter_map(|lines| BASE64.decode(lines.concat().as_bytes()).ok());
        Self { sender, encoded_parts: decoded.map(|bytes| decode_roughly(&bytes)).collect() }
    }
}

/// The rows of a form's table that have something else where others have a code, each with its line.
pub fn answers_without_a_code(text: &str) -> Vec<(u64, String)> {
    let has_code = |cell: &str| codes_in(cell).next().is_some();
    let with_separator = |&separator: &u8| {
        let mut reader = csv::ReaderBuilder::new().flexible(true).delimiter(separator).from_reader(text.as_bytes());
        let rows = Vec::from_iter(reader.records().flatten());
        let column = rows.iter().filter(|row| row.len() > 1).find_map(|row| row.iter().position(has_code))?;
        let others = rows
            .iter()
            .filter(|row| row.get(column).is_some_and(|cell| !cell.trim().is_empty()) && !row.iter().any(has_code));
        let told =
            |row: &csv::StringRecord| Some((row.position()?.line(), format!("{:.300}", Vec::from_iter(row).join(" "))));
        Some(others.filter_map(told).collect())
    };
    b"\t;,".iter().find_map(with_separator).unwrap_or_default()
}

/// The receipt that Blackboard writes for each attempt.
pub struct Receipt {
    pub student: String,
    /// What the paths of the attempt's files begin with.
    pub stem: String,
    pub has_files: bool,
}

impl Receipt {
    pub fn read(file: &str, text: &str) -> Option<Self> {
        let stem = file.strip_suffix(".txt").filter(|stem| stem.contains("_attempt_"))?;
        // Its labels are in the course's language, but the name is always first.
        let (_, student) = text.lines().next()?.split_once(':')?;
        let own_name = parts(stem).next_back()?;
        let student = student.trim().rsplit_once(" (").filter(|(_, user)| user.ends_with(')'))?.0;
        Some(Self { student: format!("{student:.100}"), stem: stem.into(), has_files: text.contains(own_name) })
    }
}

pub fn parts(path: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    path.split(['/', '\\'])
}

/// The parts of a path that a platform has named for the sender: it puts their number between underscores.
pub fn senders_parts(path: &str) -> impl Iterator<Item = &str> {
    let is_a_number = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    let is_platforms = move |part: &str| part.split('_').skip(1).any(|word| is_a_number(word) || word == "attempt");
    // What follows the number is the student's own name for the file.
    parts(path).filter(move |part| is_platforms(part)).map(move |part| {
        let length: usize = part.split('_').take_while(|word| !is_a_number(word)).map(|word| word.len() + 1).sum();
        &part[..length.min(part.len())]
    })
}
