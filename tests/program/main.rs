//! Tests of the real binary, each in a home folder of its own.

#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod class;
mod coming_back;
mod commands;
mod formats;
mod home;
mod looking;
mod peoples_files;
mod plain;
mod protocol;
mod records;
mod saving;
mod scenario_files;
mod seasons;
mod simulator;

// These use a shell, signals or a pseudo-terminal.
#[cfg(unix)]
mod bots;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod terminal;
