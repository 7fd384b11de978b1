//! The advisor, working out a scenario on its own thread.

use std::sync::{Arc, OnceLock};
use std::thread;

use super::store::Store;
use crate::engine::advice::{Unsolved, Watch};
use crate::session::Scenario;
use crate::session::rulebook::Solution;

pub type Solved = Result<Solution, Unsolved>;

/// Clones share the work, which stops when the last is dropped.
#[derive(Clone)]
pub struct Pondering(Arc<Handle>);

struct Handle(Arc<(Watch, OnceLock<Solved>)>);

impl Drop for Handle {
    fn drop(&mut self) {
        self.0.0.cancel();
    }
}

impl Pondering {
    pub fn start(store: &Store, scenario: &Scenario) -> Self {
        let shared = Arc::new((Watch::default(), OnceLock::new()));
        let (store, scenario, work) = (store.clone(), scenario.clone(), shared.clone());
        let started = thread::Builder::new().spawn(move || {
            let (watch, result) = &*work;
            store.solve(&scenario, watch, |solved| drop(result.set(solved)));
        });
        if started.is_err() {
            shared.1.get_or_init(|| Err(Unsolved::Cancelled));
        }
        Self(Arc::new(Handle(shared)))
    }

    pub fn ready(&self) -> Option<&Solved> {
        self.0.0.1.get()
    }

    pub fn wait(&self) -> &Solved {
        self.0.0.1.wait()
    }

    pub fn progress(&self) -> String {
        format!("The advisor is still working this scenario out: {}%.", self.0.0.0.percent())
    }
}
