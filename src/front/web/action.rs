//! Everything that can happen to the page.

use jiff::civil::Date;
use web_sys::File;
use yew::Callback;

use super::address::Address;
use crate::session::Preferences;
use crate::session::draft::Entry;
use crate::session::storage::Place;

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
    Open(Vec<File>),
    /// A file's name, and its text or why it has none.
    Read(String, Result<String, String>),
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
