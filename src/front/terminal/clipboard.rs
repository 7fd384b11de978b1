//! The terminal's clipboard.

use std::io;

use crossterm::clipboard::CopyToClipboard;

use crate::engine::words::escape_controls;

/// Nothing tells whether the terminal did as it was asked.
pub const COPIED: &str = "Sent to the clipboard, if this terminal allows that.";

pub fn copy(out: &mut impl io::Write, text: &str) -> io::Result<()> {
    let text = Vec::from_iter(text.lines().map(escape_controls)).join("\n");
    crossterm::execute!(out, CopyToClipboard::to_clipboard_from(text))
}
