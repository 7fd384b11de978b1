//! The advisor, working out a scenario on its own thread.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use super::disk::{Disk, Solved};
use crate::engine::solver::{Progress, Unsolved};
use crate::session::host::{NoAdvice, SolverTask};
use crate::session::{Scenario, Solution};

#[derive(Default)]
struct Shared {
    percent: AtomicU32,
    cancelled: AtomicBool,
    result: OnceLock<Solved>,
}

/// The work stops when this is dropped.
pub struct SolverThread {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

impl SolverThread {
    pub fn start(disk: &Disk, scenario: &Scenario) -> Self {
        let shared = Arc::new(Shared::default());
        let (disk, scenario, told, work) = (disk.clone(), scenario.clone(), shared.clone(), shared.clone());
        let progress = Progress::told_to(move |percent| {
            told.percent.store(percent, Relaxed);
            if told.cancelled.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let solve = move || disk.solve(&scenario, &progress, |solved| drop(work.result.set(solved)));
        Self { shared, thread: thread::Builder::new().spawn(solve).ok() }
    }
}

impl SolverTask for SolverThread {
    fn solution(&self) -> Result<Solution, NoAdvice> {
        let has_ended = self.thread.as_ref().is_none_or(JoinHandle::is_finished);
        match self.shared.result.get() {
            Some(solved) => Ok(solved.clone()?),
            None if has_ended => Err(Unsolved::Cancelled.into()),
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
