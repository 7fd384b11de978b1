//! Where the player is within one screen.

use super::draft::Draft;
use super::reader::Scroll;
use crate::app::screens::MenuItem;

#[derive(Default)]
pub struct Cursor {
    /// A row of a list.
    pub row: usize,
    pub scroll: Scroll,
    /// `None` until the player moves off the one that is suggested.
    pub menu_item: Option<MenuItem>,
    /// Whether the item's scenarios are listed.
    pub is_choosing: bool,
    pub draft: Draft,
    /// The number of turns played when the draft was begun.
    pub turn: usize,
    /// A name, while it is being typed.
    pub typing: Option<String>,
    pub has_copied: bool,
    pub dialog_draft: Draft,
    /// `None` until a dialog that scrolls has been drawn.
    pub dialog_scroll: Option<Scroll>,
}
