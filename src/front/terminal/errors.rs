//! Telling the user what went wrong, on standard error.

use std::io::{self, Write};

use crate::engine::words::escape_controls;

/// A mistake in how the program was called, which exits with 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongCall(pub String);

/// Writes a line to standard error. If even that fails, there is nobody left to tell.
pub fn report(message: &str) {
    let _ = writeln!(io::stderr(), "{}", escape_controls(message));
}

pub fn warn(warnings: &[String]) {
    warnings.iter().for_each(|warning| report(&format!("warning: {warning}")));
}
