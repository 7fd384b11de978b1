//! Everything that can happen to the page.

use jiff::civil::Date;
use web_sys::{File, FileSystemDirectoryEntry};
use yew::Callback;

use super::address::{Address, Source};
use crate::app::draft::Entry;
use crate::class::Found;
use crate::store::Preferences;
use crate::store::storage::Place;

#[derive(Clone)]
pub enum Action {
    /// The address was changed by a link, by Back or by hand.
    Arrived,
    Go(Address),
    /// Whatever was waited for may be ready.
    Tick,
    /// Another tab has written to the storage.
    StorageChanged,
    Turn(Move),
    Show(Aside),
    CloseDialog,
    Dismiss,
    /// Why what was typed will not do.
    Refuse(String),

    Again {
        same_seed: bool,
    },
    NextLevel,
    NextPuzzle,
    Copy(String),
    Copied(bool),
    /// A turn of the review or the replay.
    Select(usize),
    Reveal,
    Retry,
    DownloadRecord(Option<Place>),
    DownloadTable,

    ShowMonth(Date),
    OpenDay(Date),
    ListMore,
    AskToDelete(Place),
    Delete(Place),
    RemoveScenario(String),
    Prefer(Preferences),
    BackUp,
    Open(Vec<Opened>),
    /// A file's name, and its text or why it has none.
    Read(String, Result<String, String>),
    Class(Teaching),
}

/// What was chosen in a dialog, or dropped.
#[derive(Clone)]
pub enum Opened {
    File(File),
    Folder(FileSystemDirectoryEntry),
}

/// What a teacher does.
#[derive(Clone)]
pub enum Teaching {
    Plan(Plan),
    Assign,
    DownloadAssignment,
    ForgetAssignment,
    /// A file's path, and its contents or why it has none.
    Receive(String, Found, Result<Vec<u8>, String>),
    /// The last of the files has been received.
    Collect,
    Paste(String),
    StartAgain,
    HideNames(bool),
    ShowReport,
    DownloadReport,
    DownloadTable,
}

/// The form for an assignment, as it stands.
#[derive(Clone, Default)]
pub struct Plan {
    /// `None` until one is chosen.
    pub source: Option<Source>,
    pub seed: String,
    pub no_hints: bool,
    pub roster: String,
}

/// What a player does in the course of a turn.
#[derive(Clone)]
pub enum Move {
    /// An answer to one question of the turn, or of the standing orders while those are open.
    Enter(usize, Entry),
    Adopt(Vec<i64>),
    Submit,
    Insist,
    Hint,
    Undo,
    Redo,
    AskToResign,
    Resign,
    EditStandingOrders,
    Run,
    Stop,
}

/// What can be read over a game without leaving it.
#[derive(Clone, Copy)]
pub enum Aside {
    Rules,
    Record,
}

/// The way from a view back to the model.
#[derive(Clone)]
pub struct Dispatch(pub Callback<Action>);

impl Dispatch {
    pub fn on<E>(&self, action: Action) -> Callback<E> {
        self.0.reform(move |_| action.clone())
    }

    pub fn with<E>(&self, action: impl Fn(E) -> Action + 'static) -> Callback<E> {
        self.0.reform(action)
    }
}
