//! A world with no disk, no clock and no threads.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::{Rc, Weak};

use jiff::{SignedDuration, Timestamp};

use super::solution;
use crate::play::{Scenario, Session, Solution, Source};
use crate::store::host::{Host, NoAdvice, SolverTask};
use crate::store::key_value::{KeyValueStorage, KeyValues};
use crate::store::storage::{Lock, Log, Place, Shelf, Storage};
use crate::store::{Failure, World};

#[derive(Default)]
pub struct Memory {
    /// The last written last.
    pub texts: RefCell<Vec<(Place, String)>>,
    logs: RefCell<HashMap<Log, String>>,
    locks: RefCell<HashMap<String, Weak<()>>>,
    scenarios: RefCell<Vec<Source>>,
    /// As a browser has them.
    pub keys: RefCell<HashMap<String, String>>,
    pub numbers_drawn: Cell<u64>,
    pub milliseconds_passed: Cell<i64>,
    pub days_passed: Cell<i64>,
    /// No two readings of a clock are the same.
    clock_readings: Cell<i64>,
    pub is_full: Cell<bool>,
    /// How many more keys can be set before the program is killed.
    pub writes_left: Cell<Option<usize>>,
    /// How many characters the keys and their values may come to.
    pub quota: Cell<Option<usize>>,
    used: Cell<usize>,
    pub advisor_is_slow: Rc<Cell<bool>>,
}

impl Memory {
    pub fn world() -> (Rc<Self>, World) {
        let memory = Rc::new(Self::default());
        (memory.clone(), World::new(memory.clone(), memory))
    }

    /// One more tab of a browser that stores in this memory.
    pub fn tab(self: &Rc<Self>) -> World {
        World::new(Rc::new(KeyValueStorage::new(self.clone(), self.clone())), self.clone())
    }

    /// The characters of a browser's storage.
    pub fn used(&self) -> usize {
        self.used.get()
    }

    pub fn records(&self) -> Vec<String> {
        let texts = self.texts.borrow();
        texts.iter().filter(|(place, _)| matches!(place, Place::Stored(..))).map(|(_, text)| text.clone()).collect()
    }

    pub fn remove(&self, place: &Place) {
        self.texts.borrow_mut().retain(|(known, _)| known != place);
    }

    fn room(&self) -> Result<(), Failure> {
        if self.is_full.get() { Err(Failure::Full) } else { Ok(()) }
    }
}

impl Storage for Memory {
    fn place_name(&self, place: &Place) -> String {
        format!("{place:?}")
    }

    fn log_name(&self, log: Log) -> String {
        format!("{log:?}")
    }

    fn is_new(&self) -> bool {
        self.texts.borrow().is_empty()
    }

    fn names(&self, shelf: Shelf) -> Vec<String> {
        let name = |place| if let Place::Stored(_, name) = place { Some(name) } else { None };
        self.newest_first(&[shelf]).into_iter().filter_map(name).collect()
    }

    fn newest_first(&self, shelves: &[Shelf]) -> Vec<Place> {
        let is_wanted = |place: &Place| matches!(place, Place::Stored(shelf, _) if shelves.contains(shelf));
        self.texts.borrow().iter().rev().map(|(place, _)| place.clone()).filter(is_wanted).collect()
    }

    fn is_taken(&self, place: &Place) -> bool {
        self.read(place).is_ok()
    }

    fn read(&self, place: &Place) -> Result<String, Failure> {
        let text = self.texts.borrow().iter().find(|(known, _)| known == place).map(|(_, text)| text.clone());
        text.ok_or(Failure::Missing)
    }

    fn write(&self, place: &Place, text: &str) -> Result<(), Failure> {
        self.room()?;
        self.remove(place);
        self.texts.borrow_mut().push((place.clone(), text.into()));
        Ok(())
    }

    fn import_game(&self, shelf: Shelf, name: &str, session: &Session, _: Timestamp) -> Result<(), Failure> {
        self.write(&Place::Stored(shelf, name.into()), &session.to_record())
    }

    fn shelve_finished(&self, name: &str) -> Result<(), Failure> {
        let [from, to] = [Shelf::Playing, Shelf::Finished].map(|shelf| Place::Stored(shelf, name.into()));
        self.write(&to, &self.read(&from)?)?;
        [from, Place::CopyList(name.into())].iter().for_each(|place| self.remove(place));
        Ok(())
    }

    fn delete(&self, shelf: Shelf, name: &str) -> Result<(), Failure> {
        self.remove(&Place::Stored(shelf, name.into()));
        Ok(())
    }

    fn lock(&self, name: &str) -> Option<Lock> {
        let (mut locks, lock) = (self.locks.borrow_mut(), Rc::new(()));
        if locks.get(name).is_some_and(|held| held.strong_count() > 0) {
            return None;
        }
        locks.insert(name.into(), Rc::downgrade(&lock));
        Some(Box::new(lock))
    }

    fn own_scenarios(&self) -> (Vec<Source>, Vec<String>) {
        (self.scenarios.borrow().clone(), Vec::new())
    }

    fn keep_scenario(&self, scenario: &Scenario) -> Result<(), Failure> {
        self.room().map(|()| self.scenarios.borrow_mut().extend(Source::of(scenario)))
    }

    fn append(&self, log: Log, line: &str) -> Result<(), Failure> {
        self.room().map(|()| self.logs.borrow_mut().entry(log).or_default().extend([line, "\n"]))
    }

    fn read_log(&self, log: Log) -> Result<String, Failure> {
        Ok(self.logs.borrow().get(&log).cloned().unwrap_or_default())
    }
}

impl KeyValues for Memory {
    fn is_blocked(&self) -> bool {
        false
    }

    fn keys(&self) -> Vec<String> {
        self.keys.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.keys.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Failure> {
        self.room()?;
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let used = (self.used.get() + key.len() + value.len()).saturating_sub(freed);
        if self.quota.get().is_some_and(|quota| used > quota.max(self.used.get())) {
            return Err(Failure::Full);
        }
        if let Some(left) = self.writes_left.get() {
            self.writes_left.set(Some(left.checked_sub(1).ok_or(Failure::Blocked)?));
        }
        self.used.set(used);
        self.keys.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        let freed = self.keys.borrow_mut().remove(key).map_or(0, |old| key.len() + old.len());
        self.used.update(|used| used.saturating_sub(freed));
    }
}

struct SolvedWhenAsked(Scenario, Rc<Cell<bool>>);

impl SolverTask for SolvedWhenAsked {
    fn solution(&self) -> Result<Solution, NoAdvice> {
        if self.1.get() { Err(NoAdvice::NotYet { percent: 50 }) } else { Ok(solution(&self.0)?) }
    }
}

impl Host for Memory {
    fn now(&self) -> Timestamp {
        "2026-03-01T12:00:00Z".parse::<Timestamp>().unwrap()
            + SignedDuration::from_hours(24 * self.days_passed.get())
            + SignedDuration::from_millis(self.milliseconds_passed.get())
            + SignedDuration::from_nanos(self.clock_readings.replace(self.clock_readings.get() + 1))
    }

    fn random(&self) -> u64 {
        self.numbers_drawn.replace(self.numbers_drawn.get() + 1)
    }

    fn solve(&self, scenario: &Scenario) -> Rc<dyn SolverTask> {
        Rc::new(SolvedWhenAsked(scenario.clone(), self.advisor_is_slow.clone()))
    }
}
