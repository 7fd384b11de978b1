//! What the flow asks of a front end, or tells it once.

use crate::engine::page::Text;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The new address is a step, from which the browser's Back returns.
    Step,
    /// The game has moved on by a turn.
    Played(PlayedBy),
    /// A notice has appeared. A front end that redraws finds it on the screen instead.
    Notice(Text),
    GameEnded,
    Copy(String),
    Save(File),
    /// A page of HTML, to be shown beside the program.
    ShowPage(String),
    /// With lines to leave on the terminal.
    Quit(Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayedBy {
    Player,
    StandingOrders,
    Redo,
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub stem: String,
    pub extension: &'static str,
    pub text: String,
}

impl File {
    /// Without one, a phone adds `.txt` to the name.
    pub fn media_type(&self) -> &'static str {
        match self.extension {
            "json" => "application/json",
            "csv" => "text/csv",
            "html" => "text/html",
            _ => "application/toml",
        }
    }
}

impl Effect {
    pub(super) fn save(stem: String, extension: &'static str, text: String) -> Self {
        Self::Save(File { stem, extension, text })
    }
}
