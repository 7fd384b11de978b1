//! Files that the user opens or drops, and those that they take away.

use super::address::{Address, Look, Page, Task};
use super::assignment_form::RosterNews;
use super::effect::Effect;
use super::error::AppError;
use super::screens::Screen;
use super::state::App;
use crate::class::{Assignment, ClassError, Inbox, Roster, record_stem};
use crate::engine::page::{Text, Tone};
use crate::engine::scenario_file::ScenarioFile;
use crate::engine::{record, scenario_file};
use crate::play::{Session, Source, spreadsheet};
use crate::store::Failure;
use crate::store::backup::{self, Backup};
use crate::store::storage::Place;
use crate::store::text_file::decode_roughly;

/// What a file means on the present screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Expected {
    /// A scenario, an assignment, a record or a backup.
    Anything,
    /// A roster, a scenario or an assignment.
    ForAnAssignment,
    /// Each goes to [`super::classroom::Teaching::Receive`], as bytes.
    HandIns,
}

impl Expected {
    /// How many of a file's first bytes [`Expected::limit`] needs.
    pub const BEGINNING: usize = 1024;

    /// Whether a file that begins so is taken to the page for collecting, wherever it is opened.
    pub fn is_for_collecting(self, name: &str, beginning: &[u8]) -> bool {
        // A workbook is a zip too, and there it is meant as a roster.
        let is_workbook = [".xlsx", ".ods", ".numbers"].iter().any(|ending| name.to_lowercase().ends_with(ending));
        Inbox::is_a_batch(beginning) && !(is_workbook && self == Self::ForAnAssignment)
    }

    /// How much is read of a file that begins so, in bytes and in words.
    pub fn limit(self, beginning: &[u8]) -> (usize, &'static str) {
        match self {
            Self::ForAnAssignment => Roster::LIMIT,
            _ if is_json(&decode_roughly(beginning)) => backup::LIMIT,
            _ => (Assignment::LIMIT.0, scenario_file::LIMIT.1),
        }
    }
}

/// A file is known by what it holds, since phones and mail programs change names.
fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

fn is_scenario(name: &str, text: &str) -> bool {
    let has_base = |file: ScenarioFile| file.header("base").or(file.header("game")).is_some();
    name.to_lowercase().contains(".toml") || ScenarioFile::parse(text).is_ok_and(has_base)
}

/// Without its extension, or the `.txt` that a phone may have put after that.
fn stem_of(name: &str) -> &str {
    let cut = |name: &str, ending: &str| {
        name.len()
            .checked_sub(ending.len())
            .filter(|&at| name.get(at..).is_some_and(|end| end.eq_ignore_ascii_case(ending)))
    };
    let name = &name[..cut(name, ".txt").unwrap_or(name.len())];
    &name[..cut(name, ".toml").unwrap_or(name.len())]
}

impl App {
    pub fn expected_files(&self) -> Expected {
        match self.screen() {
            Screen::Teach(_) => Expected::ForAnAssignment,
            Screen::Collect => Expected::HandIns,
            _ => Expected::Anything,
        }
    }

    pub(super) fn unreadable(&self, name: &str, failure: Failure) -> AppError {
        let is_roster = self.expected_files() == Expected::ForAnAssignment && !is_scenario(name, "");
        if is_roster && matches!(failure, Failure::NotText) {
            ClassError::RosterIsNoText.into()
        } else {
            failure.into()
        }
    }

    pub(super) fn open_file(&mut self, name: &str, text: &str) -> Result<(), AppError> {
        match is_json(text) {
            _ if self.expected_files() == Expected::ForAnAssignment => self.open_teachers_file(name, text),
            false if Assignment::is_one(text) => {
                self.go(Address::Assigned(Task::of(&Assignment::from_toml(text)?), None))
            }
            false => {
                let (source, warning) = self.take_scenario(name, text)?;
                self.go(Address::new_game(source)).map(|()| self.message = warning)
            }
            true if Backup::is_one(text) => self.begin_restore(Backup::parse(text)?),
            true => self.open_record(text),
        }
    }

    /// Whatever is no scenario or assignment is a roster.
    fn open_teachers_file(&mut self, name: &str, text: &str) -> Result<(), AppError> {
        self.message = None;
        if Assignment::is_one(text) {
            self.turn_to_class(Assignment::from_toml(text)?, |_| Ok(()), Some(Page::Assignment))?;
        } else if is_scenario(name, text) {
            let (source, warning) = self.take_scenario(name, text)?;
            (self.classroom.form.source, self.message) = (Some(source), warning);
            self.current.screen = Screen::Teach(self.every_scenario());
        } else {
            let form = &mut self.classroom.form;
            (form.roster, form.columns) = (text.into(), Vec::new());
            // The box then has just the names, where they can be edited.
            if let RosterNews::Read(news, Some(lines)) = form.roster_news() {
                (form.roster, self.message) = (lines, news.into_iter().nth(1));
            }
        }
        Ok(())
    }

    /// With a warning of whatever the file can hardly mean.
    fn take_scenario(&self, name: &str, text: &str) -> Result<(Source, Option<Text>), AppError> {
        let scenario = self.world.archive.read_scenario(stem_of(name), text)?;
        // If this fails, a game's own record still has the settings.
        let _ = self.world.archive.keep_scenario(&scenario);
        let warnings = Some(scenario.warnings()).filter(|warnings| !warnings.is_empty());
        let warning = warnings
            .map(|all| Tone::Warn.on(format!("{name:.80} can be played, but {}.", all[..all.len().min(3)].join("; "))));
        Ok((Source { name: scenario.name().into(), toml: Some(scenario.standalone.to_string()) }, warning))
    }

    fn open_record(&mut self, text: &str) -> Result<(), AppError> {
        if text.len() > record::MOST_BYTES {
            return Err(Failure::TooLarge(record::LIMIT.1).into());
        }
        let session = Session::from_record(text)?;
        self.close_games();
        match self.world.archive.adopt(session.clone()) {
            Ok(name) => return self.go(Address::Game(name, Look::Play)),
            // A game that cannot be stored can still be played on.
            Err(_) => self.play(self.world.take_up(session), None),
        }
        Ok(())
    }

    pub(super) fn save_record(&mut self, place: Option<&Place>) -> Result<(), AppError> {
        let stored = match (place, self.screen()) {
            (Some(place), Screen::Games(list)) => Some(list.record(place)?),
            _ => None,
        };
        if let Some(session) = stored.as_ref().or(self.screen().session()) {
            self.effects.push(Effect::save(self.file_stem(session), "json", session.to_record()));
        }
        Ok(())
    }

    pub(super) fn save_table(&mut self) -> Result<(), AppError> {
        if let Some(session) = self.screen().session() {
            let csv = spreadsheet::to_csv(&spreadsheet::game_rows(session));
            let csv = csv.map_err(|error| Failure::System(error.to_string()))?;
            self.effects.push(Effect::save(self.file_stem(session), "csv", csv));
        }
        Ok(())
    }

    /// A terminal numbers the files that it writes, so only a download needs the game's id.
    fn file_stem(&self, session: &Session) -> String {
        let game = session.scenario().rules.game_name();
        match self.options.medium.is_page() {
            _ if session.is_assigned() => record_stem(session),
            true => format!("granary-{game}-{:.8}", session.id().to_string()),
            false => format!("granary-{game}"),
        }
    }
}
