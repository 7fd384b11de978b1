//! `granary serve`: the protocol on standard input and output.

use std::io;

use anyhow::Result;

use super::output::print_json;
use super::reviewer::Reviewer;
use crate::front::terminal::disk::Solved;
use crate::front::terminal::environment::Environment;
use crate::front::terminal::lines::{Line, Lines, MOST_PROTOCOL_BYTES};
use crate::play::protocol::{Backend, Code, Refused, Server};
use crate::play::{Error, ErrorKind, Scenario};

struct OnDisk<'a>(&'a Environment, Reviewer<'a>);

impl Backend for OnDisk<'_> {
    fn fresh_seed(&self) -> String {
        self.0.world.fresh_seed()
    }

    fn scenario(&self, name: &str) -> Result<Scenario, Refused> {
        self.0.disk.scenario(name).map_err(|error| match error.downcast_ref::<Error>() {
            Some(unknown) if unknown.kind() == ErrorKind::UnknownScenario => unknown.clone().into(),
            _ => Refused(Code::BadScenario, format!("{error:#}")),
        })
    }

    fn solution(&mut self, scenario: &Scenario) -> &Solved {
        self.1.solution(scenario)
    }
}

pub fn run(env: &Environment) -> Result<()> {
    let mut server = Server::new(OnDisk(env, Reviewer::new(&env.disk)));
    let mut lines = Lines::new(io::stdin().lock(), MOST_PROTOCOL_BYTES);
    while let Some(line) = lines.next_line()? {
        print_json(&match line {
            Line::Text(text) if text.trim().is_empty() => continue,
            Line::Text(text) => server.reply(&text),
            Line::TooLong => Refused(Code::TooLong, "a request may be 1 MiB at most".into()).to_json(),
            Line::NotText => Refused(Code::BadJson, "the line is not UTF-8 text".into()).to_json(),
        })?;
    }
    Ok(())
}
