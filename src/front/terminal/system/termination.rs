//! Tidying up when a signal ends the program.

use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

type Tidy = Box<dyn FnOnce() + Send>;

/// Locked for good once a signal has come.
static TIDIES: Mutex<Vec<Tidy>> = Mutex::new(Vec::new());

fn tidies() -> MutexGuard<'static, Vec<Tidy>> {
    TIDIES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `tidy` when a signal ends the program. Signals that `nohup` or a script's `&` has turned off stay off.
pub fn on_termination(tidy: impl FnOnce() + Send + 'static) -> io::Result<()> {
    add(Box::new(tidy), || {
        // Shells turn SIGQUIT off together with SIGINT, and asking about it would dump core.
        let groups = [("TERM", &[SIGTERM][..]), ("HUP", &[SIGHUP]), ("INT", &[SIGINT, SIGQUIT])];
        groups.into_iter().filter(|(name, _)| !is_ignored(name)).flat_map(|(_, group)| group).copied().collect()
    })
}

/// Like [`on_termination`], for a game at a terminal: it starts sooner, and has no use for outliving a hang-up.
pub fn on_any_termination(tidy: impl FnOnce() + Send + 'static) -> io::Result<()> {
    add(Box::new(tidy), || vec![SIGTERM, SIGHUP, SIGINT, SIGQUIT])
}

fn add(tidy: Tidy, heeded: fn() -> Vec<i32>) -> io::Result<()> {
    let mut known = tidies();
    if known.is_empty() {
        let mut signals = Signals::new(heeded())?;
        thread::Builder::new().spawn(move || {
            let signal = signals.forever().next().unwrap_or(SIGTERM);
            let mut tidies = tidies();
            tidies.drain(..).for_each(|tidy| tidy());
            signal_hook::low_level::emulate_default_handler(signal)
        })?;
    }
    known.push(tidy);
    Ok(())
}

/// Safe Rust cannot read a signal's disposition, but a child inherits it.
fn is_ignored(signal_name: &str) -> bool {
    let probe = Command::new("sh").args(["-c", &format!("kill -s {signal_name} $$")]).output();
    probe.is_ok_and(|ran| ran.status.success())
}

/// Never returns once a signal is ending the program, so that what the tidying breaks is not reported as an error.
pub fn yield_to_termination() {
    drop(tidies());
}

/// Ends the program when its terminal closes, even if no SIGHUP reaches it: reading keys would spin for ever.
pub fn watch_for_hangup() -> io::Result<()> {
    thread::Builder::new().spawn(|| {
        let input = io::stdin();
        let mut watched = [PollFd::new(&input, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            std::process::exit(0);
        }
    })?;
    Ok(())
}
