//! Tones as the classes that `web/style.css` colours.

use crate::engine::page::Tone;

pub fn class_of(tone: Tone) -> &'static str {
    tone.into()
}
