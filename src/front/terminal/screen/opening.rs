//! A picture and a few paragraphs: how a game opens, and how a tutorial closes.

use anyhow::Result;
use crossterm::event::KeyCode;

use super::keys::{Binding, HELP, Input, QUIT, RULES, key};
use super::navigation::{Context, Next, Screen};
use super::parts;
use super::reader::{READING_WIDTH, Reader, Scroll};
use super::surface::Surface;
use crate::app::LiveGame;
use crate::engine::page::{Block, Tone, paragraphs, prose};
use crate::front::terminal::layout::lay_out;
use crate::play::Session;
use crate::play::pages::about;
use crate::store::World;

pub struct Interlude {
    session: Session,
    place: &'static str,
    blocks: Vec<Block>,
    scroll: Scroll,
    /// The game that Enter goes on to.
    then: Option<LiveGame>,
}

impl Interlude {
    pub fn before(game: LiveGame) -> Self {
        let session = game.session().clone();
        let (place, footnote) = match game.guidance() {
            Some(_) => ("Tutorial", "A few guided turns follow. Esc leaves the tutorial at any point.".into()),
            None => ("A new game", format!("Seed {}. Every turn is saved as you play it.", session.meta().seed)),
        };
        let mut blocks = vec![Block::Heading(about::title(session.scenario())), Block::Gap];
        if let Some(cause) = session.meta().practice.first() {
            let notice = format!("This is a practice game, since {}.", cause.cause());
            blocks.extend([prose(Tone::Warn.on(notice)), Block::Gap]);
        }
        blocks.extend(paragraphs(session.scenario().rules.introduction()));
        blocks.extend([Block::Gap, prose(Tone::Dim.on(footnote))]);
        Self { session, place, blocks, scroll: Scroll::default(), then: Some(game) }
    }

    pub fn after_tutorial(world: &World, game: &LiveGame) -> Self {
        let (session, then) = (game.session().clone(), world.next_tutorial(game));
        let onward = match &then {
            Some(next) => format!("Enter goes on to {}, and Esc to the menu.", next.session().scenario().rules.title()),
            None => {
                "That is the whole tutorial. In a game, i gives a hint; after it, v shows where it was won or lost."
                    .into()
            }
        };
        let moral = Tone::Good.on(game.guidance().and_then(|guidance| guidance.moral).unwrap_or_default());
        let blocks =
            [vec![Block::Prose(session.view().story), Block::Gap], paragraphs([moral, onward.into()])].concat();
        Self { session, place: "Tutorial done", blocks, scroll: Scroll::default(), then }
    }
}

impl Screen for Interlude {
    fn keys(&self) -> Vec<Binding> {
        let go = if self.session.turns_played() == 0 { "begin" } else { "go on" };
        vec![key(KeyCode::Enter, "Enter", go, go), RULES, key(KeyCode::Esc, "Esc", "menu", "the menu"), HELP, QUIT]
    }

    fn help(&self) -> Vec<Block> {
        about::help(self.session.scenario())
    }

    fn draw(&mut self, surface: &mut Surface) {
        let view = self.session.view();
        let mut zone = parts::frame(surface, &self.session, &view, self.place);
        let lines = lay_out(&self.blocks, zone.width.min(READING_WIDTH));
        let picture = parts::picture_height(zone.width, zone.height.saturating_sub(lines.len() + 1));
        let spare = zone.height.saturating_sub(lines.len() + picture);
        zone.take(spare / 3);
        parts::picture(surface, zone.take(picture), &view.scene, None);
        zone.take(spare.min(1));
        self.scroll.draw(surface, zone.narrowed(READING_WIDTH), &lines);
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Result<Next> {
        self.scroll.handle(&input);
        Ok(match input {
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) => match self.then.take().map(Box::new) {
                Some(game) if self.session.turns_played() == 0 => Next::Play(game),
                Some(next_tutorial) => Next::Open(next_tutorial),
                None => Next::Menu,
            },
            Input::Key(KeyCode::Char('g')) => Next::Push(Reader::of_rules(self.session.scenario())),
            Input::Key(KeyCode::Esc) => Next::Menu,
            _ => Next::Stay,
        })
    }
}
