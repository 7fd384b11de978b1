//! The program in a terminal: commands, plain mode, the full screen, the protocol and the disk.

mod almanac;
mod cli;
mod clipboard;
mod commands;
mod disk;
mod environment;
mod errors;
mod files;
mod layout;
mod lines;
mod meter;
mod picture;
mod plain;
mod replacement;
mod screen;
mod solver_thread;
mod system;
#[cfg(test)]
mod tests;
mod trend;

use std::io;
use std::process::ExitCode;

use self::errors::{WrongCall, report};
#[cfg(feature = "python")]
pub(super) use self::{disk::Disk, layout::lay_out, meter::metered, solver_thread::SolverThread};
use crate::play::{Error, ErrorKind};

/// Runs the `granary` program on this process's arguments.
pub fn run() -> ExitCode {
    let result = commands::run(cli::parse());
    system::yield_to_termination();
    let Err(error) = result else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    report(&format!("error: {error:#}"));
    system::hold_own_window();
    let unknown_scenario =
        error.downcast_ref::<Error>().is_some_and(|error| error.kind() == ErrorKind::UnknownScenario);
    ExitCode::from(if unknown_scenario || error.is::<WrongCall>() { 2 } else { 1 })
}
