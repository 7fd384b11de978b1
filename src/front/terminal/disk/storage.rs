//! The store's records and logs, as files.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};

use jiff::Timestamp;

use super::folders::Disk;
use super::recency::{note_use, sort_newest_first};
use crate::engine::record;
use crate::front::terminal::files::{files_in, is_special, read_text};
use crate::front::terminal::replacement::{Replacement, rename, sweep_beside, sync, write_whole};
use crate::play::{Scenario, Session, Source};
use crate::store::Failure;
use crate::store::storage::{Lock, Log, Place, Shelf, Storage};

fn failure(error: impl ToString) -> Failure {
    Failure::System(error.to_string())
}

impl Disk {
    fn shelf(&self, shelf: Shelf) -> PathBuf {
        self.data.join(match shelf {
            Shelf::Playing => "playing",
            Shelf::Finished => "finished",
        })
    }

    fn path(&self, place: &Place) -> PathBuf {
        match place {
            Place::Stored(shelf, name) => self.shelf(*shelf).join(name),
            Place::CopyList(name) => self.shelf(Shelf::Playing).join(name).with_extension("copy"),
            Place::Preferences => self.data.join("preferences.json"),
            Place::Assignments => self.data.join("assignments.json"),
            Place::OnlyAssignment => self.data.join("assignment.toml"),
            Place::Outside(path) => path.clone(),
        }
    }

    /// The lock is on a file of its own, since each save replaces the record.
    fn lock_file(&self, name: &str) -> PathBuf {
        self.shelf(Shelf::Playing).join(name).with_extension("lock")
    }

    /// Removes what stands beside an unfinished game's record.
    fn clear_litter(&self, name: &str) {
        for litter in [self.path(&Place::CopyList(name.into())), self.lock_file(name)] {
            let _ = fs::remove_file(litter);
        }
    }

    fn log_file(&self, log: Log) -> PathBuf {
        self.data.join(match log {
            Log::Scores => "scores.jsonl",
            Log::Luck => "luck.jsonl",
            Log::Puzzles => "puzzles.jsonl",
            Log::Tutorials => "tutorials.jsonl",
        })
    }

    /// What a path that the user gave means: one of the stored records, or a file of their own.
    pub fn place_of(&self, path: PathBuf) -> Place {
        let real = fs::canonicalize(&path).ok();
        let on = |shelf| {
            let (folder, name) = (real.as_ref()?.parent()?, real.as_ref()?.file_name()?.to_str()?);
            (fs::canonicalize(self.shelf(shelf)).ok()? == folder).then(|| Place::Stored(shelf, name.into()))
        };
        on(Shelf::Playing).unwrap_or_else(|| Place::Outside(std::path::absolute(&path).unwrap_or(path)))
    }

    fn append_line(&self, log: Log, line: &str) -> io::Result<()> {
        fs::create_dir_all(&self.data)?;
        if is_special(&self.log_file(log)) {
            return Err(io::Error::other(format!("{} is not an ordinary file", self.log_name(log))));
        }
        let mut file = File::options().read(true).append(true).create(true).open(self.log_file(log))?;
        // Where there are no locks, one write to the end of a file is still unlikely to be split.
        let is_locked = file.lock().is_ok();
        // A line that a power cut left unfinished must not swallow this one.
        let mut last = [b'\n'];
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last)?;
        }
        let (lead, length) = (if last == [b'\n'] { "" } else { "\n" }, file.metadata()?.len());
        let written = file.write_all(format!("{lead}{line}\n").as_bytes()).and_then(|()| sync(&file));
        written.inspect_err(|_| drop(is_locked.then(|| file.set_len(length))))
    }
}

impl Storage for Disk {
    fn place_name(&self, place: &Place) -> String {
        let (path, here) = (self.path(place), std::env::current_dir().unwrap_or_default());
        path.strip_prefix(here).unwrap_or(&path).display().to_string()
    }

    fn log_name(&self, log: Log) -> String {
        self.log_file(log).display().to_string()
    }

    fn is_new(&self) -> bool {
        !self.shelf(Shelf::Playing).exists()
    }

    fn names(&self, shelf: Shelf) -> Vec<String> {
        files_in(&self.shelf(shelf), "json").filter_map(|path| Some(path.file_name()?.to_str()?.into())).collect()
    }

    fn newest_first(&self, shelves: &[Shelf]) -> Vec<Place> {
        let mut files: Vec<PathBuf> = shelves.iter().flat_map(|&shelf| files_in(&self.shelf(shelf), "json")).collect();
        sort_newest_first(&self.data, &mut files);
        let playing = self.shelf(Shelf::Playing);
        let place = |path: PathBuf| {
            let shelf = if path.starts_with(&playing) { Shelf::Playing } else { Shelf::Finished };
            Some(Place::Stored(shelf, path.file_name()?.to_str()?.into()))
        };
        files.into_iter().filter_map(place).collect()
    }

    fn is_taken(&self, place: &Place) -> bool {
        let path = self.path(place);
        fs::metadata(&path).map_or(path.is_symlink(), |file| !file.is_file() || file.len() > 0)
    }

    fn is_unreadable(&self, place: &Place) -> bool {
        let path = self.path(place);
        path.is_file() && File::open(path).is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied)
    }

    fn is_stream(&self, place: &Place) -> bool {
        is_special(&self.path(place))
    }

    fn read(&self, place: &Place) -> Result<String, Failure> {
        if self.is_stream(place) && !matches!(place, Place::Outside(_)) {
            return Err(Failure::NotAFile);
        }
        read_text(&self.path(place), record::LIMIT).map_err(failure)
    }

    fn write(&self, place: &Place, text: &str) -> Result<(), Failure> {
        if let Some(folder) = self.path(place).parent().filter(|_| !matches!(place, Place::Outside(_))) {
            fs::create_dir_all(folder).map_err(failure)?;
        }
        write_whole(&self.path(place), text.as_bytes()).map_err(failure)?;
        if let Place::Stored(_, name) = place {
            note_use(&self.data, name);
        }
        Ok(())
    }

    fn import_game(&self, shelf: Shelf, name: &str, session: &Session, played: Timestamp) -> Result<(), Failure> {
        let write = || {
            fs::create_dir_all(self.shelf(shelf))?;
            let replacement = Replacement::begin(&self.shelf(shelf).join(name))?;
            replacement.file().write_all(session.to_record().as_bytes())?;
            // Without its time the game is only listed out of order.
            let since = Duration::try_from(played.as_duration()).unwrap_or_default();
            let _ = replacement.file().set_modified(UNIX_EPOCH + since);
            replacement.commit()
        };
        write().map_err(failure)
    }

    fn shelve_finished(&self, name: &str) -> Result<(), Failure> {
        let [from, to] = [Shelf::Playing, Shelf::Finished].map(|shelf| self.shelf(shelf).join(name));
        fs::create_dir_all(self.shelf(Shelf::Finished)).and_then(|()| rename(&from, &to)).map_err(failure)?;
        self.clear_litter(name);
        Ok(())
    }

    fn delete(&self, shelf: Shelf, name: &str) -> Result<(), Failure> {
        fs::remove_file(self.shelf(shelf).join(name)).map_err(failure)?;
        self.clear_litter(name);
        Ok(())
    }

    fn lock(&self, name: &str) -> Option<Lock> {
        // Windows locks only a file that is open for reading or writing; appending is not enough.
        let open = || File::options().read(true).write(true).create(true).truncate(false).open(self.lock_file(name));
        let file = fs::create_dir_all(self.shelf(Shelf::Playing)).and_then(|()| open()).ok();
        if let Some(Err(TryLockError::WouldBlock)) = file.as_ref().map(File::try_lock) {
            return None;
        }
        sweep_beside(&self.shelf(Shelf::Playing).join(name));
        Some(Box::new(file))
    }

    fn own_scenarios(&self) -> (Vec<Source>, Vec<String>) {
        let (scenarios, problems) = self.scenarios_in_folder();
        (scenarios.iter().filter_map(Source::of).collect(), problems)
    }

    fn keep_scenario(&self, scenario: &Scenario) -> Result<(), Failure> {
        self.add_scenario(scenario).map_err(|error| failure(format!("{error:#}")))
    }

    fn append(&self, log: Log, line: &str) -> Result<(), Failure> {
        self.append_line(log, line).map_err(failure)
    }

    fn read_log(&self, log: Log) -> Result<String, Failure> {
        let (path, mut bytes) = (self.log_file(log), Vec::new());
        if path.is_file() {
            let mut file = File::open(path).map_err(failure)?;
            // On Windows a read fails, and does not wait, while another copy of the program adds a line.
            if cfg!(windows) {
                let _ = file.lock_shared();
            }
            file.read_to_end(&mut bytes).map_err(failure)?;
        }
        Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
    }
}
