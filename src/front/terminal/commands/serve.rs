//! `granary serve`: one JSON request a line, one reply to each.

use std::io;

use anyhow::Result;
use serde::Deserialize;
use serde_json::{Value, json};

use super::output::print_json;
use super::reviewer::Reviewer;
use crate::engine::limits::{from_json, quote, unknown};
use crate::front::terminal::environment::Environment;
use crate::front::terminal::lines::{Line, Lines, MOST_PROTOCOL_BYTES};
use crate::games::roles;
use crate::play::{Error, ErrorKind, Scenario, Session};

const PROTOCOL: u64 = 1;
const COMMANDS: [&str; 5] = ["new", "step", "questions", "advise", "record"];
/// What records call a scenario that came as text.
const UNNAMED: &str = "custom";

#[derive(Deserialize)]
#[serde(tag = "cmd", rename_all = "snake_case", deny_unknown_fields)]
enum Request {
    New { scenario: Option<String>, toml: Option<String>, seed: Option<Value>, state: Option<Value> },
    Step { orders: Value, fortune: Option<Value> },
    Questions { answers: Option<Vec<Value>> },
    Advise { orders: Option<Value> },
    // With braces, since a unit variant would let unknown fields through.
    Record {},
}

/// An error's code and message.
struct Refused(&'static str, String);

impl From<Error> for Refused {
    fn from(error: Error) -> Self {
        let code = match error.kind() {
            ErrorKind::UnknownScenario => "unknown_scenario",
            ErrorKind::BadScenario => "bad_scenario",
            ErrorKind::BadSeed | ErrorKind::BadRecord => "bad_request",
            ErrorKind::BadState => "bad_state",
            ErrorKind::BadFortune => "bad_fortune",
            ErrorKind::IllegalOrders => "illegal_orders",
            ErrorKind::GameOver => "game_over",
        };
        Self(code, error.to_string())
    }
}

struct Server<'a> {
    env: &'a Environment,
    reviewer: Reviewer<'a>,
    session: Option<Session>,
}

pub fn run(env: &Environment) -> Result<()> {
    let mut server = Server { env, reviewer: Reviewer::new(&env.disk), session: None };
    let mut lines = Lines::new(io::stdin().lock(), MOST_PROTOCOL_BYTES);
    while let Some(line) = lines.next_line()? {
        let reply = match line {
            Line::Text(text) if text.trim().is_empty() => continue,
            Line::Text(text) => parse(&text).and_then(|request| server.answer(request)),
            Line::TooLong => Err(Refused("too_long", "a request may be 1 MiB at most".into())),
            Line::NotText => Err(Refused("bad_json", "the line is not UTF-8 text".into())),
        };
        print_json(&match reply {
            Ok(Value::Object(fields)) => [("ok".to_owned(), true.into())].into_iter().chain(fields).collect(),
            Ok(other) => other,
            Err(Refused(code, message)) => json!({"ok": false, "error": {"code": code, "message": message}}),
        })?;
    }
    Ok(())
}

fn parse(text: &str) -> Result<Request, Refused> {
    let request: Value = serde_json::from_str(text).map_err(|error| Refused("bad_json", error.to_string()))?;
    if let Some(command) = request["cmd"].as_str().filter(|command| !COMMANDS.contains(command)) {
        return Err(Refused(
            "unknown_command",
            format!("there is no command {}; {}", quote(&request["cmd"]), unknown(COMMANDS, command)),
        ));
    }
    from_json(&request).map_err(|fault| Refused("bad_request", fault.to_string()))
}

impl Server<'_> {
    fn answer(&mut self, request: Request) -> Result<Value, Refused> {
        let no_game = || {
            Refused(
                "no_game",
                format!(r#"no game has begun; send {{"cmd":"new","scenario":"{}"}} first"#, roles::EXAMPLES[1]),
            )
        };
        match request {
            Request::New { scenario, toml, seed, state } => self.begin((scenario, toml), seed, state.as_ref()),
            Request::Step { orders, fortune } => {
                Ok(self.session.as_mut().ok_or_else(no_game)?.step_with(&orders, fortune.as_ref())?)
            }
            Request::Questions { answers } => {
                Ok(self.session.as_ref().ok_or_else(no_game)?.questions_after(&answers.unwrap_or_default())?)
            }
            Request::Record {} => record_of(self.session.as_ref().ok_or_else(no_game)?),
            Request::Advise { orders } => {
                let session = self.session.as_ref().ok_or_else(no_game)?;
                if session.is_over() {
                    return Err(Refused("game_over", "the game has ended; start a new one".into()));
                }
                let solution = self.reviewer.solution(session.scenario()).as_ref();
                let solution = solution.map_err(|unsolved| Refused("no_advice", unsolved.to_string()))?;
                let rough = session.scenario().rules.is_rough(solution);
                let reply = |(orders, value)| json!({"orders": orders, "value": value, "rough": rough});
                let advice = session.advise(solution).map(reply);
                let mut advice = advice.ok_or_else(|| Refused("no_advice", "the advisor found no orders".into()))?;
                if let Some(orders) = orders {
                    advice["orders_value"] = session.value_of(solution, &orders)?.into();
                }
                Ok(advice)
            }
        }
    }

    fn begin(
        &mut self,
        source: (Option<String>, Option<String>),
        seed: Option<Value>,
        state: Option<&Value>,
    ) -> Result<Value, Refused> {
        let seed = match seed {
            None => self.env.world.fresh_seed(),
            Some(Value::String(text)) => text,
            Some(Value::Number(whole)) if !whole.is_f64() => whole.to_string(),
            Some(other) => {
                return Err(Refused(
                    "bad_request",
                    format!("`seed` must be a string or a whole number, not {}", quote(&other)),
                ));
            }
        };
        let scenario = match source {
            (Some(name), None) => {
                self.env.disk.scenario(&name).map_err(|error| match error.downcast_ref::<Error>() {
                    Some(unknown) if unknown.kind() == ErrorKind::UnknownScenario => unknown.clone().into(),
                    _ => Refused("bad_scenario", format!("{error:#}")),
                })?
            }
            (None, Some(text)) => Scenario::from_toml(UNNAMED, &text)?,
            _ => {
                let wanted = "`new` needs one of `scenario`, a name or a path, and `toml`, the text of a scenario file";
                return Err(Refused("bad_request", wanted.into()));
            }
        };
        let session = self.session.insert(Session::from_state(&scenario, &seed, state)?);
        Ok(json!({"state": session.state(), "settings": scenario.settings(), "seed": seed, "protocol": PROTOCOL}))
    }
}

/// A record is opened by playing it again from its seed, so one that is given out is tried first.
fn record_of(session: &Session) -> Result<Value, Refused> {
    let text = session.to_record();
    let refusal = "a `fortune` was given in place of the seed's, and a record holds only its seed's luck";
    let record = Session::from_record(&text).ok().and_then(|_| serde_json::from_str::<Value>(&text).ok());
    record.map(|record| json!({"record": record})).ok_or_else(|| Refused("no_record", refusal.into()))
}
