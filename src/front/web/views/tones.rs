//! Tones as the classes that `web/style.css` colours.

use crate::engine::page::Tone;

pub fn class_of(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "",
        Tone::Dim => "dim",
        Tone::Strong => "strong",
        Tone::Good => "good",
        Tone::Warn => "warn",
        Tone::Bad => "bad",
        Tone::Grain => "grain",
        Tone::Leaf => "leaf",
        Tone::Water => "water",
        Tone::Roof => "roof",
        Tone::Clay => "clay",
        Tone::Stone => "stone",
        Tone::Guard => "guard",
    }
}
