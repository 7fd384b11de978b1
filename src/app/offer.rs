//! Something that can be done on a screen, with what each front end needs to offer it.

use super::action::Action;

#[derive(Clone, Debug)]
pub struct Offer {
    pub action: Action,
    /// For a button.
    pub label: String,
    /// For the full screen, which lists the first.
    pub keys: Vec<Key>,
    /// For the full screen's foot, where the label is too long.
    pub brief: Option<&'static str>,
    /// For plain mode.
    pub word: Option<&'static str>,
    /// For a list of keys or words.
    pub about: &'static str,
    pub group: Group,
    /// Whether it is the obvious thing to do.
    pub is_primary: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Enter,
    Escape,
    Tab,
    Letter(char),
}

/// Offers of one group are shown together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Group {
    Main,
    /// Ends the turn, or stops standing orders.
    Commit,
    /// Leads to another step of a turn's orders.
    Step,
    /// Answers the screen's latest notice.
    Reply,
    Extra,
    /// Passes a result on.
    Sharing,
    /// For keys and words only: on a page, the header, Back or a tap does the same.
    Shortcut,
    /// Cannot be done now. Its key or word is told why.
    Unavailable,
}

impl Offer {
    pub(super) fn new(label: impl Into<String>, action: impl Into<Action>) -> Self {
        let (action, label) = (action.into(), label.into());
        Self {
            action,
            label,
            keys: Vec::new(),
            brief: None,
            word: None,
            about: "",
            group: Group::Main,
            is_primary: false,
        }
    }

    pub(super) fn back() -> Self {
        Self::new("Back", Action::Back).key(Key::Escape).about("go back").group(Group::Shortcut)
    }

    pub(super) fn key(mut self, key: Key) -> Self {
        self.keys.push(key);
        self
    }

    pub(super) fn letter(self, letter: char) -> Self {
        self.key(Key::Letter(letter))
    }

    pub(super) fn brief(self, brief: &'static str) -> Self {
        Self { brief: Some(brief), ..self }
    }

    pub(super) fn word(self, word: &'static str) -> Self {
        Self { word: Some(word), ..self }
    }

    pub(super) fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }

    pub(super) fn group(self, group: Group) -> Self {
        Self { group, ..self }
    }

    pub(super) fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    pub(super) fn only_if(self, is_available: bool) -> Self {
        if is_available { self } else { self.group(Group::Unavailable) }
    }
}
