//! The same services on Windows, which has no jobs, owners or descriptor paths, and so often little to do.

use std::fs::{File, Metadata};
use std::io;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use on_termination as on_any_termination;

const STATUS_CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();

type Tidy = Box<dyn FnOnce() + Send>;

/// Locked for good once the program is being ended.
static TIDIES: Mutex<Vec<Tidy>> = Mutex::new(Vec::new());

fn tidies() -> MutexGuard<'static, Vec<Tidy>> {
    TIDIES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `tidy` when Ctrl-C or Ctrl-Break ends the program.
pub fn on_termination(tidy: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let mut known = tidies();
    if known.is_empty() {
        let end = || {
            let mut tidies = tidies();
            tidies.drain(..).for_each(|tidy| tidy());
            std::process::exit(STATUS_CONTROL_C_EXIT)
        };
        ctrlc::set_handler(end).map_err(io::Error::other)?;
    }
    known.push(Box::new(tidy));
    Ok(())
}

/// Never returns once the program is being ended, so that what the tidying breaks is not reported as an error.
pub fn yield_to_termination() {
    drop(tidies());
}

pub fn watch_for_hangup() -> io::Result<()> {
    Ok(())
}

pub enum TerminalModes {}

impl TerminalModes {
    pub fn now() -> Option<Self> {
        None
    }

    pub fn are_raw(&self) -> bool {
        match *self {}
    }

    pub fn restore(&self) {}
}

pub fn is_foreground() -> bool {
    true
}

pub fn wait_for_foreground() {}

pub fn on_suspension(_leave: impl Fn() + Send + 'static, _resumed: impl FnMut() + Send + 'static) -> io::Result<()> {
    Ok(())
}

pub fn suspend(_leave: impl FnOnce()) {}

pub fn wake_reader() {}

pub fn standard_stream(_path: &Path) -> Option<File> {
    None
}

pub fn is_descriptor(_path: &Path) -> bool {
    false
}

pub fn copy_owner(_from: &Metadata, _to: &File) {}

pub fn is_unsupported(error: &io::Error) -> bool {
    const ERROR_INVALID_FUNCTION: i32 = 1;
    const ERROR_NOT_SUPPORTED: i32 = 50;
    matches!(error.raw_os_error(), Some(ERROR_INVALID_FUNCTION | ERROR_NOT_SUPPORTED))
}

/// Whether a rename may have failed only because a virus scanner, an indexer or a sync client has the file open.
pub fn is_held_elsewhere(error: &io::Error) -> bool {
    const ERROR_ACCESS_DENIED: i32 = 5;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    matches!(error.raw_os_error(), Some(ERROR_ACCESS_DENIED | ERROR_SHARING_VIOLATION))
}
