//! The flow, with all that the full screen adds to it.

use std::collections::HashMap;
use std::time::Duration;

use ratatui::layout::Rect;

use super::cursor::Cursor;
use super::keys::Input;
use super::parts::Animation;
use super::reader::Scroll;
use super::theme::Theme;
use crate::app::{Action, App, Effect, Medium, PlayedBy, Screen, Setting, Start};
use crate::engine::page::Block;
use crate::front::terminal::cli::Options;
use crate::front::terminal::environment::Environment;
use crate::front::terminal::files::write_new;

pub struct FullScreen {
    pub app: App,
    options: Options,
    pub theme: Theme,
    /// By the flow's visits.
    pub cursors: HashMap<usize, Cursor>,
    pub help: Option<(Vec<Block>, Scroll)>,
    pub animation: Animation,
    /// What a click does in each part of the last frame.
    pub targets: Vec<(Rect, Input)>,
    pub too_small: bool,
    /// What is yet to be sent to the clipboard.
    pub to_copy: Option<String>,
    /// Lines to leave on the terminal; set when it is time to quit.
    pub farewell: Option<Vec<String>>,
}

impl FullScreen {
    pub fn new(env: &Environment, theme: Theme, start: Start) -> Self {
        let mut app = env.app(Medium::FullScreen, start);
        app.take_effects();
        let (cursors, help, animation, targets, too_small, to_copy, farewell) = Default::default();
        let mut screen = Self {
            app,
            options: env.options.clone(),
            theme,
            cursors,
            help,
            animation,
            targets,
            too_small,
            to_copy,
            farewell,
        };
        screen.catch_up();
        screen
    }

    pub fn cursor(&mut self) -> &mut Cursor {
        self.cursors.entry(self.app.visit()).or_default()
    }

    pub fn act(&mut self, action: Action) {
        if let Action::Prefer(Setting::Theme(theme)) = action {
            let variable =
                |name: &str| std::env::var(name).ok().filter(|_| name != "GRANARY_THEME").unwrap_or_default();
            self.theme = Theme::choose(&Options { theme: None, ..self.options.clone() }, theme, variable);
        }
        self.app.act(action);
        self.catch_up();
    }

    fn catch_up(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Played(by) => {
                    self.animation = Animation::start(by == PlayedBy::Player && self.app.is_animated())
                }
                Effect::Copy(text) => (self.to_copy, self.cursor().has_copied) = (Some(text), true),
                Effect::Save(file) => self.app.act(Action::Tell(write_new(&file))),
                Effect::Quit(lines) => self.farewell = Some(lines),
                Effect::Step | Effect::Notice(_) | Effect::GameEnded | Effect::ShowPage(_) => {}
            }
        }
        self.cursors.retain(|&visit, _| self.app.remembers(visit));
        let cursor = self.cursors.entry(self.app.visit()).or_default();
        if self.app.dialog().is_none() {
            (cursor.dialog_draft, cursor.dialog_scroll) = Default::default();
        }
        if let Screen::Turn(turn) = self.app.screen() {
            let played = turn.game().session().turns_played();
            if std::mem::replace(&mut cursor.turn, played) != played {
                cursor.draft = Default::default();
            }
            cursor.draft.follow(turn.step(), turn.orders());
        }
    }

    /// How soon there should be a [`FullScreen::tick`]. While there need be none, nothing is drawn.
    pub fn pace(&self) -> Option<Duration> {
        let own = || self.app.pace().map(|milliseconds| Duration::from_millis(milliseconds.into()));
        self.animation.pace().or_else(own).filter(|_| !self.too_small && self.help.is_none())
    }

    pub fn tick(&mut self) {
        self.animation.advance();
        self.act(Action::Tick);
    }
}
