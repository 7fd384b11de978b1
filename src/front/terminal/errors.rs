//! Telling the user what went wrong, on standard error.

use std::io::{self, Write};

use crate::engine::limits::clipped;
use crate::engine::words::escape_controls;

/// Only a message that repeats an argument of absurd length is longer.
const MOST_BYTES: usize = 2_000;

/// A mistake in how the program was called, which exits with 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongCall(pub String);

/// Writes a line to standard error. If even that fails, there is nobody left to tell.
pub fn report(message: &str) {
    let message = if message.len() > MOST_BYTES { clipped(message) } else { message.into() };
    let _ = writeln!(io::stderr(), "{}", escape_controls(&message));
}

pub fn warn(warnings: &[String]) {
    warnings.iter().for_each(|warning| report(&format!("warning: {warning}")));
}
