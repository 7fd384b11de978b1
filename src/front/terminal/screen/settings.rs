//! The remembered name, theme and animation. Each change is saved and takes effect at once.

use anyhow::Result;
use crossterm::event::KeyCode;
use strum::VariantArray;

use super::keys::{BACK, Binding, HELP, Input, QUIT, key, moved};
use super::navigation::{Context, Next, Screen};
use super::parts::{self, SHORT_PICTURE};
use super::surface::Surface;
use super::theme::Theme;
use crate::engine::page::{Column, Table, Tone, prose, row};
use crate::front::terminal::cli::Options;
use crate::front::terminal::layout::{lay_out, tabulate};
use crate::play::MOST_TEXT_BYTES;
use crate::play::pages::about::emblem;
use crate::store::{Preferences, Theme as Preferred, World};

const ROWS: [(&str, &str); 3] = [
    ("Name", "It goes on your records and scores."),
    ("Theme", "Auto reads on any background. 16 is for a terminal with few colours."),
    ("Animation", "Weather and raids move across the picture after each turn."),
];

pub struct SettingsScreen {
    preferences: Preferences,
    problem: Option<String>,
    selected: usize,
    /// The name, while it is being typed.
    typing: Option<String>,
}

impl SettingsScreen {
    pub fn open(world: &World) -> Box<Self> {
        let (preferences, problem) = world.archive.preferences();
        Box::new(Self { preferences, problem, selected: 0, typing: None })
    }

    fn save(&mut self, context: &Context, change: impl Fn(&mut Preferences)) -> Result<()> {
        (self.preferences, self.problem) = (context.env.world.archive.prefer(change)?, None);
        Ok(())
    }

    fn change(&mut self, context: &mut Context, backwards: bool) -> Result<()> {
        match self.selected {
            0 => self.typing = Some(self.preferences.name.clone()),
            1 => {
                let step = if backwards { Preferred::VARIANTS.len() - 1 } else { 1 };
                let theme = Preferred::VARIANTS[(self.preferences.theme as usize + step) % Preferred::VARIANTS.len()];
                self.save(context, |preferences| preferences.theme = theme)?;
                let variable =
                    |name: &str| std::env::var(name).ok().filter(|_| name != "GRANARY_THEME").unwrap_or_default();
                context.theme = Theme::choose(&Options { theme: None, ..context.env.options.clone() }, theme, variable);
            }
            _ => {
                let animation = !self.preferences.animation;
                self.save(context, |preferences| preferences.animation = animation)?;
                context.animated = animation;
            }
        }
        Ok(())
    }

    fn type_name(&mut self, mut name: String, input: Input, context: &mut Context) -> Result<()> {
        match input {
            Input::Key(KeyCode::Esc) => return Ok(()),
            Input::Key(KeyCode::Enter) => {
                self.save(context, |preferences| preferences.name = name.trim().into())?;
                context.setup.name.clone_from(&self.preferences.name);
                return Ok(());
            }
            Input::Key(KeyCode::Backspace) => drop(name.pop()),
            Input::Key(KeyCode::Char(letter)) => name.push(letter),
            Input::Paste(text) => name.push_str(text.trim()),
            _ => {}
        }
        name.truncate(name.floor_char_boundary(MOST_TEXT_BYTES));
        self.typing = Some(name);
        Ok(())
    }
}

impl Screen for SettingsScreen {
    fn keys(&self) -> Vec<Binding> {
        match self.typing {
            Some(_) => vec![key(KeyCode::Enter, "Enter", "save", ""), key(KeyCode::Esc, "Esc", "drop the typing", "")],
            None => vec![
                key(KeyCode::Down, "↑↓", "choose", "choose; or click"),
                key(KeyCode::Enter, "Enter", "change", "change it; so do ← and →"),
                BACK,
                HELP,
                QUIT,
            ],
        }
    }

    fn takes_text(&self) -> bool {
        self.typing.is_some()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let mut zone = surface.frame(&[Tone::Strong.on("Granary"), " · Settings".into()], &[]);
        parts::picture(surface, zone.take(SHORT_PICTURE), &emblem(), None);
        surface.divider(&mut zone, "");
        let Preferences { name, theme, animation, .. } = &self.preferences;
        let name = match &self.typing {
            Some(typed) => format!("[{typed}_]"),
            None => if name.is_empty() { "(none)" } else { name }.into(),
        };
        let values = [name, theme.to_string(), if *animation { "on" } else { "off" }.into()];
        let rows =
            ROWS.iter().zip(values).enumerate().map(|(place, ((label, _), value))| match place == self.selected {
                true => row![Tone::Strong.on(format!("> {label}")), Tone::Strong.on(value)],
                false => row![format!("  {label}"), value],
            });
        let list = zone.take(ROWS.len() + 1);
        let table = Table::new(["Setting", "Value"].map(Column::left), rows).without_headings();
        surface.lines(list, &tabulate(&table, list.width));
        (0..ROWS.len()).for_each(|place| surface.on_click(list.row(place), Input::Click(place)));
        let mut notes =
            vec![prose(ROWS[self.selected].1), prose(Tone::Dim.on("Flags and variables, where given, come first."))];
        notes.extend(self.problem.iter().map(|problem| prose(Tone::Bad.on(problem))));
        surface.lines(zone, &lay_out(&notes, zone.width));
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        match input {
            _ if let Some(name) = self.typing.take() => self.type_name(name, input, context)?,
            Input::Key(KeyCode::Esc) => return Ok(Next::Back),
            Input::Click(place) => {
                self.selected = place;
                self.change(context, false)?;
            }
            Input::Key(code @ (KeyCode::Enter | KeyCode::Left | KeyCode::Right | KeyCode::Char(' '))) => {
                self.change(context, code == KeyCode::Left)?;
            }
            _ => self.selected = moved(self.selected, ROWS.len() - 1, 10, &input).unwrap_or(self.selected),
        }
        Ok(Next::Stay)
    }
}
