//! Tones as colours. The background is always the terminal's own, and plain text keeps the terminal's colour.

use clap::ValueEnum;
use ratatui::style::{Color, Style};

use crate::engine::limits::quote;
use crate::engine::page::Tone;
use crate::front::terminal::cli::{Options, ThemeName};
use crate::front::terminal::errors::warn;
use crate::front::terminal::layout::{ascii, in_old_console};
use crate::store::Theme as Preferred;

pub struct Theme {
    /// `None` under `NO_COLOR`.
    pub colours: Option<ThemeName>,
    pub ascii: bool,
    /// What stands in for the characters that the terminal lacks, if it lacks any.
    pub substitute: Option<fn(char) -> char>,
}

/// A variable is set once and forgotten, so a wrong one must not stop a game.
fn named(variable: &str) -> Option<ThemeName> {
    let theme = ThemeName::from_str(variable, true);
    if theme.is_err() && !variable.is_empty() {
        warn(&[format!("GRANARY_THEME is {}, and is ignored; use auto, dark, light or 16", quote(&variable.into()))]);
    }
    theme.ok()
}

impl Theme {
    /// A flag comes first, then the variable, then what is `remembered`.
    pub fn choose(options: &Options, remembered: Preferred, variable: impl Fn(&str) -> String) -> Self {
        let remembered = || ThemeName::from_str(&remembered.to_string(), true).ok();
        let name = options.theme.or_else(|| named(variable("GRANARY_THEME").trim())).or_else(remembered);
        let name = name.unwrap_or(ThemeName::Auto);
        let term = variable("TERM");
        let few_colours = !term.is_empty() && !term.contains("256") && variable("COLORTERM").is_empty();
        let colours = match (name, variable("COLORFGBG").rsplit(';').next()) {
            _ if !variable("NO_COLOR").is_empty() => None,
            (ThemeName::Auto, _) if few_colours => Some(ThemeName::Sixteen),
            (ThemeName::Auto, Some("7" | "15")) => Some(ThemeName::Light),
            (ThemeName::Auto, Some("0" | "8")) => Some(ThemeName::Dark),
            (name, _) => Some(name),
        };
        // Every other terminal on Windows sets one of these.
        let is_old_console = cfg!(windows) && ["WT_SESSION", "TERM_PROGRAM", "TERM"].map(variable).concat().is_empty();
        let substitute = if options.ascii { Some(ascii as _) } else { is_old_console.then_some(in_old_console as _) };
        Self { colours, ascii: options.ascii, substitute }
    }

    pub fn style(&self, tone: Tone) -> Style {
        // For an unknown background, for a dark one, for a light one, and out of 16.
        let (either, dark, light, basic) = match tone {
            Tone::Plain => return Style::new(),
            Tone::Strong => return Style::new().bold(),
            Tone::Dim => (244, 245, 242, Color::DarkGray),
            Tone::Good => (64, 114, 28, Color::Green),
            Tone::Warn => (166, 215, 130, Color::Magenta),
            Tone::Bad => (197, 203, 160, Color::Red),
            Tone::Grain => (136, 221, 136, Color::Yellow),
            Tone::Leaf => (64, 71, 64, Color::Green),
            Tone::Water => (32, 75, 25, Color::Cyan),
            Tone::Roof => (167, 167, 124, Color::Red),
            Tone::Clay => (137, 180, 137, Color::Yellow),
            Tone::Stone => (245, 250, 243, Color::Reset),
            Tone::Guard => (68, 111, 61, Color::Cyan),
        };
        match self.colours {
            None => Style::new(),
            Some(ThemeName::Auto) => Style::new().fg(Color::Indexed(either)),
            Some(ThemeName::Dark) => Style::new().fg(Color::Indexed(dark)),
            Some(ThemeName::Light) => Style::new().fg(Color::Indexed(light)),
            Some(ThemeName::Sixteen) => Style::new().fg(basic),
        }
    }
}
