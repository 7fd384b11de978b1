//! A teacher's classes, and what one of them has handed in. That is never stored.

use std::collections::BTreeSet;

use jiff::SignedDuration;

use super::address::Address;
use super::assignment_form::AssignmentForm;
use super::error::AppError;
use crate::class::{Assignment, ClassError, Classes, Collection, Enclosed, Found, Inbox, Sheet, Stray};
use crate::engine::page::Block;
use crate::store::World;
use crate::store::host::NoAdvice;
use crate::store::text_file::{decode_roughly, text_within};

/// So long is spent on reviews before the page may answer a tap.
const SLICE: SignedDuration = SignedDuration::from_millis(25);

/// What a teacher does.
#[derive(Clone, Debug)]
pub enum Teaching {
    Fill(AssignmentForm),
    UseColumns,
    /// Makes the assignment of the form, or amends one.
    Assign,
    /// Each of these takes a place in [`Classroom::classes`].
    Choose(usize),
    Show(usize),
    CollectFor(usize),
    Amend(usize),
    AskToForget(usize),
    DownloadAssignment,
    /// A file's path, and its contents or why it has none.
    Receive(String, Found, Result<Vec<u8>, String>),
    /// The last of the files has been received.
    Collect,
    Paste(String),
    /// A hand-in's id and the name in it, and the student whose it is; `None` undoes a join.
    Join(String, String, Option<String>),
    StartAgain,
    HideNames(bool),
    ShowReport,
    DownloadReport,
    DownloadTable,
}

#[derive(Default)]
pub struct Classroom {
    pub form: AssignmentForm,
    /// All that are kept, and the one that is shown or collected.
    pub classes: Vec<Assignment>,
    pub assignment: Option<Assignment>,
    pub hides_names: bool,
    pub stage: Stage,
    /// Whether the teacher has said which class is collected, so that the hand-ins do not decide it.
    pub(super) is_class_chosen: bool,
    tray: Tray,
    /// Those of other classes, until they are turned to again.
    set_aside: Vec<(Assignment, Tray)>,
}

/// What has been handed in for one class.
#[derive(Default)]
struct Tray {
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
    Done(Box<Collection>, Results),
}

pub struct Results {
    pub page: Vec<Block>,
    pub strays: Vec<Stray>,
    pub details: Vec<Block>,
    pub to_chase: Vec<String>,
}

/// The assignment of a link, with or without the page's address; `None` if the text is no such link.
pub fn assignment_at(link: &str) -> Option<Result<Assignment, AppError>> {
    let fragment = link.trim().rsplit('#').next().filter(|fragment| fragment.starts_with("assignment="))?;
    match Address::parse(fragment) {
        Ok(Address::Assigned(task, _)) => Some(task.load().map_err(Into::into)),
        other => other.err().map(|cause| Err(cause.into())),
    }
}

pub fn enclosed_assignment(enclosed: &Enclosed) -> Option<Assignment> {
    match enclosed {
        Enclosed::File { text, .. } => Assignment::from_toml(text).ok(),
        Enclosed::Link(link) => assignment_at(link)?.ok(),
    }
}

impl Classroom {
    /// Brings the classes up to date with what is stored, perhaps by another tab.
    pub(super) fn recall(&mut self, world: &World) -> Result<(), AppError> {
        self.hides_names |= world.archive.preferences().0.hide_names;
        let kept = Classes::kept_in(&world.archive)?;
        let own = self.assignment.as_ref().map_or(Some(0), |own| kept.place_of(own));
        self.assignment = own.and_then(|place| kept.all.get(place).cloned()).or(self.assignment.take());
        self.show(kept);
        Ok(())
    }

    /// In an order that choosing one does not change.
    fn show(&mut self, kept: Classes) {
        self.classes = kept.all;
        self.classes.sort_by_cached_key(Assignment::title);
    }

    /// Makes an assignment the present one, changes it, and keeps it. It holds for this visit even if it cannot be kept.
    pub(super) fn adopt(
        &mut self,
        assignment: Assignment,
        world: &World,
        change: impl FnOnce(&mut Assignment) -> Result<(), ClassError>,
    ) -> Result<Option<ClassError>, AppError> {
        let (mut kept, unread) = match Classes::kept_in(&world.archive) {
            Ok(kept) => (kept, None),
            Err(cause) => (Classes::default(), Some(cause)),
        };
        let own = kept.choose(assignment);
        change(own)?;
        self.assignment = Some(own.clone());
        let failure = unread.or_else(|| kept.keep_in(&world.archive).err());
        self.show(kept);
        Ok(failure)
    }

    pub(super) fn forget(&mut self, assignment: &Assignment, world: &World) -> Result<(), AppError> {
        let mut kept = Classes::kept_in(&world.archive)?;
        if let Some(place) = kept.place_of(assignment) {
            kept.all.remove(place);
            kept.keep_in(&world.archive)?;
        }
        if self.assignment.take_if(|own| own.is_version_of(assignment)).is_some() {
            self.start_again();
        }
        if self.form.amends.as_ref().is_some_and(|own| own.is_version_of(assignment)) {
            self.form = AssignmentForm::default();
        }
        self.recall(world)
    }

    /// The present assignment's place in the classes.
    pub fn chosen(&self) -> Option<usize> {
        let own = self.assignment.as_ref()?;
        self.classes.iter().position(|class| class.class == own.class && class.is_version_of(own))
    }

    pub fn files_received(&self) -> usize {
        self.tray.received.len()
    }

    pub(super) fn start_again(&mut self) {
        (self.tray, self.stage) = Default::default();
    }

    /// After a turn from an `earlier` class. Its hand-ins wait for it, unless they are rather the present one's.
    pub(super) fn change_trays(&mut self, earlier: Assignment) {
        let Some(present) = self.assignment.as_ref().filter(|own| !own.is_version_of(&earlier)) else { return };
        let waiting = self.set_aside.extract_if(.., |(own, _)| own.is_version_of(present)).next();
        let waiting = waiting.map(|(_, tray)| tray).filter(|tray| !tray.received.is_empty());
        if waiting.is_some() || self.tray.inbox.fit_to(present) <= self.tray.inbox.fit_to(&earlier) {
            self.set_aside.push((earlier, std::mem::replace(&mut self.tray, waiting.unwrap_or_default())));
        }
    }

    /// Gives back an assignment that the teacher has opened by itself.
    pub(super) fn receive(
        &mut self,
        path: &str,
        found: Found,
        contents: Result<Vec<u8>, String>,
    ) -> Option<Assignment> {
        self.stage = Stage::Reading;
        let is_toml =
            |bytes: &[u8]| path.to_lowercase().ends_with(".toml") || Assignment::is_one(&decode_roughly(bytes));
        let contents = match contents {
            Ok(bytes) if found == Found::Named && is_toml(&bytes) => {
                let text = text_within(&bytes, Assignment::LIMIT).map_err(ClassError::from);
                match text.and_then(|text| Assignment::from_toml(&text)) {
                    Ok(assignment) => return Some(assignment),
                    Err(failure) => Err(failure.to_string()),
                }
            }
            other => other,
        };
        if self.tray.received.insert((path.into(), contents.as_deref().map_or(0, crc32fast::hash))) {
            match contents {
                Ok(bytes) => self.tray.inbox.add(path, &bytes, found),
                Err(cause) => self.tray.inbox.add_problem(path, cause),
            }
        }
        None
    }

    pub(super) fn receive_pasted(&mut self, text: String) -> Option<Assignment> {
        self.tray.pastes += 1;
        self.receive(&format!("paste {}", self.tray.pastes), Found::Named, Ok(text.into()))
    }

    /// Another assignment than the present one, if the hand-ins are rather of that: a kept one, or one among them.
    pub(super) fn better_assignment(&mut self) -> Option<Assignment> {
        let enclosed = Vec::from_iter(self.tray.inbox.enclosed.iter().filter_map(enclosed_assignment));
        let present = self.assignment.as_ref().map(|own| self.tray.inbox.fit_to(own));
        let others = self.classes.iter().chain(&enclosed).rev().map(|own| (self.tray.inbox.fit_to(own), own));
        others.max_by_key(|(fit, _)| *fit).filter(|(fit, _)| Some(*fit) > present).map(|(_, own)| own.clone())
    }

    pub(super) fn collect(&mut self) {
        let earlier = std::mem::take(&mut self.stage);
        if self.tray.inbox.is_empty() {
            return;
        }
        let mut collection = Collection::new(self.tray.inbox.clone(), self.assignment.clone());
        if let Stage::Reviewing(earlier, _) | Stage::Done(earlier, _) = earlier {
            collection.reuse_reviews(*earlier);
        }
        self.stage = match collection.wanted() {
            Some(_) => Stage::Reviewing(collection.into(), None),
            None => self.done(collection.into()),
        };
    }

    fn done(&self, collection: Box<Collection>) -> Stage {
        let sheet = Sheet(&collection);
        let results = Results {
            page: sheet.page(self.hides_names),
            strays: collection.strays(),
            details: sheet.details(),
            to_chase: sheet.to_chase(),
        };
        Stage::Done(collection, results)
    }

    /// Reviews a few more games.
    pub(super) fn advance(&mut self, world: &World) {
        let start = world.host.now();
        self.stage = match std::mem::take(&mut self.stage) {
            Stage::Reviewing(mut collection, _) => loop {
                let Some((scenario, _)) = collection.wanted() else { break self.done(collection) };
                match world.advisor(&scenario).solution() {
                    Err(NoAdvice::NotYet { percent }) => break Stage::Reviewing(collection, Some(percent)),
                    _ if world.host.now().duration_since(start) > SLICE => break Stage::Reviewing(collection, None),
                    solution => collection.review(solution.as_ref().map_err(ToString::to_string), 1),
                }
            },
            other => other,
        };
    }

    pub(super) fn collection(&self) -> Result<&Collection, AppError> {
        if let Stage::Done(collection, _) = &self.stage { Ok(collection) } else { Err(AppError::NothingCollected) }
    }
}
