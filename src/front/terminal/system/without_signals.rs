//! The same services where there are no signals, jobs, owners or descriptor paths, and so little to do.

use std::fs::{File, Metadata};
use std::io;
use std::path::Path;

pub use on_termination as on_any_termination;

pub fn on_termination(_tidy: impl FnOnce() + Send + 'static) -> io::Result<()> {
    Ok(())
}

pub fn yield_to_termination() {}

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
