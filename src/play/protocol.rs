//! The protocol for bots: one JSON request a line, and one reply to each.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::erased::Solution;
use super::error::{Error, ErrorKind};
use super::game::Session;
use super::scenario::Scenario;
use crate::engine::limits::{from_json, quote, unknown};
use crate::engine::solver::Unsolved;
use crate::games::roles;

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

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    TooLong,
    BadJson,
    UnknownCommand,
    BadRequest,
    UnknownScenario,
    BadScenario,
    BadState,
    BadFortune,
    IllegalOrders,
    NoGame,
    GameOver,
    NoAdvice,
    NoRecord,
}

/// An error's code and message.
pub struct Refused(pub Code, pub String);

impl Refused {
    pub fn to_json(&self) -> Value {
        json!({"ok": false, "error": {"code": self.0, "message": self.1}})
    }
}

impl From<Error> for Refused {
    fn from(error: Error) -> Self {
        let code = match error.kind() {
            ErrorKind::UnknownScenario => Code::UnknownScenario,
            ErrorKind::BadScenario => Code::BadScenario,
            ErrorKind::BadSeed | ErrorKind::BadRecord => Code::BadRequest,
            ErrorKind::BadState => Code::BadState,
            ErrorKind::BadFortune => Code::BadFortune,
            ErrorKind::IllegalOrders => Code::IllegalOrders,
            ErrorKind::GameOver => Code::GameOver,
        };
        Self(code, error.to_string())
    }
}

/// What a server needs from the machine that it runs on.
pub trait Backend {
    fn fresh_seed(&self) -> String;
    /// By its name or its path.
    fn scenario(&self, name: &str) -> Result<Scenario, Refused>;
    fn solution(&mut self, scenario: &Scenario) -> &Result<Solution, Unsolved>;
}

pub struct Server<B> {
    backend: B,
    session: Option<Session>,
}

fn parse(text: &str) -> Result<Request, Refused> {
    let request: Value = serde_json::from_str(text).map_err(|error| Refused(Code::BadJson, error.to_string()))?;
    if let Some(command) = request["cmd"].as_str().filter(|command| !COMMANDS.contains(command)) {
        return Err(Refused(
            Code::UnknownCommand,
            format!("there is no command {}; {}", quote(&request["cmd"]), unknown(COMMANDS, command)),
        ));
    }
    from_json(&request).map_err(|fault| Refused(Code::BadRequest, fault.to_string()))
}

impl<B: Backend> Server<B> {
    pub fn new(backend: B) -> Self {
        Self { backend, session: None }
    }

    pub fn reply(&mut self, request: &str) -> Value {
        match parse(request).and_then(|request| self.answer(request)) {
            Ok(Value::Object(fields)) => [("ok".to_owned(), true.into())].into_iter().chain(fields).collect(),
            Ok(other) => other,
            Err(refused) => refused.to_json(),
        }
    }

    fn answer(&mut self, request: Request) -> Result<Value, Refused> {
        let no_game = || {
            Refused(
                Code::NoGame,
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
                    return Err(Refused(Code::GameOver, "the game has ended; start a new one".into()));
                }
                let solution = self.backend.solution(session.scenario()).as_ref();
                let solution = solution.map_err(|unsolved| Refused(Code::NoAdvice, unsolved.to_string()))?;
                let rough = session.scenario().rules.is_rough(solution);
                let reply = |(orders, value)| json!({"orders": orders, "value": value, "rough": rough});
                let advice = session.advise(solution).map(reply);
                let mut advice = advice.ok_or_else(|| Refused(Code::NoAdvice, "the advisor found no orders".into()))?;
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
            None => self.backend.fresh_seed(),
            Some(Value::String(text)) => text,
            Some(Value::Number(whole)) if !whole.is_f64() => whole.to_string(),
            Some(other) => {
                return Err(Refused(
                    Code::BadRequest,
                    format!("`seed` must be a string or a whole number, not {}", quote(&other)),
                ));
            }
        };
        let scenario = match source {
            (Some(name), None) => self.backend.scenario(&name)?,
            (None, Some(text)) => Scenario::from_toml(UNNAMED, &text)?,
            _ => {
                let wanted = "`new` needs one of `scenario`, a name or a path, and `toml`, the text of a scenario file";
                return Err(Refused(Code::BadRequest, wanted.into()));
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
    record.map(|record| json!({"record": record})).ok_or_else(|| Refused(Code::NoRecord, refusal.into()))
}
