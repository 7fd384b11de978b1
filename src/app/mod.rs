//! The program: commands, both front ends, the protocol and storage. Only this layer touches the outside world.

mod cli;
mod commands;
mod files;
mod layout;
mod lines;
mod pages;
mod plain;
mod pondering;
mod screen;
mod sitting;
mod spreadsheet;
mod store;
mod system;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::process::ExitCode;

use crate::engine::words::harmless;
use crate::session::{Error, ErrorKind};

/// A mistake in how the program was called, which exits with 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WrongCall(String);

/// Runs the `granary` program on this process's arguments.
pub fn run() -> ExitCode {
    let Err(error) = commands::run(cli::parse()) else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    report(&format!("error: {error:#}"));
    let unknown_scenario =
        error.downcast_ref::<Error>().is_some_and(|error| error.kind() == ErrorKind::UnknownScenario);
    ExitCode::from(if unknown_scenario || error.is::<WrongCall>() { 2 } else { 1 })
}

/// Writes a line to standard error. If even that fails, there is nobody left to tell.
fn report(message: &str) {
    let _ = writeln!(io::stderr(), "{}", harmless(message));
}

fn warn(warnings: &[String]) {
    warnings.iter().for_each(|warning| report(&format!("warning: {warning}")));
}
