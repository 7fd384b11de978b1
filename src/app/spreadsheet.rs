//! Rows of data as CSV or JSON, and a game as such rows.

use anyhow::Result;
use serde_json::{Map, Value};

use super::cli::Format;
use crate::engine::record::StoredTurn;
use crate::engine::words::harmless;
use crate::session::Session;

/// Text that a spreadsheet would run as a formula gets an apostrophe in front.
pub fn text_cell(text: &str) -> String {
    let text = harmless(text);
    let formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if formula { format!("'{text}") } else { text }
}

/// Every row has the same keys, which become the columns.
pub fn render(rows: &[Map<String, Value>], format: Format) -> Result<String> {
    if format == Format::Json {
        return Ok(serde_json::to_string_pretty(rows)? + "\n");
    }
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
    Ok(String::from_utf8(csv.into_inner()?)?)
}

/// Row 0 for the start, then a row for each turn.
pub fn game_rows(session: &Session) -> Vec<Map<String, Value>> {
    let (run, counter) = (&session.run, session.scenario.rules.turn_name().0);
    let row = |number: usize, turn: &StoredTurn| {
        let mut row = Map::from_iter([("turn".to_owned(), number.into())]);
        for (prefix, part) in [("order_", &turn.orders), ("", &turn.fortune), ("", &turn.report)] {
            let shown = |value: &Value| if number == 0 { Value::Null } else { value.clone() };
            row.extend(
                part.as_object().into_iter().flatten().map(|(key, value)| (format!("{prefix}{key}"), shown(value))),
            );
        }
        // The state's own counter names the next turn, which would mislead beside `turn`.
        row.extend(turn.state.as_object().cloned().into_iter().flatten().filter(|(key, _)| key != counter));
        let outcome = run.outcome().filter(|_| number == run.turns_played());
        row.insert("ending".into(), outcome.map(|outcome| outcome.ending).into());
        row.insert("score".into(), outcome.map(|outcome| outcome.score).into());
        row
    };
    std::iter::once(run.specimen())
        .chain(run.turns_json())
        .enumerate()
        .map(|(number, turn)| row(number, &turn))
        .collect()
}
