//! Files that are opened or dropped on the page, and those that it offers for download.

use web_sys::File;

use super::address::{Address, Look};
use super::browser;
use super::model::Model;
use crate::engine::page::Tone;
use crate::engine::{record, scenario_file};
use crate::session::backup::{self, Backup};
use crate::session::storage::Place;
use crate::session::text_file::text_within;
use crate::session::{Failure, Session, spreadsheet};

/// Whatever is not named as JSON is taken for a scenario file.
fn is_json(name: &str) -> bool {
    name.to_lowercase().ends_with(".json")
}

/// No more than the limit is ever read.
pub async fn read(file: &File) -> Result<String, String> {
    let limit = if is_json(&file.name()) { backup::LIMIT } else { scenario_file::LIMIT };
    let unreadable = |_| "it cannot be read; if it is a folder, open the files in it";
    let start = file.slice_with_f64_and_f64(0.0, limit.0 as f64 + 1.0).map_err(unreadable)?;
    let buffer = wasm_bindgen_futures::JsFuture::from(start.array_buffer()).await.map_err(unreadable)?;
    text_within(&js_sys::Uint8Array::new(&buffer).to_vec(), limit).map_err(|failure| failure.0)
}

impl Model {
    pub fn take_file(&mut self, name: &str, text: &str) -> Result<(), Failure> {
        if !is_json(name) {
            let (scenario, source) =
                self.storage.read_scenario(name.rsplit_once('.').map_or(name, |(stem, _)| stem), text)?;
            let _ = source.toml.as_ref().map(|toml| self.storage.keep_scenario(&scenario, toml));
            self.go(&Address::new_game(source));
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

    fn restore(&mut self, backup: &Backup) -> Result<(), Failure> {
        self.play.take_if(|play| !play.game.is_unsaved());
        let mut restored = self.world.archive.restore(backup)?;
        for (name, toml) in &backup.scenarios {
            let kept =
                self.storage.read_scenario(name, toml).and_then(|(own, _)| self.storage.keep_scenario(&own, toml));
            restored.problems.extend(kept.err().map(|failure| format!("{name:.60}: {failure}")));
        }
        self.preferences = self.world.archive.preferences().0;
        self.go(&Address::Page(super::address::Page::Games));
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
    format!("granary-{}-{:.8}.{extension}", session.scenario().rules.game_name(), session.id().to_string())
}
