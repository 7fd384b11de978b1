//! A class list as it was typed, pasted or saved by a spreadsheet. Where its names are not certain, nothing is guessed.

use std::collections::{BTreeMap, BTreeSet};

use super::error::ClassError;
use super::roster::Roster;
use crate::engine::limits::clipped;
use crate::engine::page::{Cell, Column, Table};
use crate::engine::words::{Noun, a_few, with_full_stop};
use crate::store::name::Name;

/// A heading is looked for this far down, below any title.
const TITLE_ROWS: usize = 10;
/// So much is shown of a file whose names are not certain.
const ROWS_SHOWN: usize = 4;
const COLUMNS_SHOWN: usize = 12;

const WHOLE: &str = "full name,student name,pupil name,name,names,student,students,pupil,pupils,nom,nombre";
const FIRST: &str = "first name,firstname,first,given name,forename,prenom,vorname,student first name";
const LAST: &str =
    "last name,lastname,last,family name,surname,nachname,apellido,apellidos,apellido s,student last name";
/// Beside one part of a name, a column with such a heading is the other part.
const EITHER: &str = "name,nom,nombre";
const NO_NAMES: &str = "class,section,group,form,team,house,id,email,e mail,username,notes";
/// Rows that Canvas adds to a class. Blackboard's ends in `_PreviewUser`.
const NO_STUDENTS: &str = "points possible,student test,test student";

pub struct RosterFile {
    rows: Vec<Vec<String>>,
}

/// Where a file has its names.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NameColumns {
    /// From 0, in the order of a name's parts.
    pub columns: Vec<usize>,
    /// How many rows stand above the first student.
    pub headings: usize,
}

/// What was made of a file.
#[derive(Default)]
pub struct Reading {
    pub roster: Roster,
    /// What a teacher should look at, in sentences.
    pub doubts: Vec<String>,
}

fn is_among(words: &str, cell: &str) -> bool {
    let cell = Name::new(cell).words().join(" ");
    words.split(',').any(|word| word == cell)
}

fn could_be_a_name(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains(|letter: char| letter.is_ascii_digit() || letter == '@')
}

fn may_be_two(name: &str) -> bool {
    name.contains(" and ") || (name.contains(',') && name.split(',').all(|part| part.trim().contains(' ')))
}

impl RosterFile {
    pub fn parse(text: &str) -> Result<Self, ClassError> {
        // Excel may name the separator on a line of its own.
        let text = text.strip_prefix("sep=").map_or(text, |rest| rest.split_once('\n').map_or("", |(_, body)| body));
        let mut tables = b"\t;,|".iter().map(|&mark| rows_of(text, mark)).collect::<Result<Vec<_>, _>>()?;
        let by_commas = tables[2].clone();
        // The separator is the one that gives most rows the same width, and the first of equals.
        tables.reverse();
        let best = tables.into_iter().max_by_key(|rows| evenness(rows)).filter(|rows| 2 * evenness(rows) >= rows.len());
        let rows = best.unwrap_or_else(|| by_commas.clone());
        if let [only] = &rows[..]
            && only.len() > 1
            && only.iter().all(|cell| cell.contains(' ') && could_be_a_name(cell))
            && headed(only).is_none()
        {
            return Ok(Self { rows: only.iter().map(|name| vec![name.clone()]).collect() });
        }
        let is_one_name = |line: &str| match line.split_once(',') {
            Some((_, given)) => given.split(',').all(|part| part.starts_with(' ')) && could_be_a_name(line),
            None => true,
        };
        let has_parts = rows.iter().take(TITLE_ROWS).any(|row| row.len() > 1 && headed(row).is_some());
        // A typed list may have `Lovelace, Ada`.
        let is_a_list = rows == by_commas
            && !has_parts
            && text.split(['\n', '\r']).all(is_one_name)
            && mostly(&Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty())), |line| {
                line.matches(',').count() < 2
            });
        Ok(Self { rows: if is_a_list { rows_of(text, b'\0')? } else { rows } })
    }

    /// A name a line, which reads as the same roster.
    pub fn text_of(roster: &Roster) -> String {
        let plain = String::from_iter(roster.names().flat_map(|name| [name, "\n"]));
        let read = Self::parse(&plain).and_then(|file| file.read(None));
        if roster.is_empty() || read.is_ok_and(|read| read.roster.names().eq(roster.names())) {
            return plain;
        }
        let quoted = roster.names().map(|name| format!("\"{}\"\n", name.replace('"', "\"\"")));
        format!("Name\n{}", String::from_iter(quoted))
    }

    /// Without `chosen` columns, it needs to be certain of them.
    pub fn read(&self, chosen: Option<&NameColumns>) -> Result<Reading, ClassError> {
        let NameColumns { columns, headings } =
            chosen.cloned().or_else(|| self.certain_columns()).ok_or(ClassError::UnclearColumns)?;
        let heading = headings.checked_sub(1).and_then(|place| self.rows.get(place));
        let name = |row: &Vec<String>| {
            let cells = columns.iter().filter_map(|&column| row.get(column));
            Vec::from_iter(cells.flat_map(|cell| cell.split_whitespace())).join(" ")
        };
        let rows = self.rows.iter().skip(headings).filter(|&row| Some(row) != heading);
        let (dropped, names): (Vec<_>, Vec<_>) = (rows.map(name).filter(|name| name.contains(char::is_alphanumeric)))
            .partition(|name| is_among(NO_STUDENTS, name) || name.ends_with("_PreviewUser"));
        let mut doubts = Vec::new();
        if !dropped.is_empty() {
            doubts.push(format!("Left out, as no student: {}.", dropped[..dropped.len().min(3)].join("; ")));
        }
        let odd = Vec::from_iter(names.iter().filter(|name| !could_be_a_name(name) || may_be_two(name)));
        if !odd.is_empty() && (odd.len() < names.len() || may_be_two(odd[0])) {
            doubts.push(format!(
                "Check that each of these is one student: {}.",
                Vec::from_iter(odd.iter().take(5).map(|own| own.as_str())).join("; ")
            ));
        }
        if chosen.is_some()
            && let Some(row) = heading
        {
            doubts.push(format!("The row \"{}\" was left out, as headings.", clipped(&row.join(" "))));
        }
        let has_parts = |name: &&String| name.contains(' ');
        if let (None, [first, rest @ ..]) = (heading, &names[..])
            && (chosen.is_some() || (!has_parts(&first) && 2 * rest.iter().filter(has_parts).count() > rest.len()))
        {
            doubts.push(format!(
                "The first row, \"{}\", was read as a student. If it is a heading, remove it.",
                clipped(first)
            ));
        }
        if names.is_empty() { Err(ClassError::EmptyRoster) } else { Ok(Reading { roster: Roster::of(names)?, doubts }) }
    }

    /// The first row that is as wide as a table's, below any title.
    pub fn first_row(&self) -> usize {
        let width = |row: &Vec<String>| row.iter().filter(|cell| !cell.is_empty()).count();
        self.rows.iter().take(TITLE_ROWS).position(|row| width(row) > 1).unwrap_or(0)
    }

    /// Its first rows, under the columns' numbers.
    pub fn beginning(&self) -> Table {
        let rows = self.rows.iter().skip(self.first_row()).take(ROWS_SHOWN);
        let width = rows.clone().map(Vec::len).max().unwrap_or(0).min(COLUMNS_SHOWN);
        let cells = |row: &Vec<String>| row.iter().take(width).map(|cell| Cell::from(clipped(cell))).collect();
        Table::new((1..=width).map(|number| Column::left(format!("Column {number}"))), rows.map(cells))
    }

    /// Each is a heading, or a number from 1. `Err` has one that is neither.
    #[cfg(not(target_family = "wasm"))]
    pub fn columns_called<'a>(&self, called: &'a [String]) -> Result<NameColumns, &'a str> {
        let (mut columns, mut headings) = (Vec::new(), self.headings().map(|(place, _)| place + 1));
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        for word in called {
            let column = |row: &Vec<String>| row.iter().position(|cell| Name::new(cell) == Name::new(word));
            let mut top = self.rows.iter().take(TITLE_ROWS).enumerate();
            columns.push(match word.trim().parse::<usize>() {
                Ok(number) if (1..=width).contains(&number) => number - 1,
                _ => {
                    let (place, column) = top.find_map(|(place, row)| Some((place, column(row)?))).ok_or(&**word)?;
                    headings = Some(place + 1);
                    column
                }
            });
        }
        let first = self.first_row();
        Ok(NameColumns {
            columns,
            headings: headings.unwrap_or(first + usize::from(self.begins_with_heading() == Some(true))),
        })
    }

    fn headings(&self) -> Option<(usize, Vec<usize>)> {
        self.rows.iter().take(TITLE_ROWS).enumerate().find_map(|(place, row)| Some((place, headed(row)?)))
    }

    /// The filled cells of each column, from a row on.
    fn columns_from(&self, first: usize) -> BTreeMap<usize, Vec<&str>> {
        let mut columns: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
        let cells = self.rows.iter().skip(first).flat_map(|row| row.iter().enumerate());
        cells.filter(|(_, cell)| !cell.is_empty()).for_each(|(at, cell)| columns.entry(at).or_default().push(cell));
        columns
    }

    /// Only a column of numbers or addresses can tell.
    fn begins_with_heading(&self) -> Option<bool> {
        let first = self.first_row();
        let (column, _) =
            self.columns_from(first + 1).into_iter().find(|(_, cells)| !mostly(cells, could_be_a_name))?;
        self.rows.get(first)?.get(column).map(|cell| could_be_a_name(cell) || cell.is_empty())
    }

    fn certain_columns(&self) -> Option<NameColumns> {
        let has_parts = |cells: &[&str]| mostly(cells, |cell| cell.contains(char::is_whitespace));
        if let Some((place, columns)) = self.headings() {
            let body = self.columns_from(place + 1);
            // Half a name beside a column of other words may be only half.
            let could_be_the_rest = |(column, cells): (&usize, &Vec<&str>)| {
                let is_known = self.rows[place].get(*column).is_some_and(|heading| is_among(NO_NAMES, heading));
                let differ = 2 * BTreeSet::from_iter(cells).len() > cells.len();
                !columns.contains(column) && !is_known && differ && mostly(cells, could_be_a_name)
            };
            let is_whole = columns.len() > 1 || body.get(&columns[0]).is_none_or(|cells| has_parts(cells));
            return (is_whole || !body.iter().any(could_be_the_rest))
                .then_some(NameColumns { columns, headings: place + 1 });
        }
        let all = self.columns_from(0);
        if all.len() <= 1 {
            return Some(NameColumns { columns: all.into_keys().collect(), headings: 0 });
        }
        let (first, has_heading) = (self.first_row(), self.begins_with_heading()?);
        let headings = first + usize::from(has_heading);
        let mut names = self.columns_from(headings);
        names.retain(|_, cells| mostly(cells, could_be_a_name));
        let is_in_two_parts = names.len() == 2 && !has_heading && names.values().all(|cells| !has_parts(cells));
        // A row of one cell above them may be a title, or a student.
        (first == 0 && (names.len() == 1 || is_in_two_parts))
            .then(|| NameColumns { columns: names.into_keys().collect(), headings })
    }
}

impl Reading {
    /// By which a teacher sees that the right cells were read.
    pub fn in_words(&self, most: usize) -> String {
        let names = Vec::from_iter(self.roster.names().map(String::from));
        let shown = if names.len() <= most { names.join("; ") } else { a_few(&names, names.len()) };
        with_full_stop(&format!("The roster has {}: {shown}", Noun::new("name", "names").count(names.len() as i64)))
    }
}

fn mostly(cells: &[&str], holds: impl Fn(&str) -> bool) -> bool {
    3 * cells.iter().filter(|cell| holds(cell)).count() >= 2 * cells.len()
}

fn rows_of(text: &str, separator: u8) -> Result<Vec<Vec<String>>, ClassError> {
    let mut reader = csv::ReaderBuilder::new();
    let mut reader = reader.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let cells = |row: csv::StringRecord| Vec::from_iter(row.iter().map(|cell| cell.trim().to_owned()));
    let rows: Result<Vec<_>, _> = reader.records().map(|row| row.map(cells)).collect();
    let rows = rows.map_err(|error| ClassError::Malformed(error.to_string()))?;
    Ok(rows.into_iter().filter(|row| row.iter().any(|cell| cell.contains(char::is_alphanumeric))).collect())
}

/// How many rows have the commonest width above 1.
fn evenness(rows: &[Vec<String>]) -> usize {
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    rows.iter().filter(|row| row.len() > 1).for_each(|row| *counts.entry(row.len()).or_default() += 1);
    counts.into_values().max().unwrap_or(0)
}

/// The columns of names, if this is the row of headings.
fn headed(row: &[String]) -> Option<Vec<usize>> {
    let column = |headings: &str| headings.split(',').find_map(|own| row.iter().position(|cell| is_among(own, cell)));
    match (column(FIRST), column(LAST)) {
        (Some(first), Some(last)) => Some(vec![first, last]),
        (Some(first), None) if let Some(last) = column(EITHER) => Some(vec![first, last]),
        (None, Some(last)) if let Some(first) = column(EITHER) => Some(vec![first, last]),
        (first, last) => column(WHOLE).or(first).or(last).map(|only| vec![only]),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{ClassError, Roster, RosterFile};
    use crate::games::testing::seeded;

    fn names(text: &str) -> Result<Vec<String>, ClassError> {
        Ok(RosterFile::parse(text)?.read(None)?.roster.names().map(String::from).collect())
    }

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
            "Ada Lovelace, Zoë O'Neil",
            "Nombre,Apellido(s)\nAda,Lovelace\nZoë,O'Neil",
            "Student,Section\nAda Lovelace,Maths | 7b\nZoë O'Neil,Maths | 7b",
            "Student,Section\nAda Lovelace,Maths; 7b\nZoë O'Neil,Maths; 7b",
            "Naam;Klas\nAda Lovelace;7b\nZoë O'Neil;7b",
            "| Name | Class |\n|---|---|\n| Ada Lovelace | 7b |\n| Zoë O'Neil | 7b |",
            "Student,ID\n    Points Possible,\nAda Lovelace,1\nZoë O'Neil,2\n\"Student, Test\",3",
        ] {
            assert_eq!(names(text).unwrap(), ["Ada Lovelace", "Zoë O'Neil"], "{text:?}");
        }
        assert_eq!(names("Lovelace, Ada\nKing, Jr., Bo\nCher").unwrap(), ["Lovelace, Ada", "King, Jr., Bo", "Cher"]);
    }

    #[test]
    fn a_list_that_is_ambiguous_is_refused_with_the_reason() {
        for (text, cause) in [
            ("Ada\nBo\nADA", "twice"),
            ("Ada,Lovelace,red", "which columns"),
            ("Voornaam;Achternaam\nAda;Lovelace\nBo;Diaz", "which columns"),
            ("Nr;Voornaam;Achternaam\n1;Ada;Lovelace\n2;Bo;Diaz", "which columns"),
            ("Nombre,Primer apellido\nAda,Lovelace\nBo,Diaz", "which columns"),
            ("Name\n", "no names"),
            ("", "no names"),
        ] {
            assert!(names(text).unwrap_err().to_string().contains(cause), "{text:?}");
        }
    }

    #[test]
    fn a_first_row_that_may_be_a_heading_is_pointed_out() {
        let doubts = |text| RosterFile::parse(text).unwrap().read(None).unwrap().doubts;
        assert!(doubts("Naam\nAda Lovelace\nBo Diaz")[0].contains("\"Naam\", was read as a student"));
        assert!(doubts("Ada\nBo\nCy").is_empty());
        for text in ["Ada Lee, Bo Diaz\nCy Young, Dee Roe", "Ada Lee\nTotal: 1"] {
            assert!(doubts(text)[0].contains("each of these is one student"), "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn the_text_of_a_roster_reads_as_that_roster(listed in prop::collection::vec("[a-cé][a-c,;|\"1]{0,4}( [a-c,]{1,3})?", 1..5)) {
            if let Ok(roster) = Roster::of(listed.clone()) {
                prop_assert_eq!(names(&RosterFile::text_of(&roster)).unwrap(), listed);
            }
        }
    }
}
