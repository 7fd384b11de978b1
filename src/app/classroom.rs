//! A teacher's side of a lesson: setting an assignment, and collecting it. What is handed in is never stored.

use std::collections::BTreeSet;

use jiff::SignedDuration;

use super::effect::Effect;
use super::error::AppError;
use crate::class::{Assignment, ClassError, Collection, Found, Inbox, Roster, Sheet};
use crate::engine::page::{Block, Text, Tone};
use crate::games::roles::FOR_CLASSES;
use crate::play::Source;
use crate::store::World;
use crate::store::host::NoAdvice;
use crate::store::text_file::{decode_roughly, text_within};

/// So long is spent on reviews before the page may answer a tap.
const SLICE: SignedDuration = SignedDuration::from_millis(40);

/// What a teacher does.
#[derive(Clone, Debug)]
pub enum Teaching {
    Fill(AssignmentForm),
    Assign,
    DownloadAssignment,
    ForgetAssignment,
    /// A file's path, and its contents or why it has none.
    Receive(String, Found, Result<Vec<u8>, String>),
    /// The last of the files has been received.
    Collect,
    Paste(String),
    StartAgain,
    HideNames(bool),
    ShowReport,
    DownloadReport,
    DownloadTable,
}

#[derive(Clone, Debug, Default)]
pub struct AssignmentForm {
    /// `None` until one is chosen.
    pub source: Option<Source>,
    pub seed: String,
    pub no_hints: bool,
    pub roster: String,
}

#[derive(Default)]
pub struct Classroom {
    pub form: AssignmentForm,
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

impl AssignmentForm {
    pub fn source(&self) -> Source {
        self.source.clone().unwrap_or_else(|| Source::builtin(FOR_CLASSES))
    }

    fn roster(&self) -> Result<Roster, ClassError> {
        let text = text_within(self.roster.as_bytes(), Roster::LIMIT)?;
        if text.trim().is_empty() { Ok(Roster::default()) } else { Roster::parse(&text) }
    }

    /// What was made of the roster.
    pub fn reading(&self) -> Text {
        match self.roster() {
            Ok(roster) if roster.is_empty() => {
                Tone::Dim.on("With a roster, you are told who is missing. It is not in the link.")
            }
            Ok(roster) => Tone::Good.on(format!("The roster has {}.", roster.summary())),
            Err(cause) => Tone::Bad.on(AppError::Class(cause).sentence()),
        }
    }
}

impl Classroom {
    /// The last assignment is kept, so that it is there when the class hands in.
    pub(super) fn recall(&mut self, world: &World) {
        self.assignment =
            self.assignment.take().or_else(|| Assignment::from_toml(&world.archive.kept_assignment()?).ok());
    }

    pub(super) fn adopt(&mut self, assignment: Assignment, world: &World) {
        // If this fails, the teacher has the file.
        let _ = world.archive.keep_assignment(Some(&assignment.to_toml()));
        self.assignment = Some(assignment);
    }

    pub fn files_received(&self) -> usize {
        self.received.len()
    }

    pub(super) fn act(&mut self, step: Teaching, world: &World) -> Result<Option<Effect>, AppError> {
        match step {
            Teaching::Fill(form) => self.form = form,
            Teaching::Assign => {
                let roster = self.form.roster().map_err(AppError::Roster)?;
                let seed = Some(self.form.seed.trim().to_owned()).filter(|seed| !seed.is_empty());
                let seed = seed.unwrap_or_else(|| world.fresh_seed());
                self.adopt(Assignment::new(self.form.source().load()?, seed, !self.form.no_hints, roster)?, world);
                self.start_again();
            }
            Teaching::DownloadAssignment => {
                return Ok(self.assignment.as_ref().map(|set| self.save("toml", set.to_toml())));
            }
            Teaching::ForgetAssignment => {
                world.archive.keep_assignment(None)?;
                (self.assignment, self.form) = Default::default();
                self.collect();
            }
            Teaching::Receive(path, found, contents) => self.receive(&path, found, contents, world),
            Teaching::Paste(text) if text.trim().is_empty() => return Err(AppError::NothingPasted),
            Teaching::Paste(text) => {
                self.pastes += 1;
                self.receive(&format!("paste {}", self.pastes), Found::Named, Ok(text.into()), world);
                self.collect();
            }
            Teaching::Collect => self.collect(),
            Teaching::StartAgain => self.start_again(),
            Teaching::HideNames(hides_names) => self.hides_names = hides_names,
            Teaching::ShowReport => return Ok(Some(Effect::ShowPage(self.report(world)?))),
            Teaching::DownloadReport => return Ok(Some(self.save("html", self.report(world)?))),
            // The mark is for Excel, which is where a teacher's download goes.
            Teaching::DownloadTable => {
                return Ok(Some(self.save("csv", format!("\u{feff}{}", Sheet(self.collection()?).csv()?))));
            }
        }
        Ok(None)
    }

    fn start_again(&mut self) {
        (self.inbox, self.received, self.stage, self.pastes) = Default::default();
    }

    fn receive(&mut self, path: &str, found: Found, contents: Result<Vec<u8>, String>, world: &World) {
        self.stage = Stage::Reading;
        let is_toml =
            |bytes: &[u8]| path.to_lowercase().ends_with(".toml") || Assignment::is_one(&decode_roughly(bytes));
        let contents = match contents {
            Ok(bytes) if found == Found::Named && is_toml(&bytes) => {
                match text_within(&bytes, Assignment::LIMIT)
                    .map_err(ClassError::from)
                    .and_then(|text| Assignment::from_toml(&text))
                {
                    Ok(assignment) => return self.adopt(assignment, world),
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
    pub(super) fn advance(&mut self, world: &World) {
        let start = world.host.now();
        self.stage = match std::mem::take(&mut self.stage) {
            Stage::Reviewing(mut collection, _) => loop {
                let Some((scenario, _)) = collection.wanted() else {
                    let page = Sheet(&collection).page();
                    break Stage::Done(collection, page);
                };
                match world.advisor(&scenario).solution() {
                    Err(NoAdvice::NotYet { percent }) => break Stage::Reviewing(collection, Some(percent)),
                    _ if world.host.now().duration_since(start) > SLICE => break Stage::Reviewing(collection, None),
                    solution => collection.review(solution.as_ref().map_err(ToString::to_string), 2),
                }
            },
            other => other,
        };
    }

    pub(super) fn collection(&self) -> Result<&Collection, AppError> {
        if let Stage::Done(collection, _) = &self.stage { Ok(collection) } else { Err(AppError::NothingCollected) }
    }

    fn report(&self, world: &World) -> Result<String, AppError> {
        let collection = self.collection()?;
        Ok(collection.report(&world.advisor(collection.scenario()?).solution()?, self.hides_names)?)
    }

    fn save(&self, extension: &'static str, text: String) -> Effect {
        let about = self.assignment.as_ref().map(|set| format!("{}-{:.20}", set.scenario.name(), set.seed));
        Effect::save(about.unwrap_or_else(|| "class".into()), extension, text)
    }
}
