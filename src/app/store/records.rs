//! Finding and opening records.
//!
//! A record's file is named for its settings and seed, and numbered. So whether that luck was played before, and where
//! today's challenge is, take a look at a name or two however many games are stored.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Save, Store};
use crate::app::files::{newest_first, read_text};
use crate::engine::chance::fingerprint;
use crate::engine::record::MOST_BYTES;
use crate::session::Session;

pub fn load(path: &Path) -> Result<Session> {
    let session = read_text(path, MOST_BYTES, "16 MiB for a record").and_then(|text| Ok(Session::from_record(&text)?));
    session.with_context(|| format!("cannot open {}", path.display()))
}

impl Store {
    /// The path that a GAME argument means.
    pub fn record_path(&self, game: &Path) -> Result<PathBuf> {
        if game != Path::new("last") {
            return Ok(game.into());
        }
        let newest = [self.playing(), self.finished()].map(|folder| newest_first(&folder, "json").into_iter().next());
        let modified = |path: &PathBuf| fs::metadata(path).and_then(|file| file.modified()).ok();
        newest
            .into_iter()
            .flatten()
            .max_by_key(modified)
            .context("no game has been saved yet; start one with `granary`")
    }

    /// Unfinished games, newest first, loaded as they are asked for.
    pub fn unfinished(&self) -> impl Iterator<Item = Result<(PathBuf, Session)>> {
        newest_first(&self.playing(), "json").into_iter().filter_map(|path| match load(&path) {
            // The program was killed, or the disk was full, between a last turn and its score.
            Ok(session) if session.is_over() => {
                let (mut save, mut session) = Save::resume(self, &path, session).ok()?;
                save.write(&mut session).pop().map(|warning| Err(anyhow::anyhow!(warning)))
            }
            loaded => Some(loaded.map(|session| (path, session))),
        })
    }

    /// The newest unfinished game, and what is wrong with any newer ones.
    pub fn newest_unfinished(&self) -> (Option<(PathBuf, Session)>, Vec<String>) {
        let mut problems = Vec::new();
        let found = self.unfinished().find_map(|game| game.map_err(|error| problems.push(format!("{error:#}"))).ok());
        (found, problems)
    }

    /// Finished games, newest first, loaded as they are asked for.
    pub fn finished_games(&self) -> impl Iterator<Item = Result<(PathBuf, Session)>> {
        newest_first(&self.finished(), "json").into_iter().map(|path| load(&path).map(|session| (path, session)))
    }

    pub fn finished_game(&self, name: &str) -> Result<Session> {
        load(&self.finished().join(name))
    }

    /// The names that games with these settings and this seed take, in order.
    pub(super) fn names_for(session: &Session) -> impl Iterator<Item = String> + use<> {
        let luck = fingerprint(format!("{}{}", session.scenario.fingerprint(), session.label.seed).as_bytes());
        let game = session.scenario.rules.game_name();
        (1..).map(move |number: u64| format!("{game}-{luck:016x}-{number}.json"))
    }

    pub(super) fn find(&self, name: &str) -> Option<PathBuf> {
        [self.playing(), self.finished()].into_iter().map(|folder| folder.join(name)).find(|path| path.exists())
    }

    /// Whether anything of this game's luck has been seen before. A game that was only opened shows none.
    pub(super) fn was_played(&self, session: &Session) -> bool {
        let untouched = |stored: Session| stored.run.turns_played() == 0 && !stored.is_practice();
        Self::names_for(session).map_while(|name| self.find(&name)).any(|path| !load(&path).is_ok_and(untouched))
    }

    /// The stored games with the same settings and seed as this one.
    pub fn same_luck(&self, session: &Session) -> impl Iterator<Item = (PathBuf, Session)> {
        Self::names_for(session)
            .map_while(|name| self.find(&name))
            .filter_map(|path| Some((path.clone(), load(&path).ok()?)))
    }
}
