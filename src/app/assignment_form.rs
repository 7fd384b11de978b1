//! What a teacher fills in to set an assignment, or to amend one.

use super::error::AppError;
use crate::class::{Assignment, ClassError, NameColumns, Reading, Roster, RosterFile};
use crate::engine::page::{Table, Text, Tone};
use crate::games::roles::FOR_CLASSES;
use crate::play::Source;
use crate::store::text_file::text_within;

/// So many names are read back to the teacher.
const NAMES_SHOWN: usize = 60;

#[derive(Clone, Debug, Default)]
pub struct AssignmentForm {
    pub class: String,
    /// `None` until one is chosen.
    pub source: Option<Source>,
    pub seed: String,
    pub no_hints: bool,
    pub roster: String,
    /// Those that are ticked, where a roster's names are not certain.
    pub columns: Vec<usize>,
    pub first_row_is_a_student: bool,
    /// The assignment whose class and roster are being changed. Its game stays as it is.
    pub amends: Option<Box<Assignment>>,
}

/// What was made of the roster.
pub enum RosterNews {
    /// With the names one a line, if the roster does not stand so yet.
    Read(Vec<Text>, Option<String>),
    /// The first rows of a table, in which the names' columns are to be ticked.
    Unclear(Table),
}

/// A scenario that can be set.
pub struct Offered {
    pub source: Source,
    /// How long a newcomer takes.
    pub minutes: i64,
}

impl Offered {
    pub fn new(source: Source) -> Option<Self> {
        // A newcomer takes about a minute over each of the first ten turns, and then a third of that.
        let turns = source.load().ok()?.rules.most_turns();
        let minutes = turns.min(10) + (turns - 10).max(0) / 3;
        Some(Self { source, minutes: ((minutes + 2) / 5 * 5).max(5) })
    }
}

impl AssignmentForm {
    pub fn amending(assignment: &Assignment) -> Self {
        let (class, roster) = (assignment.class.clone(), RosterFile::text_of(&assignment.roster));
        Self { class, roster, amends: Some(assignment.clone().into()), ..Self::default() }
    }

    pub fn source(&self) -> Source {
        self.source.clone().unwrap_or_else(|| Source::builtin(FOR_CLASSES))
    }

    fn file(&self) -> Result<RosterFile, ClassError> {
        RosterFile::parse(&text_within(self.roster.as_bytes(), Roster::LIMIT)?)
    }

    fn reading(&self) -> Result<Reading, ClassError> {
        if self.roster.trim().is_empty() { Ok(Reading::default()) } else { self.file()?.read(None) }
    }

    pub(super) fn roster(&self) -> Result<Roster, AppError> {
        self.reading().map(|reading| reading.roster).map_err(AppError::Roster)
    }

    /// Puts the names of the ticked columns in the table's place, and says what was left out.
    pub(super) fn use_columns(&mut self) -> Result<Option<Text>, AppError> {
        if self.columns.is_empty() {
            return Err(AppError::NoColumns);
        }
        let file = self.file().map_err(AppError::Roster)?;
        let headings = file.first_row() + usize::from(!self.first_row_is_a_student);
        let chosen = NameColumns { columns: self.columns.clone(), headings };
        let Reading { roster, doubts } = file.read(Some(&chosen)).map_err(AppError::Roster)?;
        self.roster = RosterFile::text_of(&roster);
        (self.columns, self.first_row_is_a_student) = Default::default();
        Ok((!doubts.is_empty()).then(|| Tone::Warn.on(doubts.join(" "))))
    }

    pub fn roster_news(&self) -> RosterNews {
        match self.reading() {
            Ok(reading) if reading.roster.is_empty() => RosterNews::Read(
                vec![Tone::Dim.on("With a roster, you are told who is missing. It is not in the link.")],
                None,
            ),
            Ok(reading) => {
                let lines =
                    Some(RosterFile::text_of(&reading.roster)).filter(|lines| lines.trim() != self.roster.trim());
                let doubts = reading.doubts.iter().map(|doubt| Tone::Warn.on(doubt));
                RosterNews::Read(
                    [Tone::Good.on(reading.in_words(NAMES_SHOWN))].into_iter().chain(doubts).collect(),
                    lines,
                )
            }
            Err(ClassError::UnclearColumns) if let Ok(file) = self.file() => RosterNews::Unclear(file.beginning()),
            Err(cause) => RosterNews::Read(vec![Tone::Bad.on(AppError::Roster(cause).sentence())], None),
        }
    }
}
