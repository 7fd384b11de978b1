//! Rows of data as CSV, and a game as such rows.

use serde_json::{Map, Value};

use super::game::Session;
use crate::engine::record::StoredTurn;
use crate::engine::words::escape_controls;

/// Text that a spreadsheet would run as a formula gets an apostrophe in front.
pub fn text_cell(text: &str) -> String {
    let text = escape_controls(text);
    let formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if formula { format!("'{text}") } else { text }
}

/// Every row has the same keys, which become the columns.
pub fn to_csv(rows: &[Map<String, Value>]) -> csv::Result<String> {
    let cell = |value: &Value| match value {
        Value::Null => String::new(),
        Value::String(text) => text_cell(text),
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
