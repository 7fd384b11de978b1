//! Everything that can happen to the program.

use std::ops::Range;

use jiff::civil::Date;

use super::address::Address;
use super::classroom::Teaching;
use super::draft::{Entry, Step};
use crate::engine::page::Text;
use crate::play::Source;
use crate::store::storage::Place;
use crate::store::{Failure, Theme};

/// Any of them is safe at any time: one that does not suit the screen does nothing.
#[derive(Clone, Debug)]
pub enum Action {
    Go(Address),
    /// A link, the browser's history or typing has changed what follows the `#` of the page's address.
    Arrive(String),
    /// Closes the dialog, or else the screen.
    Back,
    Quit,
    /// The time that [`App::pace`](super::App::pace) asked for has passed.
    Tick,
    /// Another tab has written to the storage.
    StorageChanged,
    /// What came of an effect.
    Tell(Text),
    DismissMessage,

    /// From an opening to the first turn.
    Begin,
    Turn(Move),
    /// To the next puzzle or tutorial.
    Skip,
    ShowRules,
    ShowRecord,
    /// All that a small screen has no room for.
    ShowMore,
    /// A building, by its place among those that stand.
    ShowHolding(usize),

    Review,
    Replay,
    Again {
        same_seed: bool,
    },
    NextLevel,
    /// The advisor, on new luck.
    RaceAdvisor,
    /// A stored game, or else the one on the screen.
    RaceOwn(Option<Place>),
    /// A turn of the review or the replay, counted from 0.
    Select(usize),
    /// The better orders of the review's selected turn.
    Reveal,
    Retry,
    /// Puzzles, beginning with one on the review's costliest habit.
    PractiseHabit,
    Copy(String),
    /// Of a stored game, or else of the one on the screen.
    SaveRecord(Option<Place>),
    SaveTable,

    ToggleTutor,
    SelectDay(Date),
    OpenDay(Date),
    ListMore,
    /// An unfinished daily, by the name of its record.
    AskToReview(String),
    /// Selects these rows of the list of games, or lets them go.
    Mark(Range<usize>, bool),
    /// One game, or else those that are selected.
    AskToDelete(Option<Place>),
    AskToForget(Source),
    /// The game or the scenario that was asked about.
    Delete,
    /// The link that starts a game of it.
    CopyLink(Source),
    Prefer(Setting),
    BackUp,
    /// A file's name, and its text.
    OpenFile(String, Result<String, Failure>),
    /// A student's, as typed.
    GiveName(String),
    Teach(Teaching),
}

/// What a player does in the course of a turn.
#[derive(Clone, Debug)]
pub enum Move {
    /// An answer to one question of the turn, or of the standing orders while those are open.
    Enter(usize, Entry),
    /// An option of the turn's choice, which leads on to its plans.
    TakeCard(i64),
    /// By its place among the plans on offer.
    TakePlan(usize),
    Show(Step),
    /// An answer to every question.
    Adopt(Vec<i64>),
    Submit,
    /// Yes to the dialog's question.
    Confirm,
    Hint,
    Undo,
    Redo,
    Resign,
    EditStandingOrders,
    Stop,
}

#[derive(Clone, Debug)]
pub enum Setting {
    Name(String),
    Theme(Theme),
    Animation(bool),
}

impl From<Move> for Action {
    fn from(step: Move) -> Self {
        Self::Turn(step)
    }
}

impl From<Address> for Action {
    fn from(address: Address) -> Self {
        Self::Go(address)
    }
}

impl From<Teaching> for Action {
    fn from(step: Teaching) -> Self {
        Self::Teach(step)
    }
}
