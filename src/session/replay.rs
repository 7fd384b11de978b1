//! Opens a record by playing it again: luck is drawn afresh from the seed, and every figure compared.

use serde_json::Value;

use super::error::{Error, ErrorKind};
use super::game::{MOST_TEXT_BYTES, Session};
use super::scenario::Scenario;
use crate::engine::limits::{quote, to_json};
use crate::engine::record::Record;

impl Session {
    /// Opens the text of a record, checking every turn against the rules and the seed.
    pub fn from_record(text: &str) -> Result<Self, Error> {
        Record::parse(text).and_then(replay).map_err(|cause| ErrorKind::BadRecord.because(cause))
    }
}

fn replay(record: Record) -> Result<Session, String> {
    let Record { label, scenario, .. } = &record;
    if [&label.name, &label.started, scenario].iter().any(|text| text.len() > MOST_TEXT_BYTES) {
        return Err("it was edited: its name, date or scenario is longer than 256 bytes".into());
    }
    let mut session = Session::new(&Scenario::from_record(&record)?, &label.seed).map_err(|error| error.to_string())?;
    let run = &mut session.run;
    agree("the start", "state", &record.start, &run.start_json())?;
    for (number, stored) in (1..).zip(&record.turns) {
        let place = format!("turn {number}");
        let real = run.step(&stored.orders, None).map_err(|error| format!("{place} breaks the rules: {error}"))?;
        agree(&place, "fortune", &stored.fortune, &real.fortune)?;
        agree(&place, "report", &stored.report, &real.report)?;
        agree(&place, "state", &stored.state, &real.state)?;
    }
    agree("the end", "outcome", &record.outcome, &to_json(&run.outcome()))?;
    for orders in record.undone.iter().rev() {
        run.step(orders, None).map_err(|error| format!("an undone turn breaks the rules: {error}"))?;
    }
    while run.turns_played() > record.turns.len() && run.undo() {}
    session.label = record.label;
    Ok(session)
}

fn agree(place: &str, name: &str, stored: &Value, real: &Value) -> Result<(), String> {
    match (stored, real) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().try_for_each(|(field, real)| agree(place, field, &stored[field], real))
        }
        // Programs that rewrite JSON turn 0.0 into 0.
        _ if stored == real || stored.as_f64().is_some_and(|stored| Some(stored) == real.as_f64()) => Ok(()),
        _ => Err(format!(
            "it was edited or damaged: at {place}, `{name}` is {}, but the seed and the rules give {real}",
            quote(stored)
        )),
    }
}
