//! What differs between operating systems: signals, job control, descriptors and other processes.

mod family;
pub use family::{Family, shell};

#[cfg(unix)]
mod descriptors;
#[cfg(unix)]
mod job_control;
#[cfg(unix)]
mod termination;
#[cfg(unix)]
pub use {
    descriptors::{copy_owner, is_descriptor, is_unsupported, standard_stream},
    job_control::{TerminalModes, is_foreground, on_suspension, suspend, wait_for_foreground, wake_reader},
    termination::{on_any_termination, on_termination, watch_for_hangup, yield_to_termination},
};

#[cfg(not(unix))]
mod without_signals;
#[cfg(not(unix))]
pub use without_signals::*;
