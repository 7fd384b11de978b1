//! A teacher's side of a lesson: setting an assignment, and collecting it.

use super::address::{Address, Page};
use super::assignment_form::AssignmentForm;
use super::classroom::{Teaching, assignment_at};
use super::effect::Effect;
use super::error::AppError;
use super::state::{App, Aside};
use crate::class::{Assignment, ClassError, Roster, Sheet};
use crate::engine::page::Tone;

impl App {
    pub(super) fn teach(&mut self, step: Teaching) -> Result<(), AppError> {
        self.message = None;
        let room = &mut self.classroom;
        match step {
            Teaching::Fill(form) => room.form = form,
            Teaching::UseColumns => self.message = room.form.use_columns()?,
            Teaching::Assign => self.assign()?,
            Teaching::Choose(place) => self.choose_class(place, None)?,
            Teaching::Show(place) => self.choose_class(place, Some(Page::Assignment))?,
            Teaching::CollectFor(place) => self.choose_class(place, Some(Page::Collect))?,
            Teaching::Amend(place) => {
                room.form = room.classes.get(place).map(AssignmentForm::amending).unwrap_or_default();
                self.go(Address::Page(Page::Teach))?;
            }
            Teaching::AskToForget(place) => {
                self.aside = room.classes.get(place).map(|own| Aside::ForgettingClass(own.clone().into()));
            }
            Teaching::DownloadAssignment => {
                if let Some(text) = room.assignment.as_ref().map(Assignment::to_toml) {
                    self.save_for_class("toml", text);
                }
            }
            Teaching::Receive(path, found, contents) => {
                if let Some(opened) = room.receive(&path, found, contents) {
                    self.adopt_assignment(opened, |_| Ok(()))?;
                }
            }
            Teaching::Paste(text) if text.trim().is_empty() => return Err(AppError::NothingPasted),
            Teaching::Paste(text) => {
                let link = assignment_at(&text).filter(|_| !text.trim().contains(char::is_whitespace));
                if let Some(opened) = link.transpose()?.or_else(|| room.receive_pasted(text)) {
                    self.adopt_assignment(opened, |_| Ok(()))?;
                }
                self.collect_hand_ins()?;
            }
            Teaching::Collect => self.collect_hand_ins()?,
            Teaching::Join(hand_in, name, student) => {
                if let Some(own) = room.assignment.clone() {
                    self.adopt_assignment(own, |own| own.join(&hand_in, &name, student.as_deref()))?;
                    self.classroom.collect();
                }
            }
            Teaching::StartAgain => room.start_again(),
            Teaching::HideNames(hides_names) => {
                room.hides_names = hides_names;
                room.collect();
                self.preferences = self.world.archive.prefer(|preferences| preferences.hide_names = hides_names)?;
            }
            Teaching::ShowReport => self.effects.push(Effect::ShowPage(self.class_report()?)),
            Teaching::DownloadReport => self.save_for_class("html", self.class_report()?),
            Teaching::DownloadTable => {
                // The mark is for Excel, which is where a teacher's download goes.
                let table = format!("\u{feff}{}", Sheet(room.collection()?).csv()?);
                self.save_for_class("csv", table);
            }
        }
        Ok(())
    }

    pub(super) fn adopt_assignment(
        &mut self,
        assignment: Assignment,
        change: impl FnOnce(&mut Assignment) -> Result<(), ClassError>,
    ) -> Result<(), AppError> {
        if let Some(cause) = self.classroom.adopt(assignment, &self.world, change)? {
            self.message =
                Some(Tone::Warn.on(format!("The assignment cannot be kept here: {cause}. Download its file.")));
        }
        Ok(())
    }

    /// What was handed in stays with its class.
    pub(super) fn turn_to_class(
        &mut self,
        assignment: Assignment,
        change: impl FnOnce(&mut Assignment) -> Result<(), ClassError>,
        page: Option<Page>,
    ) -> Result<(), AppError> {
        let earlier = self.classroom.assignment.clone();
        self.adopt_assignment(assignment, change)?;
        earlier.into_iter().for_each(|earlier| self.classroom.change_trays(earlier));
        self.classroom.collect();
        let message = self.message.take();
        page.map_or(Ok(()), |page| self.go(Address::Page(page)))?;
        self.message = message;
        Ok(())
    }

    fn choose_class(&mut self, place: usize, page: Option<Page>) -> Result<(), AppError> {
        self.classroom.is_class_chosen = page != Some(Page::Assignment);
        self.classroom.classes.get(place).cloned().map_or(Ok(()), |own| self.turn_to_class(own, |_| Ok(()), page))
    }

    fn assign(&mut self) -> Result<(), AppError> {
        let form = self.classroom.form.clone();
        let roster = form.roster()?;
        if let Some(earlier) = form.amends {
            let known = earlier.roster.clone();
            let amend = |own: &mut Assignment| {
                // Another tab may have added a name since the form was filled in.
                let is_new = |name: &&str| known.find_exactly(name).or(roster.find_exactly(name)).is_none();
                let names = roster.names().chain(own.roster.names().filter(is_new));
                let roster = Roster::of(names.map(String::from).collect())?;
                *own = Assignment { roster, ..own.clone().for_class(&form.class)? };
                Ok(())
            };
            let page = if self.classroom.files_received() > 0 { Page::Collect } else { Page::Assignment };
            self.turn_to_class(*earlier, amend, Some(page))?;
            self.message.get_or_insert(Tone::Good.on("The changes are saved. The link and all codes stay the same."));
        } else {
            let seed = Some(form.seed.trim().to_owned()).filter(|seed| !seed.is_empty());
            let seed = seed.unwrap_or_else(|| self.world.fresh_seed());
            let new = Assignment::new(form.source().load()?, seed, !form.no_hints, roster)?.for_class(&form.class)?;
            self.turn_to_class(new, |_| Ok(()), Some(Page::Assignment))?;
        }
        self.classroom.form = AssignmentForm::default();
        Ok(())
    }

    fn collect_hand_ins(&mut self) -> Result<(), AppError> {
        if let Some(better) = self.classroom.better_assignment() {
            let title = better.title();
            let news = if self.classroom.is_class_chosen && self.classroom.assignment.is_some() {
                // One that lay among the hand-ins is then kept, so that it can be chosen.
                let own = self.classroom.assignment.clone();
                [Some(better), own].into_iter().flatten().try_for_each(|own| self.adopt_assignment(own, |_| Ok(())))?;
                Tone::Warn.on(format!("More of these hand-ins fit {title}. You can choose that under Assignment."))
            } else {
                self.adopt_assignment(better, |_| Ok(()))?;
                Tone::Strong.on(format!("These hand-ins are collected as {title}."))
            };
            self.message.get_or_insert(news);
        }
        self.classroom.collect();
        Ok(())
    }

    fn class_report(&self) -> Result<String, AppError> {
        let collection = self.classroom.collection()?;
        Ok(collection.report(&self.world.advisor(collection.scenario()?).solution()?, self.classroom.hides_names)?)
    }

    fn save_for_class(&mut self, extension: &'static str, text: String) {
        let stem = |set: &Assignment| format!("{:.20}-{}-{:.20}", set.class, set.scenario.name(), set.seed);
        let stem = self.classroom.assignment.as_ref().map_or_else(|| "class".into(), stem);
        self.effects.push(Effect::save(stem.trim_start_matches('-').into(), extension, text));
    }
}
