//! A class list, as a spreadsheet saves it, and who on it a typed name means.

use std::collections::HashMap;

use super::error::ClassError;
use crate::engine::limits::clipped;
use crate::engine::words::number;
use crate::play::MOST_TEXT_BYTES;
use crate::store::name::Name;

const MOST_NAMES: usize = 5_000;
/// A heading is looked for this far down, below any title.
const TITLE_ROWS: usize = 10;
const LIKE_A_SLIP: f64 = 0.88;
const WHOLE: [&str; 11] = [
    "full name",
    "student name",
    "pupil name",
    "name",
    "names",
    "student",
    "students",
    "pupil",
    "pupils",
    "nom",
    "nombre",
];
const FIRST: [&str; 8] =
    ["first name", "firstname", "first", "given name", "forename", "prenom", "vorname", "student first name"];
const LAST: [&str; 9] = [
    "last name",
    "lastname",
    "last",
    "family name",
    "surname",
    "nachname",
    "apellido",
    "apellidos",
    "student last name",
];

#[derive(Clone, Debug, Default)]
pub struct Roster {
    names: Vec<(String, Name)>,
    /// Places in `names`, by their words in any order.
    places: HashMap<Name, Vec<usize>>,
}

impl Roster {
    /// With the words for it.
    pub const LIMIT: (usize, &str) = (1024 * 1024, "1 MiB for a roster");

    pub fn of(names: Vec<String>) -> Result<Self, ClassError> {
        if names.len() > MOST_NAMES {
            return Err(ClassError::LongRoster(MOST_NAMES));
        }
        let mut roster = Self::default();
        for written in names {
            let name = Name::new(&written);
            let alike = roster.places.entry(name.in_any_order()).or_default();
            if written.len() > MOST_TEXT_BYTES {
                return Err(ClassError::EndlessName(written));
            }
            if alike.iter().any(|&place| roster.names[place].1 == name) {
                return Err(ClassError::ListedTwice(written));
            }
            alike.push(roster.names.len());
            roster.names.push((written, name));
        }
        Ok(roster)
    }

    /// A name a line, or a table with a column of names, or with one of first names and one of last.
    pub fn parse(text: &str) -> Result<Self, ClassError> {
        let rows = rows_of(text)?;
        let headed = rows.iter().take(TITLE_ROWS).enumerate().find_map(|(place, row)| Some((place, headed(row)?)));
        let (body, columns, heading) = match headed {
            Some((place, columns)) => (&rows[place + 1..], columns, Some(&rows[place])),
            None => (&rows[..], unheaded(&rows)?, None),
        };
        let name = |row: &Vec<String>| {
            let cells = columns.iter().filter_map(|&column| row.get(column));
            Vec::from_iter(cells.flat_map(|cell| cell.split_whitespace())).join(" ")
        };
        let names = body
            .iter()
            .filter(|&row| Some(row) != heading)
            .map(name)
            .filter(|name| name.contains(char::is_alphanumeric));
        let roster = Self::of(names.collect())?;
        if roster.is_empty() { Err(ClassError::EmptyRoster) } else { Ok(roster) }
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(|(written, _)| written.as_str())
    }

    /// `30 names, from Ada to Zoë`, by which a teacher sees that the right cells were read.
    pub fn summary(&self) -> String {
        match &self.names[..] {
            [] => "no names".into(),
            [(only, _)] => format!("1 name, {only}"),
            [(first, _), .., (last, _)] => format!("{} names, from {first} to {last}", number(self.names.len() as i64)),
        }
    }

    /// The one name that this is, in whatever case or order, or is short for.
    pub fn find(&self, typed: &str) -> Option<&str> {
        let typed = Name::new(typed);
        match self.places.get(&typed.in_any_order()).map(Vec::as_slice) {
            Some(&[only]) => Some(&self.names[only].0),
            Some(_) => self.only(|name| *name == typed),
            None => self.only(|name| typed.is_short_for(name)),
        }
    }

    /// Every name that this is short for.
    pub fn lengthened(&self, typed: &str) -> Vec<String> {
        let typed = Name::new(typed);
        self.names.iter().filter(|(_, name)| typed.is_short_for(name)).map(|(written, _)| written.clone()).collect()
    }

    /// The one name that is part of a file's path, where learning platforms put it.
    pub fn find_in(&self, path: &str) -> Option<&str> {
        let path = Name::new(path);
        self.only(|name| name.is_short_for(&path))
    }

    /// The name of which this may be a mistyping.
    pub fn nearest(&self, typed: &str) -> Option<&str> {
        let (typed, sorted) = (Name::new(typed), Name::new(typed).in_any_order());
        let likeness = |name: &Name| typed.likeness(name).max(sorted.likeness(&name.in_any_order()));
        let scored = self.names.iter().map(|(written, name)| (likeness(name), written.as_str()));
        scored.filter(|&(likeness, _)| likeness > LIKE_A_SLIP).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
    }

    fn only(&self, fits: impl Fn(&Name) -> bool) -> Option<&str> {
        let mut fitting = self.names.iter().filter(|(_, name)| fits(name));
        fitting.next().filter(|_| fitting.next().is_none()).map(|(written, _)| written.as_str())
    }
}

fn rows_of(text: &str) -> Result<Vec<Vec<String>>, ClassError> {
    // Excel may name the separator on a line of its own.
    let text = text.strip_prefix("sep=").map_or(text, |rest| rest.split_once('\n').map_or("", |(_, body)| body));
    let lines = Vec::from_iter(text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()));
    let is_usual = |mark: &u8| 2 * lines.iter().filter(|line| line.as_bytes().contains(mark)).count() > lines.len();
    let separator = [b'\t', b';', b'|'].into_iter().find(is_usual).unwrap_or(b',');
    let mut reader = csv::ReaderBuilder::new();
    let mut reader = reader.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let cells = |row: csv::StringRecord| Vec::from_iter(row.iter().map(|cell| cell.trim().to_owned()));
    let rows: Vec<_> = reader
        .records()
        .map(|row| row.map(cells))
        .collect::<Result<_, _>>()
        .map_err(|error| ClassError::Malformed(error.to_string()))?;
    Ok(rows.into_iter().filter(|row| row.iter().any(|cell| !cell.is_empty())).collect())
}

/// The columns of names, if this is the row of headings.
fn headed(row: &[String]) -> Option<Vec<usize>> {
    let cells = Vec::from_iter(row.iter().map(|cell| Name::new(cell)));
    let column = |headings: &[&str]| {
        headings.iter().find_map(|heading| cells.iter().position(|cell| *cell == Name::new(heading)))
    };
    // Beside one part of a name, a column that is headed only `Name` is the other part.
    let part = || column(&["name", "nom", "nombre"]);
    match (column(&FIRST), column(&LAST)) {
        (Some(first), Some(last)) => Some(vec![first, last]),
        (Some(first), None) if let Some(last) = part() => Some(vec![first, last]),
        (None, Some(last)) if let Some(first) = part() => Some(vec![first, last]),
        (first, last) => column(&WHOLE).or(first).or(last).map(|only| vec![only]),
    }
}

/// The columns that hold no numbers, classes or addresses. More than two cannot all be names.
fn unheaded(rows: &[Vec<String>]) -> Result<Vec<usize>, ClassError> {
    // By column: how many cells are filled, and how many of those could be names.
    let mut counts = vec![(0, 0); rows.iter().map(Vec::len).max().unwrap_or(0)];
    for (column, cell) in rows.iter().flat_map(|row| row.iter().enumerate()).filter(|(_, cell)| !cell.is_empty()) {
        counts[column].0 += 1;
        counts[column].1 += usize::from(!cell.contains(|letter: char| letter.is_ascii_digit() || letter == '@'));
    }
    let filled = Vec::from_iter((0..counts.len()).filter(|&column| counts[column].0 > 0));
    let names = Vec::from_iter(filled.iter().copied().filter(|&column| 2 * counts[column].1 > counts[column].0));
    match (filled.len(), names.len()) {
        (0 | 1, _) => Ok(filled),
        (_, 1 | 2) => Ok(names),
        _ => Err(ClassError::UnclearColumns(clipped(&rows[0].join(", ")))),
    }
}

#[cfg(test)]
mod tests {
    use super::Roster;

    #[test]
    fn a_list_reads_alike_however_a_spreadsheet_saved_it() {
        for text in [
            "Ada Lovelace\nZoë O'Neil\n",
            "```\nName\n---\nAda Lovelace\nZoë O'Neil\n```",
            "Name\r\n\r\n Ada\u{a0} Lovelace \r\nZoë O'Neil\r\nName\r\n,\r\n",
            "Class 7B,,\n\nID,Last name,First name\n1,Lovelace,Ada\n2,O'Neil,Zoë",
            "sep=;\nName;Vorname;Klasse\nLovelace;Ada;7b\nO'Neil;Zoë;7b\n",
            "1\tAda\tLovelace\tada@example.org\n2\tZoë\tO'Neil\tzoe@example.org\n",
            "\"Student\",\"Section\"\r\"Ada Lovelace\",\"A, B\"\r\"Zoë O'Neil\",\"C\"\r",
        ] {
            let roster = Roster::parse(text).unwrap();
            assert_eq!(Vec::from_iter(roster.names()), ["Ada Lovelace", "Zoë O'Neil"], "{text:?}");
        }
    }

    #[test]
    fn a_list_that_is_ambiguous_is_refused_with_the_reason() {
        for (text, cause) in
            [("Ada\nBo\nADA", "twice"), ("Ada,Lovelace,red", "which column"), ("Name\n", "no names"), ("", "no names")]
        {
            assert!(Roster::parse(text).unwrap_err().to_string().contains(cause), "{text:?}");
        }
    }

    #[test]
    fn a_typed_name_is_matched_only_where_there_is_no_doubt() {
        let roster = Roster::parse("\"Lovelace, Ada\"\nAda Byron\nZoë O'Neil\nLi Wei\nWei Li\nPupil 10").unwrap();
        let found = ["ada lovelace", "Ada B.", "ZOE ONEIL", "zoe", "wei li"].map(|typed| roster.find(typed));
        assert_eq!(found, ["Lovelace, Ada", "Ada Byron", "Zoë O'Neil", "Zoë O'Neil", "Wei Li"].map(Some));
        assert_eq!(["Ada", "Z", "Pupil 1", "Ada Byorn", ""].map(|typed| roster.find(typed)), [None; 5]);
        assert_eq!(["Ada Byorn", "Max"].map(|typed| roster.nearest(typed)), [Some("Ada Byron"), None]);
        assert_eq!(roster.find_in("Ada Byron_4711_assignsubmission_file_/game.json"), Some("Ada Byron"));
    }
}
