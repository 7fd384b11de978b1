//! Files that are opened or dropped on the page, and those that it offers for download.

use super::action::Teaching;
use super::address::{Address, Look, Page, Source, Task};
use super::browser;
use super::model::{Model, Screen};
use super::reading::is_json;
use crate::class::{Assignment, record_stem};
use crate::engine::page::Tone;
use crate::engine::record;
use crate::play::{Session, spreadsheet};
use crate::store::backup::Backup;
use crate::store::storage::Place;
use crate::store::{Failure, backup};

impl Model {
    pub fn take_file(&mut self, name: &str, text: &str) -> Result<(), Failure> {
        if !is_json(name) && Assignment::is_one(text) {
            self.go(&Address::Assigned(Task::of(&Assignment::from_toml(text)?), None));
        } else if !is_json(name) {
            self.go(&Address::new_game(self.take_scenario(name, text)?));
        } else if Backup::is_one(text) {
            self.restore(&Backup::parse(text)?)?;
        } else {
            if text.len() > record::MOST_BYTES {
                return Err(Failure("it is larger than the limit of 16 MiB for a record".into()));
            }
            let session = Session::from_record(text)?;
            self.play.take_if(|play| !play.game.is_unsaved());
            match self.world.archive.adopt(session.clone(), None) {
                Ok(name) => self.go(&Address::Game(name, Look::Play)),
                // A game that cannot be stored can still be played on.
                Err(_) => {
                    let screen = self.open(self.world.take_up(session), true);
                    self.show(screen);
                }
            }
        }
        Ok(())
    }

    /// On the form for an assignment, whatever is not TOML is a roster.
    pub fn take_teachers_file(&mut self, name: &str, text: &str) -> Result<(), Failure> {
        if Assignment::is_one(text) {
            self.classroom.adopt(Assignment::from_toml(text)?, &self.storage);
            self.classroom.act(Teaching::Collect, &self.world, &self.storage)?;
            self.go(&Address::Page(Page::Assignment));
        } else if name.to_lowercase().ends_with(".toml") {
            self.classroom.plan.source = Some(self.take_scenario(name, text)?);
            self.screen = Screen::Teach(self.sources());
        } else {
            self.classroom.plan.roster = text.into();
        }
        self.message = None;
        Ok(())
    }

    fn take_scenario(&self, name: &str, text: &str) -> Result<Source, Failure> {
        let (scenario, source) =
            self.storage.read_scenario(name.rsplit_once('.').map_or(name, |(stem, _)| stem), text)?;
        let _ = source.toml.as_ref().map(|toml| self.storage.keep_scenario(&scenario, toml));
        Ok(source)
    }

    fn restore(&mut self, backup: &Backup) -> Result<(), Failure> {
        self.play.take_if(|play| !play.game.is_unsaved());
        let mut restored = self.world.archive.restore(backup)?;
        for (name, toml) in &backup.scenarios {
            let kept =
                self.storage.read_scenario(name, toml).and_then(|(own, _)| self.storage.keep_scenario(&own, toml));
            restored.problems.extend(kept.err().map(|failure| format!("{name:.60}: {failure}")));
        }
        self.preferences = self.world.archive.preferences().0;
        self.go(&Address::Page(Page::Games));
        self.message = Some(if restored.problems.is_empty() { Tone::Good } else { Tone::Bad }.on(restored.to_string()));
        Ok(())
    }

    pub fn back_up(&self) {
        let own = self.storage.own_scenarios().into_iter().filter_map(|(_, source)| Some((source.name, source.toml?)));
        let unsaved = self.play.as_ref().filter(|play| play.game.is_unsaved()).map(|play| play.game.session());
        let backup = self.world.archive.back_up(own.collect(), unsaved);
        browser::download(&format!("granary-backup-{}.json", self.world.today()), &backup.to_text());
    }

    /// Of a stored game, or else of the one on the screen.
    pub fn download_record(&self, place: Option<&Place>) -> Result<(), Failure> {
        let stored = place.map(|place| self.world.archive.load(place)).transpose()?;
        if let Some(session) = stored.as_ref().or(self.session()) {
            browser::download(&file_name(session, "json"), &session.to_record());
        }
        Ok(())
    }

    pub fn download_table(&self) -> Result<(), Failure> {
        if let Some(session) = self.session() {
            let csv =
                spreadsheet::to_csv(&spreadsheet::game_rows(session)).map_err(|error| Failure(error.to_string()))?;
            browser::download(&file_name(session, "csv"), &csv);
        }
        Ok(())
    }
}

fn file_name(session: &Session, extension: &str) -> String {
    if session.is_assigned() {
        return format!("{}.{extension}", record_stem(session));
    }
    format!("granary-{}-{:.8}.{extension}", session.scenario().rules.game_name(), session.id().to_string())
}
