//! Running a shell command, and ending all that it starts.
//!
//! The command stays in our process group, so that it shares the terminal, Ctrl-Z and `nohup` with us. Its processes
//! are therefore found by descent.

use std::collections::HashSet;
use std::ffi::OsString;
use std::process::Command;

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// A process may start another just before it is killed.
const MOST_ROUNDS: usize = 20;

#[cfg(not(windows))]
pub fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line]);
    command
}

/// `cmd` does not undo the usual escapes of an argument. With `/S` it takes off the outer quotes, and no others;
/// `/D` keeps a user's start-up script from printing into the answers.
#[cfg(windows)]
pub fn shell(line: &str) -> Command {
    let mut command = Command::new("cmd");
    std::os::windows::process::CommandExt::raw_arg(&mut command, format!("/D /S /C \"{line}\""));
    command
}

/// The processes that this program starts from now on, and their descendants.
#[derive(Clone)]
pub struct ProcessGroup {
    /// Children that a shell left to us, such as the reader of `> >(gzip)`.
    inherited: HashSet<Pid>,
}

impl ProcessGroup {
    pub fn begin() -> Self {
        // Orphans then become our children. Where that is refused, they are beyond reach.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Self { inherited: processes().iter().flat_map(|system| descendants(system, &HashSet::new())).collect() }
    }

    pub fn kill(&self) {
        for _ in 0..MOST_ROUNDS {
            let Some(system) = processes() else { return };
            let members = descendants(&system, &self.inherited).into_iter().filter_map(|id| system.process(id));
            if members.filter(|member| member.status() != ProcessStatus::Zombie && member.kill()).count() == 0 {
                return;
            }
        }
    }
}

pub fn parent_name() -> Option<OsString> {
    let system = processes()?;
    Some(system.process(system.process(Pid::from_u32(std::process::id()))?.parent()?)?.name().into())
}

fn processes() -> Option<System> {
    let mut system = System::new().ok()?;
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, ProcessRefreshKind::nothing().without_tasks());
    Some(system)
}

fn descendants(system: &System, spared: &HashSet<Pid>) -> Vec<Pid> {
    let (mut found, mut searched) = (vec![Pid::from_u32(std::process::id())], 0);
    while let Some(&id) = found.get(searched) {
        // On Windows a process keeps the id of a parent that has gone, which a younger process may now have.
        let born = system.process(id).map_or(0, |parent| parent.start_time());
        let children = system.processes().values().filter(|own| own.parent() == Some(id) && own.start_time() >= born);
        let new: Vec<Pid> =
            children.map(|own| own.pid()).filter(|id| !spared.contains(id) && !found.contains(id)).collect();
        found.extend(new);
        searched += 1;
    }
    found.split_off(1)
}
