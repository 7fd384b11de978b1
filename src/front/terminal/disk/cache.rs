//! Solved scenarios. A cache that is missing, damaged or unwritable only costs the time to solve again.

use std::fs;
use std::path::{Path, PathBuf};

use super::folders::Disk;
use super::recency::{note_use, sort_newest_first};
use crate::engine::solver::{Progress, Unsolved};
use crate::front::terminal::files::{files_in, read_ordinary};
use crate::front::terminal::meter::metered;
use crate::front::terminal::replacement::{sweep_beside, write_whole};
use crate::games::roles::SOLVED_AHEAD;
use crate::play::{Scenario, Solution};

pub type Solved = Result<Solution, Unsolved>;

const MOST_FILES: usize = 20;
const EXTENSION: &str = "solved";
const LEARNER_TIMES: usize = 4;

impl Disk {
    /// Gives `deliver` the solution as soon as there is one, and then caches it.
    pub fn solve(&self, scenario: &Scenario, progress: &Progress, deliver: impl FnOnce(Solved)) {
        // These would only push out tables that took seconds to work out.
        if scenario.is_builtin() && scenario.rules.game_name() == SOLVED_AHEAD {
            return deliver(scenario.rules.solve(progress));
        }
        self.cached(&self.cache_file(scenario, ""), scenario, || scenario.rules.solve(progress), deliver);
    }

    /// What the learner makes of a scenario, given the longer training that measures its strength.
    pub fn learned(&self, scenario: &Scenario) -> Solved {
        let (mut result, learn) = (Err(Unsolved::Cancelled), || scenario.rules.learn(LEARNER_TIMES, &metered()));
        self.cached(&self.cache_file(scenario, "-learned"), scenario, learn, |solved| result = solved);
        result
    }

    fn cached(&self, path: &Path, scenario: &Scenario, work: impl FnOnce() -> Solved, deliver: impl FnOnce(Solved)) {
        if let Some(solution) = read(path, scenario) {
            return deliver(Ok(solution));
        }
        let solved = work();
        deliver(solved.clone());
        if let Some(mut bytes) = solved.ok().and_then(|solution| scenario.rules.pack(&solution)) {
            bytes.extend(checksum(path, &bytes));
            sweep_beside(path);
            let _ = fs::create_dir_all(&self.cache).and_then(|()| write_whole(path, &bytes));
            note_use(&self.cache, &path.file_name().unwrap_or_default().to_string_lossy());
            let mut cached = Vec::from_iter(files_in(&self.cache, EXTENSION));
            sort_newest_first(&self.cache, &mut cached);
            for stale in cached.iter().skip(MOST_FILES) {
                let _ = fs::remove_file(stale);
            }
        }
    }

    pub fn has_solved(&self, scenario: &Scenario) -> bool {
        self.cache_file(scenario, "").is_file()
    }

    /// Solves on this thread.
    pub fn solution(&self, scenario: &Scenario) -> Solved {
        let mut result = Err(Unsolved::Cancelled);
        self.solve(scenario, &metered(), |solved| result = solved);
        result
    }

    fn cache_file(&self, scenario: &Scenario, kind: &str) -> PathBuf {
        let (game, version) = (scenario.rules.game_name(), scenario.rules.solver_version());
        self.cache.join(format!("{game}-{}-v{version}{kind}.{EXTENSION}", scenario.fingerprint()))
    }
}

fn read(path: &Path, scenario: &Scenario) -> Option<Solution> {
    let bytes = read_ordinary(path)?;
    let (tables, sum) = bytes.split_last_chunk()?;
    (*sum == checksum(path, tables)).then(|| scenario.rules.unpack(tables))?
}

/// It covers the file's name too, so that tables are never used for other settings.
fn checksum(path: &Path, tables: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(path.file_name().unwrap_or_default().as_encoded_bytes());
    hasher.update(tables);
    hasher.finalize().to_le_bytes()
}
