//! What differs between operating systems: signals, job control, descriptors, consoles and other processes.

mod process_group;
pub use process_group::{ProcessGroup, shell};

#[cfg(unix)]
mod descriptors;
#[cfg(unix)]
mod job_control;
#[cfg(unix)]
mod termination;
#[cfg(unix)]
pub use {
    descriptors::{copy_owner, is_descriptor, is_held_elsewhere, is_unsupported, standard_stream},
    job_control::{TerminalModes, is_foreground, on_suspension, suspend, wait_for_foreground, wake_reader},
    termination::{on_any_termination, on_termination, watch_for_hangup, yield_to_termination},
};

#[cfg(windows)]
mod windows;
#[cfg(windows)]
pub use windows::*;

/// Whether Windows opened a console for this program alone, as after a double click. It closes when the program ends.
pub fn has_own_window() -> bool {
    use std::io::IsTerminal;
    cfg!(windows)
        && std::io::stdin().is_terminal()
        && process_group::parent_name().is_some_and(|name| name.eq_ignore_ascii_case("explorer.exe"))
}

/// Keeps last words on the screen until they have been read.
pub fn hold_own_window() {
    if has_own_window() {
        let _ = crossterm::execute!(std::io::stderr(), crossterm::style::Print("Press Enter to close this window. "));
        let _ = std::io::stdin().read_line(&mut String::new());
    }
}

/// False only in a console that cannot be told to follow escape codes.
pub fn follows_escape_codes() -> bool {
    #[cfg(windows)]
    return crossterm::ansi_support::supports_ansi();
    #[cfg(unix)]
    true
}
