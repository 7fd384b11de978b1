//! Why something that was handed in cannot be used, in words for a teacher.

use super::code::Unread;

pub const ASK_FOR_CODE: &str = "Ask them for the code from the end of their game.";

/// The nearest to a usable game comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    NeedsAssignment,
    Newer,
    Mistyped,
    Damaged,
    OtherGame,
    Edited,
    Table,
    Link,
    Unreadable,
    NoGame,
}

impl Fault {
    /// What it is, after "They sent".
    pub fn what(self) -> &'static str {
        match self {
            Self::NeedsAssignment => "a code, which can be read only beside its assignment",
            Self::Newer => "a code from a newer Granary",
            Self::Mistyped => "a code that is cut short or mistyped",
            Self::Damaged => "a saved game that is damaged",
            Self::OtherGame => "a game on other luck or with other rules than the class's",
            Self::Edited => "a code whose orders break the rules",
            Self::Table => "a table of their game, which cannot be checked",
            Self::Link => "the assignment itself, and not their game",
            Self::Unreadable => "a file that cannot be opened",
            Self::NoGame => "something that has no code in it",
        }
    }

    pub fn remedy(self) -> &'static str {
        match self {
            Self::NeedsAssignment => "Give the assignment's file or link, and ask them for nothing.",
            Self::Newer => "Update this Granary, and ask them for nothing.",
            Self::Mistyped | Self::Edited => "Ask them to copy the whole code again, without typing it.",
            Self::OtherGame => "Ask them to play from the class's link, and send that code.",
            _ => ASK_FOR_CODE,
        }
    }
}

impl From<Unread> for Fault {
    fn from(cause: Unread) -> Self {
        match cause {
            Unread::Mistyped => Self::Mistyped,
            Unread::Newer => Self::Newer,
            Unread::OtherSeed | Unread::OtherSettings => Self::OtherGame,
            Unread::Illegal => Self::Edited,
        }
    }
}
