//! The last turn's story, the verdict, and what to do next.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::time::Duration;

use anyhow::{Context as _, Result};
use crossterm::event::KeyCode;

use super::keys::{Binding, HELP, Input, QUIT, SCROLL, key, letter};
use super::reader::{Reader, Scroll};
use super::record::{RECORD, REPLAY, RecordScreen, Replay};
use super::review::ReviewScreen;
use super::scene::{self, Animation};
use super::surface::Surface;
use super::turn::{LOOK_AGAIN, SKIP};
use super::{Context, Next, Screen, opening};
use crate::app::cli::Format;
use crate::app::layout::lay_out;
use crate::app::sitting::Sitting;
use crate::app::{pages, spreadsheet};
use crate::engine::page::{Block, Text, Tone, prose};

/// The keys of [`afterwards`].
pub const AFTERWARDS: [Binding; 5] = [
    letter("n", "new game", "play this scenario again, on new luck"),
    letter("s", "same seed", "meet the same luck again, as a practice game"),
    RECORD,
    REPLAY,
    letter("e", "export", "write the game as a CSV file in the current folder"),
];

/// What both the ending and the review offer.
pub fn afterwards(sitting: &Sitting, input: &Input) -> Result<Next> {
    let Input::Key(KeyCode::Char(letter)) = input else { return Ok(Next::Stay) };
    Ok(match letter {
        'n' | 's' => Next::Switch(opening::enter(sitting.again(*letter == 's')?)),
        'l' => Next::Push(RecordScreen::open(&sitting.session)),
        'p' => Next::Push(Box::new(Replay::new(&sitting.session))),
        'e' => Next::Push(Reader::open("Exported", vec![prose(format!("The game is in {}.", export(sitting)?))])),
        _ => Next::Stay,
    })
}

/// Writes to the first free name, and returns its path.
fn export(sitting: &Sitting) -> Result<String> {
    let csv = spreadsheet::render(&spreadsheet::game_rows(&sitting.session), Format::Csv)?;
    let mut number = 1;
    loop {
        let path = std::path::absolute(format!("granary-{}-{number}.csv", sitting.session.scenario.rules.game_name()))?;
        match File::create_new(&path).and_then(|mut file| file.write_all(csv.as_bytes())) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            written => {
                return written
                    .map(|()| path.display().to_string())
                    .with_context(|| format!("cannot write {}", path.display()));
            }
        }
    }
}

pub struct Ending {
    sitting: Sitting,
    notices: Vec<Text>,
    /// The review's summary, once the advisor is ready.
    split: Option<Vec<Text>>,
    animation: Animation,
    scroll: Scroll,
}

impl Ending {
    pub fn new(mut sitting: Sitting, animated: bool) -> Self {
        let (notices, animation) = (sitting.take_notices(), Animation::start(animated));
        Self { sitting, notices, split: None, animation, scroll: Scroll::default() }
    }
}

impl Screen for Ending {
    fn keys(&self) -> Vec<Binding> {
        if self.animation.progress().is_some() {
            return vec![SKIP];
        }
        let [again, same, rest @ ..] = AFTERWARDS;
        let first = [
            letter("v", "review", "what luck gave, and what each decision cost"),
            again,
            same,
            key(KeyCode::Esc, "Esc", "menu", "the menu"),
        ];
        [&first[..], &rest, &[SCROLL, HELP, QUIT]].concat()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let session = &self.sitting.session;
        let mut zone = scene::frame(surface, session, "The end");
        let story = lay_out(&[Block::Prose([session.run.story(), self.notices.clone()].concat())], zone.width);
        let verdict = lay_out(&pages::ending::page(session), zone.width);
        let share = pages::ending::share(session).into_iter().map(|line| prose(Tone::Dim.on(line)));
        let waiting = || vec![Tone::Dim.on("Was it the dice, or was it you? The advisor is working on it.")];
        let split = Block::Prose(self.split.clone().unwrap_or_else(waiting));
        let closing = lay_out(&[vec![Block::Gap, split, Block::Gap], share.collect()].concat(), zone.width);

        // The picture may push the closing lines out of view, but never the verdict.
        let picture =
            scene::picture_height(zone.width, zone.height.saturating_sub(story.len() + 1 + verdict.len() + 3));
        scene::picture(surface, zone.take(picture), session, self.animation.progress());
        surface.lines(zone.take(story.len().min(zone.height / 2)), &story);
        surface.divider(&mut zone, "The verdict");
        self.scroll.draw(surface, zone, &[verdict, closing].concat());
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Result<Next> {
        if self.animation.skip() {
            return Ok(Next::Stay);
        }
        self.scroll.handle(&input);
        match input {
            Input::Key(KeyCode::Char('v')) => Ok(Next::Push(Box::new(ReviewScreen::new(self.sitting.finished_copy())))),
            Input::Key(KeyCode::Esc) => Ok(Next::Menu),
            _ => afterwards(&self.sitting, &input),
        }
    }

    fn pace(&self) -> Option<Duration> {
        let wait = if self.sitting.advisor.ready().is_some() { Duration::ZERO } else { LOOK_AGAIN };
        self.animation.pace().or(self.split.is_none().then_some(wait))
    }

    fn tick(&mut self, _: &mut Context) -> Result<Next> {
        self.animation.advance();
        if self.split.is_none() && self.sitting.advisor.ready().is_some() {
            self.split = Some(
                self.sitting
                    .review()
                    .map_or_else(|cause| vec![Tone::Dim.on(cause)], |review| pages::review::split(&review)),
            );
        }
        Ok(Next::Stay)
    }

    fn farewell(&self) -> Vec<String> {
        pages::ending::share(&self.sitting.session)
    }
}
