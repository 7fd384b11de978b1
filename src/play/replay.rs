//! Opens a record by playing it again: luck is drawn afresh from the seed, and every figure compared.

use serde_json::Value;

use super::error::{Error, ErrorKind};
use super::game::{MOST_TEXT_BYTES, Session};
use super::scenario::Scenario;
use crate::engine::limits::{quote, to_json};
use crate::engine::record::{Record, RecordMeta, StoredTurn};

impl Session {
    /// Opens the text of a record, checking every turn against the rules and the seed.
    pub fn from_record(text: &str) -> Result<Self, Error> {
        Record::parse(text).and_then(replay).map_err(|cause| ErrorKind::BadRecord.because(cause))
    }
}

fn replay(record: Record) -> Result<Session, String> {
    let meta = record.meta();
    if [&meta.name, &meta.started, &record.scenario].iter().any(|text| text.len() > MOST_TEXT_BYTES) {
        return Err("it was edited: its name, date or scenario is longer than 256 bytes".into());
    }
    let scenario = Scenario::from_settings(&record.game, &record.scenario, &record.settings.read("the settings")?)?;
    let start = record.start.read("the start")?;
    let session = Session::from_state(&scenario, &meta.seed, record.from_position.then_some(&start));
    let mut session = session.map_err(|error| format!("its start is damaged: {error}"))?;
    let play = &mut session.play;
    agree("the start", "state", &start, &play.state_json())?;
    for (number, stored) in (1..).zip(&record.turns) {
        let place = format!("turn {number}");
        let stored: StoredTurn = stored.read(&place)?;
        let real = play.step(&stored.orders, None).map_err(|error| format!("{place} breaks the rules: {error}"))?;
        agree(&place, "fortune", &stored.fortune, &real.fortune)?;
        agree(&place, "report", &stored.report, &real.report)?;
        agree(&place, "state", &stored.state, &real.state)?;
    }
    for orders in record.undone.iter().rev() {
        play.step(&orders.read("an undone turn")?, None)
            .map_err(|error| format!("an undone turn breaks the rules: {error}"))?;
    }
    while play.turns_played() > record.turns.len() && play.undo() {}
    if record.resigned {
        play.resign().map_err(|error| format!("its resignation breaks the rules: {error}"))?;
    }
    agree("the end", "outcome", &record.outcome.read("the outcome")?, &to_json(&play.outcome()))?;

    let marks = [&meta.practice[..], &session.meta.practice].concat();
    session.meta = RecordMeta { practice: Vec::new(), ..meta };
    marks.into_iter().for_each(|cause| session.mark(cause));
    session.meta.id = Some(session.id());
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
