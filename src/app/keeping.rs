//! Looking after what is stored: backing it up, restoring it and deleting it.

use super::address::{Address, Page};
use super::effect::Effect;
use super::error::AppError;
use super::pages::games::deletion_warning;
use super::screens::Screen;
use super::state::{App, Aside};
use crate::engine::page::Tone;
use crate::store::Restore;
use crate::store::backup::{Backup, Records};
use crate::store::storage::Place;

impl App {
    pub(super) fn back_up(&mut self) {
        let backup = self.world.archive.back_up(Records::Brief, &self.unsaved_games());
        if let Some(first) = backup.left_out.first() {
            let count = backup.left_out.len();
            self.message = Some(Tone::Warn.on(format!("Left out of the backup: {count}, since {first}.")));
        }
        self.effects.push(Effect::save(format!("granary-backup-{}", self.world.today()), "json", backup.to_text()));
    }

    pub(super) fn begin_restore(&mut self, backup: Backup) -> Result<(), AppError> {
        self.go(Address::Page(Page::Games))?;
        self.aside = Some(Aside::Restoring(Restore::new(&self.world.archive, backup).into()));
        self.restore_some();
        Ok(())
    }

    /// Says whether there is more to restore.
    pub(super) fn restore_some(&mut self) -> bool {
        let Some(Aside::Restoring(restore)) = &mut self.aside else { return false };
        restore.step();
        if restore.is_over() { !self.end_restore() } else { !restore.is_waiting() }
    }

    /// Tells how far a restore has got, and says whether there was one.
    pub(super) fn end_restore(&mut self) -> bool {
        let restoring = self.aside.take_if(|aside| matches!(aside, Aside::Restoring(_)));
        let Some(Aside::Restoring(restore)) = restoring else { return false };
        self.preferences = self.world.archive.preferences().0;
        self.refresh();
        self.message = Some(if restore.is_complete() { Tone::Good } else { Tone::Bad }.on(restore.to_string()));
        true
    }

    pub(super) fn ask_to_delete(&mut self, places: Vec<Place>) {
        if let (Screen::Games(list), Some(first)) = (self.screen(), places.first()) {
            let warning = deletion_warning(&list.listed(first), places.len());
            self.aside = Some(Aside::Deleting(places, warning));
        }
    }

    pub(super) fn delete(&mut self) -> Result<(), AppError> {
        let (archive, mut failures) = (&self.world.archive, Vec::new());
        match self.aside.take() {
            Some(Aside::Deleting(places, _)) => {
                let name = |place| if let Place::Stored(_, name) = place { Some(name) } else { None };
                let names = Vec::from_iter(places.into_iter().filter_map(name));
                let doomed = self.unsaved.extract_if(.., |game| names.iter().any(|name| name == game.record_name()));
                doomed.for_each(|game| drop(game.abandon()));
                failures = archive.delete(&Vec::from_iter(names.iter().filter_map(|name| archive.find(name))));
            }
            Some(Aside::Forgetting(source)) => archive.forget_scenario(&source),
            Some(Aside::ForgettingClass(assignment)) => self.classroom.forget(&assignment, &self.world)?,
            other => self.aside = other,
        }
        self.refresh();
        failures.into_iter().next().map_or(Ok(()), |failure| Err(failure.into()))
    }
}
