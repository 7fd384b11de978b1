//! The advisor, working out a scenario on its own thread.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use super::disk::{Disk, Solved};
use crate::engine::solver::Progress;
use crate::games::roles;
use crate::play::{Scenario, Solution};
use crate::store::host::{NoAdvice, SolverTask};

const BROKEN: &str = "The advisor has broken down on this scenario. The game goes on without it.";

#[derive(Default)]
struct Shared {
    percent: AtomicU32,
    cancelled: AtomicBool,
    result: OnceLock<Solved>,
}

/// The work stops when this is dropped.
pub struct SolverThread {
    is_quick: bool,
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

impl SolverThread {
    pub fn start(disk: &Disk, scenario: &Scenario) -> Self {
        let (disk, scenario) = (disk.clone(), scenario.clone());
        let is_quick = disk.has_solved(&scenario)
            || roles::QUICKLY_SOLVED.contains(&scenario.rules.game_name()) && scenario.is_builtin();
        Self::running(is_quick, move |progress, deliver| disk.solve(&scenario, progress, deliver))
    }

    fn running(is_quick: bool, solve: impl FnOnce(&Progress, &dyn Fn(Solved)) + Send + 'static) -> Self {
        let shared = Arc::new(Shared::default());
        let (told, work) = (shared.clone(), shared.clone());
        let progress = Progress::told_to(move |percent| {
            told.percent.store(percent, Relaxed);
            if told.cancelled.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let solve = move || solve(&progress, &|solved| drop(work.result.set(solved)));
        // A forked process has none of the threads of its parent's pool, and would wait for them for ever.
        let solve = move || rayon::ThreadPoolBuilder::new().build().map(|pool| pool.install(solve)).unwrap_or_default();
        Self { is_quick, shared, thread: thread::Builder::new().spawn(solve).ok() }
    }
}

impl SolverTask for SolverThread {
    fn is_quick(&self) -> bool {
        self.is_quick
    }

    fn solution(&self) -> Result<Solution, NoAdvice> {
        let has_ended = self.thread.as_ref().is_none_or(JoinHandle::is_finished);
        match self.shared.result.get() {
            Some(solved) => Ok(solved.clone()?),
            None if has_ended => Err(NoAdvice::Unavailable(BROKEN.into())),
            None => Err(NoAdvice::NotYet { percent: self.shared.percent.load(Relaxed) }),
        }
    }
}

impl Drop for SolverThread {
    fn drop(&mut self) {
        self.shared.cancelled.store(true, Relaxed);
        // Tables that are done are being cached, and the program must not end before they are.
        if let Some(thread) = self.thread.take().filter(|_| self.shared.result.get().is_some()) {
            let _ = thread.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::front::terminal::plain::wait_for;

    #[test]
    fn a_solver_that_panics_leaves_nobody_waiting() {
        let advisor = SolverThread::running(false, |_, _| std::panic::resume_unwind(Box::new("a bug")));
        wait_for(&advisor);
        assert_eq!(advisor.solution().err(), Some(NoAdvice::Unavailable(BROKEN.into())));
    }
}
