//! An open game's place on disk, locked against a second copy of the program.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::scores::Score;
use super::{Store, load};
use crate::app::files::{read_text, sweep_beside, write_whole};
use crate::engine::record::{MOST_BYTES, Practice, Record};
use crate::session::Session;

pub struct Save {
    store: Store,
    /// Claimed at the first write, so that a game closed before its first turn leaves nothing.
    slot: Option<Slot>,
    /// Where the user wants the record as well.
    copy: Option<PathBuf>,
    /// Whether the last write reached the store.
    pub is_current: bool,
}

struct Slot {
    name: String,
    path: PathBuf,
    _lock: Option<File>,
}

impl Slot {
    /// `None` if another process has it. The lock is on a file of its own, since each save replaces the record.
    fn lock(store: &Store, name: String) -> io::Result<Option<Self>> {
        let path = store.playing().join(&name);
        fs::create_dir_all(store.playing())?;
        let lock = File::options().append(true).create(true).open(path.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self { name, path, _lock: Some(lock) })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// Holds the path of the user's copy, which is no business of a record that may be handed to others.
    fn copy_note(&self) -> PathBuf {
        self.path.with_extension("copy")
    }
}

impl Save {
    /// For a new game, which becomes a practice game if its luck was played before.
    pub fn begin(store: &Store, session: &mut Session, copy: Option<&Path>) -> Result<Self> {
        if let Some(copy) = copy {
            ensure!(
                is_free(copy),
                "{0} exists, and will not be replaced; choose another name, or resume it with `granary continue {0}`",
                copy.display()
            );
        }
        if store.was_played(session) {
            session.mark(Practice::Replayed);
        }
        Ok(Self {
            store: store.clone(),
            slot: None,
            copy: copy.map(std::path::absolute).transpose()?,
            is_current: false,
        })
    }

    /// Takes up a game loaded from `path`. A record from outside the store is taken in, and kept up to date as its copy.
    pub fn resume(store: &Store, path: &Path, mut session: Session) -> Result<(Self, Session)> {
        let path = fs::canonicalize(path)?;
        let inside = fs::canonicalize(store.playing()).is_ok_and(|folder| path.parent() == Some(&folder));
        let twin = || {
            store
                .same_luck(&session)
                .find(|(_, stored)| stored.label.started == session.label.started && !stored.is_over())
        };
        let Some(home) = (if inside { Some(path.clone()) } else { twin().map(|(path, _)| path) }) else {
            let save = Self::begin(store, &mut session, None)?;
            return Ok((Self { copy: Some(path), ..save }, session));
        };

        let name = home.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let slot = match Slot::lock(store, name.clone()) {
            Ok(Some(slot)) => slot,
            Ok(None) => bail!("that game is open in another copy of Granary; quit it there first"),
            // Where no lock can be made nothing can be saved either, and each turn will say so.
            Err(_) => Slot { name, path: home, _lock: None },
        };
        // Read again, now that nobody else can write.
        let stored = load(&slot.path)?;
        sweep_beside(&slot.path);
        let copy = if inside { fs::read_to_string(slot.copy_note()).ok().map(PathBuf::from) } else { Some(path) };
        // The copy may have been played on elsewhere, or be an old one.
        let elsewhere =
            copy.as_deref().and_then(|copy| load(copy).ok()).filter(|copy| copy.label.started == stored.label.started);
        let session = match elsewhere {
            Some(copy) => stored.reconciled_with(copy),
            None => stored,
        };
        Ok((Self { store: store.clone(), slot: Some(slot), copy, is_current: true }, session))
    }

    /// Saves the game and, if it has ended, its score. Returns a warning for whatever failed.
    pub fn write(&mut self, session: &mut Session) -> Vec<String> {
        let stored = self.write_stored(session);
        self.is_current = stored.is_ok();
        let warn = |place: &Path, error| {
            format!(
                "Could not save to {}: {error:#}. Any earlier save is whole, and the game goes on.",
                place.display()
            )
        };
        let copied = self.copy.as_deref().and_then(|copy| Some(warn(copy, write_copy(copy, session).err()?)));
        stored.err().map(|error| warn(&self.store.data, error)).into_iter().chain(copied).collect()
    }

    fn write_stored(&mut self, session: &mut Session) -> Result<()> {
        let slot = match &mut self.slot {
            Some(slot) => slot,
            empty => empty.insert(claim(&self.store, session)?),
        };
        if let Some(copy) = self.copy.as_deref().and_then(Path::to_str)
            && fs::read_to_string(slot.copy_note()).ok().as_deref() != Some(copy)
        {
            write_whole(&slot.copy_note(), copy.as_bytes())?;
        }
        write_whole(&slot.path, session.to_record().as_bytes())?;
        let Some(score) = Score::of(session, &slot.name) else { return Ok(()) };
        // The record leaves `playing` last: if anything before fails, it is found there and this is done again.
        self.store.add_score(&score)?;
        fs::create_dir_all(self.store.finished())?;
        fs::rename(&slot.path, self.store.finished().join(&slot.name))?;
        for litter in [slot.copy_note(), slot.path.with_extension("lock")] {
            let _ = fs::remove_file(litter);
        }
        Ok(())
    }
}

/// The first name for this luck that is neither stored nor about to be.
fn claim(store: &Store, session: &mut Session) -> Result<Slot> {
    if store.was_played(session) {
        session.mark(Practice::Replayed);
    }
    for name in Store::names_for(session) {
        if store.find(&name).is_none()
            && let Some(slot) = Slot::lock(store, name)?
            && store.find(&slot.name).is_none()
        {
            return Ok(slot);
        }
    }
    bail!("there is no free name for the record")
}

fn is_free(path: &Path) -> bool {
    fs::metadata(path).map_or(!path.is_symlink(), |file| file.is_file() && file.len() == 0)
}

fn write_copy(path: &Path, session: &Session) -> Result<()> {
    let holds_this_game = || {
        let record = read_text(path, MOST_BYTES, "a record").ok().and_then(|text| Record::parse(&text).ok());
        record.is_some_and(|record| record.label.started == session.label.started)
    };
    ensure!(
        is_free(path) || (path.is_file() && holds_this_game()),
        "it now holds something else, which was left as it is"
    );
    Ok(write_whole(path, session.to_record().as_bytes())?)
}
