//! Everything outside a game, as a front end hands it in.

use std::rc::Rc;

use super::host::{Host, SolverTask};
use super::records::Archive;
use super::storage::Storage;
use crate::engine::record::GameId;
use crate::play::Scenario;

/// It is cheap to clone.
#[derive(Clone)]
pub struct World {
    pub archive: Archive,
    pub host: Rc<dyn Host>,
}

impl World {
    pub fn new(storage: Rc<dyn Storage>, host: Rc<dyn Host>) -> Self {
        Self { archive: Archive { storage, host: host.clone() }, host }
    }

    /// Short enough to read out to a friend.
    pub fn fresh_seed(&self) -> String {
        (self.host.random() % 1_000_000_000).to_string()
    }

    /// Sets the advisor to work on a scenario, or finds it already at work.
    pub fn advisor(&self, scenario: &Scenario) -> Rc<dyn SolverTask> {
        self.host.solve(scenario)
    }

    pub fn fresh_id(&self) -> GameId {
        GameId(self.host.random())
    }
}
