//! A teacher's side of a lesson: setting an assignment, and collecting it. What is handed in is never stored.

use std::collections::BTreeSet;

use super::action::{Plan, Teaching};
use super::address::Source;
use super::browser;
use super::storage::LocalStorage;
use crate::class::{Assignment, Collection, Found, Inbox, Roster, Sheet};
use crate::engine::page::Block;
use crate::store::host::NoAdvice;
use crate::store::packing::{pack, unpack};
use crate::store::text_file::text_within;
use crate::store::{Failure, World};

/// The last assignment is kept, so that it is there when the class hands in.
const KEPT: &str = "assignment";
/// So long is spent on reviews before the page may answer a tap.
const SLICE_MILLISECONDS: f64 = 40.0;
/// The lesson in the manual is played on it.
const USUAL_SCENARIO: &str = "hammurabi-just";

#[derive(Default)]
pub struct Classroom {
    pub plan: Plan,
    pub assignment: Option<Assignment>,
    pub hides_names: bool,
    pub stage: Stage,
    inbox: Inbox,
    /// Paths and checksums, so that a file dropped again is not a second hand-in.
    received: BTreeSet<(String, u32)>,
    pastes: usize,
}

#[derive(Default)]
pub enum Stage {
    #[default]
    Empty,
    Reading,
    /// With the advisor's progress while it is not ready.
    Reviewing(Box<Collection>, Option<u32>),
    Done(Box<Collection>, Vec<Block>),
}

impl Plan {
    pub fn source(&self) -> Source {
        self.source.clone().unwrap_or_else(|| Source::builtin(USUAL_SCENARIO))
    }

    pub fn roster(&self) -> Result<Roster, Failure> {
        let text = text_within(self.roster.as_bytes(), Roster::LIMIT)?;
        if text.trim().is_empty() { Ok(Roster::default()) } else { Roster::parse(&text) }
    }
}

impl Classroom {
    pub fn recall(&mut self, storage: &LocalStorage) {
        let kept = || String::from_utf8(unpack(&storage.get(KEPT)?, Assignment::LIMIT.0)?).ok();
        self.assignment = self.assignment.take().or_else(|| Assignment::from_toml(&kept()?).ok());
    }

    pub fn adopt(&mut self, assignment: Assignment, storage: &LocalStorage) {
        // If this fails, the teacher has the file.
        let _ = storage.set(KEPT, &pack(assignment.to_toml().as_bytes()));
        self.assignment = Some(assignment);
    }

    pub fn files_received(&self) -> usize {
        self.received.len()
    }

    pub fn act(&mut self, step: Teaching, world: &World, storage: &LocalStorage) -> Result<(), Failure> {
        match step {
            Teaching::Plan(plan) => self.plan = plan,
            Teaching::Assign => {
                let roster =
                    self.plan.roster().map_err(|cause| Failure(format!("the roster cannot be used: {cause}")))?;
                let seed = Some(self.plan.seed.trim().to_owned()).filter(|seed| !seed.is_empty());
                let seed = seed.unwrap_or_else(|| world.fresh_seed());
                self.adopt(Assignment::new(self.plan.source().load()?, seed, !self.plan.no_hints, roster)?, storage);
                self.start_again();
            }
            Teaching::DownloadAssignment => {
                self.assignment.as_ref().and_then(|set| browser::download(&self.file_name("toml"), &set.to_toml()));
            }
            Teaching::ForgetAssignment => {
                storage.remove(KEPT);
                (self.assignment, self.plan) = (None, Plan::default());
                self.collect();
            }
            Teaching::Receive(path, found, contents) => self.receive(&path, found, contents, storage),
            Teaching::Paste(text) if !text.trim().is_empty() => {
                self.pastes += 1;
                self.receive(&format!("paste {}", self.pastes), Found::Named, Ok(text.into()), storage);
                self.collect();
            }
            Teaching::Paste(_) => return Err(Failure("paste the codes into the box first".into())),
            Teaching::Collect => self.collect(),
            Teaching::StartAgain => self.start_again(),
            Teaching::HideNames(hides_names) => self.hides_names = hides_names,
            Teaching::ShowReport => {
                let blocked =
                    || Failure("the browser did not allow a new tab; download the report, and open that".into());
                browser::show_in_a_new_tab(&self.report(world)?).ok_or_else(blocked)?;
            }
            Teaching::DownloadReport => _ = browser::download(&self.file_name("html"), &self.report(world)?),
            Teaching::DownloadTable => {
                // The mark is for Excel, which is where a teacher's download goes.
                browser::download(&self.file_name("csv"), &format!("\u{feff}{}", Sheet(self.collection()?).csv()?));
            }
        }
        Ok(())
    }

    fn start_again(&mut self) {
        (self.inbox, self.received, self.stage, self.pastes) = Default::default();
    }

    fn receive(&mut self, path: &str, found: Found, contents: Result<Vec<u8>, String>, storage: &LocalStorage) {
        self.stage = Stage::Reading;
        let is_toml = found == Found::Named && path.to_lowercase().ends_with(".toml");
        let contents = match contents {
            Ok(bytes) if is_toml => {
                match text_within(&bytes, Assignment::LIMIT).and_then(|text| Assignment::from_toml(&text)) {
                    Ok(assignment) => return self.adopt(assignment, storage),
                    Err(failure) => Err(failure.to_string()),
                }
            }
            other => other,
        };
        if self.received.insert((path.into(), contents.as_deref().map_or(0, crc32fast::hash))) {
            match contents {
                Ok(bytes) => self.inbox.add(path, &bytes, found),
                Err(cause) => self.inbox.add_problem(path, cause),
            }
        }
    }

    fn collect(&mut self) {
        self.stage = match self.inbox.is_empty() {
            true => Stage::Empty,
            false => Stage::Reviewing(Collection::new(self.inbox.clone(), self.assignment.clone()).into(), None),
        };
    }

    /// Reviews a few more games.
    pub fn advance(&mut self, world: &World) {
        let end = js_sys::Date::now() + SLICE_MILLISECONDS;
        self.stage = match std::mem::take(&mut self.stage) {
            Stage::Reviewing(mut collection, _) => loop {
                let Some((scenario, _)) = collection.wanted() else {
                    let page = Sheet(&collection).page();
                    break Stage::Done(collection, page);
                };
                match world.advisor(&scenario).solution() {
                    Err(NoAdvice::NotYet { percent }) => break Stage::Reviewing(collection, Some(percent)),
                    _ if js_sys::Date::now() > end => break Stage::Reviewing(collection, None),
                    solution => collection.review(solution.as_ref().map_err(ToString::to_string), 2),
                }
            },
            other => other,
        };
    }

    fn collection(&self) -> Result<&Collection, Failure> {
        let Stage::Done(collection, _) = &self.stage else { return Err(Failure("nothing is collected yet".into())) };
        Ok(collection)
    }

    fn report(&self, world: &World) -> Result<String, Failure> {
        let collection = self.collection()?;
        let solution = world.advisor(collection.scenario()?).solution();
        collection.report(&solution.map_err(|cause| Failure(cause.to_string()))?, self.hides_names)
    }

    fn file_name(&self, extension: &str) -> String {
        let about = self.assignment.as_ref().map(|set| format!("{}-{:.20}", set.scenario.name(), set.seed));
        format!("{}.{extension}", about.as_deref().unwrap_or("class"))
    }
}
