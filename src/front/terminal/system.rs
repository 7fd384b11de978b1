//! Signals and process groups, which only Unix has.

pub use platform::{kill_family, on_termination, shell, suspend, watch_for_hangup};

#[cfg(unix)]
mod platform {
    use std::os::unix::process::CommandExt;
    use std::process::Command;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Pid, Signal, kill_current_process_group, kill_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    /// Runs `tidy` when a signal ends the program, and keeps what it returns until the end.
    pub fn on_termination<T>(tidy: impl FnOnce() -> T + Send + 'static) -> io::Result<()> {
        let mut signals = Signals::new([SIGTERM, SIGINT, SIGQUIT, SIGHUP])?;
        thread::Builder::new().spawn(move || {
            let signal = signals.forever().next().unwrap_or(SIGTERM);
            let _kept = tidy();
            signal_hook::low_level::emulate_default_handler(signal)
        })?;
        Ok(())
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

    /// Does what Ctrl-Z does outside raw mode, and returns when the job is resumed.
    pub fn suspend() -> io::Result<()> {
        Ok(kill_current_process_group(Signal::TSTP)?)
    }

    /// A shell command in a process group of its own, for [`kill_family`].
    pub fn shell(line: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", line]).process_group(0);
        command
    }

    /// Ends a [`shell`] and all that it started.
    pub fn kill_family(id: u32) {
        if let Some(group) = i32::try_from(id).ok().and_then(Pid::from_raw) {
            // It fails if they have all gone already.
            let _ = kill_process_group(group, Signal::KILL);
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;
    use std::process::{Command, Stdio};

    pub fn on_termination<T>(_tidy: impl FnOnce() -> T + Send + 'static) -> io::Result<()> {
        Ok(())
    }

    pub fn watch_for_hangup() -> io::Result<()> {
        Ok(())
    }

    pub fn suspend() -> io::Result<()> {
        Ok(())
    }

    pub fn shell(line: &str) -> Command {
        let mut command = Command::new("cmd");
        command.args(["/C", line]);
        command
    }

    pub fn kill_family(id: u32) {
        let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id.to_string()]).stdout(Stdio::null()).output();
    }
}
