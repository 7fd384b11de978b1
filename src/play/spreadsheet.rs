//! Rows of data as CSV, and a game as such rows.

use serde_json::{Map, Value};

use super::game::Session;
use crate::engine::record::StoredTurn;
use crate::engine::words::{escape_controls, unsigned_zero};

const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
/// The other letters that numbers and times have.
const NUMBER_WORDS: [&str; 7] = ["e", "t", "z", "a", "p", "am", "pm"];
/// A longer number is shown with an exponent.
const MOST_DIGITS_SHOWN: usize = 11;

/// Text that a spreadsheet would run as a formula, or turn into something else, gets an apostrophe in front.
pub fn text_cell(text: &str) -> String {
    let text = escape_controls(text);
    let mut cell = String::from(if would_be_converted(text.trim()) || is_padded_number(&text) { "'" } else { "" });
    // Where the list separator is a semicolon, a cell starts after each one, whatever quotes stand around it.
    for part in text.split_inclusive(';') {
        if part.trim_start_matches(|c: char| c == '"' || c.is_whitespace()).starts_with(FORMULA_STARTS) && cell != "'" {
            cell.push('\'');
        }
        cell += part;
    }
    cell
}

fn is_padded_number(text: &str) -> bool {
    text != text.trim() && is_shown_as_written(text.trim())
}

fn is_shown_as_written(text: &str) -> bool {
    let is_whole = text.bytes().all(|byte| byte.is_ascii_digit()) && (text == "0" || !text.starts_with('0'));
    is_whole && (1..=MOST_DIGITS_SHOWN).contains(&text.len())
}

/// Whether the text could be read as a number, a date, a time or a truth value, and then be shown differently.
fn would_be_converted(text: &str) -> bool {
    let fits = |word: &str| {
        let begins = |month: &&str| month.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
        word.is_empty()
            || (word.len() >= 3 && MONTHS.iter().any(begins))
            || NUMBER_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
    };
    let is_figure = text.split(|c: char| !c.is_alphabetic()).all(fits) && text.contains(char::is_numeric);
    (is_figure && !is_shown_as_written(text) && !text.starts_with('\''))
        || ["true", "false"].iter().any(|truth| truth.eq_ignore_ascii_case(text))
}

/// Every row has the same keys, which become the columns.
pub fn to_csv(rows: &[Map<String, Value>]) -> csv::Result<String> {
    let cell = |value: &Value| match value {
        Value::Null => String::new(),
        Value::String(text) => text_cell(text),
        Value::Array(items) => text_cell(
            &Vec::from_iter(items.iter().map(|item| item.as_str().map_or_else(|| item.to_string(), String::from)))
                .join(" "),
        ),
        other => other.to_string(),
    };
    let mut csv = csv::Writer::from_writer(Vec::new());
    if let Some(first) = rows.first() {
        csv.write_record(first.keys())?;
    }
    for row in rows {
        csv.write_record(row.values().map(cell))?;
    }
    csv.flush()?;
    Ok(String::from_utf8_lossy(csv.get_ref()).into_owned())
}

/// Row 0 for the start, then a row for each turn.
pub fn game_rows(session: &Session) -> Vec<Map<String, Value>> {
    let (play, counter) = (&session.play, session.scenario.rules.turn_name());
    let row = |number: usize, turn: &StoredTurn| {
        let mut row = Map::from_iter([("turn".to_owned(), number.into())]);
        for (prefix, part) in [("order_", &turn.orders), ("", &turn.fortune), ("", &turn.report)] {
            let shown = |value: &Value| if number == 0 { Value::Null } else { value.clone() };
            row.extend(
                part.as_object().into_iter().flatten().map(|(key, value)| (format!("{prefix}{key}"), shown(value))),
            );
        }
        // The state's own counter names the next turn, which would mislead beside `turn`.
        row.extend(turn.state.as_object().cloned().into_iter().flatten().filter(|(key, _)| key != counter.one()));
        for figure in row.values_mut().filter(|value| value.is_f64()) {
            *figure = figure.as_f64().map(unsigned_zero).into();
        }
        let outcome = play.outcome().filter(|_| number == play.turns_played());
        row.insert("ending".into(), outcome.map(|outcome| outcome.ending).into());
        row.insert("score".into(), outcome.map(|outcome| outcome.score).into());
        row
    };
    std::iter::once(play.specimen())
        .chain(play.stored().turns)
        .enumerate()
        .map(|(number, turn)| row(number, &turn))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::text_cell;

    #[test]
    fn text_stays_text_in_a_spreadsheet() {
        let converted =
            ["007", "3/4", "1e5", "1.50", "12:30 PM", "2026-03-01", "Mar-1", "50%", " 42", "TRUE", "123456789012"];
        for text in converted.into_iter().chain(["=1+1", " @a", "-5", "\"=1"]) {
            assert_eq!(text_cell(text), format!("'{text}"));
        }
        for text in ["42", "0", "class-7b", "sim/17", "daily-2026-03-01", "May", "a;b", "'007", ""] {
            assert_eq!(text_cell(text), text);
        }
        assert_eq!(text_cell("x;=1+1; +2;\"@3"), "x;'=1+1;' +2;'\"@3");
    }
}
