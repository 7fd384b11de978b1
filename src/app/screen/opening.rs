//! A picture and a few paragraphs: how a game opens, and how a tutorial closes.

use anyhow::Result;
use crossterm::event::KeyCode;

use super::ending::Ending;
use super::keys::{Binding, HELP, Input, QUIT, key, letter};
use super::reader::{READING_WIDTH, Reader, Scroll};
use super::surface::Surface;
use super::turn::TurnScreen;
use super::{Context, Next, Screen, scene};
use crate::app::layout::lay_out;
use crate::app::pages;
use crate::app::sitting::Sitting;
use crate::engine::page::{Block, Tone, paragraphs, prose};
use crate::session::Session;

pub const RULES: Binding = letter("g", "rules", "the game's rules");

/// The screen on which a game begins, goes on, or is found to be over.
pub fn enter(sitting: Sitting) -> Box<dyn Screen> {
    let session = sitting.session.clone();
    if session.is_over() {
        return Box::new(Ending::new(sitting, false));
    }
    if session.run.turns_played() > 0 {
        return Box::new(TurnScreen::new(sitting));
    }
    let footnote = match sitting.is_tutorial {
        true => "A few guided turns follow. Esc leaves the tutorial at any point.".into(),
        false => format!("Seed {}. Every turn is saved as you play it.", session.label.seed),
    };
    let mut blocks = vec![Block::Heading(pages::title(&session.scenario)), Block::Gap];
    blocks.extend(paragraphs(session.scenario.rules.introduction()));
    blocks.extend([Block::Gap, prose(Tone::Dim.on(footnote))]);
    let place = if sitting.is_tutorial { "Tutorial" } else { "A new game" };
    Box::new(Interlude { session, place, blocks, scroll: Scroll::default(), then: Some(sitting) })
}

pub fn after_tutorial(sitting: &Sitting) -> Box<dyn Screen> {
    let (session, then) = (sitting.session.clone(), sitting.next_tutorial());
    let onward = match &then {
        Some(next) => format!("Enter goes on to {}, and Esc to the menu.", next.session.scenario.rules.title()),
        None => {
            "That is the whole tutorial. In a game, i gives a hint; after it, v shows where it was won or lost.".into()
        }
    };
    let moral = Tone::Good.on(session.run.guidance().moral.unwrap_or_default());
    let blocks = [vec![Block::Prose(session.run.story()), Block::Gap], paragraphs([moral, onward.into()])].concat();
    Box::new(Interlude { session, place: "Tutorial done", blocks, scroll: Scroll::default(), then })
}

pub fn rules(session: &Session) -> Next {
    Next::Push(Reader::open(&format!("{} · Rules", pages::title(&session.scenario)), session.scenario.rules.in_words()))
}

struct Interlude {
    session: Session,
    place: &'static str,
    blocks: Vec<Block>,
    scroll: Scroll,
    /// The game that Enter goes on to.
    then: Option<Sitting>,
}

impl Screen for Interlude {
    fn keys(&self) -> Vec<Binding> {
        let go = if self.session.run.turns_played() == 0 { "begin" } else { "go on" };
        vec![key(KeyCode::Enter, "Enter", go, go), RULES, key(KeyCode::Esc, "Esc", "menu", "the menu"), HELP, QUIT]
    }

    fn help(&self) -> Vec<Block> {
        pages::help(&self.session.scenario)
    }

    fn draw(&mut self, surface: &mut Surface) {
        let mut zone = scene::frame(surface, &self.session, self.place);
        let lines = lay_out(&self.blocks, zone.width.min(READING_WIDTH));
        let picture = scene::picture_height(zone.width, zone.height.saturating_sub(lines.len() + 1));
        let spare = zone.height.saturating_sub(lines.len() + picture);
        zone.take(spare / 3);
        scene::picture(surface, zone.take(picture), &self.session, None);
        zone.take(spare.min(1));
        self.scroll.draw(surface, zone.narrowed(READING_WIDTH), &lines);
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Result<Next> {
        self.scroll.handle(&input);
        Ok(match input {
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) => match self.then.take() {
                Some(sitting) if self.session.run.turns_played() == 0 => {
                    Next::Switch(Box::new(TurnScreen::new(sitting)))
                }
                Some(next_tutorial) => Next::Switch(enter(next_tutorial)),
                None => Next::Menu,
            },
            Input::Key(KeyCode::Char('g')) => rules(&self.session),
            Input::Key(KeyCode::Esc) => Next::Menu,
            _ => Next::Stay,
        })
    }
}
