//! Adding a backup to what is stored, a few games at a time. It may be stopped anywhere, and run again.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::{fmt, mem};

use serde::Deserialize;

use super::backup::Backup;
use super::failure::Failure;
use super::intake::Arrival;
use super::played_seeds::Sighting;
use super::records::{Archive, id_in, record_name};
use super::scores::Score;
use super::storage::{Lock, Log, Place, Shelf};
use super::versioned::Versioned;
use crate::engine::record::GameId;
use crate::engine::words::{Noun, number};

const GAMES_A_STEP: usize = 25;
const SEEDS_A_STEP: usize = 500;

pub struct Restore {
    archive: Archive,
    backup: Backup,
    /// Keeps a second restore waiting.
    lock: Option<Lock>,
    /// The lines of luck and of scores that are yet to be added, by their seeds.
    waiting: BTreeMap<String, Vec<(Log, String)>>,
    /// The lines that the logs have.
    logged: HashSet<String>,
    /// Those of the log and of the backup, by their seeds.
    scores: HashMap<String, Vec<Score>>,
    /// The names of the stored records of each game.
    branches: HashMap<GameId, Vec<String>>,
    games: usize,
    added: usize,
    known: usize,
    assignments: usize,
    problems: Vec<String>,
    /// What ended it early.
    failure: Option<Failure>,
}

/// A name from a backup becomes a file's name, so it must not lead anywhere else.
fn is_record_name(name: &str) -> bool {
    let is_plain = |stem: &str| stem.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
    name.strip_suffix(".json").is_some_and(|stem| stem.len() <= 100 && stem.contains('-') && is_plain(stem))
}

/// That of a line of luck or of scores; `None` if it is damaged, or its record is a path.
fn seed_in(line: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Line {
        seed: String,
        record: String,
    }
    let line: Line = serde_json::from_str(line).ok()?;
    (!line.record.contains(['/', '\\', ':'])).then_some(line.seed)
}

impl Restore {
    pub fn new(archive: &Archive, backup: Backup) -> Self {
        Self {
            archive: archive.clone(),
            games: backup.records.len(),
            backup,
            lock: None,
            waiting: BTreeMap::new(),
            logged: HashSet::new(),
            scores: HashMap::new(),
            branches: HashMap::new(),
            added: 0,
            known: 0,
            assignments: 0,
            problems: Vec::new(),
            failure: None,
        }
    }

    /// Whether another restore has to end first.
    pub fn is_waiting(&self) -> bool {
        self.lock.is_none()
    }

    pub fn is_over(&self) -> bool {
        self.failure.is_some() || (!self.is_waiting() && self.backup.records.is_empty() && self.waiting.is_empty())
    }

    /// Whether all of the backup is now here.
    pub fn is_complete(&self) -> bool {
        self.is_over() && self.failure.is_none() && self.problems.is_empty()
    }

    pub fn percent(&self) -> u32 {
        (100 * (self.games - self.backup.records.len()) / self.games.max(1)) as u32
    }

    pub fn step(&mut self) {
        self.failure = self.try_step().err();
    }

    fn try_step(&mut self) -> Result<(), Failure> {
        if self.is_waiting() {
            self.lock = self.archive.storage.lock("restore");
            if self.is_waiting() {
                return Ok(());
            }
            self.take_stock()?;
            self.add_all_but_games()?;
        }
        self.add_games()?;
        // What is left is about games that were deleted.
        if self.backup.records.is_empty() {
            let lines = std::iter::from_fn(|| self.waiting.pop_first()).take(SEEDS_A_STEP).flat_map(|(_, lines)| lines);
            let lines = lines.collect();
            self.add_lines(lines)?;
        }
        Ok(())
    }

    fn take_stock(&mut self) -> Result<(), Failure> {
        let archive = &self.archive;
        for log in [Log::Scores, Log::Luck, Log::Puzzles, Log::Tutorials] {
            self.logged.extend(archive.log_lines(log)?);
        }
        let new_scores = self.backup.scores.iter().filter(|line| seed_in(line).is_some());
        for score in archive.log_lines(Log::Scores)?.iter().chain(new_scores).filter_map(|line| Score::parse(line).ok())
        {
            self.scores.entry(score.seed.clone()).or_default().push(score);
        }
        for (log, lines) in [(Log::Luck, &mut self.backup.luck), (Log::Scores, &mut self.backup.scores)] {
            for (seed, line) in mem::take(lines).into_iter().filter_map(|line| Some((seed_in(&line)?, line))) {
                self.waiting.entry(seed).or_default().push((log, line));
            }
        }
        for shelf in Shelf::BOTH {
            for name in archive.storage.names(shelf) {
                let id = id_in(&name).or_else(|| Some(archive.read(&Place::Stored(shelf, name.clone())).ok()?.id()));
                id.into_iter().for_each(|id| self.branches.entry(id).or_default().push(name.clone()));
            }
        }
        Ok(())
    }

    fn add_all_but_games(&mut self) -> Result<(), Failure> {
        let (archive, backup) = (&self.archive, &mut self.backup);
        if let Some(text) = backup.preferences.as_ref().filter(|_| !archive.storage.is_taken(&Place::Preferences)) {
            archive.storage.write(&Place::Preferences, text)?;
        }
        for (name, toml) in &backup.scenarios {
            let kept = archive.add_scenario(name, toml);
            self.problems.extend(kept.err().map(|failure| format!("{name:.60}: {failure}")));
        }
        match archive.add_assignments(&backup.assignments) {
            Ok(count) => self.assignments = count,
            Err(failure) => self.problems.push(format!("the assignments: {failure}")),
        }
        let logs = [(Log::Puzzles, mem::take(&mut backup.puzzles)), (Log::Tutorials, mem::take(&mut backup.tutorials))];
        self.add_lines(
            logs.into_iter().flat_map(|(log, lines)| lines.into_iter().map(move |line| (log, line))).collect(),
        )
    }

    /// The newest come first, in case there is no room for all. Their lines go in before them, so none lacks its score.
    fn add_games(&mut self) -> Result<(), Failure> {
        let (mut arrivals, mut lines) = (Vec::<Arrival>::new(), Vec::new());
        for _ in 0..GAMES_A_STEP {
            let Some((name, text)) = self.backup.records.pop() else { break };
            let session = match self.backup.open(&text) {
                Ok(session) => session,
                Err(failure) => {
                    self.problems.push(format!("{name:.100}: {failure}"));
                    continue;
                }
            };
            // Where this one goes depends on any that has its id or its name, so those are stored first.
            if arrivals.iter().any(|earlier| earlier.session.id() == session.id() || earlier.name == name) {
                self.backup.records.push((name, text));
                break;
            }
            let mut branches = self.branches.get(&session.id()).cloned().unwrap_or_default();
            // Another tab may have stored it since.
            branches.extend(Some(record_name(&session)).filter(|usual| !branches.contains(usual)));
            let may_keep = is_record_name(&name) && id_in(&name).is_none_or(|id| id == session.id());
            let arrival = self.archive.arrival(session, &branches, may_keep.then_some(&name));
            lines.extend(self.lines_for(&arrival));
            arrivals.push(arrival);
        }
        self.add_lines(lines)?;
        for arrival in arrivals {
            match self.archive.admit(&arrival) {
                Ok(()) if arrival.is_news => self.added += 1,
                Ok(()) => self.known += 1,
                Err(failure @ Failure::Locked) => self.problems.push(format!("{}: {failure}", arrival.name)),
                Err(failure) => return Err(failure),
            }
            let names = self.branches.entry(arrival.session.id()).or_default();
            names.extend(Some(arrival.name).filter(|name| !names.contains(name)));
        }
        Ok(())
    }

    fn lines_for(&mut self, Arrival { name, session, .. }: &Arrival) -> Vec<(Log, String)> {
        let mut lines = self.waiting.remove(&session.meta.seed).unwrap_or_default();
        lines.extend(session.has_seen_luck().then(|| (Log::Luck, Sighting::line(session, name))));
        let known = self.scores.entry(session.meta.seed.clone()).or_default();
        if let Some(score) = Score::of(session, name).filter(|own| !known.iter().any(|score| score.is_same_result(own)))
        {
            lines.push((Log::Scores, score.to_line()));
            known.push(score);
        }
        lines
    }

    fn add_lines(&mut self, mut lines: Vec<(Log, String)>) -> Result<(), Failure> {
        lines.retain(|(_, line)| !line.contains('\n') && self.logged.insert(line.clone()));
        for log in [Log::Luck, Log::Scores, Log::Puzzles, Log::Tutorials] {
            let own = Vec::from_iter(lines.iter().filter(|(own, _)| *own == log).map(|(_, line)| line.as_str()));
            if !own.is_empty() {
                self.archive.storage.append(log, &own.join("\n"))?;
            }
        }
        Ok(())
    }
}

/// What it has done so far.
impl fmt::Display for Restore {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Restored {}", Noun::new("game", "games").count(self.added as i64))?;
        if self.assignments > 0 {
            write!(out, " and {}", Noun::new("assignment", "assignments").count(self.assignments as i64))?;
        }
        match self.known {
            0 => write!(out, ".")?,
            1 => write!(out, "; 1 was here already.")?,
            known => write!(out, "; {} were here already.", number(known as i64))?,
        }
        if let Some(first) = self.problems.first() {
            write!(out, " Not restored: {}, such as {first}.", self.problems.len())?;
        }
        match &self.failure {
            Some(failure) => {
                let all = number(self.games as i64);
                write!(out, " The rest of the backup's {all} could not be stored: {failure}. The newest came first.")
            }
            None if !self.is_over() => {
                write!(out, " It was stopped before the end. Restore the same file again to go on.")
            }
            None => Ok(()),
        }
    }
}
