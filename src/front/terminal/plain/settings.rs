//! The remembered name, theme and animation, in plain mode.

use std::io::Result;

use super::dialogue::Dialogue;
use crate::app::{Action, Setting};

/// Each answer is saved as it is given.
pub fn change(talk: &mut Dialogue) -> Result<()> {
    let now = talk.app.preferences().clone();
    match talk.console.ask_as_typed(&format!("Your name, or - for none [{}]: ", now.name))?.as_deref().map(str::trim) {
        None => return Ok(()),
        Some("") => {}
        Some(name) => talk.act(Action::Prefer(Setting::Name(if name == "-" { "" } else { name }.into())))?,
    }
    let prompt = format!("The full screen's colours (auto/dark/light/16) [{}]: ", now.theme);
    let Some(typed) = talk.console.choose(&prompt, &["auto", "dark", "light", "16", "same"])? else { return Ok(()) };
    if let Some(&theme) = talk.app.themes().iter().find(|theme| theme.to_string() == typed) {
        talk.act(Action::Prefer(Setting::Theme(theme)))?;
    }
    let (prompt, words) = match now.animation {
        true => ("Its animations (y/n) [y]: ", ["no", "yes"]),
        false => ("Its animations (y/n) [n]: ", ["yes", "no"]),
    };
    let Some(typed) = talk.console.choose(prompt, &words)? else { return Ok(()) };
    talk.act(Action::Prefer(Setting::Animation(typed == "yes")))?;
    talk.console.say("These are remembered. Now choose a game.")
}
