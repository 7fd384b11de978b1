//! The page's address, and the browser's Back.
//!
//! Back must close a dialog and stay in the game, so a dialog gets a spare entry in the history. That cannot be taken
//! out again when the dialog closes otherwise, so it is kept for the next one, and Back then skips what lies under it.

use wasm_bindgen::JsValue;

use crate::app::Action;

const SPARE: &str = "spare";
const UNDER_SPARE: &str = "under";

pub struct History {
    /// What follows the `#`, as the flow last had it.
    pub fragment: String,
    is_on_spare: bool,
}

fn history() -> Option<web_sys::History> {
    web_sys::window()?.history().ok()
}

fn mark() -> Option<String> {
    history()?.state().ok()?.as_string()
}

impl History {
    pub fn now() -> Self {
        let hash = web_sys::window().and_then(|window| window.location().hash().ok()).unwrap_or_default();
        Self { fragment: hash.trim_start_matches('#').into(), is_on_spare: mark().as_deref() == Some(SPARE) }
    }

    fn write(&mut self, mark: Option<&str>, is_new_entry: bool) -> Option<()> {
        let (state, url) = (mark.map_or(JsValue::NULL, JsValue::from), format!("#{}", self.fragment));
        self.is_on_spare = mark == Some(SPARE);
        match is_new_entry {
            true => history()?.push_state_with_url(&state, "", Some(&url)).ok(),
            false => history()?.replace_state_with_url(&state, "", Some(&url)).ok(),
        }
    }

    /// Back returns to the old address only if the new one `is_a_step`.
    pub fn show(&mut self, fragment: Option<String>, is_a_step: bool, has_dialog: bool) {
        if let Some(fragment) = fragment.filter(|fragment| *fragment != self.fragment) {
            self.fragment = fragment;
            self.write((self.is_on_spare && !is_a_step).then_some(SPARE), is_a_step);
        }
        if has_dialog && !self.is_on_spare {
            self.write(Some(UNDER_SPARE), false);
            self.write(Some(SPARE), true);
        }
    }

    /// What it means that the browser has moved to another entry.
    pub fn moved(&mut self, has_dialog: bool) -> Option<Action> {
        if self.is_on_spare && mark().as_deref() == Some(UNDER_SPARE) {
            self.write(None, false);
            return if has_dialog { Some(Action::Back) } else { history()?.back().ok().and(None) };
        }
        let before = std::mem::replace(self, Self::now());
        (before.fragment != self.fragment).then(|| Action::Arrive(self.fragment.clone()))
    }
}
