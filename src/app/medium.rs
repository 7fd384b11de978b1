//! The few ways in which the flow depends on where it is shown.

#[derive(Clone, Debug, PartialEq)]
pub enum Medium {
    /// A web page, at this address without its `#`.
    Page(String),
    FullScreen,
    /// A person who types a line at a time.
    Lines,
    /// A program's typed answers. It must meet the same questions in every release, so it is never asked a new one.
    Pipe,
}

impl Medium {
    pub fn is_page(&self) -> bool {
        matches!(self, Self::Page(_))
    }

    /// How long a turn cannot be ended after its button has changed, so that a double tap does only one thing.
    pub(super) fn double_tap_milliseconds(&self) -> u32 {
        if self.is_page() { 300 } else { 0 }
    }

    /// How long each day of standing orders is shown before it is played.
    pub(super) fn standing_milliseconds(&self, is_animated: bool) -> u32 {
        match self {
            Self::Page(_) => 500,
            Self::FullScreen if is_animated => 350,
            _ => 0,
        }
    }
}
