//! Being suspended, left in the background and resumed.
//!
//! A job that touches the terminal from the background is stopped, and a stopped job cannot be ended by `kill`. So the
//! terminal is left alone until the job is in the foreground again.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;
use std::{io, thread};

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcgetpgrp, tcsetattr};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::raise;

/// `fg` sends no signal to a job that is already running.
const LOOK_AGAIN: Duration = Duration::from_millis(25);

static RESUMPTIONS: AtomicUsize = AtomicUsize::new(0);

/// How the terminal treats what is typed.
pub struct TerminalModes(Termios);

impl TerminalModes {
    pub fn now() -> Option<Self> {
        tcgetattr(io::stdin()).ok().map(Self)
    }

    pub fn are_raw(&self) -> bool {
        !self.0.local_modes.contains(LocalModes::ICANON)
    }

    pub fn restore(&self) {
        // It fails if the terminal has gone.
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &self.0);
    }
}

pub fn is_foreground() -> bool {
    tcgetpgrp(io::stdin()).ok().is_none_or(|group| group == getpgrp())
}

pub fn wait_for_foreground() {
    while !is_foreground() {
        thread::sleep(LOOK_AGAIN);
    }
}

/// Calls `leave` before the program is suspended, and `resumed` once it runs in the foreground again.
pub fn on_suspension(leave: impl Fn() + Send + 'static, mut resumed: impl FnMut() + Send + 'static) -> io::Result<()> {
    let (mut signals, has_left) = (Signals::new([SIGTSTP, SIGCONT])?, Arc::new(AtomicBool::new(false)));
    // There is nothing left to tidy then, and a read that stops the job must not get in before the end.
    for signal in [SIGTERM, SIGHUP, SIGINT] {
        signal_hook::flag::register_conditional_default(signal, has_left.clone())?;
    }
    let mut is_away = false;
    thread::Builder::new().spawn(move || {
        loop {
            for signal in if is_away { signals.pending() } else { signals.wait() } {
                is_away = true;
                if signal == SIGTSTP {
                    leave();
                    has_left.store(true, SeqCst);
                    let _ = raise(SIGSTOP);
                }
            }
            if is_away && is_foreground() {
                is_away = false;
                has_left.store(false, SeqCst);
                resumed();
                RESUMPTIONS.fetch_add(1, SeqCst);
            } else if is_away {
                thread::sleep(LOOK_AGAIN);
            }
        }
    })?;
    Ok(())
}

/// Does what Ctrl-Z does outside raw mode, and returns once [`on_suspension`] has seen the job resumed.
pub fn suspend(leave: impl FnOnce()) {
    // No shell made this a job, so none would resume it.
    if getsid(None) == Ok(getpgrp()) {
        return;
    }
    let before = RESUMPTIONS.load(SeqCst);
    // First, since the shell takes the terminal back as soon as a script that runs us has stopped.
    leave();
    if kill_current_process_group(Signal::TSTP).is_ok() {
        while RESUMPTIONS.load(SeqCst) == before {
            thread::sleep(LOOK_AGAIN);
        }
    }
}

/// Ends a wait for keys, as a resized window does.
pub fn wake_reader() {
    let _ = raise(SIGWINCH);
}
