//! The remembered name, theme and animation, in plain mode.

use std::io::Result;

use strum::VariantArray;

use super::console::Console;
use crate::front::terminal::errors::warn;
use crate::store::{Archive, Preferences, Theme};

/// Each answer is saved as it is given.
pub fn change(console: &mut Console, archive: &Archive) -> Result<()> {
    let (now, _) = archive.preferences();
    let save = |change: &dyn Fn(&mut Preferences)| {
        warn(archive.prefer(change).err().map(|failure| failure.to_string()).as_slice())
    };
    let Some(name) = console.ask_as_typed(&format!("Your name, or - for none [{}]: ", now.name))? else {
        return Ok(());
    };
    if !name.trim().is_empty() {
        save(&|preferences| preferences.name = if name.trim() == "-" { String::new() } else { name.trim().into() });
    }
    let prompt = format!("The full screen's colours (auto/dark/light/16) [{}]: ", now.theme);
    let Some(typed) = console.choose(&prompt, &["auto", "dark", "light", "16", "same"])? else { return Ok(()) };
    if let Some(&theme) = Theme::VARIANTS.iter().find(|theme| theme.to_string() == typed) {
        save(&|preferences| preferences.theme = theme);
    }
    let (prompt, words) = match now.animation {
        true => ("Its animations (y/n) [y]: ", ["no", "yes"]),
        false => ("Its animations (y/n) [n]: ", ["yes", "no"]),
    };
    let Some(typed) = console.choose(prompt, &words)? else { return Ok(()) };
    save(&|preferences| preferences.animation = typed == "yes");
    console.say("These are remembered. Now choose a game.")
}
