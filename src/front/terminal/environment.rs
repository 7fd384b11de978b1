//! What every command and screen works with: the disk, the options, and the world that the flow is handed.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Result};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::cli::Options;
use super::disk::Disk;
use super::solver_thread::SolverThread;
use crate::app::{self, App, Medium, Setup, Start};
use crate::play::{Scenario, Session};
use crate::store::World;
use crate::store::host::{Host, SolverTask};
use crate::store::storage::Place;

#[derive(Clone)]
pub struct Environment {
    pub disk: Disk,
    pub world: World,
    pub options: Options,
}

struct Machine(Disk);

impl Host for Machine {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn utc_offset(&self) -> SignedDuration {
        SignedDuration::from_secs(TimeZone::system().to_offset(self.now()).seconds().into())
    }

    fn random(&self) -> u64 {
        RandomState::new().hash_one(self.now())
    }

    fn solve(&self, scenario: &Scenario) -> Rc<dyn SolverTask> {
        Rc::new(SolverThread::start(&self.0, scenario))
    }
}

impl Environment {
    pub fn new(disk: Disk, options: Options) -> Self {
        Self { world: World::new(Rc::new(disk.clone()), Rc::new(Machine(disk.clone()))), disk, options }
    }

    pub fn app(&self, medium: Medium, start: Start) -> App {
        let (name, no_animation) = (self.options.name.clone(), self.options.no_animation);
        App::new(
            self.world.clone(),
            app::Options { medium, name, no_animation, memo: None, unsaved: Vec::new() },
            start,
        )
    }

    pub fn setup(&self) -> Setup {
        Setup {
            name: self.options.name.clone().unwrap_or_else(|| self.world.archive.preferences().0.name),
            ..Setup::default()
        }
    }

    /// The place that a GAME argument means.
    pub fn place(&self, game: &Path) -> Result<Place> {
        if game != Path::new("last") {
            return Ok(self.disk.place_of(game.into()));
        }
        self.world.archive.last().context("no game has been saved yet; start one with `granary`")
    }

    pub fn load(&self, game: &Path) -> Result<Session> {
        Ok(self.world.archive.load(&self.place(game)?)?)
    }
}
