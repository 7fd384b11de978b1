//! The moment before a puzzle, while the advisor gets ready and looks for one.

use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyCode;

use super::keys::{BACK, Binding, Input, QUIT};
use super::navigation::{Context, LOOK_AGAIN, Next, Screen};
use super::surface::Surface;
use crate::engine::page::{Tone, prose};
use crate::front::terminal::layout::lay_out;
use crate::store::host::NoAdvice;

#[derive(Default)]
pub struct PuzzleSearch {
    /// What stands in the way, if it is more than the search itself.
    obstacle: Option<NoAdvice>,
}

impl Screen for PuzzleSearch {
    fn keys(&self) -> Vec<Binding> {
        vec![BACK, QUIT]
    }

    fn draw(&mut self, surface: &mut Surface) {
        let zone = surface.frame(&[Tone::Strong.on("Puzzles")], &[]);
        let words = self.obstacle.as_ref().map_or("The advisor is looking for a puzzle.".into(), NoAdvice::to_string);
        surface.lines(zone, &lay_out(&[prose(words)], zone.width));
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Result<Next> {
        Ok(if input == Input::Key(KeyCode::Esc) { Next::Menu } else { Next::Stay })
    }

    fn pace(&self) -> Option<Duration> {
        match self.obstacle {
            None => Some(Duration::ZERO),
            Some(NoAdvice::NotYet { .. }) => Some(LOOK_AGAIN),
            Some(NoAdvice::Unavailable(_)) => None,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Result<Next> {
        let Some(run) = context.puzzles.as_mut().filter(|run| !run.is_over()) else { return Ok(Next::Menu) };
        self.obstacle = match context.env.world.puzzle(run) {
            Ok(game) => return Ok(Next::Play(Box::new(game))),
            Err(NoAdvice::NotYet { .. }) => run.advisor().solution().err(),
            Err(cause) => Some(cause),
        };
        Ok(Next::Stay)
    }
}
